% An alliance that a step makes. No fact holds it, but nobody can be its own ally, or its enemy's.

#defined allies/3.

breaks(Clause, allies_with_itself(Country)) :- allies(Clause, Country, Country).
breaks(Clause, allied_with_an_enemy(Country, Ally)) :-
    allies(Clause, Country, Ally),
    enemies(Country, Ally),
    not war_ending(Country, Ally).
