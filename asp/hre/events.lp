%% base.event
%% A random event comes to whatever the table says, and only the Baltic War is ever used up. It is not rolled
%% again while it waits for a roll or a choice, and takes only the dice that it calls for.
claim_optional.
repeatable(Event) :- rolled(Event), Event != "16".

% The event takes effect if the step stands. Faults may read this, which they may not do with `begins`.
comes(Event) :- rolled(Event), claimed(occurs).
comes(Event) :-
    rolled(Event),
    result(occurs),
    not mentions(outcome).

% An event runs only while it waits for a roll or a choice of its own.
#defined lingers/1.
ends(Clause, Event) :-
    begins(Event),
    event_clause(Event, Clause),
    not lingers(Event).
invalid(Clause, still_unresolved(title(Event))) :-
    rolled(Event),
    owes(Clause, _),
    running(Event),
    event_clause(Event, Clause).

#defined calls_for/2.
needless(Slot) :-
    rolled(Event),
    Slot = (roll; power; dice),
    not calls_for(Event, Slot).
invalid(Clause, has_no_use_for(title(Event), Slot)) :-
    rolled(Event),
    event_clause(Event, Clause),
    needless(Slot),
    mentions(Slot).

%% HRE.event.51
%% On 51 to 66 nothing happens.
bars("HRE.event.51", Event, no_event, quiet_turn) :- event_clause(Event, "HRE.event.51").
