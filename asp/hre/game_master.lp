%% base.move
%% Units and leaders move on the table's word. They must be in the stack that they leave.
permits("base.move") :- do(move).
moving(Power, From, To) :-
    step(move(Power)),
    given(from, From),
    given(to, To).
disturbs(From, Power) :- moving(Power, From, _).
destination(To, Power) :- moving(Power, _, To).
disturbs(To, Power) :- destination(To, Power).
brings(To, Power, Unit) :- destination(To, Power), given(units, Unit, _).
draws("base.move", From, Power, Unit, Count) :- moving(Power, From, _), given(units, Unit, Count).
invalid("base.move", already_there(Province)) :- moving(_, Province, Province).
invalid("base.move", nothing_named) :-
    do(move),
    not filled(units),
    not filled(leaders).
shifts("base.move", From, Power, Unit, -Count; "base.move", To, Power, Unit, Count) :-
    moving(Power, From, To),
    From != To,
    given(units, Unit, Count).
leaves("base.move", From, Power, Leader) :- moving(Power, From, _), given(leaders, Leader).
arrives(To, Power, Leader) :-
    moving(Power, From, To),
    From != To,
    given(leaders, Leader).
joins("base.move", To, Power) :- arrives(To, Power, _).
sets("base.move", led_by(To, Power, Leader), true) :- arrives(To, Power, Leader).

invalid(Clause, leader_not_there(Leader, Power, Province)) :-
    leaves(Clause, Province, Power, Leader),
    stack(Province, Power),
    not led_by(Province, Power, Leader).
invalid(Clause, leader_not_there(Leader, Power, Province)) :-
    leaves(Clause, Province, Power, Leader),
    not stack(Province, Power),
    not vague(stack(Province, any)).
% A stack that the state does not show cannot hold a leader whom it shows elsewhere.
surely_with(Province, Power, Leader) :-
    leaves(_, _, _, Leader),
    led_by(Province, Power, Leader),
    not is_unknown(led_by(Province, Power, Leader)).
invalid(Clause, leader_is_elsewhere(Leader, Other, Place)) :-
    leaves(Clause, Province, Power, Leader),
    surely_with(Place, Other, Leader),
    not surely_with(Province, Power, Leader).
sets(Clause, led_by(Place, Other, Leader), false) :-
    overridden,
    leaves(Clause, Province, Power, Leader),
    not moving(Power, Province, Province),
    led_by(Place, Other, Leader),
    not destination(Place, Other).
sets(Clause, led_by(Province, Power, Leader), false) :-
    leaves(Clause, Province, Power, Leader),
    not moving(Power, Province, Province).

%% base.battle
%% Battle losses are taken on the table's word. A loss on a two-step unit flips it.
permits("base.battle") :- do(battle_losses).
loses_in_battle(Province, Power) :- step(battle_losses(Power, Province)).
disturbs(Province, Power) :- loses_in_battle(Province, Power).
invalid("base.battle", nothing_named) :-
    do(battle_losses),
    not filled(units),
    not filled(leaders).
hit("base.battle", Province, Power, Unit, Count) :- loses_in_battle(Province, Power), given(units, Unit, Count).
draws(Clause, Province, Power, Unit, -Change) :-
    shifts(Clause, Province, Power, Unit, Change),
    Clause = "base.battle",
    Change < 0.
invalid("base.battle", fleet_too_small(Power, Count)) :-
    sinks("base.battle", Power, Count),
    fleet(Power, Strength),
    Strength < Count.
leaves("base.battle", Province, Power, Leader) :- loses_in_battle(Province, Power), given(leaders, Leader).

%% base.income
%% Income is received, and other costs are paid, on the table's word. Nobody pays more crowns than they have.
permits("base.income") :- do((income; pay)).
adds("base.income", crowns(Power), Amount) :- taken(income(Power)), given(amount, Amount).
spends("base.income", Power, Amount) :- taken(pay(Power)), given(amount, Amount).
invalid("base.income", too_few_crowns(Power, Amount)) :-
    step(pay(Power)),
    given(amount, Amount),
    crowns(Power, Crowns),
    Crowns < Amount.
