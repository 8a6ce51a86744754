serves: [V.7]
load: [running, succession_result]
needs: [v07_succession_legacy]
surveys: {}

readings:
  succession_polish_heir:
    clauses: [V.7.C.diplomacy.1, V.7.C.peace.1c, V.16.events.1]
    flaw: A Polish heir's marker goes to SPA wherever it is, yet in the union it lies under Saxony's for good.
    choices:
      both_move: The two markers go to SPA together.
      not_eligible: Poland cannot be heir during the union. A later union takes Saxony to SPA.

says:
  poland_is_in_union: Poland is in a personal union with Saxony
  where_polish_marker_lies: where Poland's marker lies
  with_spain: with SPA
  under_saxony: under Saxony's
