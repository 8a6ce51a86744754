% A roll or choice with `once: turn`: see call.lp.

NAME_is_done(Who) :- NAME_turn(Who, Now), now(Now).
sets(Clause, NAME_turn(Who), Now) :-
    step(STEP),
    under(Clause),
    now(Now).
