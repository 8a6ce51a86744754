% State cards that are lost when their provinces empty.

% A province is vacant if it holds no Combat unit once this step's losses are taken. A flipped unit remains.
#defined frees/2.
held_after(Province) :-
    manned(Province, Power),
    not wipes_out(loss(_, Power, in(Province))).
held_after(Province) :- obscure(Province).

freed(Clause, State) :- frees(Clause, State), permitted.
tells(Clause, becomes_independent(State)) :- freed(Clause, State).
sets(Clause, holder(State), none; Clause, card_pile(State), none) :- freed(Clause, State).
sets(Clause, conquered(Province), false) :- freed(Clause, State), comprises(State, Province).
