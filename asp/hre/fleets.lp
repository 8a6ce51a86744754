%% base.fleet
%% A power's fleet strength includes the naval units in its stacks. It chooses which point to lose, if they
%% are not all in one place.

% A clause `wrecks(Cause, Power)` one point.
#defined wrecks/2.
port(Power, Province) :- force(Province, Power, naval, _).
has_port(Power) :- port(Power, _).
at_sea(Power) :-
    fleet(Power, Strength),
    concerned_fleet(Power),
    #sum { Count, Province : force(Province, Power, naval, Count) } < Strength.
concerned_fleet(Power) :- wrecks(_, Power).
concerned_fleet(Power) :- fleet_owes(Power, _).
point_place(Power, none) :- at_sea(Power).
point_place(Power, Province) :-
    port(Power, Province),
    fleet(Power, Strength),
    Strength > 0,
    concerned_fleet(Power).
has_point(Power) :- point_place(Power, _).
scattered(Power) :-
    point_place(Power, One),
    point_place(Power, Other),
    One < Other.

loses_point(Cause, Power, Place) :-
    wrecks(Cause, Power),
    point_place(Power, Place),
    not scattered(Power).
sets(Clause, fleet_owes(Power, Cause), true) :-
    wrecks(Cause, Power),
    scattered(Power),
    cause_clause(Cause, Clause).
tells(Clause, must_lose_point(Power)) :- sets(Clause, fleet_owes(Power, _), true).
breaks(Clause, no_point_to_lose(Power)) :-
    wrecks(Cause, Power),
    uncapped(Cause),
    not has_point(Power),
    cause_clause(Cause, Clause).
unseen_fleet(Power) :- wholly_unknown(fleet(Power)), not has_port(Power).
sinks(Clause, Power, 1) :-
    loses_point(Cause, Power, none),
    cause_clause(Cause, Clause),
    not unseen_fleet(Power).
tells(Clause, loses_unseen_point(Power)) :-
    wrecks(Cause, Power),
    unseen_fleet(Power),
    cause_clause(Cause, Clause).
adds("HRE.event.note", force_pool(Power, naval), 1) :-
    loses_point(_, Power, _),
    unseen_fleet(Power),
    force_pool(Power, naval, _).
hit(Clause, Province, Power, naval, 1) :-
    loses_point(Cause, Power, Province),
    Province != none,
    cause_clause(Cause, Clause).

point_due(Clause, Cause, Power) :-
    fleet_owes(Power, Cause),
    point_place(Power, _),
    cause_clause(Cause, Clause).
duty(Clause, Power, must_lose_point(Power), play) :- point_due(Clause, _, Power).
first_point_due(Clause, Cause, Power) :- point_due(Clause, Cause, Power), Cause <= Other : point_due(_, Other, Power).
grants(Clause, lose_fleet(Power, Place)) :- first_point_due(Clause, _, Power), point_place(Power, Place).
chooses_point(Clause, Cause, Power, Place) :-
    step(lose_fleet(Power, Place)),
    first_point_due(Clause, Cause, Power),
    under(Clause).
loses_point(Cause, Power, Place) :- chooses_point(_, Cause, Power, Place).
sets(Clause, fleet_owes(Power, Cause), false) :- chooses_point(Clause, Cause, Power, _).
% An override may take a point that is no longer owed.
owes_point(Power) :- point_due(_, _, Power).
gives_up_point(Power, Place) :-
    overridden,
    step(lose_fleet(Power, Place)),
    not owes_point(Power).
sinks("base.fleet", Power, 1) :- gives_up_point(Power, none).
hit("base.fleet", Province, Power, naval, 1) :- gives_up_point(Power, Province), Province != none.
invalid(Clause, point_comes_first(Power)) :- wrecks(_, Power), point_due(Clause, _, Power).
sets("base.fleet", fleet_owes(Power, Cause), false) :- step(end_turn), fleet_owes(Power, Cause).
sets("base.fleet", fleet_owes(Power, Cause), false) :- step(end_turn), is_unknown(fleet_owes(Power, Cause)).
