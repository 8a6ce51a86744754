%% base.territory
%% A province changes hands through transfers(Clause, Province, NewOwner). An eliminated country owns none.

sets(Clause, owner(Province), Receiver) :- transfers(Clause, Province, Receiver).
% Nobody occupies or besieges a province of its own.
presets(Clause, occupier(Province), none) :-
    transfers(Clause, Province, Receiver),
    occupier(Province, Receiver).
presets(Clause, besieger(Province), none) :-
    transfers(Clause, Province, Receiver),
    besieger(Province, Receiver).

impossible("base.territory", eliminated_yet_owns(Country, Province)) :-
    eliminated(Country),
    owner(Province, Country).
