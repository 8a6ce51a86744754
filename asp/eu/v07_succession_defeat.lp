% V.7: the terms of a Spanish defeat.

transfers(Clause, Province, Receiver) :- spain_loses(Clause, Province, Receiver).

%% V.7.A.peace.2, V.7.B.peace.2, V.7.C.peace.2
%% If SPA loses, the terms of its case apply in order. A power gains from them only if it fought SPA, so never
%% as heir.
succession_text(defeat, a, "V.7.A.peace.2"; defeat, b, "V.7.B.peace.2"; defeat, c, "V.7.C.peace.2").
succession_order(defeat, 1, french_provinces; defeat, 2, english_bases; defeat, 3, portugal_freed).
succession_order(defeat, 4, habsburg_claim; defeat, 5, asiento_offer).
succession_order(defeat, 6, dutch_spoils; defeat, 7, english_spoils).
succession_victor(Power) :- succession_fought(Power), not spanish_heir(Power).
succession_prize(french_provinces, "FRA"; english_bases, "ENG"; asiento_offer, "ENG").
succession_prize(asiento_offer, ("HOL"; "FRA")) :- not asiento_is_ceded.
succession_prize(Term, Power) :- spoils_taker(Term, Power).
succession_prize(habsburg_claim, Power) :- habsburg_patron(Power).
succession_serves(Term, Power) :- succession_prize(Term, Power), not spanish_heir(Power).

%% V.7.A.peace.2a, V.7.B.peace.2a, V.7.C.peace.2a
%% FRA takes two Spanish provinces that border its own and none of HOL's, or as many as there are.
succession_text(french_provinces, a, "V.7.A.peace.2a"; french_provinces, b, "V.7.B.peace.2a").
succession_text(french_provinces, c, "V.7.C.peace.2a").
sets(Clause, succession_open(french_provinces), true) :-
    term_applies(french_provinces, Clause),
    succession_victor("FRA").

% FRA chooses before ENG and Portugal are served.
france_looks_at(Province) :- succession_open(french_provinces), owner(Province, "SPA").
france_looks_at(Province) :- succession_open(french_provinces), succession_lost(Province, _).
french_neighbour(Province, Country) :-
    france_looks_at(Province),
    borders(Province, Next),
    owner(Next, Country).
french_frontier("FRA") :- reading(succession_french_border, france).
french_frontier("SPA") :- not reading(succession_french_border, france).
dutch_barrier :- succession_victor("HOL").
dutch_barrier :- reading(succession_dutch_barrier, always), not spanish_heir("HOL").
behind_dutch_barrier(Province) :- dutch_barrier, french_neighbour(Province, "HOL").
french_share(Clause, Province) :-
    term_open(french_provinces, Clause),
    french_frontier(Country),
    french_neighbour(Province, Country),
    not behind_dutch_barrier(Province).

succession_undecided(french_provinces) :- french_share(_, _).
duty(Clause, "FRA", take_french_share, peace) :- french_share(Clause, _).
grants(Clause, take_provinces("FRA")) :- french_share(Clause, _).
pool(Clause, take_provinces("FRA"), provinces, Province) :- french_share(Clause, Province).
two_if_possible(Clause, take_provinces("FRA")) :- term_open(french_provinces, Clause).
spain_loses(Clause, Province, "FRA") :-
    under(Clause),
    do(take_provinces),
    given(provinces, Province).

%% V.7.A.peace.2b, V.7.B.peace.2b, V.7.C.peace.2b
%% ENG takes Gibraltar and Baleares from SPA, each only if it holds or besieges it when the war ends.
succession_text(english_bases, a, "V.7.A.peace.2b"; english_bases, b, "V.7.B.peace.2b").
succession_text(english_bases, c, "V.7.C.peace.2b").
spain_loses(Clause, Province, "ENG") :-
    term_applies(english_bases, Clause),
    succession_victor("ENG"),
    succession_held(Province),
    owner(Province, "SPA").

