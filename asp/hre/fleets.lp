%% base.fleet
%% A power's fleet strength includes the naval units in its stacks. It chooses which point to lose, if they
%% are not all in one place.

% A clause `wrecks(Cause, Power)` one point.
#defined wrecks/2.
port(Power, Province) :- force(Province, Power, naval, _).
at_sea(Power) :-
    fleet(Power, Strength),
    concerned_fleet(Power),
    #sum { Count, Province : force(Province, Power, naval, Count) } < Strength.
concerned_fleet(Power) :- wrecks(_, Power).
concerned_fleet(Power) :- fleet_owes(Power, _).
berth(Power, none) :- at_sea(Power).
berth(Power, Province) :- port(Power, Province), fleet(Power, Strength), Strength > 0, concerned_fleet(Power).
scattered(Power) :- berth(Power, One), berth(Power, Other), One < Other.

loses_point(Cause, Power, Berth) :- wrecks(Cause, Power), berth(Power, Berth), not scattered(Power).
sets(Clause, fleet_owes(Power, Cause), true) :-
    wrecks(Cause, Power),
    scattered(Power),
    cause_clause(Cause, Clause).
tells(Clause, must_lose_point(Power)) :- sets(Clause, fleet_owes(Power, _), true).
breaks(Clause, no_point_to_lose(Power)) :-
    wrecks(Cause, Power),
    uncapped(Cause),
    not berth(Power, _),
    cause_clause(Cause, Clause).
unseen_fleet(Power) :- untold(fleet(Power)), not port(Power, _).
sinks(Clause, Power, 1) :- loses_point(Cause, Power, none), cause_clause(Cause, Clause), not unseen_fleet(Power).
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

point_due(Clause, Cause, Power) :- fleet_owes(Power, Cause), berth(Power, _), cause_clause(Cause, Clause).
duty(Clause, Power, must_lose_point(Power), play) :- point_due(Clause, _, Power).
first_point_due(Clause, Cause, Power) :- point_due(Clause, Cause, Power), Cause <= Other : point_due(_, Other, Power).
grants(Clause, lose_fleet(Power, Berth)) :- first_point_due(Clause, _, Power), berth(Power, Berth).
scuttles(Clause, Cause, Power, Berth) :-
    step(lose_fleet(Power, Berth)),
    first_point_due(Clause, Cause, Power),
    under(Clause).
loses_point(Cause, Power, Berth) :- scuttles(_, Cause, Power, Berth).
sets(Clause, fleet_owes(Power, Cause), false) :- scuttles(Clause, Cause, Power, _).
invalid(Clause, point_comes_first(Power)) :- wrecks(_, Power), point_due(Clause, _, Power).
sets("base.fleet", fleet_owes(Power, Cause), false) :- step(end_turn), fleet_owes(Power, Cause).
sets("base.fleet", fleet_owes(Power, Cause), false) :- step(end_turn), open(fleet_owes(Power, Cause), _).
