% Which facts would have to differ: the rules that judge a step, with the stated facts left free.

#defined stated/3.
#defined counts/1.

{ altered(Fact) } :- stated(Fact, _, _).
:- #count { Fact : altered(Fact) } > 3, bounded.
#external bounded. [free]

value(Fact, Value) :-
    stated(Fact, Value, _),
    not altered(Fact).
1 { value(Fact, Value) : domain(Domain, Value), Value != Old } 1 :-
    stated(Fact, Old, Domain),
    altered(Fact).
alters(Fact, Value) :-
    altered(Fact),
    value(Fact, Value).

#minimize { 1@2, Fact : altered(Fact) }.
#minimize { |Value - Old|@1, Fact : alters(Fact, Value), stated(Fact, Old, _), counts(Fact), Value != none }.
