% An event's CB and its war, in short.

#defined gives_cb/6.

span_wanted(Event, Span) :- gives_cb(_, Event, _, _, _, Span).
casus_belli(Clause, Event, Holder, Target, Kind, Until) :-
    gives_cb(Clause, Event, Holder, Target, Kind, Span),
    span_open(Event, Span, Until).
cb_source(Clause, Event, Holder) :- gives_cb(Clause, Event, Holder, _, _, _).
cb_source(Clause, Event, Holder) :- stated(Clause, gives_cb(_, Event, Holder, _, _, _)).

#defined lasts_while_at_war/4.

event_war(Event, Country, Enemy) :-
    lasts_while_at_war(_, Event, Country, Enemy),
    running(Event),
    enemies(Country, Enemy).
lasts_with_its_war(Clause, Event) :- lasts_while_at_war(Clause, Event, _, _), running(Event).
