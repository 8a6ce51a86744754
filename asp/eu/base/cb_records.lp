% Who has used the CB of gives_cb. It is a file of its own, so that only the rules that ask keep the record.

sets(Clause, has_used_cb(Event, Holder), true) :-
    cb_used(Clause, Event, Holder, _),
    gives_cb(Clause, Event, Holder, _, _, _).
presets(Clause, has_used_cb(Event, any), false) :- starts(Clause, Event), has_used_cb(Event, _).
forgoes_cb(Event, Holder) :-
    gives_cb(_, Event, Holder, _, _, Span),
    span_open(Event, Span, _),
    not has_used_cb(Event, Holder).
