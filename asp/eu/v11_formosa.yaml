events:
  V.11:
    title: Occupation of Formosa by China
    times: 1
    example: finished
    called: [Formosa, Occupation of Formosa, China occupies Formosa, China takes Formosa]
load: [named, running, finished]
needs: [base/colony_loss]
surveys: {}

readings:
  formosa_restrictions:
    clauses: [V.11.events.1]
    flaw: A slip of one letter hides the condition on the restrictions of event 12:III.
    choices:
      if_in_effect: They cover Formosa if they are in effect. This event does not bring them in.

says:
  formosa_founding(country): >-
    Formosa is part of China, so check that {country} may settle there under the base rules, and under event 12:III if
    that is in effect
  formosa_is_chinese: Formosa is part of China for all purposes
  formosa_is_restricted: the restrictions of event 12:III cover Formosa
  while_china_is_restricted: while they are in effect
  left_on_formosa(site): "`colonies` has {site} on Formosa, where V.11 removed every COL and TP. Strike it out, unless it is new"