%% V.7.A.peace.2c, V.7.B.peace.2c, V.7.C.peace.2c
%% Event 7:III is cancelled, and a Portugal that SPA has annexed is a neutral minor again.
succession_text(portugal_freed, a, "V.7.A.peace.2c"; portugal_freed, b, "V.7.B.peace.2c").
succession_text(portugal_freed, c, "V.7.C.peace.2c").
frees_portugal(Clause) :- term_applies(portugal_freed, Clause).
portugal_returns(Clause) :- term_applies(portugal_freed, Clause), portugal_is_annexed.
neutralises(Clause, "Portugal") :- portugal_returns(Clause).
sets(Clause, eliminated("Portugal"), false) :- portugal_returns(Clause).
spain_loses(Clause, Province, "Portugal") :-
    portugal_returns(Clause),
    portuguese(Province),
    owner(Province, "SPA").
refers(Clause, restore_portugal) :- portugal_returns(Clause).

%% V.7.A.peace.2d, V.7.B.peace.2d, V.7.C.peace.2d
%% The Habsburgs may claim every province that SPA still has, but for its national ones and the islands of the
%% ROTW map. Their controller may settle for less. In case B they first turn neutral.
succession_text(habsburg_claim, a, "V.7.A.peace.2d"; habsburg_claim, b, "V.7.B.peace.2d").
succession_text(habsburg_claim, c, "V.7.C.peace.2d").
sets(Clause, succession_open(habsburg_claim), true) :-
    term_applies(habsburg_claim, Clause),
    not eliminated("Habsburgs").
neutralises("V.7.B.peace.2d", "Habsburgs") :- term_applies(habsburg_claim, "V.7.B.peace.2d").
sets("V.7.B.peace.2d", habsburgs_dissociated, true) :- term_applies(habsburg_claim, "V.7.B.peace.2d").

% Other events name these provinces. Nobody need be asked whether they lie in Spain.
far_from_spain("Kildare"; "Monmouth"; "Malmö"; "Västergötaland").
spanish_homeland(Province) :- spanish_national(Province), not far_from_spain(Province).
habsburg_share(Clause, Province) :-
    term_open(habsburg_claim, Clause),
    owner(Province, "SPA"),
    not spanish_homeland(Province),
    not rotw_island(Province).
habsburg_patron(Power) :- controller("Habsburgs", Power), Power != "SPA".
habsburgs_have_patron :- habsburg_patron(_).
habsburg_claimant(Power) :- habsburg_patron(Power).
habsburg_claimant("SPA") :- not habsburgs_have_patron, reading(succession_unled_claim, spain_decides).
habsburgs_claim_all :- not habsburgs_have_patron, reading(succession_unled_claim, everything).
habsburg_claimant("Habsburgs") :- habsburgs_claim_all.

grants(Clause, claim_for_habsburgs(Who)) :- term_open(habsburg_claim, Clause), habsburg_claimant(Who).
pool(Clause, claim_for_habsburgs(Who), provinces, Province) :- habsburg_share(Clause, Province), habsburg_claimant(Who).
habsburg_share_size(Clause, Size) :-
    term_open(habsburg_claim, Clause),
    Size = #count { Province : habsburg_share(Clause, Province) }.
picks(Clause, claim_for_habsburgs(Who), provinces, 0, Size) :-
    habsburg_share_size(Clause, Size),
    habsburg_claimant(Who),
    not habsburgs_claim_all.
picks(Clause, claim_for_habsburgs("Habsburgs"), provinces, Size, Size) :-
    habsburg_share_size(Clause, Size),
    habsburgs_claim_all.
unmet(Clause, claim_leaves_out) :-
    step(claim_for_habsburgs("Habsburgs")),
    habsburgs_claim_all,
    habsburg_share(Clause, Province),
    not given(provinces, Province).
