%% base.leader
%% The leaders of a march or a combat are those that the step gives, or else those of its stack.
#defined led_stack/2.
#defined led_in/1.
bonus_at_hand(Bonus) :- given((leader; second_leader), Bonus).
bonus_at_hand(Bonus) :-
    led_stack(Province, Power),
    led_by(Province, Power, Leader),
    leader_bonus(Leader, Bonus),
    not mentions(leader).
warns(Clause, bonus_not_given) :-
    led_stack(Province, Power),
    force(Province, Power, Unit, _),
    arm(Unit, leader),
    not mentions(leader),
    led_in(Table),
    leader_effect(Clause, Table, 1, _).
draws_on(stack, Province, Power) :- led_stack(Province, Power).
claims_bonus(Clause, stack, Bonus) :- given((leader; second_leader), Bonus), leader_offer(Clause, Bonus, _).
leader_offer(Clause, Bonus, Amount) :-
    led_in(Table),
    leader_effect(Clause, Table, Bonus, Amount),
    bonus_at_hand(Bonus).

answers(Clause, leader_modifier, signed(Amount)) :-
    leader_offer(Clause, _, Amount),
    not reading(two_leaders, cumulative).
overrides(Better, Worse) :-
    leader_offer(Better, High, _),
    leader_offer(Worse, Low, _),
    Low < High,
    reading(two_leaders, best_only).
leadership(Clause, a_leader(signed(Bonus)), Amount) :-
    leader_offer(Clause, Bonus, Amount),
    not beaten(Clause, leader_modifier).
