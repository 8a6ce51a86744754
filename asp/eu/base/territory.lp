%% base.territory
%% A province changes hands through transfers(Clause, Province, NewOwner). An eliminated country owns none.

#defined annexes/1.

sets(Clause, owner(Province), Receiver) :- transfers(Clause, Province, Receiver).

% Bans on a change of hands read these, whatever the step. What a clause `annexes` is taken, and not ceded.
changes_hands(Clause, Province, Owner, Receiver) :-
    transfers(Clause, Province, Receiver),
    owner(Province, Owner).
cession(Clause, Province, Owner, Receiver) :-
    changes_hands(Clause, Province, Owner, Receiver),
    not annexes(Clause).

impossible("base.territory", eliminated_yet_owns(Country, Province)) :-
    eliminated(Country),
    owner(Province, Country).

%% base.occupation
%% An occupation needs a war with the province's owner, and a siege one with its owner or its occupier. Each ends
%% with that war, or when the province passes to a country that is no enemy.

army_in(Province, Country) :- occupier(Province, Country).
army_in(Province, Country) :- besieger(Province, Country).
holder(Province, Country) :- owner(Province, Country).
holder(Province, Country) :- occupier(Province, Country).
% A step leaves alone the provinces that it does not concern, of which little may be known.
army_reviewed(Clause, Province) :- transfers(Clause, Province, _).
army_reviewed(Clause, Province) :-
    army_in(Province, Country),
    holder(Province, Holder),
    war_ending(Clause, Country, Holder).

transferred(Province) :- transfers(_, Province, _).
next_owner(Province, Receiver) :- transfers(_, Province, Receiver).
next_owner(Province, Owner) :- owner(Province, Owner), not transferred(Province).
fights_on(Country, Enemy) :-
    enemies(Country, Enemy),
    not war_ending(Country, Enemy).
army_stays(Province, Country) :-
    army_in(Province, Country),
    next_owner(Province, Owner),
    fights_on(Country, Owner).
army_stays(Province, Besieger) :-
    besieger(Province, Besieger),
    occupier(Province, Occupier),
    army_stays(Province, Occupier),
    fights_on(Besieger, Occupier).

presets(Clause, occupier(Province), none) :-
    army_reviewed(Clause, Province),
    occupier(Province, Country),
    not army_stays(Province, Country).
presets(Clause, besieger(Province), none) :-
    army_reviewed(Clause, Province),
    besieger(Province, Country),
    not army_stays(Province, Country).

occupation_has_its_war(Province) :-
    occupier(Province, Country),
    owner(Province, Owner),
    enemies(Country, Owner).
leftover("base.occupation", occupied_in_peace(Province, Country)) :-
    occupier(Province, Country),
    not occupation_has_its_war(Province).
siege_has_its_war(Province) :-
    besieger(Province, Country),
    holder(Province, Holder),
    enemies(Country, Holder).
leftover("base.occupation", besieged_in_peace(Province, Country)) :-
    besieger(Province, Country),
    not siege_has_its_war(Province).
