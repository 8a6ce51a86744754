%% base.fleet
%% A country may place commercial fleet levels. A fleet that loses its last level is gone.

places_fleet(Country, Zone, Levels) :-
    step(place_fleet(Country, Zone)),
    given(levels, Levels).
permits("base.fleet") :- do(place_fleet).
invalid("base.fleet", is_eliminated(Country)) :-
    places_fleet(Country, _, _),
    eliminated(Country).
shifts_fleet("base.fleet", Country, Zone, Levels) :- places_fleet(Country, Zone, Levels).

% A clause adds or removes levels with shifts_fleet(Clause, Owner, Zone, Change).
fleet_comes_to(Clause, Owner, Zone, Level + Change) :-
    shifts_fleet(Clause, Owner, Zone, Change),
    fleet_level(Owner, Zone, Level).
fleet_comes_to(Clause, Owner, Zone, Change) :-
    shifts_fleet(Clause, Owner, Zone, Change),
    not fleet(Owner, Zone).

sets(Clause, fleet(Owner, Zone), true) :-
    shifts_fleet(Clause, Owner, Zone, Change),
    Change > 0.
sets(Clause, fleet(Owner, Zone), false) :-
    fleet_comes_to(Clause, Owner, Zone, Level),
    Level < 1.
sets(Clause, fleet_level(Owner, Zone), Level) :-
    fleet_comes_to(Clause, Owner, Zone, Level),
    1 <= Level <= 12.
fleet_overflow(Clause, Owner, Zone) :-
    fleet_comes_to(Clause, Owner, Zone, Level),
    Level > 12.
sets(Clause, fleet_level(Owner, Zone), 12) :- fleet_overflow(Clause, Owner, Zone).
warns(Clause, fleet_overflows(Owner, Zone)) :- fleet_overflow(Clause, Owner, Zone).
