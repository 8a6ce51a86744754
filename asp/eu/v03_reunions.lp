% V.3 comes twice: first as the Chambers of Reunion, then as the War of the League of Augsburg.

reunions_next :- played("V.3", 0).
augsburg_next :- played("V.3", 1).

reunions :-
    running("V.3"),
    this_turn("V.3"),
    played("V.3", 1).
reunions :-
    reunions_turn(Now),
    now(Now),
    running("V.3").
augsburg :-
    running("V.3"),
    played("V.3", Times),
    Times > 1.
augsburg_fresh :- augsburg, this_turn("V.3").

% The second part takes over the event's record, so a first part of the same turn is noted apart.
sets("V.3", reunions_turn, Now) :-
    begins("V.3"),
    reunions,
    now(Now).
ends("V.3", "V.3") :-
    step(end_turn),
    running("V.3"),
    played("V.3", 1).

% Either part may take a minor's last province.
reunion_clause("V.3.first.events.1"; "V.3.first.events.2"; "V.3.second.events.1").
annexes(Clause) :- reunion_clause(Clause).
reunion_transfer(Clause, Province) :-
    transfers(Clause, Province, "FRA"),
    reunion_clause(Clause).
keeps_a_province(Owner) :-
    reunion_transfer(_, Province),
    owner(Province, Owner),
    owner(Other, Owner),
    Other != Province.
eliminates(Clause, Owner) :-
    reunion_transfer(Clause, Province),
    owner(Province, Owner),
    minor(Owner),
    not keeps_a_province(Owner).

%% V.3.first.pre.1
%% A German Empire stops the Reunions without using them up.
guards("V.3.first.pre.1", "V.3") :- reunions_next.
bars("V.3.first.pre.1", "V.3", mark_off, empire_exists) :-
    reunions_next,
    german_empire.

%% V.3.first.pre.2
%% Unless Lorraine owns Alsace, the Reunions are used up with no effect.
guards("V.3.first.pre.2", "V.3") :- reunions_next.
bars("V.3.first.pre.2", "V.3", mark_off_played, alsace_not_lorrainean) :-
    reunions_next,
    not owner("Alsace", "Lorraine").
overrides("V.3.first.pre.1", "V.3.first.pre.2") :- reading(reunions_both_bars, not_played).
overrides("V.3.first.pre.2", "V.3.first.pre.1") :- reading(reunions_both_bars, played).

%% V.3.first.events.1
%% FRA takes Alsace from Lorraine. For this turn SPA, HOL and ENG have a CB against FRA.
transfers("V.3.first.events.1", "Alsace", "FRA") :-
    begins("V.3"),
    reunions_next.
casus_belli("V.3.first.events.1", "V.3", ("SPA"; "HOL"; "ENG"), "FRA", ordinary, through(turn(Now))) :-
    reunions,
    now(Now).
cb_source("V.3.first.events.1", "V.3", Holder) :-
    claims_cb(Holder, "V.3"),
    not played("V.3", 2).

%% V.3.first.events.2
%% Without any treaty, FRA may annex each of Nord, Roussillon, Franche-Comte and Artois that it occupies.
reunion_claim("Nord"; "Roussillon"; "Franche-Comte"; "Artois").
in_force("V.3.first.events.2", may_annex_occupied, through(turn(Now))) :-
    reunions,
    reunion_claim(Province),
    occupier(Province, "FRA"),
    now(Now).
grants("V.3.first.events.2", annex("FRA", Province)) :-
    reunions,
    reunion_claim(Province).

reunion_attempt(Province) :- reunions, step(annex("FRA", Province)).
unmet("V.3.first.events.2", only_france_annexes(Country)) :-
    reunions,
    step(annex(Country, _)),
    Country != "FRA".
unmet("V.3.first.events.2", not_a_reunion(Province)) :-
    reunion_attempt(Province),
    not reunion_claim(Province).
unmet("V.3.first.events.2", already_french(Province)) :-
    reunion_attempt(Province),
    owner(Province, "FRA").
unmet("V.3.first.events.2", not_occupied(Province)) :-
    reunion_attempt(Province),
    reunion_claim(Province),
    not occupier(Province, "FRA").
transfers("V.3.first.events.2", Province, "FRA") :-
    under("V.3.first.events.2"),
    step(annex(_, Province)).

%% V.3.first.diplomacy.1
%% This turn the Emperor has +3 to diplomacy on the minors of the HRE. SPA acts for a Habsburg Emperor.
#defined succession_parts_habsburgs/0.
spain_acts_for_emperor :-
    emperor("Habsburgs"),
    not habsburgs_dissociated,
    not succession_parts_habsburgs.
spain_acts_for_emperor :-
    emperor("Habsburgs"),
    not reading(reunions_habsburg_emperor, while_associated).
imperial_diplomat("SPA") :- reunions, spain_acts_for_emperor.
imperial_diplomat(Emperor) :-
    reunions,
    emperor(Emperor),
    not spain_acts_for_emperor.

in_force("V.3.first.diplomacy.1", imperial_bonus(Diplomat), through(turn(Now))) :-
    imperial_diplomat(Diplomat),
    now(Now).
diplomacy_bonus("V.3.first.diplomacy.1", Diplomat, Minor, 3) :-
    imperial_diplomat(Diplomat),
    hre_member(Minor),
    minor(Minor),
    Minor != Diplomat,
    not eliminated(Minor).

%% V.3.second.pre.1
%% The League of Augsburg needs FRA at peace, at home and abroad. If it is not, roll again.
guards("V.3.second.pre.1", "V.3") :- augsburg_next.
bars("V.3.second.pre.1", "V.3", reroll, Why) :-
    augsburg_next,
    embroiled("FRA", Why).

