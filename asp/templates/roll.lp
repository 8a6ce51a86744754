% A declared roll: see call.lp.

grants(Clause, STEP) :- NAME_is_open(Clause, Who).
duty(Clause, Who, roll_is_owed(Who, NAME), PHASE) :- NAME_is_open(Clause, Who), bound_to(Clause, Who, NAME).
consults(Clause, NAME) :- step(STEP), called_on(Clause, Who, NAME).
consults(Clause, NAME) :-
    do(VERB),
    overridden,
    usual_clause(VERB, Clause).
sets(Clause, NAME_total(Who), Total) :-
    step(STEP),
    under(Clause),
    total_in_use(Total).
