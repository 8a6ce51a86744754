%% base.siege.lasts
%% A siege lasts while a besieger, or an ally of one, has a Combat unit in the province.
outside_the_walls(Province, Ally) :-
    besieger(Province, Power),
    friends(Power, Ally),
    stack(Province, Ally).
has_besieger(Province) :- besieger(Province, _).
% Where the state marks no besieger, any stack may be the one.
may_besiege(Province, Power) :- outside_the_walls(Province, Power).
may_besiege(Province, Power) :-
    besieged(Province),
    stack(Province, Power),
    not has_besieger(Province).
besiegers_unseen(Province) :- unlisted(Province).
besiegers_unseen(Province) :- may_besiege(Province, Power), uncounted(Province, Power).
under_siege(Province) :- besiegers_unseen(Province), besieged(Province).
under_siege(Province) :-
    besieged(Province),
    may_besiege(Province, Power),
    manned(Province, Power).
leftover("base.siege.lasts", siege_without_besieger(Province)) :- besieged(Province), not under_siege(Province).
leftover("base.siege.lasts", besieger_without_siege(Power, Province)) :-
    besieger(Province, Power),
    not besieged(Province).

%% base.siege.lifted
%% Whatever takes the last besieger away lifts the siege: a move, a march, a battle, an event or a desertion.

% A round of the siege has its own result.
#defined siege_round_in/1.
besieger_changes(Province, Power) :-
    besieged(Province),
    may_besiege(Province, Power),
    shifts(_, Province, Power, Unit, _),
    combat_unit(Unit),
    not siege_round_in(Province).
besieger_stays(Province, Power) :-
    may_besiege(Province, Power),
    #sum {
        Count, Unit : force(Province, Power, Unit, Count), combat_unit(Unit);
        Change, Unit, Clause : shifts(Clause, Province, Power, Unit, Change), combat_unit(Unit)
    } > 0.
besieger_gone(Province) :- besieger_changes(Province, Power), not besieger_stays(Province, Power).
siege_kept(Province) :- besieger_stays(Province, _), has_besieger(Province).
siege_perhaps_kept(Province) :- besieger_stays(Province, _).
siege_perhaps_kept(Province) :- besiegers_unseen(Province).

abandoned(Province) :- besieger_gone(Province), not siege_perhaps_kept(Province).
tells("base.siege.lifted", no_besieger_left(Province)) :- abandoned(Province).
sets("base.siege.lifted", besieged(Province), false) :- abandoned(Province).
sets("base.siege.lifted", besieger(Province, Power), false) :- abandoned(Province), besieger(Province, Power).

perhaps_abandoned(Province) :-
    besieger_gone(Province),
    siege_perhaps_kept(Province),
    not siege_kept(Province).
sets("base.siege.lifted", besieged(Province), unknown) :- perhaps_abandoned(Province).
refers("base.siege.lifted", whether_still_besieged(Province)) :- perhaps_abandoned(Province).
