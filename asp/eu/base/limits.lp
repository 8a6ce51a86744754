%% base.limit
%% No step may take a country over its limit on DTI, FTI, competition attempts in a turn, COL or TP. A state gives
%% the printed limits, by period or for the present one, and events add to them.

% A step says reaches(Country, Limited, Number). An event says raises_limit(Clause, Country, Limited, Amount).
#defined reaches/3.
#defined raises_limit/4.

limit_tested(Country, Limited) :- reaches(Country, Limited, _).
tabled_limit(Country, Limited, Printed) :-
    limit_tested(Country, Limited),
    period(Period),
    period_limit(Country, Period, Limited, Printed).
has_tabled_limit(Country, Limited) :- tabled_limit(Country, Limited, _).
printed_limit(Country, Limited, Printed) :- tabled_limit(Country, Limited, Printed).
printed_limit(Country, Limited, Printed) :-
    limit_tested(Country, Limited),
    limit(Country, Limited, Printed),
    not has_tabled_limit(Country, Limited).
actual_limit(Country, Limited, Printed + Extra) :-
    printed_limit(Country, Limited, Printed),
    Extra = #sum { Amount, Clause : raises_limit(Clause, Country, Limited, Amount) }.

invalid("base.limit", over_limit(Country, Limited)) :-
    reaches(Country, Limited, Number),
    actual_limit(Country, Limited, Most),
    Number > Most.
grounds("base.limit", limit_is(Country, Limited, Most)) :- actual_limit(Country, Limited, Most).
tells(Clause, limit_raised(Country, Limited, Amount)) :-
    limit_tested(Country, Limited),
    raises_limit(Clause, Country, Limited, Amount).
