%% base.limit.expiry
%% Competition attempts are counted afresh each turn. Limits given for the present period do not carry into the next.

presets("base.limit.expiry", competitions(any), 0) :- taken(end_turn).
presets("base.limit.expiry", limit(any, any), unknown) :-
    taken(end_turn),
    period(Period),
    last_turn(Period, Turn),
    turn(Turn).
