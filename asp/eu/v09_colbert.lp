% V.9: Colbertian mercantilism. The event runs while Colbert is in office, and most of its clauses outlast him.
% The other v09 files hold its rules for CTZ France and for its two funds.

mercantilism :- running("V.9").
mercantilism :- took_effect("V.9"), not reading(colbert_duration, ends_with_monarch).
colbert_first_turn :- running("V.9"), this_turn("V.9").

colbert_period_age(Turn - First) :-
    mercantilism,
    period(Period),
    first_turn(Period, First),
    turn(Turn),
    Turn >= First.
colbert_period_over :-
    colbert_period_age(Turns),
    age("V.9", Age),
    Age > Turns.
colbert_period(Period) :-
    mercantilism,
    not colbert_period_over,
    period(Period).
colbert_period_until(through(turn(Last))) :-
    colbert_period(Period),
    last_turn(Period, Last),
    now(Now),
    Now <= Last.
% The calendar cannot date the end of a stated period that has outlasted it.
colbert_period_until(colbert_period_ends(Period)) :-
    colbert_period(Period),
    last_turn(Period, Last),
    now(Now),
    Now > Last.
colbert_period_until(for_good) :- colbert_period(vii).

%% V.9.pre.1
%% FRA may decline the event, which is then marked off as played.
guards("V.9.pre.1", "V.9").
declinable("V.9.pre.1", "V.9", "FRA").

%% V.9.events.1
%% Colbert, with the values 8/9/8, is FRA's minister until its monarch dies.
in_force("V.9.events.1", colbert_in_office, french_monarch_dies) :- running("V.9").
colbert_goes :- running("V.9"), dies("FRA").
ends("V.9.events.1", "V.9") :- colbert_goes.

% The event's heading gives it one duration, and these clauses give themselves another.
colbert_permanent("V.9.diplomacy.1"; "V.9.administration.3"; "V.9.administration.4"; "V.9.administration.5").
answers("V.9", whether_mercantilism_lasts, they_end) :- colbert_goes.
answers(Clause, whether_mercantilism_lasts, they_last) :- colbert_goes, colbert_permanent(Clause).
overrides(Clause, "V.9") :- colbert_permanent(Clause), reading(colbert_duration, own_terms).
overrides("V.9", Clause) :- colbert_permanent(Clause), reading(colbert_duration, ends_with_monarch).

%% V.9.administration.1
%% FRA's basic force is higher by F- until the period is over and Colbert is gone.
in_force("V.9.administration.1", colbert_basic_force, colbert_or_period_ends) :- running("V.9").
in_force("V.9.administration.1", colbert_basic_force, Until) :-
    colbert_period_until(Until),
    not running("V.9").

%% V.9.administration.5
%% For the rest of the game, FRA's limits on DTI, FTI, competition, COL and TP are each one higher.
raises_limit("V.9.administration.5", "FRA", (dti; fti; competition; col; tp), 1) :- mercantilism.
in_force("V.9.administration.5", colbert_limits, for_good) :- mercantilism.
