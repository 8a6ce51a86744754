% Die tables. The slot `roll` and the modifiers add up to a total, and the total picks one row.

#defined consults/2.
#defined modifier/4.
#defined table_row/5.
#defined stated/2.
#defined expects_a_row/2.

dice_so_far(1, Pips) :- consults(_, _), given(roll, 1, Pips).
dice_so_far(Count + 1, Sum + Pips) :- dice_so_far(Count, Sum), given(roll, Count + 1, Pips).
dice_show(Sum) :- dice_so_far(Count, Sum), not filled(roll, Count + 1).
dice_show(Roll) :- consults(_, _), given(roll, Roll).
grounds(Clause, die_shows(Roll)) :-
    consults(Clause, _),
    dice_show(Roll),
    not filled(roll, 2).
grounds(Clause, dice_come_to(Sum)) :-
    consults(Clause, _),
    dice_show(Sum),
    filled(roll, 2).

modifier_in_use(Clause, Why, Amount) :-
    consults(_, Table),
    modifier(Clause, Table, Why, Amount),
    Amount != 0.
grounds(Clause, modified(Why, signed(Amount))) :- modifier_in_use(Clause, Why, Amount).
applies(Clause) :- modifier_in_use(Clause, _, _).
total_in_use(Roll + Sum) :- dice_show(Roll), Sum = #sum { Amount, Clause, Why : modifier_in_use(Clause, Why, Amount) }.
total(Total) :- total_in_use(Total).

% A total beyond an end of the table is a question for the row at that end.
row_in_use(Clause, Low, High, Outcome) :- consults(_, Table), table_row(Clause, Table, Low, High, Outcome).
past_the_end(Clause, Total, Outcome) :-
    total_in_use(Total),
    row_in_use(Clause, Low, _, Outcome),
    Total < Low,
    Low <= Other : row_in_use(_, Other, _, _).
past_the_end(Clause, Total, Outcome) :-
    total_in_use(Total),
    row_in_use(Clause, _, High, Outcome),
    Total > High,
    High >= Other : row_in_use(_, _, Other, _).
asks(Clause, row_for(Total)) :- past_the_end(Clause, Total, _).
off_the_table(Total) :- past_the_end(_, Total, _).
table_with_rows(Table) :- table_row(_, Table, _, _, _).
table_with_rows(Table) :- stated(_, table_row(_, Table, _, _, _)).
asks(Clause, row_for(Total)) :-
    consults(Clause, Table),
    table_with_rows(Table),
    total_in_use(Total),
    not off_the_table(Total).
answers(Clause, row_for(Total), Outcome) :-
    total_in_use(Total),
    row_in_use(Clause, Low, High, Outcome),
    Low <= Total <= High.
decides(Clause, Outcome, total_is(Total)) :- total_in_use(Total), rules_on(Clause, row_for(Total), Outcome).

% The row that takes effect is the die's, unless an override imposes another.
on_row(Clause) :-
    total_in_use(Total),
    rules_on(Clause, row_for(Total), Outcome),
    final_outcome(Outcome).
on_row(Clause) :- imposed(Outcome), row_in_use(Clause, _, _, Outcome).

% A table that is written with `decides` must have one row for each total too.
row_decided(Clause, Outcome) :-
    expects_a_row(_, _),
    decides(Clause, Outcome, _),
    Outcome != occurs.
some_row_decided :- row_decided(_, _).
gap(Clause, no_answer(row_for(Total))) :- expects_a_row(Clause, Total), not some_row_decided.
conflict(Clause, Other, two_answers(row_for(Total), Outcome, OtherOutcome)) :-
    expects_a_row(_, Total),
    row_decided(Clause, Outcome),
    row_decided(Other, OtherOutcome),
    Outcome < OtherOutcome.
