%% base.competition
%% A country may make competition attempts against others, as many in a turn as its limit allows.

competes(Country, Rival, Zone) :-
    step(compete(Country, Zone)),
    given(against, Rival).
permits("base.competition") :- do(compete).
invalid("base.competition", competes_with_itself(Country)) :- competes(Country, Country, _).
invalid("base.competition", is_eliminated(Country)) :-
    competes(Attacker, Rival, _),
    Country = (Attacker; Rival),
    eliminated(Country).
warns("base.competition", competes_without_fleet(Country, Zone)) :-
    competes(Attacker, Rival, Zone),
    Zone != none,
    Country = (Attacker; Rival),
    not fleet(Country, Zone).
reaches(Country, competition, Made + 1) :-
    step(compete(Country, _)),
    competitions(Country, Made).

adds("base.competition", competitions(Country), 1) :- taken(compete(Country, _)).
refers("base.competition", resolve_competition(Country, Rival)) :- competes(Country, Rival, _).
