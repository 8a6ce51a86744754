%% kernel.record
%% The record of an event holds its status, how often it has been played, and the turn it started in.

running(Event) :- status(Event, running).
took_effect(Event) :-
    status(Event, (running; finished)),
    not marked_off(Event).
age(Event, Now - Start) :-
    took_effect(Event),
    since(Event, Start),
    now(Now).
this_turn(Event) :- age(Event, 0).

impossible("kernel.record", played_yet_unplayed(Event)) :-
    status(Event, unplayed),
    played(Event, Count),
    Count > 0.
impossible("kernel.record", never_played_yet(Event, Status)) :-
    status(Event, Status),
    Status != unplayed,
    played(Event, 0).

%% kernel.offer
%% An event that a player may refuse can be left on offer. The answer is owed before the phase ends.

#defined declinable/3.

on_offer(Clause, Event, Who) :-
    declinable(Clause, Event, Who),
    status(Event, offered).
duty(Clause, Who, answer_offer(Who, title(Event)), Phase) :-
    on_offer(Clause, Event, Who),
    event_phase(Phase).
grants(Clause, (accept_event(Who, Event); decline_event(Who, Event))) :- on_offer(Clause, Event, Who).
