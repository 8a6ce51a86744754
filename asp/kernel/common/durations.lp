% Durations. A span is counted from the turn in which its event took effect, and that turn is the first.

#defined lasts/3.
#defined applies_for/3.
#defined span_wanted/2.

ends(Clause, Event) :-
    lasts(Clause, Event, turns(Turns)),
    step(end_turn),
    running(Event),
    age(Event, Age),
    Age + 1 >= Turns.

span_open(Event, turns(Turns), through(turn(Now + Turns - Age - 1))) :-
    span_wanted(Event, turns(Turns)),
    age(Event, Age),
    Age < Turns,
    now(Now).
span_open(Event, while_running, while_lasts(Event)) :- span_wanted(Event, while_running), running(Event).
span_open(Event, for_good, for_good) :- span_wanted(Event, for_good), took_effect(Event).

span_wanted(Event, Span) :- applies_for(_, Event, Span).
in_effect(Clause) :- applies_for(Clause, Event, Span), span_open(Event, Span, _).
in_force(Clause, summary(Clause), Until) :- applies_for(Clause, Event, Span), span_open(Event, Span, Until).