habsburg_choice(Clause, Who) :-
    habsburg_share(Clause, _),
    habsburg_claimant(Who),
    not habsburgs_claim_all.
succession_undecided(habsburg_claim) :- habsburg_choice(_, _).
duty(Clause, Who, decide_habsburg_claim(Who), peace) :- habsburg_choice(Clause, Who).
spain_loses(Clause, Province, "Habsburgs") :-
    under(Clause),
    do(claim_for_habsburgs),
    given(provinces, Province).

% A claim that nobody decides needs no step. It is made once the table moves on.
habsburg_claim_passed :- leaving(peace).
habsburg_claim_passed :- do(accept_asiento; decline_asiento; take_spoils).
claim_made_by_itself(Clause) :-
    habsburg_claim_passed,
    habsburgs_claim_all,
    term_open(habsburg_claim, Clause).
spain_loses(Clause, Province, "Habsburgs") :- claim_made_by_itself(Clause), habsburg_share(Clause, Province).
presets(Clause, succession_open(habsburg_claim), false) :- claim_made_by_itself(Clause).
in_force(Clause, habsburgs_will_claim_all, once_the_choices_are_made) :-
    term_open(habsburg_claim, Clause),
    habsburgs_claim_all.
asks(Clause, who_decides_habsburg_claim) :- habsburg_claim_passed, habsburg_share(Clause, _).
answers("V.7", who_decides_habsburg_claim, Who) :- asks(_, who_decides_habsburg_claim), habsburg_claimant(Who).

%% V.7.A.peace.2e, V.7.B.peace.2e, V.7.C.peace.2e
%% The Asiento is taken from whoever has it and offered to ENG, else HOL, else FRA, each only if eligible.
%% In case B it simply goes to ENG if ENG is eligible, and to nobody else.
succession_text(asiento_offer, a, "V.7.A.peace.2e"; asiento_offer, b, "V.7.B.peace.2e").
succession_text(asiento_offer, c, "V.7.C.peace.2e").
asiento_is_ceded :- succession_case(b), not reading(succession_asiento_in_b, offered_in_turn).
receives_asiento(Clause, "ENG") :-
    term_applies(asiento_offer, Clause),
    asiento_is_ceded,
    succession_victor("ENG"),
    asiento_eligible("ENG").
sets(Clause, succession_open(asiento_offer), true) :- term_applies(asiento_offer, Clause), not asiento_is_ceded.

asiento_candidate(Power, Place) :-
    (Power, Place) = (("ENG", 1); ("HOL", 2); ("FRA", 3)),
    succession_victor(Power),
    asiento_eligible(Power),
    not succession_asiento_refused(Power).
asiento_offered(Clause, Power) :-
    term_open(asiento_offer, Clause),
    asiento_candidate(Power, Place),
    Place <= Other : asiento_candidate(_, Other).
in_force(Clause, may_take_asiento(Power), through(turn(Now))) :- asiento_offered(Clause, Power), now(Now).
succession_undecided(asiento_offer) :- asiento_offered(_, _).
grants(Clause, (accept_asiento(Power); decline_asiento(Power))) :- asiento_offered(Clause, Power).
receives_asiento(Clause, Power) :- under(Clause), step(accept_asiento(Power)).
sets(Clause, succession_asiento_refused(Power), true) :- under(Clause), step(decline_asiento(Power)).
sets(Clause, succession_open(asiento_offer), true) :- under(Clause), do(decline_asiento).

%% V.7.B.peace.2f, V.7.B.peace.2g
%% HOL, and then ENG, may take three levels from one Spanish commercial fleet, and one Spanish settlement: HOL a
%% COL or TP, from the West Indies or else Asia; ENG a COL, from North America or else the West Indies.
succession_text(dutch_spoils, b, "V.7.B.peace.2f"; english_spoils, b, "V.7.B.peace.2g").
spoils_taker(dutch_spoils, "HOL"; english_spoils, "ENG").
spoils_kind("HOL", (col; tp); "ENG", col).
spoils_region("HOL", "West Indies", 1; "HOL", "Asia", 2; "ENG", "North America", 1; "ENG", "West Indies", 2).
sets(Clause, succession_open(Term), true) :-
    term_applies(Term, Clause),
    spoils_taker(Term, Power),
    succession_victor(Power).

