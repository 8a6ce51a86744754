% What an answer takes on trust: markers left out, facts stated in an earlier turn, and readings.
% A ruling assumes `not doubting`. Lifting that for one presumption at a time shows which ones matter.

#defined presumed/4.

{ doubted(Doubt) : presumed(_, _, Doubt, _) } 1.
doubting :- doubted(_).

value(Fact, Value) :-
    presumed(Fact, Value, Doubt, _),
    not doubted(Doubt).
1 { value(Fact, Value) : domain(Domain, Value) } 1 :-
    presumed(Fact, _, Doubt, Domain),
    doubted(Doubt).

reading(Name, Choice) :- value(reading(Name), Choice).
