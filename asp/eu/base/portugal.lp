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
sets(Clause, status("III.7"), cancelled) :-
    frees_portugal(Clause),
    took_effect("III.7").
