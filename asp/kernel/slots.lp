%% kernel.choice
%% Where a clause leaves a choice, the step must keep to the clause's pool, count and range.

#defined pool/4.
#defined pool/5.
#defined picks/5.
#defined range/5.
#defined range/6.

in_pool(Clause, Slot, Value) :-
    step(Action),
    pool(Clause, Action, Slot, Value).
in_pool(Clause, Slot, entry(Key, Value)) :-
    step(Action),
    pool(Clause, Action, Slot, Key, Value).
counted(Clause, Slot, Fewest, Most) :-
    step(Action),
    picks(Clause, Action, Slot, Fewest, Most).
ranged(Clause, Slot, Key, Low, High) :-
    step(Action),
    range(Clause, Action, Slot, Key, Low, High).
has_count(Clause, Slot) :- counted(Clause, Slot, _, _).
has_range(Clause, Slot) :- ranged(Clause, Slot, _, _, _).
has_range(Clause, Slot, Key) :- ranged(Clause, Slot, Key, _, _).
has_pool(Clause, Slot) :- in_pool(Clause, Slot, _).
has_pool(Clause, Slot) :-
    has_count(Clause, Slot),
    not has_range(Clause, Slot).

picked(Slot, Value) :- given(Slot, Value).
picked(Slot, entry(Key, Value)) :- given(Slot, Key, Value).
filled(Slot) :- picked(Slot, _).
filled(Slot, Key) :- given(Slot, Key, _).

% With a pool, each pick counts one. With a range for each key, the numbers add up.
weight(Clause, Slot, Pick, 1) :-
    has_pool(Clause, Slot),
    picked(Slot, Pick).
weight(Clause, Slot, entry(Key, Number), Number) :-
    has_range(Clause, Slot),
    given(Slot, Key, Number).

unmet(Clause, not_in_pool(Pick, Slot, summary(Clause))) :-
    has_pool(Clause, Slot),
    picked(Slot, Pick),
    not in_pool(Clause, Slot, Pick).
unmet(Clause, too_few(Slot, 1)) :-
    has_pool(Clause, Slot),
    not has_count(Clause, Slot),
    not filled(Slot).
unmet(Clause, too_few(Slot, Fewest)) :-
    counted(Clause, Slot, Fewest, _),
    #sum { Weight, Pick : weight(Clause, Slot, Pick, Weight) } < Fewest.
unmet(Clause, too_many(Slot, Most)) :-
    counted(Clause, Slot, _, Most),
    #sum { Weight, Pick : weight(Clause, Slot, Pick, Weight) } > Most.

unmet(Clause, out_of_range(Slot, Low, High)) :-
    step(Action),
    range(Clause, Action, Slot, Low, High),
    #false : given(Slot, Number), Low <= Number, Number <= High.
unmet(Clause, not_in_pool(Key, Slot, summary(Clause))) :-
    has_range(Clause, Slot),
    filled(Slot, Key),
    not has_range(Clause, Slot, Key).
unmet(Clause, out_of_range(entry(Slot, Key), Low, High)) :-
    ranged(Clause, Slot, Key, Low, High),
    given(Slot, Key, Number),
    not Low <= Number <= High.
unmet(Clause, out_of_range(entry(Slot, Key), Low, High)) :-
    ranged(Clause, Slot, Key, Low, High),
    not filled(Slot, Key),
    Low > 0.
