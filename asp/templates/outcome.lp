% A declared roll whose table has rows: see call.lp.

sets(Clause, NAME_outcome(Who), Outcome) :-
    step(STEP),
    under(Clause),
    final_outcome(Outcome).
