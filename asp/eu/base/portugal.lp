%% base.portugal
%% Portugal is annexed by SPA if the state says so, or if event 7:III has taken effect. Event 4:IV, or a
%% clause's frees_portugal(Clause), ends that.

#defined frees_portugal/1.

portugal_is_annexed :- portugal_annexed.
portugal_is_annexed :-
    took_effect("III.7"),
    not took_effect("IV.4").

sets(Clause, portugal_annexed, false) :-
    frees_portugal(Clause),
    portugal_annexed.
annexation_undone(Clause) :- frees_portugal(Clause), portugal_is_annexed.
sets(Clause, status("III.7"), cancelled) :- annexation_undone(Clause).
sets(Clause, played("III.7"), 1) :- annexation_undone(Clause), played("III.7", 0).
tells(Clause, portugal_is_free) :- annexation_undone(Clause).
