serves: [V.7]
load: [running]
needs: [v07_succession_war]
surveys: {}

readings:
  succession_absorbs_devolution:
    clauses: [V.7.peace.4, V.1.diplomacy.1, V.1.peace.1, V.1.peace.2]
    flaw: A War of Devolution that is still on becomes part of this war, and the two events end it differently.
    choices:
      fixed_terms: The peace has the terms of V.7, and the VP of V.1 are paid as well.
  succession_and_reunions:
    clauses: [V.7.peace.4, V.3.first.events.2]
    flaw: The Reunions let FRA annex what it occupies, in a war whose gains are fixed.
    choices:
      not_a_term: The annexation is no term of peace, and stands.
  succession_and_annulment:
    clauses: [V.7.peace.4, V.9.peace.1]
    flaw: A victor over FRA may claim the annulment of V.9 in place of all other terms, but these terms are fixed.
    choices:
      fixed_terms: No annulment can be claimed in this war.
  succession_and_restoration:
    clauses: [V.7.peace.4, V.12.peace.1]
    flaw: An unconditional French victory over ENG restores its king, but the terms of this war are fixed.
    choices:
      both_apply: The restoration is not negotiated, so it comes on top of the fixed terms.

says:
  how_peace_is_made: how this war is ended
  on_succession_terms: on the fixed terms of V.7
  by_ordinary_peace: by an ordinary peace
  what_french_victory_brings: how the war of FRA with ENG ends
  with_a_restoration: with the restoration of the overthrown king
