%% base.combat
%% A stack's combat value is the sum of its units' values, each with the cumulative modifiers.

led_in(combat_value) :- do(combat_value).
permits("base.combat") :- do(combat_value).
invalid("base.combat", units_or_province) :-
    do(combat_value),
    not mentions(units),
    not mentions(province).

valued_stack(Province, Power) :-
    step(combat_value(Power)),
    given(province, Province),
    not mentions(units).
led_stack(Province, Power) :- step(combat_value(Power)), given(province, Province).
fighting(Unit, Count) :- do(combat_value), given(units, Unit, Count).
fighting(Unit, Count) :- valued_stack(Province, Power), force(Province, Power, Unit, Count).
unseen_stack(Province) :- valued_stack(Province, Power), hides_units(Province, Power).
unseen_stack(Province) :-
    valued_stack(Province, Power),
    vague(stack(Province, _)),
    not stack(Province, Power).
stack_is_unseen :- unseen_stack(_).
breaks("base.combat", forces_not_known(Province)) :- unseen_stack(Province).
battlefield(Terrain) :- given(terrain, Terrain).
battlefield(Terrain) :-
    given(province, Province),
    terrain(Province, Terrain),
    not mentions(terrain).

claims_units(Power, Unit, Count) :-
    step(combat_value(Power)),
    given(units, Unit, Count),
    not mentions(province).
claims_bonus_anywhere(Power, Bonus) :-
    step(combat_value(Power)),
    given((leader; second_leader), Bonus),
    not mentions(province).
warns("base.combat", not_in_stack(Power, Count, Unit, Province)) :-
    step(combat_value(Power)),
    given(province, Province),
    given(units, Unit, Count),
    not may_hold_more(Province, Power, Unit),
    #sum { Held : force(Province, Power, Unit, Held) } < Count.
looks_for(Province, Power, Unit) :-
    step(combat_value(Power)),
    given(province, Province),
    given(units, Unit, _).
warns("base.combat", better_leader_present(Leader)) :-
    do(combat_value),
    side_leader(stack, Leader),
    leader_bonus(Leader, Bonus),
    Given < Bonus : bonus_at_hand(Given).
% A province counts as clear if its terrain is left out.
warns("base.combat", other_terrain(Province, Terrain)) :-
    given(province, Province),
    terrain(Province, Terrain),
    Terrain != clear,
    not battlefield(Terrain).

stack_value(Sum) :-
    do(combat_value),
    not stack_is_unseen,
    Sum = #sum {
        Count * Value, Unit : fighting(Unit, Count), base_value(_, Unit, Value);
        Count * Amount, Unit, Clause, Why : fighting(Unit, Count), unit_modifier(Clause, Unit, Why, Amount);
        Amount, stack, Clause, Why : stack_modifier(Clause, Why, Amount)
    }.
total(Sum) :- stack_value(Sum).
tells("base.combat", stack_is_worth(Sum)) :- stack_value(Sum), not total_imposed.
tells("base.combat", stack_is_worth(Claim)) :- do(combat_value), given(total, Claim).
invalid("base.combat", wrong_value(Sum, Claim)) :-
    stack_value(Sum),
    given(total, Claim),
    Claim != Sum.

grounds("base.combat", come_to(Count, Unit, signed(Net), Value, Count * Value)) :-
    fighting(Unit, Count),
    unit_value(Unit, Value, Net).
applies(Clause) :- do(combat_value), grounds(Clause, _).

%% base.combat.values
%% A unit has the value in its row. The charts explain neither the brackets nor the weaker sides, so the state must.
brackets_count :- bracket_rule(always).
brackets_count :- bracket_rule(defending), given(defending, true).
base_value(Clause, Unit, Value) :-
    fighting(Unit, _),
    arm(Unit, Arm),
    printed_value(Clause, Arm, Value),
    not reduced(Unit).
base_value(Clause, Unit, Value) :-
    fighting(Unit, _),
    arm(Unit, Arm),
    bracketed_value(Clause, Arm, Value),
    brackets_count.
base_value("HRE.event.note", Unit, Value) :-
    fighting(Unit, _),
    reduced(Unit),
    arm(Unit, Arm),
    reduced_value(Arm, Value).
idle(Clause, Unit) :-
    fighting(Unit, _),
    arm(Unit, Arm),
    valueless(Clause, Arm).
idle(Clause, Unit) :-
    fighting(Unit, _),
    arm(Unit, Arm),
    bracketed_value(Clause, Arm, _),
    not brackets_count.
invalid(Clause, attacking_or_defending) :-
    fighting(Unit, _),
    arm(Unit, Arm),
    bracketed_value(Clause, Arm, _),
    bracket_rule(defending),
    not mentions(defending).
grounds(Clause, has_value(Unit, Value)) :- base_value(Clause, Unit, Value).
grounds(Clause, adds_nothing(Unit)) :- idle(Clause, Unit).

%% base.combat.modifiers
%% Artillery supports every unit but itself, a leader every unit, and rough ground hinders cavalry.
gun_count(Guns) :- Guns = #sum { Count, Unit : fighting(Unit, Count), arm(Unit, Arm), artillery(Arm) }.
gunner(Unit) :- arm(Unit, Arm), artillery(Arm).
supported(Unit) :-
    base_value(_, Unit, _),
    gun_count(Guns),
    Guns > 0,
    not gunner(Unit).
supported(Unit) :-
    base_value(_, Unit, _),
    gun_count(Guns),
    Guns > 1.
boost(Clause, Unit, artillery, Amount) :- supported(Unit), artillery_support(Clause, Amount).
boost(Clause, Unit, Why, Amount) :- base_value(_, Unit, _), leadership(Clause, Why, Amount).
unit_modifier(Clause, Unit, Why, Amount) :-
    boost(Clause, Unit, Why, Amount),
    not reading(combat_modifiers, once_a_stack).
stack_modifier(Clause, Why, Amount) :- boost(Clause, _, Why, Amount), reading(combat_modifiers, once_a_stack).
unit_modifier(Clause, Unit, Terrain, Amount) :-
    base_value(_, Unit, _),
    arm(Unit, Arm),
    cavalry(Arm),
    battlefield(Terrain),
    rough_going(Clause, Terrain, Amount).

unit_value(Unit, Value + Net, Net) :-
    base_value(_, Unit, Value),
    Net = #sum { Amount, Clause, Why : unit_modifier(Clause, Unit, Why, Amount) }.
grounds(Clause, unit_modified(Unit, Why, signed(Amount))) :- unit_modifier(Clause, Unit, Why, Amount).
grounds(Clause, unit_modified(the_stack, Why, signed(Amount))) :- stack_modifier(Clause, Why, Amount).
