% A clause that decides something answers a named question. Two answers are a conflict and none is a gap,
% unless a reading lets one clause override the other.

#defined asks/2.
#defined answers/3.
#defined overrides/2.

beaten(Clause, Question) :-
    answers(Clause, Question, _),
    answers(Winner, Question, _),
    overrides(Winner, Clause).
rules_on(Clause, Question, Value) :-
    answers(Clause, Question, Value),
    not beaten(Clause, Question).
answer(Question, Value) :- rules_on(_, Question, Value).
answered(Question) :- answer(Question, _).

conflict(Clause, Other, two_answers(Question, Value, OtherValue)) :-
    rules_on(Clause, Question, Value),
    rules_on(Other, Question, OtherValue),
    Value < OtherValue.
gap(Clause, no_answer(Question)) :-
    asks(Clause, Question),
    not answered(Question).
