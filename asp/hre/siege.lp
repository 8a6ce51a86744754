% A round of a siege, between forces that the step gives or that stand in a province.

consults(siege) :- do(siege), not mentions(province), mentions(attacker), mentions(defender).
consults(siege) :- siege_at(Province, _), not obscure(Province), not which_defender.
siege_side(attacker, attacker_leader; defender, defender_leader) :- do(siege).
invalid("base.table", siege_forces_needed) :- siege_side(Side, _), not mentions(province), not mentions(Side).
invalid("base.table", siege_forces_twice) :- siege_side(Side, _), mentions(province), mentions(Side).

% In a province, a side is one power's stack with those of its allies. That power takes the side's losses.
siege_at(Province, Power) :- step(siege(Power)), given(province, Province).
principal(attacker, Province, Power) :- siege_at(Province, Power).
principal(defender, Province, Power) :- siege_at(Province, _), given(against, Power).
principal(defender, Province, Power) :- garrison(Province, Power), not mentions(against), not which_defender.
garrison(Province, Other) :-
    siege_at(Province, Power),
    manned(Province, Other),
    not friends(Power, Other),
    not besieger(Province, Other).
which_defender :- not mentions(against), #count { Power : garrison(_, Power) } > 1.
invalid("base.table", name_the_defender) :- which_defender.
invalid("base.table", besieges_itself(Power)) :- siege_at(_, Power), given(against, Power).
invalid("base.table", not_a_garrison(Power, Province)) :-
    given(against, Power),
    garrison(Province, _),
    not garrison(Province, Power),
    not obscure(Province).
% The last stack inside the walls is not the besieger, or its enemies would count on its side.
invalid("base.table", inside_the_walls(Power, Province, Other)) :-
    siege_at(Province, Power),
    not besieger(Province, Power),
    besieger(Province, Other),
    manned(Province, Other),
    not friends(Power, Other),
    not garrison(Province, _).
on_side(Side, Province, Power) :- principal(Side, Province, Power).
on_side(attacker, Province, Other) :-
    siege_at(Province, Power),
    stack(Province, Other),
    friends(Power, Other),
    not given(against, Other).
on_side(attacker, Province, Other) :- siege_at(Province, _), besieger(Province, Other), not given(against, Other).
on_side(defender, Province, Other) :- garrison(Province, Other), principal(defender, _, Power), friends(Power, Other).
disturbs(Province, Power) :- on_side(_, Province, Power).

engaged(Side, inline, Unit, Count) :- siege_side(Side, _), given(Side, Unit, Count), combat_unit(Unit).
engaged(Side, Power, Unit, Count) :-
    on_side(Side, Province, Power),
    force(Province, Power, Unit, Count),
    combat_unit(Unit).
strength(Side, Units) :- siege_side(Side, _), Units = #sum { Count, Who, Unit : engaged(Side, Who, Unit, Count) }.
siege_steps(Side, Units + Spare) :-
    strength(Side, Units),
    Spare = #sum { Count, Who, Unit : engaged(Side, Who, Unit, Count), two_step(Unit) }.
invalid("base.table", no_besiegers) :- consults(siege), strength(attacker, 0).
invalid("base.table", no_besiegers) :- consults(siege), siege_at(Province, Power), not manned(Province, Power).

breaks("base.table", forces_not_known(Province)) :- siege_at(Province, _), obscure(Province).
shaken("base.table", Province, Power) :- siege_at(Province, _), obscure(Province), stack(Province, Power).
sets("base.table", besieged(Province), unknown) :- siege_at(Province, _), obscure(Province).

% Modifiers.
modifier(Clause, guns(Guns, Arm, Side), Guns * Each) :-
    consults(siege),
    siege_gun(Clause, Side, Arm, Each),
    Guns = #sum { Count, Who, Unit : engaged(Side, Who, Unit, Count), arm(Unit, Arm) }.

outnumbers(Clause, Ratio, Amount) :-
    consults(siege),
    siege_ratio(Clause, Ratio, Amount),
    strength(attacker, Many),
    strength(defender, Few),
    Many >= Ratio * Few.
answers(Clause, numbers_modifier, signed(Amount)) :-
    outnumbers(Clause, _, Amount),
    not reading(siege_ratios, cumulative).
overrides(Better, Worse) :-
    outnumbers(Better, High, _),
    outnumbers(Worse, Low, _),
    Low < High,
    reading(siege_ratios, best_only).
modifier(Clause, numbers(Many, Few, Ratio), Amount) :-
    outnumbers(Clause, Ratio, Amount),
    not beaten(Clause, numbers_modifier),
    strength(attacker, Many),
    strength(defender, Few).

