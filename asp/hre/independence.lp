%% base.independence
%% A state that becomes independent leaves its holder's pile, and its provinces are no longer conquered.
%% A province is vacant if it holds no Combat unit once the event's losses are taken. A flipped unit remains.
#defined frees/2.
loses_all(Province, Power) :- wipes_out(loss(_, Power, in(Province))).
held_after(Province) :- manned(Province, Power), not loses_all(Province, Power).
held_after(Province) :- hides_units(Province).

tells(Clause, becomes_independent(State)) :- frees(Clause, State).
sets(Clause, holder(State), none; Clause, card_pile(State), none) :- frees(Clause, State).
sets(Clause, conquered(Province), false) :- frees(Clause, State), comprises(State, Province).
