% Where the fixed peace of V.7 meets other events.

#defined claims_annulment/1.
#defined restoration/0.

% The War of Devolution may still be on when V.7 takes it in.
devolution_absorbed :- succession_peace(Country, Enemy), event_war("V.1", Country, Enemy).
answers("V.7.peace.4", how_peace_is_made, on_succession_terms) :- devolution_absorbed.
answers("V.1.diplomacy.1", how_peace_is_made, by_ordinary_peace) :- devolution_absorbed.
overrides("V.7.peace.4", "V.1.diplomacy.1") :- reading(succession_absorbs_devolution, fixed_terms).

% The Reunions hand FRA an enemy's province while the war is on.
bans("V.7.peace.4", succession_terms_are_fixed) :-
    step(annex("FRA", Province)),
    granted("V.3.first.events.2"),
    owner(Province, Owner),
    succession_front("FRA", Owner).
overrides("V.3.first.events.2", "V.7.peace.4") :- reading(succession_and_reunions, not_a_term).

% The annulment of Colbert's measures is a term that a victor asks for.
forbids("V.7.peace.4", succession_terms_are_fixed) :- claims_annulment(Victor), succession_peace(Victor, "FRA").
overrides("V.7.peace.4", "V.9.peace.1") :- reading(succession_and_annulment, fixed_terms).

% A French victory over ENG may also restore the overthrown king.
restoration_at_stake :- restoration, succession_peace("FRA", "ENG").
answers("V.7.peace.4", what_french_victory_brings, on_succession_terms) :- restoration_at_stake.
answers("V.12.peace.1", what_french_victory_brings, with_a_restoration) :- restoration_at_stake.
overrides("V.12.peace.1", "V.7.peace.4") :- reading(succession_and_restoration, both_apply).
