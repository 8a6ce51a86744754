% V.8: the expulsion of the Protestants from France. All of it happens in one events phase.

expulsion_this_turn :- running("V.8"), this_turn("V.8").
ends("V.8", "V.8") :-
    leaving(events),
    running("V.8"),
    not owes("V.8.events.3", events).

%% V.8.pre.1
%% A protestant FRA expels nobody: the event is marked off as played.
guards("V.8.pre.1", "V.8").
bars("V.8.pre.1", "V.8", mark_off_played, france_is_protestant) :- faith("FRA", protestant).

%% V.8.pre.2
%% FRA may decline the event, which is then marked off as played.
guards("V.8.pre.2", "V.8").
declinable("V.8.pre.2", "V.8", "FRA").

%% V.8.events.1
%% FRA's stability, and its current DTI and FTI, each fall by one.
expulsion_floors(stability("FRA")) :- stability("FRA", -3).
expulsion_floors(dti("FRA")) :-
    dti("FRA", Level),
    lowest_trade_index(Floor),
    Level <= Floor.
expulsion_floors(fti("FRA")) :-
    fti("FRA", Level),
    lowest_trade_index(Floor),
    Level <= Floor.
expulsion_hits(stability("FRA"); dti("FRA"); fti("FRA")) :- begins("V.8").
adds("V.8.events.1", Fact, -1) :-
    expulsion_hits(Fact),
    not expulsion_spares(Fact).
expulsion_spares(Fact) :- expulsion_floors(Fact), reading(expulsion_bounds, clamped).

%% V.8.events.2 [referred: a state holds no armies, and placing them is a matter for the base rules]
%% If enemies other than rebels have units in France, FRA gets 50 conscript infantry, free and beyond its purchase limit.
expulsion_brings_conscripts :-
    begins("V.8"),
    invaded("FRA"),
    at_war("FRA").
tells("V.8.events.2", conscripts_received) :- expulsion_brings_conscripts.
refers("V.8.events.2", place_conscripts) :- expulsion_brings_conscripts.

%% V.8.events.3
%% The first protestant power among HOL, ENG and SPA takes a French fleet level in an STZ that both use, and adds two
%% levels to a COL of its own. If there is no such power, FRA gives up a fleet level of its choice.
expulsion_in_line("HOL").
expulsion_in_line("ENG") :- not faith("HOL", protestant).
expulsion_in_line("SPA") :- expulsion_in_line("ENG"), not faith("ENG", protestant).
expulsion_first_protestant(Country) :- expulsion_in_line(Country), faith(Country, protestant).
% A fleet that a later event gives FRA was not there to be lost.
presets("V.8.events.3", expulsion_later_fleet(Zone), true) :-
    expulsion_fleet_open,
    shifts_fleet(_, "FRA", Zone, _),
    not fleet("FRA", Zone).
expulsion_french_fleet(Zone) :-
    fleet("FRA", Zone),
    not expulsion_later_fleet(Zone).
expulsion_shared(Country, Zone) :-
    expulsion_first_protestant(Country),
    fleet(Country, Zone),
    expulsion_french_fleet(Zone),
    not ctz(Zone).
expulsion_has_protestant :- expulsion_first_protestant(_).
expulsion_has_shared_zone :- expulsion_shared(_, _).

sets("V.8.events.3", (expulsion_fleet_due; expulsion_colony_due), true) :- begins("V.8").
expulsion_fleet_open :- expulsion_this_turn, expulsion_fleet_due.
grants("V.8.events.3", take_fleet_level(Country, Zone)) :-
    expulsion_fleet_open,
    expulsion_shared(Country, Zone).
duty("V.8.events.3", Country, choose_fleet_to_take(Country), events) :-
    expulsion_fleet_open,
    expulsion_shared(Country, _).
expulsion_takes(Country, Zone) :- taken(take_fleet_level(Country, Zone)).
shifts_fleet("V.8.events.3", Country, Zone, 1) :- expulsion_takes(Country, Zone).
shifts_fleet("V.8.events.3", "FRA", Zone, -1) :- expulsion_takes(_, Zone).
sets("V.8.events.3", expulsion_fleet_due, false) :- expulsion_takes(_, _).

expulsion_no_fleet_to_take :-
    expulsion_fleet_due,
    not expulsion_has_shared_zone.
expulsion_colony_forfeit :-
    expulsion_no_fleet_to_take,
    reading(expulsion_no_shared_zone, nothing).
