% What a step changes. Rules read the position before the step and never its result; a consequence that
% other rules must see is a follow-on step, then(Clause, Order, Action).

#defined sets/3.
#defined adds/3.
#defined adds/4.
#defined refers/2.
#defined fulfils/1.
#defined fulfils/2.
#defined warns/2.
#defined then/3.

outdone(Clause, Fact) :-
    sets(Clause, Fact, _),
    sets(Winner, Fact, _),
    overrides(Winner, Clause).
decrees(Clause, Fact, Value) :-
    sets(Clause, Fact, Value),
    not outdone(Clause, Fact).

% Every pair of values is too many where the whole position is free, so the audit counts them instead.
#defined counting_disputes/0.
conflict(Clause, Other, two_answers(label(Fact), Value, OtherValue)) :-
    not counting_disputes,
    decrees(Clause, Fact, Value),
    decrees(Other, Fact, OtherValue),
    Value < OtherValue.

% A preset is the kernel's own bookkeeping, and gives way to any clause.
decreed(Fact) :- sets(_, Fact, _).
becomes(Clause, Fact, Value) :- decrees(Clause, Fact, Value).
becomes(Clause, Fact, Value) :-
    presets(Clause, Fact, Value),
    not decreed(Fact).
changed(Fact) :- becomes(_, Fact, _).

% The tag keeps apart equal amounts that one clause adds to one fact.
gains(Clause, Fact, Amount, once) :- adds(Clause, Fact, Amount).
gains(Clause, Fact, Amount, Tag) :- adds(Clause, Fact, Amount, Tag).

acts(Clause) :- decrees(Clause, _, _).
acts(Clause) :- gains(Clause, _, _, _).
acts(Clause) :- tells(Clause, _).
acts(Clause) :- refers(Clause, _).
acts(Clause) :- then(Clause, _, _).
applies(Clause) :-
    acts(Clause),
    stands.
