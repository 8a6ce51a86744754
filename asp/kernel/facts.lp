% Completing a position. Rule files are two-valued: each answer set fills in every unknown fact one way,
% and what all answer sets agree on is certain.

#defined open/2.
#defined domain/2.
#defined linked/4.
#defined impossible/2.
#defined leftover/2.
#defined diagnosing/0.

possible(Fact, Value) :-
    open(Fact, Domain),
    domain(Domain, Value).
possible(Fact, Value) :- linked(Fact, _, _, Value).
1 { value(Fact, Value) : possible(Fact, Value) } 1 :- open(Fact, _).

% An opaque fact has too many values to try. Where it is unknown, it holds nothing, or it is vague.
#defined unknown/1.
1 { value(Fact, none); value(Fact, something) } 1 :- unknown(Fact).
vague(Fact) :- value(Fact, something).

% What a rule may ask of the state's knowledge. A fact that is merely assumed, or freed by a search, is known.
is_unknown(Fact) :- open(Fact, _).
is_unknown(Fact) :- unknown(Fact).
partly_known(Fact) :- open(Fact, listed).
partly_known(Fact) :- linked(Fact, _, _, _).
wholly_unknown(Fact) :-
    is_unknown(Fact),
    not partly_known(Fact).

% Facts that one undecided step may have changed all have their old values, or all their new ones.
1 { side(Link, 0..1) } 1 :- linked(_, Link, _, _).
:- side(Link, Side),
    linked(Fact, Link, Side, Value),
    not value(Fact, Value).

% A game's invariants rule completions out. If none is left, a second solve asks why.
:- impossible(_, _), not diagnosing.
