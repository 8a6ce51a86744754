% V.12: the Glorious Revolution, and the rebellion for the king that it overthrew.

rebellion :- running("V.12").
rebellion_fresh :- rebellion, this_turn("V.12").

% Revolts that were rolled and never reported are on the map all the same.
rebellion_unreported :-
    rebellion,
    rebellion_rolls_left(Count),
    Count > 0.
rebellion_has(revolts) :- rebellion_unreported.
rebellion_has(revolts) :- revolt_goes_on("V.12").
% A state in which the event was typed in need not list its revolts.
rebellion_listed :- revolt_cause(_, "V.12").
rebellion_unlisted :-
    rebellion,
    rebellion_revolts,
    not rebellion_listed.
rebellion_has(revolts) :- rebellion_unlisted.
rebellion_has(units) :- rebellion_units, not taken(defeat_rebels).

%% V.12.pre.1
%% The event needs a protestant ENG. Otherwise it is used up with no effect.
guards("V.12.pre.1", "V.12").
bars("V.12.pre.1", "V.12", mark_off_played, england_not_protestant) :- not faith("ENG", protestant).

%% V.12.events.1
%% The monarch of ENG is overthrown, and William III is rolled in his place.
tells("V.12.events.1", english_king_overthrown) :- begins("V.12").
refers("V.12.events.1", roll_william) :- begins("V.12").

%% V.12.events.2
%% Two revolts are rolled for England, Monmouth and Kildare each get a revolt+, and the Eire Ldet goes to an Irish
%% province. FRA controls these revolts. Each gives supply unless it holds enemy units that are not besieged.
raises_revolt("V.12.events.2", ("Monmouth"; "Kildare"), plus, "V.12") :- begins("V.12").
sets("V.12.events.2", revolt_controller(Province), "FRA") :- raises_revolt("V.12.events.2", Province, _, _).
warns("V.12.events.2", revolt_outside_england(Province)) :-
    raises_revolt("V.12.events.2", Province, _, _),
    not owner(Province, "ENG").

refers("V.12.events.2", roll_english_revolts) :- begins("V.12").
grants("V.12.events.2", place_revolt) :- rebellion_unreported.
unmet("V.12.events.2", both_revolts_placed) :-
    step(place_revolt),
    rebellion,
    not rebellion_unreported.
rebellion_spreads :- under("V.12.events.2"), step(place_revolt).
raises_revolt("V.12.events.2", Province, Strength, "V.12") :-
    rebellion_spreads,
    given(province, Province),
    given(strength, Strength).
sets("V.12.events.2", rebellion_rolls_left, Count - 1) :-
    rebellion_spreads,
    rebellion_rolls_left(Count),
    Count > 0.
fulfils("V.12.events.2", roll_english_revolts) :- rebellion_spreads, rebellion_rolls_left(1).
sets("V.12.events.2", rebellion_revolts, false) :- rebellion, revolt_ending("V.12").
warns("V.12.events.2", revolts_unreported) :-
    revolt_ending("V.12"),
    rebellion_unreported.

eire_waits :- rebellion_fresh, eire_unplaced.
eire_may_enter("Kildare").
eire_may_enter(Province) :- irish(Province).
in_force("V.12.events.2", eire_to_place, through(turn(Now))) :- eire_waits, now(Now).
% Any province at all might be Irish, so only those that are known to be are listed.
grants("V.12.events.2", place_eire("FRA", "Kildare")) :- eire_waits.
grants("V.12.events.2", place_eire("FRA", Province)) :-
    eire_waits,
    irish(Province),
    not is_unknown(irish(Province)).
permits("V.12.events.2") :- step(place_eire("FRA", _)), eire_waits.
unmet("V.12.events.2", not_irish(Province)) :-
    step(place_eire(_, Province)),
    eire_waits,
    not eire_may_enter(Province).
eire_placed(Province) :- under("V.12.events.2"), step(place_eire(_, Province)).
sets("V.12.events.2", rebel_units(Province), true) :- eire_placed(Province).
sets("V.12.events.2", eire_unplaced, false) :- eire_placed(_).
refers("V.12.events.2", place_eire_by_hand) :- leaving(events), eire_waits.

