%% base.march
%% One unit rolls on the forced march table, with the modifiers for its arm, the distance and its leader.
consults(forced_march) :- do(forced_march).
led_in(forced_march) :- do(forced_march).
marcher(Power, Unit) :- step(forced_march(Power)), given(unit, Unit).
claims_units(Power, Unit, 1) :- marcher(Power, Unit), not mentions(province).
claims_bonus_anywhere(Power, Bonus) :-
    marcher(Power, _),
    given((leader; second_leader), Bonus),
    not mentions(province).

modifier(Clause, Arm, Amount) :-
    marcher(_, Unit),
    arm(Unit, Arm),
    march_arm(Clause, Arm, Amount).
modifier(Clause, extra_points(Points), Amount) :- given(extra_mp, Points), march_length(Clause, Points, Amount).
modifier(Clause, Why, Amount) :- do(forced_march), leadership(Clause, Why, Amount).

answers(Clause, row_for(Total), Outcome) :-
    do(forced_march),
    past_the_end(Clause, Total, Outcome),
    reading(march_off_the_table, nearest_row).

%% base.march.stack
%% If the step names the unit's province, the unit must be there, and moves or is lost as the row says.
marches_from(Province, Power, Unit) :- marcher(Power, Unit), given(province, Province).
led_stack(Province, Power) :- marches_from(Province, Power, _).
disturbs(Province, Power) :- marches_from(Province, Power, _).
brings(To, Power, Unit) :- marches_from(_, Power, Unit), given(to, To).
draws("base.table", Province, Power, Unit, 1) :- marches_from(Province, Power, Unit).
invalid("base.table", destination_without_start) :-
    do(forced_march),
    mentions(to),
    not mentions(province).
invalid("base.table", going_nowhere(Province)) :- marches_from(Province, _, _), given(to, Province).

hit(Clause, Province, Power, Unit, 1) :-
    marches_from(Province, Power, Unit),
    row(Clause),
    final_outcome(eliminated).
shifts(Clause, From, Power, Unit, -1; Clause, To, Power, Unit, 1) :-
    marches_from(From, Power, Unit),
    given(to, To),
    To != From,
    row(Clause),
    final_outcome(success).
tells("HRE.event.note", flips_instead(Unit)) :-
    marcher(_, Unit),
    two_step(Unit),
    final_outcome(eliminated),
    not mentions(province).
