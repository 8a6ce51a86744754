serves: [V.7]
load: [running, finished, succession_result]
needs: [v07_succession_legacy]
surveys: {}

readings:
  succession_polish_heir:
    clauses: [V.7.C.diplomacy.1, V.7.C.peace.1c, V.16.events.1]
    flaw: A Polish heir's marker goes to SPA wherever it is, yet in the union it lies under Saxony's for good.
    choices:
      both_move: The two markers go to SPA together.
      not_eligible: Poland cannot be heir during the union. A later union takes Saxony to SPA.
  succession_offer_to_union:
    clauses: [V.7.monarch.2, V.16.peace.1]
    flaw: An offer of peace may go to Poland or Saxony alone, though the union lets neither leave a war by itself.
    choices:
      both_or_neither: It ends a war of both only if it is made to both. Either then accepts for the two.

says:
  poland_is_in_union: Poland is in a personal union with Saxony
  where_polish_marker_lies: where Poland's marker lies
  with_spain: with SPA
  under_saxony: under Saxony's
