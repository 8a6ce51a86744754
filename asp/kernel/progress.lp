%% kernel.progress
%% An event that occurs starts running, unless a clause arms it for later. It runs until a clause ends it.

#defined arms/2.
#defined initial/3.

begins(Event) :- happens(Event, occurs).
begins(Event) :- accepted(Event).
spent(Event) :- happens(Event, (declined; mark_off_played)).
spent(Event) :- turned_down(Event).

waits(Event) :- arms(_, Event).
ending(Event) :- ends(_, Event).
starts(Clause, Event) :-
    begins(Event),
    cited_as(Event, Clause),
    not waits(Event).

presets(Event, played(Event), Count + 1) :-
    happens(Event, (occurs; offered; declined; mark_off_played)),
    played(Event, Count),
    Count < 999.
presets(Event, played(Event), 1) :-
    accepted(Event),
    played(Event, 0).
presets(Event, status(Event), offered) :- happens(Event, offered).
presets(Event, status(Event), finished) :- spent(Event).
presets(Clause, status(Event), armed) :- arms(Clause, Event).
presets(Clause, status(Event), finished) :- ends(Clause, Event).
presets(Clause, status(Event), running) :-
    starts(Clause, Event),
    not ending(Event).

presets(Event, marked_off(Event), true) :- spent(Event).
presets(Event, marked_off(Event), true) :-
    happens(Event, (mark_off; mark_off_reroll)),
    played(Event, 0).
presets(Event, marked_off(Event), false) :- begins(Event).

% Each time an event is played or set off, its details start afresh.
renews(Event) :- begins(Event).
renews(Event) :- spent(Event).
renews(Event) :- starts(_, Event).
renews(Event) :- happens(Event, offered).
presets(Event, since(Event), Now) :-
    renews(Event),
    now(Now).
presets(Event, Fact, Value) :-
    renews(Event),
    initial(Event, Fact, Value).

tells(Clause, event_starts(title(Event))) :- starts(Clause, Event).
tells(Clause, event_armed(title(Event))) :- arms(Clause, Event).
tells(Clause, event_ends(title(Event))) :-
    ends(Clause, Event),
    not begins(Event).
tells(Clause, event_spent(title(Event))) :-
    spent(Event),
    cited_as(Event, Clause).
applies(Clause) :-
    spent(Event),
    declinable(Clause, Event, _),
    not barred(Event).
