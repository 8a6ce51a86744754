events:
  V.10:
    title: Peter the Great
    times: 1
    example: "{since: 35}"
    called: [Tsar Peter, Peter I]
load: [named, running, finished]
needs: [base/monarchs]
surveys: {}

readings:
  peter_rules_start:
    clauses: [V.10.events.1]
    flaw: The text does not say whether rules 53.10 to 53.12 start with the event or with Peter's reign.
    choices:
      at_accession: They start when he comes to the throne.
      at_once: They start with the event.
  peter_as_heir:
    clauses: [V.10.pre.1, V.10.events.1]
    flaw: The text does not say whether RUS has received Peter while he is only the heir.
    choices:
      received: It has.

says:
  peter_came_before: RUS has already received Peter the Great
  peter_is_heir: the heir of RUS is Peter the Great, with values 9/9/9
  until_the_tsar_dies: until the present monarch of RUS dies
  peter_accedes: Peter the Great, with values 9/9/9, is now the monarch of RUS
  peter_reign_roll: roll the length of Peter the Great's reign under the base rules
  peter_rules_apply: rules 53.10, 53.11 and 53.12 apply to RUS