command_offer(Side, Bonus) :- siege_side(Side, Slot), given(Slot, Bonus).
command_offer(Side, Bonus) :-
    siege_side(Side, Slot),
    not mentions(Slot),
    on_side(Side, Province, Power),
    led_by(Province, Power, Leader),
    leader_bonus(Leader, Bonus).
nameless_command(Side) :- given(Side, Unit, _), arm(Unit, leader).
nameless_command(Side) :- on_side(Side, Province, Power), force(Province, Power, Unit, _), arm(Unit, leader).
warns(Clause, bonus_not_given) :-
    nameless_command(Side),
    siege_side(Side, Slot),
    not mentions(Slot),
    siege_leader(Clause, Side, _).
command(Side, Bonus) :- command_offer(Side, Bonus), Bonus >= Other : command_offer(Side, Other).
modifier(Clause, leader_of(Side), Sign * Bonus) :-
    consults(siege),
    siege_leader(Clause, Side, Sign),
    command(Side, Bonus).

% The row's toll.
toll(Clause, attacker, Lost; Clause, defender, Killed) :- row(Clause), siege_toll(Clause, Lost, Killed, _).
siege_loss(Clause, loss(siege, Power, in(Province)), Steps) :-
    toll(Clause, Side, Steps),
    Steps > 0,
    principal(Side, Province, Power).
levies(Loss, Steps) :- siege_loss(_, Loss, Steps).
levied_by(Loss, Clause) :- siege_loss(Clause, Loss, _).
% Allies bear only what the named power cannot.
comrade(Side, Province, Ally) :- on_side(Side, Province, Ally), manned(Province, Ally), not principal(Side, _, Ally).
warns(Clause, loss_falls_on(Power)) :-
    siege_loss(Clause, loss(siege, Power, _), _),
    principal(Side, _, Power),
    comrade(Side, _, _).
left_over(Clause, Side, Steps - Most) :-
    toll(Clause, Side, Steps),
    principal(Side, _, Power),
    Most = #sum { Count, Unit : engaged(Side, Power, Unit, Count);
                  Count, Unit, spare : engaged(Side, Power, Unit, Count), two_step(Unit) },
    Most < Steps.
several_comrades(Side) :- comrade(Side, _, One), comrade(Side, _, Other), One < Other.
siege_loss(Clause, loss(siege, Other, in(Province)), Rest) :-
    left_over(Clause, Side, Rest),
    comrade(Side, Province, Other),
    not several_comrades(Side).
rest_by_hand(Clause, Side) :- left_over(Clause, Side, _), several_comrades(Side).
refers(Clause, allies_bear_the_rest(Power)) :- rest_by_hand(Clause, Side), principal(Side, _, Power).
sets(Clause, troops(Province, Other, any), unknown) :- rest_by_hand(Clause, Side), comrade(Side, Province, Other).
side_loses(Clause, Side, Steps) :- toll(Clause, Side, Steps), siege_steps(Side, Most), Steps <= Most.
side_loses(Clause, Side, Most) :- toll(Clause, Side, Steps), siege_steps(Side, Most), Steps > Most.
tells(Clause, side_loses(Side, Steps)) :- side_loses(Clause, Side, Steps), Steps > 0.
wiped_out(Clause, Side) :- side_loses(Clause, Side, Steps), siege_steps(Side, Steps).

siege_ends(Clause, lifted) :- wiped_out(Clause, attacker).
siege_ends(Clause, fallen) :- row(Clause), siege_toll(Clause, _, _, falls), not wiped_out(Clause, attacker).
siege_goes_on(Clause) :- toll(Clause, _, _), not siege_ends(Clause, _).
breaks(Clause, nobody_left(Side)) :-
    wiped_out(Clause, Side),
    siege_toll(Clause, _, _, Fortress),
    (Side, Fortress) != (defender, falls),
    reading(siege_last_units, literal).

tells(Clause, siege_lifted) :- siege_ends(Clause, lifted).
tells(Clause, fortress_falls) :- siege_ends(Clause, fallen).
refers(Clause, after_surrender(Province)) :- siege_ends(Clause, fallen), siege_at(Province, _).
sets(Clause, besieged(Province), false) :- siege_ends(Clause, _), siege_at(Province, _).
sets(Clause, besieger(Province, Power), false) :-
    siege_ends(Clause, _),
    siege_at(Province, _),
    besieger(Province, Power).
sets(Clause, besieged(Province), true) :- siege_goes_on(Clause), siege_at(Province, _).
sets(Clause, besieger(Province, Power), true) :- siege_goes_on(Clause), on_side(attacker, Province, Power).