%% V.3.second.pre.2
%% It also needs the War of Devolution to be over. Until then, roll again.
guards("V.3.second.pre.2", "V.3") :- augsburg_next.
% The text gives the re-roll to the other case, and the reading moves it.
augsburg_reroll_moved :- reading(augsburg_otherwise, after_devolution).
augsburg_too_early :- augsburg_next, not status("V.1", finished).
bars("V.3.second.pre.2", "V.3", unstated, devolution_not_over) :- augsburg_too_early.
bars("V.3.second.pre.2", "V.3", reroll, devolution_is_over) :-
    augsburg_next,
    status("V.1", finished),
    not augsburg_reroll_moved.
bars("V.3.second.pre.2", "V.3", reroll, devolution_not_over) :- augsburg_too_early, augsburg_reroll_moved.
bars("V.3.second.pre.2", "V.3", reroll, devolution_never_fought) :-
    augsburg_next,
    status("V.1", finished),
    devolution_declined,
    not reading(augsburg_after_no_war, counts_as_finished).

%% V.3.second.events.1
%% FRA may seize one of six border provinces. That is a free declaration of war on its owner, if the owner survives.
augsburg_claim("Lorraine"; "Roussillon"; "Nord"; "Alsace"; "Franche-Comte"; "Luxemburg").
augsburg_seized :- augsburg_annexed(_).
in_force("V.3.second.events.1", may_annex_one, through(turn(Now))) :-
    augsburg_fresh,
    not augsburg_seized,
    now(Now).
grants("V.3.second.events.1", annex("FRA", Province)) :-
    augsburg_fresh,
    augsburg_claim(Province).

augsburg_attempt(Province) :- augsburg_fresh, step(annex("FRA", Province)).
unmet("V.3.second.events.1", only_france_annexes(Country)) :-
    augsburg_fresh,
    step(annex(Country, _)),
    Country != "FRA".
unmet("V.3.second.events.1", annexation_was_immediate) :-
    do(annex),
    played("V.3", 2),
    not augsburg_fresh.
unmet("V.3.second.events.1", not_an_augsburg_claim(Province)) :-
    augsburg_attempt(Province),
    not augsburg_claim(Province).
unmet("V.3.second.events.1", one_annexation_only(Taken)) :-
    augsburg_attempt(_),
    augsburg_annexed(Taken).
unmet("V.3.second.events.1", already_french(Province)) :-
    augsburg_attempt(Province),
    augsburg_claim(Province),
    owner(Province, "FRA"),
    reading(augsburg_own_provinces, foreign_only).

augsburg_seizes(Province) :-
    under("V.3.second.events.1"),
    step(annex(_, Province)).
transfers("V.3.second.events.1", Province, "FRA") :- augsburg_seizes(Province).
sets("V.3.second.events.1", augsburg_annexed, Province) :- augsburg_seizes(Province).
sets("V.3.second.events.1", augsburg_victim, Owner) :-
    augsburg_seizes(Province),
    owner(Province, Owner).
starts_war("V.3.second.events.1", "FRA", Owner, "V.3") :-
    augsburg_seizes(Province),
    owner(Province, Owner),
    not eliminates("V.3.second.events.1", Owner).

% Where both parts come in one turn and FRA seizes nothing, any war is the first part's.
only_reunions_provoke :- reunions, not augsburg_seized.
event_war("V.3", "FRA", Enemy) :-
    augsburg,
    caused_by("V.3", "FRA", Enemy),
    not only_reunions_provoke.
event_war("V.3", "FRA", Victim) :-
    augsburg,
    augsburg_victim(Victim),
    enemies("FRA", Victim),
    not has_cause("FRA", Victim).
lasts_with_its_war("V.3", "V.3") :-
    augsburg,
    reading(augsburg_without_war, ends_with_diplomacy).
lasts_with_its_war("V.3", "V.3") :- event_war("V.3", _, _).
ends("V.3.second.events.1", "V.3") :-
    leaving(diplomacy),
    augsburg_fresh,
    not war_goes_on("V.3"),
    reading(augsburg_without_war, ends_with_diplomacy).

%% V.3.second.events.2
%% If FRA annexes, HOL and ENG each have a free CB against it for this turn, with or without an alliance.
casus_belli("V.3.second.events.2", "V.3", ("HOL"; "ENG"), "FRA", free, through(turn(Now))) :-
    augsburg_fresh,
    augsburg_seized,
    now(Now).
cb_source("V.3.second.events.2", "V.3", Holder) :-
    claims_cb(Holder, "V.3"),
    played("V.3", 2).

%% V.3.second.diplomacy.1
%% If HOL uses that CB, a Sweden that is at peace joins its war, in its EG.
holland_takes_up_arms :- cb_used("V.3.second.events.2", _, "HOL", "FRA").
asks("V.3.second.diplomacy.1", whether_sweden_joins) :- holland_takes_up_arms.
answers("V.3", whether_sweden_joins, yes) :- holland_takes_up_arms, not at_war("Sweden").
answers("V.3", whether_sweden_joins, no) :-
    holland_takes_up_arms,
    at_war("Sweden"),
    reading(augsburg_active_sweden, only_if_inactive).
sweden_joins :- answer(whether_sweden_joins, yes), not eliminated("Sweden").
aligns("V.3.second.diplomacy.1", "Sweden", "HOL", eg) :- sweden_joins.
starts_war("V.3.second.diplomacy.1", "Sweden", "FRA", "V.3") :- sweden_joins.
