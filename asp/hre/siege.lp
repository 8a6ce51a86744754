%% base.siege
%% A round of a siege is fought between forces that the step gives, or that stand in a province.
consults(siege) :-
    do(siege),
    not mentions(province),
    mentions(attacker),
    mentions(defender).
consults(siege) :-
    siege_at(Province, _),
    not hides_units(Province),
    not which_defender.
siege_side(attacker, attacker_leader; defender, defender_leader) :- do(siege).
invalid("base.table", siege_forces_needed) :-
    siege_side(Side, _),
    not mentions(province),
    not mentions(Side).
invalid("base.table", siege_forces_twice) :-
    siege_side(Side, _),
    mentions(province),
    mentions(Side).
claims_units(Power, Unit, Count) :- step(siege(Power)), given(attacker, Unit, Count).
claims_bonus_anywhere(Power, Bonus) :-
    step(siege(Power)),
    given(attacker_leader, Bonus),
    not mentions(province).

%% base.siege.sides
%% In a province, a side is one power's stack with those of its allies. All besiegers are on one side.
siege_at(Province, Power) :- step(siege(Power)), given(province, Province).
siege_round_in(Province) :- siege_at(Province, _).
named_power(attacker, Province, Power) :- siege_at(Province, Power).
named_power(defender, Province, Power) :- siege_at(Province, _), given(against, Power).
named_power(defender, Province, Power) :-
    garrison(Province, Power),
    not mentions(against),
    not which_defender.
inside(Province, Other) :-
    siege_at(Province, Power),
    stack(Province, Other),
    not friends(Power, Other),
    not besieger(Province, Other).
garrison(Province, Power) :- inside(Province, Power), manned(Province, Power).
garrisoned(Province) :- garrison(Province, _).
which_defender :- not mentions(against), #count { Power : garrison(_, Power) } > 1.
invalid("base.table", name_the_defender) :- which_defender.
invalid("base.table", besieges_itself(Power)) :- siege_at(_, Power), given(against, Power).
invalid("base.table", not_a_garrison(Power, Province)) :-
    given(against, Power),
    garrison(Province, _),
    not garrison(Province, Power),
    not hides_units(Province).
% The last stack inside the walls is not the besieger, or its enemies would count on its side.
invalid("base.table", inside_the_walls(Power, Province, Other)) :-
    siege_at(Province, Power),
    not besieger(Province, Power),
    besieger(Province, Other),
    manned(Province, Other),
    not friends(Power, Other),
    not garrisoned(Province).
on_side(Side, Province, Power) :- named_power(Side, Province, Power).
on_side(attacker, Province, Other) :-
    siege_at(Province, Power),
    stack(Province, Other),
    friends(Power, Other),
    not given(against, Other).
on_side(attacker, Province, Other) :-
    siege_at(Province, _),
    besieger(Province, Other),
    not given(against, Other).
on_side(defender, Province, Other) :-
    inside(Province, Other),
    named_power(defender, _, Power),
    friends(Power, Other).
% A leader goes on defending when the last of the garrison is gone.
on_side(defender, Province, Power) :-
    inside(Province, Power),
    not garrisoned(Province),
    not mentions(against).
warns("base.siege.sides", ally_of_both_sides(Other)) :-
    on_side(attacker, Province, Other),
    named_power(defender, Province, Power),
    friends(Power, Other),
    not siege_at(Province, Other),
    not besieger(Province, Other).
disturbs(Province, Power) :- on_side(_, Province, Power).

engaged(Side, inline, Unit, Count) :-
    siege_side(Side, _),
    given(Side, Unit, Count),
    combat_unit(Unit).
engaged(Side, Power, Unit, Count) :-
    on_side(Side, Province, Power),
    force(Province, Power, Unit, Count),
    combat_unit(Unit).
strength(Side, Units) :- siege_side(Side, _), Units = #sum { Count, Who, Unit : engaged(Side, Who, Unit, Count) }.
siege_steps(Side, Units + Spare) :-
    strength(Side, Units),
    Spare = #sum { Count, Who, Unit : engaged(Side, Who, Unit, Count), two_step(Unit) }.
invalid("base.table", no_besiegers) :- consults(siege), strength(attacker, 0).
invalid("base.table", no_besiegers) :-
    consults(siege),
    siege_at(Province, Power),
    not manned(Province, Power).

breaks("base.table", forces_not_known(Province)) :- siege_at(Province, _), hides_units(Province).
loses_uncounted("base.table", Province, Power) :-
    siege_at(Province, _),
    hides_units(Province),
    stack(Province, Power),
    not has_row.
sets("base.table", besieged(Province), unknown) :-
    siege_at(Province, _),
    hides_units(Province),
    not has_row.

%% base.siege.guns
%% Each gun on either side modifies the roll.
modifier(Clause, guns(Guns, Arm, Side), Guns * Each) :-
    consults(siege),
    siege_gun(Clause, Side, Arm, Each),
    Guns = #sum { Count, Who, Unit : engaged(Side, Who, Unit, Count), arm(Unit, Arm) }.

%% base.siege.numbers
%% An attacker who outnumbers the defender by a ratio of the table gains its modifier.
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

