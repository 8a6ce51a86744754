%% base.colony.loss
%% A revolt in a COL or TP goes with it, whichever clause removes it.

revolt_loses_colony(Clause, Site) :-
    sets(Clause, colony(Site), false),
    colonial_revolt(Site).
sets(Clause, colonial_revolt(Site), false) :- revolt_loses_colony(Clause, Site).
tells(Clause, revolt_is_over(Site)) :- revolt_loses_colony(Clause, Site).
revolt_goes(colony, Site) :- revolt_loses_colony(_, Site).

leftover("base.colony.loss", revolt_without_colony(Site)) :-
    colonial_revolt(Site),
    not colony(Site).
