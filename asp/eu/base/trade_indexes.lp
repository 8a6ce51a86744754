%% base.trade_index
%% A country may raise its DTI or FTI by a level, within its limit.

permits("base.trade_index") :- do((raise_dti; raise_fti)).
raised_index(Country, dti, Level + 1) :- step(raise_dti(Country)), dti(Country, Level).
raised_index(Country, fti, Level + 1) :- step(raise_fti(Country)), fti(Country, Level).
reaches(Country, Index, Level) :- raised_index(Country, Index, Level).
invalid("base.trade_index", index_at_top(Country, Index)) :- raised_index(Country, Index, 11).
invalid("base.trade_index", is_eliminated(Country)) :-
    raised_index(Country, _, _),
    eliminated(Country).

adds("base.trade_index", dti(Country), 1) :- taken(raise_dti(Country)).
adds("base.trade_index", fti(Country), 1) :- taken(raise_fti(Country)).
