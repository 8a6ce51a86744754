% A declared choice: see call.lp. One that is owed and has nothing to choose from is a gap when its phase ends.

grants(Clause, STEP) :- NAME_is_open(Clause, Who), offered_to(Who, NAME, Pick).
duty(Clause, Who, choice_is_owed(Who, NAME), PHASE) :-
    NAME_is_open(Clause, Who),
    bound_to(Clause, Who, NAME),
    offered_any(Who, NAME).
asks(Clause, pick_from_nothing(Who, NAME)) :-
    leaving(PHASE),
    NAME_is_open(Clause, Who),
    bound_to(Clause, Who, NAME),
    not offered_any(Who, NAME).
unmet(Clause, pick_not_offered(Pick, Who, NAME)) :-
    step(STEP),
    NAME_is_open(Clause, Who),
    not offered_to(Who, NAME, Pick).
grounds(Clause, pick_is_offered(Pick)) :- step(STEP), offered_by(Clause, Who, NAME, Pick).
sets(Clause, NAME_choice(Who), Pick) :- step(STEP), under(Clause).