%% base.siege.leaders
%% A side uses the leader whose bonus the step gives, or else the best in its stacks.
bonus_on_offer(Side, Bonus) :- siege_side(Side, Slot), given(Slot, Bonus).
bonus_on_offer(Side, Bonus) :-
    siege_side(Side, Slot),
    not mentions(Slot),
    on_side(Side, Province, Power),
    led_by(Province, Power, Leader),
    leader_bonus(Leader, Bonus).
draws_on(Side, Province, Power) :- on_side(Side, Province, Power).
% The fortress may be empty, and either side may have stacks that are not listed.
draws_on(Side, Province, unlisted_stack) :- siege_side(Side, _), siege_at(Province, _).
claims_bonus(Clause, Side, Bonus) :-
    siege_side(Side, Slot),
    given(Slot, Bonus),
    siege_leader(Clause, Side, _).
has_nameless_leader(Side) :- given(Side, Unit, _), arm(Unit, leader).
has_nameless_leader(Side) :-
    on_side(Side, Province, Power),
    force(Province, Power, Unit, _),
    arm(Unit, leader).
warns(Clause, bonus_not_given) :-
    has_nameless_leader(Side),
    siege_side(Side, Slot),
    not mentions(Slot),
    siege_leader(Clause, Side, _).
leader_used(Side, Bonus) :- bonus_on_offer(Side, Bonus), Bonus >= Other : bonus_on_offer(Side, Other).
modifier(Clause, leader_of(Side), Sign * Bonus) :-
    consults(siege),
    siege_leader(Clause, Side, Sign),
    leader_used(Side, Bonus).

%% base.siege.losses
%% The row's losses fall on the power that rolls and on the one that defends, as far as each side has units.
toll(Clause, attacker, Lost; Clause, defender, Killed) :- row(Clause), siege_toll(Clause, Lost, Killed, _).
siege_loss(Clause, loss(siege, Power, in(Province)), Steps) :-
    toll(Clause, Side, Steps),
    Steps > 0,
    named_power(Side, Province, Power).
levies(Loss, Steps) :- siege_loss(_, Loss, Steps).
levied_by(Loss, Clause) :- siege_loss(Clause, Loss, _).
% Allies bear only what the named power cannot.
fighting_ally(Side, Province, Ally) :-
    on_side(Side, Province, Ally),
    manned(Province, Ally),
    not named_power(Side, Province, Ally).
warns(Clause, loss_falls_on(Power)) :-
    siege_loss(Clause, loss(siege, Power, _), _),
    named_power(Side, _, Power),
    fighting_ally(Side, _, _).
loss_for_allies(Clause, Side, Steps - Most) :-
    toll(Clause, Side, Steps),
    named_power(Side, _, Power),
    Most = #sum { Count, Unit : engaged(Side, Power, Unit, Count);
                  Count, Unit, spare : engaged(Side, Power, Unit, Count), two_step(Unit) },
    Most < Steps.
several_allies(Side) :-
    fighting_ally(Side, _, One),
    fighting_ally(Side, _, Other),
    One < Other.
siege_loss(Clause, loss(siege, Other, in(Province)), Rest) :-
    loss_for_allies(Clause, Side, Rest),
    fighting_ally(Side, Province, Other),
    not several_allies(Side).
rest_by_hand(Clause, Side) :- loss_for_allies(Clause, Side, _), several_allies(Side).
refers(Clause, allies_bear_the_rest(Power)) :- rest_by_hand(Clause, Side), named_power(Side, _, Power).
sets(Clause, troops(Province, Other, any), unknown) :- rest_by_hand(Clause, Side), fighting_ally(Side, Province, Other).
refers(Clause, garrison_loses_by_hand(Province, Steps)) :-
    toll(Clause, defender, Steps),
    Steps > 0,
    inside(Province, Power),
    uncounted(Province, Power),
    not garrisoned(Province).
side_hides_units(Side) :- on_side(Side, Province, Power), hides_units(Province, Power).
side_loses(Clause, Side, Steps) :-
    toll(Clause, Side, Steps),
    siege_steps(Side, Most),
    Steps <= Most.
side_loses(Clause, Side, Most) :-
    toll(Clause, Side, Steps),
    siege_steps(Side, Most),
    Steps > Most.
tells(Clause, side_loses(Side, Steps)) :- side_loses(Clause, Side, Steps), Steps > 0.
wiped_out(Clause, Side) :-
    side_loses(Clause, Side, Steps),
    siege_steps(Side, Steps),
    not side_hides_units(Side).

%% base.siege.result
%% A round that leaves no besieger lifts the siege. Otherwise the fortress holds or falls as the row says.
siege_ends(Clause, lifted) :- wiped_out(Clause, attacker), reading(siege_last_units, lifted_without_besiegers).
holds_out_empty(Clause) :- wiped_out(Clause, defender), reading(siege_last_units, lifted_without_besiegers).
siege_ends(Clause, fallen) :-
    row(Clause),
    siege_toll(Clause, _, _, falls),
    not siege_ends(Clause, lifted).
siege_ends(Clause) :- siege_ends(Clause, _).
siege_goes_on(Clause) :- toll(Clause, _, _), not siege_ends(Clause).
breaks(Clause, nobody_left(attacker)) :- wiped_out(Clause, attacker), not siege_ends(Clause, lifted).
breaks(Clause, nobody_left(defender)) :-
    wiped_out(Clause, defender),
    not siege_ends(Clause, fallen),
    not holds_out_empty(Clause).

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
