events:
  V.17:
    title: De Witt
    example: "{since: 35, term: 4}"
    called: [Witt, Johan de Witt]
load: [named, offered, running]
needs: [v15_v17_ministers]
surveys: {}

facts:
  de_witt_tested:
    path: events/V.17/survival_rolled_in
    type: turn
    default: none
    quiet: true
    label: the last turn in which the monarch of HOL took the survival test at +1
  de_witt_fell:
    path: events/V.17/fell_in
    type: turn
    default: none
    quiet: true
    label: the turn in which De Witt was removed with the monarch

actions:
  roll_survival(by):
    slots:
      roll: {type: d10, die: true}
    phases: [monarch]
    wording: "{by} rolls {roll} for its monarch's survival"
    help: Take the survival test with any modifier from an event. Its result is the base game's; report a death with monarch_dies.
    clauses: [V.17.events.3]
    mail:
      phrases: ["survival|survive|health {roll}", "monarch|king test {roll}"]
      words: ~roll monarch king ruler test check be modifier before
      traits: [report]

readings:
  de_witt_late_death:
    clauses: [V.17.events.2, V.17.events.3]
    flaw: If the monarch dies in the last two turns, one clause uses De Witt's values and the other removes him first.
    choices:
      leaves_first: He is gone before the new monarch is rolled, so his values are not used.
      values_used: He is removed, but the new monarch is still rolled from his values.
  de_witt_short_term:
    clauses: [V.17.events.3]
    flaw: With a term of one or two turns, the last two include the first, whose survival test came before the event.
    choices:
      not_retroactive: The +1 applies only to later tests, counted back from the scheduled end of the term.
  de_witt_war_turn:
    clauses: [V.17.administration.1]
    flaw: The text does not say when in the turn HOL must be at war, nor whether the increases add up.
    choices:
      at_administration: It is judged in each administration phase, and does not add up.

says:
  survival_modifier: the monarch of HOL adds +1 to the survival test, and De Witt falls if he dies
  survival_modifier_applies: +1 is added in the last two turns of De Witt's term
  survival_already_rolled: HOL has already taken this turn's survival test
  survival_test_after_death: "the monarch of HOL is dead, and De Witt has gone: the test, with its +1, must come before that"
  look_up_survival(total): look up {total} in the survival test, and report a death with `monarch_dies`
  survival_test_is_past: the +1 falls on this turn's survival test, which came before the event
  de_witt_falls: De Witt is removed with the monarch
  de_witt_basic_force: the basic force of HOL is higher by F- and A+
