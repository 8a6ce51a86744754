serves: [V.15, V.17]
load: []
needs: [base/monarchs]
surveys: {}

types:
  term_of_office: {min: 1, max: 6}

facts:
  koprulu_term:
    path: events/V.15/term
    type: term_of_office
    optional: true
    label: the term of Koprülü
  de_witt_term:
    path: events/V.17/term
    type: term_of_office
    optional: true
    label: the term of De Witt
  koprulu_dismissed:
    path: events/V.15/dismissed_in
    type: turn
    default: none
    quiet: true
    label: the turn in which Koprülü was dismissed
  de_witt_dismissed:
    path: events/V.17/dismissed_in
    type: turn
    default: none
    quiet: true
    label: the turn in which De Witt was dismissed

actions:
  roll_term(by):
    slots:
      roll: {type: d10, die: true}
    phases: [events]
    wording: "{by} rolls {roll} for its minister's term"
    help: Roll for a minister's term of office.
    clauses: [V.15.events.1, V.17.events.1]
    mail:
      phrases: ["term|tenure|duration|office {roll}"]
      if_open: ["~roll {roll}"]
      words: ~roll minister length be long how stay serve last full server
      cues: {duration: _turn}
      spare: {duration: number}
      traits: [report]
  dismiss_minister(by):
    phases: [monarch]
    wording: "{by} dismisses its minister"
    help: Remove Koprülü or De Witt, at the end of the monarch phase.
    clauses: [V.15.monarch.1, V.17.monarch.1]
    mail:
      phrases:
        - "~dismiss minister|koprulu|witt"
        - "relieve minister|koprulu|witt"
        - "let go minister|koprulu|witt"
        - "retirement|pension|out minister|koprulu|witt"
        - "boot|sack minister|koprulu|witt"
      words: office service post end monarch survival send give get him
  monarch_dies(by):
    clauses: []

readings:
  minister_first_turn:
    clauses: [V.15.events.1, V.17.events.1]
    flaw: The text does not say whether the turn of the event counts towards the minister's term.
    choices:
      counts: It is the first turn of the term.
      extra: The term is counted from the next turn.
  minister_and_monarch:
    clauses: [V.15.events.2, V.17.events.2]
    flaw: The text does not say whether the minister stays when the monarch dies.
    choices:
      stays: He serves out his term under the new monarch, except in De Witt's last two turns.
      leaves: He leaves once the new monarch's values are rolled.

news: [dismiss_minister]

says:
  koprulu: Koprülü
  de_witt: De Witt
  ratings(first, second, third): "{first}/{second}/{third}"
  minister_serves(name, country, values): "{name} is the minister of {country}: his {values} stand in for the monarch's values"
  term_to_be_rolled: for a term that is still to be rolled
  roll_for_term(country, name): "{country} must roll a D10 for the term of {name}"
  no_term_to_roll(name): the term of {name} is rolled once, in the turn in which he takes office
  offer_comes_first(country, name): "{country} must accept {name} before his term is rolled"
  not_in_office(name): "{name} is not in office"
  dismissal_too_early(name): "{name} cannot be dismissed in the turn in which he takes office"
  dismissal_ends_the_phase(country, what): >-
    {country} has dismissed its minister, which is done at the end of the phase: {what} must come before that
  the_death: the death
  the_survival_test: the survival test
  monarch_values_return(country): the monarch of {country} rules with his own values again
  basis_for_successor(country): the basis on which the new monarch of {country} is rolled
  usual_basis: the usual one
  successor_rolled_from(country, values): the new monarch of {country} is rolled from the minister's {values}
  roll_successor_from(country, values): roll the values of the new monarch of {country} on the basis of {values}
