% A declared roll whose table has rows: see call.lp. Where two rows clash, the outcome is not known.

NAME_is_disputed :-
    do(VERB),
    final_outcome(Outcome),
    final_outcome(Other),
    Outcome < Other.
sets(Clause, NAME_outcome(Who), Outcome) :-
    step(STEP),
    under(Clause),
    final_outcome(Outcome),
    not NAME_is_disputed.
sets(Clause, NAME_outcome(Who), unknown) :-
    step(STEP),
    under(Clause),
    NAME_is_disputed.