asks("V.8.events.3", whether_refugees_settle) :- begins("V.8"), expulsion_has_protestant.
answers("V.8.events.3", whether_refugees_settle, yes) :- asks(_, whether_refugees_settle), expulsion_has_shared_zone.
answers("V.8.events.3", whether_refugees_settle, Choice) :-
    asks(_, whether_refugees_settle),
    not expulsion_has_shared_zone,
    reading(expulsion_no_shared_zone, Choice),
    Choice != literal.

expulsion_gains_col_levels(Country) :-
    expulsion_this_turn,
    expulsion_colony_due,
    expulsion_first_protestant(Country),
    not expulsion_colony_forfeit.
expulsion_may_enlarge(Country, Site) :-
    expulsion_gains_col_levels(Country),
    colony_owner(Site, Country),
    colony_kind(Site, col).
grants("V.8.events.3", settle_refugees(Country, Site)) :- expulsion_may_enlarge(Country, Site).
duty("V.8.events.3", Country, choose_refugee_colony(Country), events) :-
    expulsion_gains_col_levels(Country),
    not expulsion_waives(colony).
expulsion_has(colony) :- expulsion_may_enlarge(_, _).
expulsion_has(fleet) :- expulsion_french_fleet(_).
expulsion_waives(Choice) :-
    Choice = (colony; fleet),
    not expulsion_has(Choice),
    reading(expulsion_bounds, clamped).
expulsion_grows(Site, Level + 2) :-
    taken(settle_refugees(_, Site)),
    colony_level(Site, Level).
expulsion_full(Site) :-
    expulsion_grows(Site, Level),
    Level > 6,
    reading(expulsion_bounds, clamped).
sets("V.8.events.3", colony_level(Site), 6) :- expulsion_full(Site).
sets("V.8.events.3", colony_level(Site), Level) :-
    expulsion_grows(Site, Level),
    not expulsion_full(Site).
sets("V.8.events.3", expulsion_colony_due, false) :- taken(settle_refugees(_, _)).

expulsion_protestant_player :- major(Country), faith(Country, protestant).
expulsion_finds_nobody :- not expulsion_protestant_player.
expulsion_finds_nobody :- not expulsion_has_protestant, reading(expulsion_other_protestants, listed_only).
asks("V.8.events.3", who_takes_the_refugees) :- begins("V.8").
answers("V.8.events.3", who_takes_the_refugees, Country) :- begins("V.8"), expulsion_first_protestant(Country).
answers("V.8.events.3", who_takes_the_refugees, nobody) :- begins("V.8"), expulsion_finds_nobody.
expulsion_fallback :- expulsion_fleet_open, expulsion_finds_nobody.
grants("V.8.events.3", lose_fleet_level("FRA", Zone)) :- expulsion_fallback, expulsion_french_fleet(Zone).
duty("V.8.events.3", "FRA", choose_fleet_to_lose, events) :- expulsion_fallback, not expulsion_waives(fleet).
shifts_fleet("V.8.events.3", "FRA", Zone, -1) :- taken(lose_fleet_level(_, Zone)).
sets("V.8.events.3", expulsion_fleet_due, false) :- taken(lose_fleet_level(_, _)).

unmet("V.8.events.3", not_the_refuge(Country)) :-
    expulsion_this_turn,
    step((take_fleet_level(Country, _); settle_refugees(Country, _))),
    not expulsion_first_protestant(Country).
unmet("V.8.events.3", not_a_shared_stz(Country, Zone)) :-
    expulsion_fleet_open,
    step(take_fleet_level(Country, Zone)),
    expulsion_first_protestant(Country),
    not expulsion_shared(Country, Zone).
unmet("V.8.events.3", fleet_came_later(Zone)) :-
    step(lose_fleet_level(_, Zone)),
    expulsion_later_fleet(Zone).
unmet("V.8.events.3", not_own_colony(Country, Site)) :-
    step(settle_refugees(Country, Site)),
    expulsion_gains_col_levels(Country),
    not expulsion_may_enlarge(Country, Site).

%% V.8.events.4
%% FRA gains 30 VP if it is of the Counter-Reformation, and 10 VP if it is conciliatory.
adds("V.8.events.4", vp("FRA"), 30) :- begins("V.8"), faith("FRA", counter_reform).
adds("V.8.events.4", vp("FRA"), 10) :- begins("V.8"), faith("FRA", conciliatory).