in_force("V.12.events.2", revolts_give_supply, while_lasts("V.12")) :- rebellion.
grants("V.12.events.2", draw_supply("FRA", Province)) :- rebellion, revolt_cause(Province, "V.12").
permits("V.12.events.2") :- step(draw_supply("FRA", _)), rebellion_unlisted.
refers("V.12.events.2", check_for_revolt(Province)) :- taken(draw_supply(_, Province)), rebellion_unlisted.
unmet("V.12.events.2", no_jacobite_revolt(Province)) :-
    step(draw_supply(_, Province)),
    rebellion,
    not rebellion_unlisted,
    not revolt_cause(Province, "V.12").
unmet("V.12.events.2", supply_is_cut(Province)) :-
    step(draw_supply(_, Province)),
    rebellion,
    rebel_enemies(Province, unbesieged).

% The text has the event last until the rebellion ends, and does not say when that is.
permits("V.12.events.2") :- step(defeat_rebels), rebellion.
unmet("V.12.events.2", no_rebel_units) :-
    step(defeat_rebels),
    rebellion,
    not rebellion_units.
sets("V.12.events.2", (rebellion_units; eire_unplaced; rebel_units(any)), false) :- taken(defeat_rebels).

rebellion_reviewed :- rebellion, taken(defeat_rebels; end_turn).
rebellion_reviewed :- rebellion, revolt_ending("V.12").
rebellion_parts(Count) :- rebellion_reviewed, Count = #count { Part : rebellion_has(Part) }.
asks("V.12.events.2", whether_rebellion_is_over) :- rebellion_reviewed.
answers("V.12.events.2", whether_rebellion_is_over, yes) :- rebellion_parts(0).
answers("V.12", whether_rebellion_is_over, no) :- rebellion_parts(2).
answers("V.12.events.2", whether_rebellion_is_over, Verdict) :-
    rebellion_parts(1),
    reading(rebellion_end, Choice),
    (Choice, Verdict) = ((both_gone, no); (either_gone, yes)).
ends("V.12.events.2", "V.12") :- answer(whether_rebellion_is_over, yes).

%% V.12.diplomacy.1
%% For this turn FRA has a CB against ENG.
gives_cb("V.12.diplomacy.1", "V.12", "FRA", "ENG", ordinary, turns(1)) :- rebellion_fresh.
cb_source("V.12.diplomacy.1", "V.12", Holder) :- claims_cb(Holder, "V.12").

%% V.12.administration.1
%% While the event lasts, the rebels roll their reinforcements in offensive status, and may use Royalist counters.
in_force("V.12.administration.1", rebels_roll_offensive, while_lasts("V.12")) :- rebellion.
grants("V.12.administration.1", roll_rebel_reinforcements("FRA", offensive)) :- rebellion.
unmet("V.12.administration.1", rebels_must_be_offensive) :-
    step(roll_rebel_reinforcements(_, Status)),
    rebellion,
    Status != offensive.
unmet("V.12.administration.1", rebels_have_rolled) :-
    do(roll_rebel_reinforcements),
    rebellion,
    rebellion_reinforced(Now),
    now(Now).
sets("V.12.administration.1", rebellion_reinforced, Now) :- under("V.12.administration.1"), now(Now).

%% V.12.administration.2
%% Their reinforcements go only where rebel or allied units stand. A revolt is not enough. With no such province,
%% they get none.
rebel_foothold(Province) :- rebel_units(Province), rebellion_units.
rebel_foothold(Province) :- rebel_allies(Province).
in_force("V.12.administration.2", rebels_need_foothold, while_lasts("V.12")) :- rebellion.
grants("V.12.administration.2", place_rebels("FRA")) :- rebellion.
pool("V.12.administration.2", place_rebels("FRA"), provinces, Province) :- rebellion, rebel_foothold(Province).
picks("V.12.administration.2", place_rebels("FRA"), provinces, 1, 99) :- rebellion.
sets("V.12.administration.2", (rebellion_units; rebel_units(Province)), true) :-
    under("V.12.administration.2"),
    given(provinces, Province).
