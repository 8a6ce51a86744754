% A question's goals, over one step of search/step.lp. ask_clause/1, ask_event/1 and ask_step/1 give them.

#defined ask_clause/1.
#defined ask_event/1.
#defined ask_step/1.
#defined ask_given/1.
#defined leftover/2.

ask(busy) :- audit_busy.
ask(leftover) :- leftover(_, _).

ask(applies(Clause)) :-
    ask_clause(Clause),
    applies(Clause).
ask(applies(Event)) :-
    ask_event(Event),
    begins(Event).
% Some clauses only put something in force, or give the grounds of an outcome.
ask(shows(Clause)) :-
    ask_clause(Clause),
    audit_heard(Clause).

ask_chosen(given(Slot, Value)) :- given(Slot, Value).
ask_chosen(given(Slot, Key, Value)) :- given(Slot, Key, Value).
ask_differs :-
    ask_chosen(Given),
    not ask_given(Given).
ask_differs :-
    ask_given(Given),
    not ask_chosen(Given).
ask(step) :-
    ask_step(Action),
    step(Action),
    not ask_differs,
    not automatic.

% A cell remembers each goal that has been met.
audit_lands(ask_met(Goal), true) :-
    ask(Goal),
    audit_cell(ask_met(Goal)).

#show ask/1.
