%% base.calendar
%% The period follows from the turn, unless the state gives it. A state may bring its own calendar.

redated(Period) :- stated_first_turn(Period, _).
first_turn(Period, Turn) :- stated_first_turn(Period, Turn).
first_turn(Period, Turn) :-
    usual_first_turn(Period, Turn),
    not redated(Period).
last_turn(Period, Turn - 1) :-
    next_period(Period, Next),
    first_turn(Next, Turn).
period_before(Period, Next) :- next_period(Period, Next).
period_before(Period, Later) :-
    period_before(Period, Between),
    next_period(Between, Later).

impossible("base.calendar", calendar_out_of_order(Period, Next)) :-
    next_period(Period, Next),
    first_turn(Period, First),
    first_turn(Next, NextFirst),
    NextFirst <= First.

has_begun(i).
has_begun(Period) :-
    turn(Turn),
    first_turn(Period, First),
    First <= Turn.
is_over(Period) :-
    next_period(Period, Next),
    has_begun(Next).
period_is_stated :- stated_period(_).
period(Period) :- stated_period(Period).
period(Period) :-
    has_begun(Period),
    not is_over(Period),
    not period_is_stated.

sets("base.calendar", stated_period, Next) :-
    taken(end_turn),
    stated_period(Period),
    next_period(Period, Next),
    last_turn(Period, Turn),
    turn(Turn).