spoils_open(Clause, Power) :- term_open(Term, Clause), spoils_taker(Term, Power).
spoils_site(Power, Site) :-
    spoils_open(_, Power),
    colony_owner(Site, "SPA"),
    colony_kind(Site, Kind),
    spoils_kind(Power, Kind).
spoils_rank(Power, Site, Rank) :-
    spoils_site(Power, Site),
    colony_region(Site, Region),
    spoils_region(Power, Region, Rank).
spoils_rank(Power, Site, 1) :- spoils_rank(Power, Site, 2), reading(succession_spoils_priority, either_region).
spoils_rank(Power, Site, 3) :- spoils_site(Power, Site).
spoils_at(Power, Rank) :- spoils_rank(Power, _, Rank).

in_force(Clause, may_take_spoils(Power), through(turn(Now))) :- spoils_open(Clause, Power), now(Now).
grants(Clause, take_spoils(Power)) :- spoils_open(Clause, Power).
pool(Clause, take_spoils(Power), colony, Site) :-
    spoils_open(Clause, Power),
    spoils_rank(Power, Site, Rank),
    Rank <= Other : spoils_at(Power, Other).
picks(Clause, take_spoils(Power), colony, 0, 1) :- spoils_open(Clause, Power).
range(Clause, take_spoils(Power), fleet, Zone, 0, Level) :-
    spoils_open(Clause, Power),
    fleet_level("SPA", Zone, Level),
    Level < 3.
range(Clause, take_spoils(Power), fleet, Zone, 0, 3) :-
    spoils_open(Clause, Power),
    fleet_level("SPA", Zone, Level),
    Level >= 3.
picks(Clause, take_spoils(Power), fleet, 0, 3) :- spoils_open(Clause, Power).
unmet(Clause, one_fleet_only) :-
    step(take_spoils(Power)),
    spoils_open(Clause, Power),
    #count { Zone : filled(fleet, Zone) } > 1.
succession_undecided(dutch_spoils) :- spoils_site("HOL", _).
succession_undecided(dutch_spoils) :- spoils_open(_, "HOL"), fleet("SPA", _).

spoils_taken(Clause, Power) :- under(Clause), step(take_spoils(Power)).
sets(Clause, colony_owner(Site), Power) :- spoils_taken(Clause, Power), given(colony, Site).
shifts_fleet(Clause, "SPA", Zone, -Levels) :- spoils_taken(Clause, _), given(fleet, Zone, Levels).
shifts_fleet(Clause, Power, Zone, Levels) :- spoils_taken(Clause, Power), given(fleet, Zone, Levels).

%% V.7.A.peace.2f, V.7.B.peace.2h, V.7.C.peace.2f
%% SPA loses the usual VP for each province that these terms take from it. In case A, those that go to
%% Portugal cost nothing.
succession_text(lost_vp, a, "V.7.A.peace.2f"; lost_vp, b, "V.7.B.peace.2h"; lost_vp, c, "V.7.C.peace.2f").
sets(Clause, succession_lost(Province), Receiver) :- spain_loses(Clause, Province, Receiver).
loss_is_free("Portugal") :- succession_case(a).
loss_is_free("Portugal") :- reading(succession_portuguese_vp, free_in_all_cases).
loss_is_paid(Province) :- succession_lost(Province, Receiver), not loss_is_free(Receiver).
adds(Clause, vp("SPA"), -Worth, Province) :-
    succession_clause(lost_vp, Clause),
    spain_loses(_, Province, Receiver),
    not loss_is_free(Receiver),
    not loss_is_paid(Province),
    province_vp(Province, Worth).
