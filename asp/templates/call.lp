% What every declared roll and choice gets. NAME is its name, STEP its step by Who, and PHASE that in which it is due.

NAME_is_open(Clause, Who) :- called_on(Clause, Who, NAME), not NAME_is_done(Who).
unmet(Clause, was_done_already(Who, NAME)) :-
    step(STEP),
    called_on(Clause, Who, NAME),
    NAME_is_done(Who).
