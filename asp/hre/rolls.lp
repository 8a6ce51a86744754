%% base.table
%% A roll and its modifiers add up to a total, and the total picks one row of the table.

#defined consults/1.
#defined modifier/3.
consults("base.table", Table) :- consults(Table).
modifier(Clause, Table, Why, Amount) :- consults(Table), modifier(Clause, Why, Amount).

row(Clause) :- consults(_), on_row(Clause).
row(Clause) :-
    imposed(Outcome),
    do(Table),
    table_row(Clause, Table, _, _, Outcome).
permits(Clause) :- row(Clause).
has_row :- row(_).
permits("base.table") :- do((siege; forced_march)), not has_row.
