% State cards that are lost when their provinces empty.

% A province is vacant if it holds no Combat unit once this step's losses are taken. A flipped unit remains.
#defined frees/2.
held_after(Province) :-
    manned(Province, Power),
    not wipes_out(loss(_, Power, in(Province))).
held_after(Province) :- obscure(Province).

tells(Clause, becomes_independent(State)) :- frees(Clause, State).
sets(Clause, holder(State), none; Clause, card_pile(State), none) :- frees(Clause, State).
sets(Clause, conquered(Province), false) :- frees(Clause, State), comprises(State, Province).
