%% base.claim.leader
%% A bonus that a step gives is that of a leader in its side's stacks. Where the state names those leaders and none
%% has it, the step is illegal. Where it names none, the step is warned of.

% A table says that a side `claims_bonus`, and which powers' stacks in which province the side `draws_on`.
#defined claims_bonus/3.
#defined draws_on/3.
side_leader(Side, Leader) :- draws_on(Side, Province, Power), led_by(Province, Power, Leader).
lists_a_leader(Side) :- side_leader(Side, _).
has_bonus(Side, Bonus) :- side_leader(Side, Leader), leader_bonus(Leader, Bonus).

any_bonus_fits(Side) :- side_leader(Side, Leader), wholly_unknown(leader_bonus(Leader)).
any_bonus_fits(Side) :- draws_on(Side, Province, Power), is_unknown(led_by(Province, Power, _)).
any_bonus_fits(Side) :- draws_on(Side, Province, Power), uncounted(Province, Power).
any_bonus_fits(Side) :-
    draws_on(Side, Province, Power),
    unlisted(Province),
    not stack(Province, Power).
any_bonus_fits(Side) :-
    draws_on(Side, Province, Power),
    force(Province, Power, Unit, _),
    arm(Unit, leader).

bonus_unfounded(Clause, Side, Bonus) :-
    claims_bonus(Clause, Side, Bonus),
    draws_on(Side, _, _),
    Bonus > 0,
    not has_bonus(Side, Bonus),
    not any_bonus_fits(Side).
invalid(Clause, no_leader_with(Side, signed(Bonus))) :- bonus_unfounded(Clause, Side, Bonus), lists_a_leader(Side).
warns(Clause, no_leader_listed(Side, signed(Bonus))) :-
    bonus_unfounded(Clause, Side, Bonus),
    not lists_a_leader(Side).

%% base.claim.forces
%% Forces that a step gives need no state. If the state counts all that the power and its allies have, and that
%% falls short, the step is warned of.
#defined claims_units/3.
#defined claims_bonus_anywhere/2.
side_is_unseen(Power) :- friends(Power, Friend), unseen_units(Friend).
warns("base.claim.forces", fewer_on_the_map(Power, Count, Unit)) :-
    claims_units(Power, Unit, Count),
    Unit != naval,
    not side_is_unseen(Power),
    #sum { Held, Province, Friend : force(Province, Friend, Unit, Held), friends(Power, Friend) } < Count.
draws_on(anywhere(Power), Province, Friend) :-
    claims_bonus_anywhere(Power, _),
    friends(Power, Friend),
    stack(Province, Friend).
warns("base.claim.forces", no_such_leader_on_the_map(Power, signed(Bonus))) :-
    claims_bonus_anywhere(Power, Bonus),
    Bonus > 0,
    not side_is_unseen(Power),
    not has_bonus(anywhere(Power), Bonus),
    not any_bonus_fits(anywhere(Power)).
