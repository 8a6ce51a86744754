%% base.table
%% A roll and its modifiers add up to a total, and the total picks one row of the table.

#defined consults/1.
#defined modifier/3.
grounds("base.table", die_shows(Roll)) :- consults(_), given(roll, Roll).
grounds(Clause, modified(Why, signed(Amount))) :- modifier(Clause, Why, Amount), Amount != 0.
applies(Clause) :- modifier(Clause, _, Amount), Amount != 0.
total(Roll + Sum) :-
    consults(_),
    given(roll, Roll),
    Sum = #sum { Amount, Clause, Why : modifier(Clause, Why, Amount) }.

row_in_use(Clause, Low, High, Outcome) :- consults(Table), table_row(Clause, Table, Low, High, Outcome).
past_the_end(Clause, Total, Outcome) :-
    total(Total),
    row_in_use(Clause, Low, _, Outcome),
    Total < Low,
    Low <= Other : row_in_use(_, Other, _, _).
past_the_end(Clause, Total, Outcome) :-
    total(Total),
    row_in_use(Clause, _, High, Outcome),
    Total > High,
    High >= Other : row_in_use(_, _, Other, _).
asks(Clause, row_for(Total)) :- past_the_end(Clause, Total, _).
off_the_table(Total) :- past_the_end(_, Total, _).
asks("base.table", row_for(Total)) :-
    consults(_),
    total(Total),
    not off_the_table(Total).
answers(Clause, row_for(Total), Outcome) :-
    total(Total),
    row_in_use(Clause, Low, High, Outcome),
    Low <= Total <= High.
decides(Clause, Outcome, total_is(Total)) :- rules_on(Clause, row_for(Total), Outcome).
% The row that takes effect is the die's, unless an override imposes another.
row(Clause) :- rules_on(Clause, row_for(_), Outcome), final_outcome(Outcome).
row(Clause) :-
    imposed(Outcome),
    do(Table),
    table_row(Clause, Table, _, _, Outcome).

permits(Clause) :- row(Clause).
has_row :- row(_).
permits("base.table") :- do((siege; forced_march)), not has_row.
