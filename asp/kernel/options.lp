% Listing options: the rules that judge a step, with the step left free. While `choosing`, the solver fills
% the slots from what the clauses offer. Without it, a chosen step can be tried in every completion.

#defined single_slot/2.
#defined required_slot/2.
#defined natural/3.
#defined natural/4.
#defined listing/0.

#external choosing : listing. [free]
:- listing, #count { Action : step(Action) } > 1.

% A long range is tried at its start and its end.
tried(Action, Slot, Value) :- pool(_, Action, Slot, Value).
tried(Action, Slot, Number) :-
    range(_, Action, Slot, Low, High),
    Number = (Low..Low + 30; High),
    Low <= Number <= High.
tried(Action, Slot, Key, Value) :- pool(_, Action, Slot, Key, Value).
tried(Action, Slot, Key, Number) :-
    range(_, Action, Slot, Key, Low, High),
    Number = (Low..Low + 30; High),
    Low <= Number <= High,
    Number != 0.
% The amount that is asked for may lie between.
tried(Action, Slot, Key, Fewest) :-
    range(Clause, Action, Slot, Key, Low, High),
    picks(Clause, Action, Slot, Fewest, _),
    Low + 30 < Fewest < High.
in_play(Verb) :- grants_verb(_, Verb).

#external given(Slot, Value) : step(Action), tried(Action, Slot, Value), listing. [free]
#external given(Slot, Value) : natural(Verb, Slot, Value), in_play(Verb). [free]
#external given(Slot, Key, Value) : step(Action), tried(Action, Slot, Key, Value), listing. [free]
#external given(Slot, Key, Value) : natural(Verb, Slot, Key, Value), in_play(Verb). [free]

offers(Slot, Value) :-
    step(Action),
    tried(Action, Slot, Value).
offers(Slot, entry(Key, Value)) :-
    step(Action),
    tried(Action, Slot, Key, Value).
offers(Slot, Value) :-
    do(Verb),
    natural(Verb, Slot, Value).
offers(Slot, entry(Key, Value)) :-
    do(Verb),
    natural(Verb, Slot, Key, Value).

:- choosing,
    picked(Slot, Pick),
    not offers(Slot, Pick).
:- choosing,
    filled(Slot, Key),
    #count { Value : given(Slot, Key, Value) } > 1.
:- choosing,
    do(Verb),
    single_slot(Verb, Slot),
    #count { Value : given(Slot, Value) } > 1.
:- choosing,
    do(Verb),
    single_slot(Verb, Slot),
    required_slot(Verb, Slot),
    not filled(Slot).
:- choosing,
    do(Verb),
    natural(Verb, Slot, Key, _),
    not filled(Slot, Key).

mentions(Slot) :-
    listing,
    filled(Slot).
mentions(Slot) :-
    do(Verb),
    required_slot(Verb, Slot).

option(Clause, Action) :-
    step(Action),
    granted(Clause),
    under(Clause),
    stands.
