%% base.draw
%% An internal affair strikes a power that is drawn at random among the players.

affair("41"; "42"; "43"; "44"; "45"; "46").
calls_for(Event, power) :- affair(Event).
eligible(Power) :- player(Power).
eligible(Power) :-
    power(Power),
    Power != "Marauders",
    Power != unnamed(power, 1),
    not players_given.
face(power, Power) :- player(Power).
face(power, Power) :- eligible(Power), vague(player(_)).

lingers(Event) :- affair(Event), not mentions(power).
has_drawn(Event) :- afflicted(Event, _).
undrawn(Clause, Event) :-
    affair(Event),
    running(Event),
    not has_drawn(Event),
    event_clause(Event, Clause).
duty(Clause, table, draw_owed(title(Event)), play) :- undrawn(Clause, Event).
answers_event("41", pay_troops; "44", draw_leader; "45", convert; "46", roll_boom).
unmet(Clause, draw_owed(title(Event))) :-
    undrawn(Clause, Event),
    answers_event(Event, Verb),
    do(Verb),
    not granted(Clause).
grants(Clause, select_power(Event)) :- undrawn(Clause, Event).
pool(Clause, select_power(Event), power, Power) :- undrawn(Clause, Event), eligible(Power).

strikes(Event, Power) :-
    comes(Event),
    affair(Event),
    given(power, Power).
strikes(Event, Power) :-
    step(select_power(Event)),
    undrawn(_, Event),
    given(power, Power).
% An override may draw anew, or for an event that is over.
redrawn(Event) :-
    overridden,
    step(select_power(Event)),
    affair(Event).
strikes(Event, Power) :- redrawn(Event), given(power, Power).
begins(Event) :- redrawn(Event), not running(Event).
presets("base.draw", played(Event), 1) :- redrawn(Event), played(Event, 0).
invalid("base.draw", not_a_player(Power)) :-
    rolled(Event),
    strikes(Event, Power),
    not eligible(Power).
sets("base.draw", afflicted(Event), Power) :- strikes(Event, Power).
sets("base.draw", afflicted(Event), none) :-
    begins(Event),
    affair(Event),
    not mentions(power).
tells("base.draw", struck(title(Event), Power)) :- strikes(Event, Power).
ends(Clause, Event) :-
    taken(select_power(Event)),
    affair(Event),
    event_clause(Event, Clause),
    not lingers(Event).
upshot(drawn_power(Power)) :- strikes(_, Power), not filled(dice).
% The power for which an event that was rolled earlier still waits.
awaits(Event, Power) :- running(Event), afflicted(Event, Power).

%% HRE.event.41
%% Each of the power's non-national units demands a crown. Those that go unpaid become marauders.
rioters(Power, Units) :-
    rioting(Power),
    Units = #sum { Count, Province, Unit : force(Province, Power, Unit, Count), claims(troop_riot, Unit) }.
rioting(Power) :- strikes("41", Power).
rioting(Power) :- awaits("41", Power).
rioting(Power) :- overridden, step(pay_troops(Power)).
has_rioters(Province, Power) :-
    rioting(Power),
    force(Province, Power, Unit, _),
    claims(troop_riot, Unit).
% With an unknown treasury the power is asked, and the stacks stay known.
penniless(Power) :- crowns(Power, 0), not is_unknown(crowns(Power)).
lingers("41") :-
    strikes("41", Power),
    has_rioters(_, Power),
    not penniless(Power).
levies(loss(troop_riot, Power, area), Units) :-
    strikes("41", Power),
    rioters(Power, Units),
    penniless(Power).
disturbs(Province, Power) :- strikes("41", Power), has_rioters(Province, Power).
refers("HRE.event.41", other_rioters(Power)) :- strikes("41", Power), unseen_units(Power).
% The state does not say which named leaders are mercenaries. The charts say it of two.
rioting_leader(Power, Leader) :-
    strikes("41", Power),
    led_by(_, Power, Leader),
    Leader != "Gustavus",
    claims(troop_riot, mercenary_leader).
refers("HRE.event.41", leader_may_riot(Power, Leader)) :- rioting_leader(Power, Leader), Leader != "Wallenstein".
refers("HRE.event.41", leader_riots(Power, "Wallenstein")) :- rioting_leader(Power, "Wallenstein").

wages(Power, Units) :- awaits("41", Power), rioters(Power, Units).
duty("HRE.event.41", Power, wages_owed(Power, Units), play) :- wages(Power, Units).
grants("HRE.event.41", pay_troops(Power)) :- wages(Power, _).
range("HRE.event.41", pay_troops(Power), amount, 0, Units) :-
    wages(Power, Units),
    crowns(Power, Crowns),
    Units <= Crowns.
range("HRE.event.41", pay_troops(Power), amount, 0, Crowns) :-
    wages(Power, Units),
    crowns(Power, Crowns),
    Crowns < Units.
invalid("HRE.event.41", wages_come_first(Power)) :-
    wages(Power, _),
    has_rioters(Province, Power),
    disturbs(Province, Power).
% The demand is made at once, so units that come later have no part in it, and later crowns are warned of.
invalid("HRE.event.41", wages_come_first(Power)) :-
    wages(Power, _),
    brings_in(Power, Unit),
    claims(troop_riot, Unit).
warns("HRE.event.41", crowns_come_too_late(Power)) :- wages(Power, _), step(income(Power)).
warns("HRE.event.41", crowns_come_too_late(Power)) :- wages(Power, _), windfall(Power, _).
wages_paid(Power, Amount) :- taken(pay_troops(Power)), given(amount, Amount).
spends("HRE.event.41", Power, Amount) :- wages_paid(Power, Amount).
then("HRE.event.41", 1, levy_rest(troop_riot, Power, Units - Amount)) :-
    wages_paid(Power, Amount),
    rioters(Power, Units),
    Amount < Units.
ends("HRE.event.41", "41") :- wages_paid(Power, _), awaits("41", Power).

%% HRE.event.42
%% Every state in the power's Conquered pile revolts: the power loses a Combat unit in each of its provinces.
%% A state whose provinces are then all vacant becomes independent.
subjugated(Event, State, Power) :-
    strikes(Event, Power),
    holder(State, Power),
    card_pile(State, conquered).
revolts("HRE.event.42", revolt, State, Power) :- subjugated("42", State, Power).

tells(Clause, state_revolts(State)) :- revolts(Clause, _, State, _).
in_revolt(Clause, Cause, Province, Power) :- revolts(Clause, Cause, State, Power), comprises(State, Province).
levies(loss(Cause, Power, in(Province)), 1) :- in_revolt(_, Cause, Province, Power).
disturbs(Province, Power) :- in_revolt(_, _, Province, Power).
refers(Clause, revolt_by_hand(Power, Province)) :- in_revolt(Clause, _, Province, Power), unlisted(Province).
kept(State) :- comprises(State, Province), held_after(Province).
kept(State) :- vague(comprises(State, _)).
frees(Clause, State) :- revolts(Clause, _, State, _), not kept(State).
loses_uncounted(Clause, Province, Power) :-
    revolts(Clause, _, State, Power),
    vague(comprises(State, _)),
    manned(Province, Power).
refers(Clause, other_cards(Power)) :-
    strikes(Event, Power),
    Event = ("42"; "43"),
    event_clause(Event, Clause),
    map_has_gaps.

%% HRE.event.43
%% The states in the power's Conquered pile that are not of its religion revolt, as in event 42.
revolts("HRE.event.43", heresy, State, Power) :-
    subjugated("43", State, Power),
    card_religion(State, Theirs),
    religion(Power, Ours),
    Theirs != Ours.

%% HRE.event.44
%% One of the power's leaders, national or mercenary, is drawn at random and dies.
losing_a_leader(Power) :- strikes("44", Power).
losing_a_leader(Power) :- awaits("44", Power).
losing_a_leader(Power) :- overridden, step(draw_leader(Power)).
% Named leaders come first, in alphabetical order.
may_die(Power, (0, Leader, Province)) :- losing_a_leader(Power), led_by(Province, Power, Leader).
may_die(Power, (1..Count, Unit, Province)) :-
    losing_a_leader(Power),
    force(Province, Power, Unit, Count),
    arm(Unit, leader).
draw_number(Power, Who, Number) :- may_die(Power, Who), Number = #count { Other : may_die(Power, Other), Other <= Who }.
leader_count(Power, Count) :- losing_a_leader(Power), Count = #count { Who : may_die(Power, Who) }.
called((0, Leader, Province), Leader) :- may_die(_, (0, Leader, Province)).
called((Nth, Unit, Province), nameless(Unit, Province)) :- may_die(_, (Nth, Unit, Province)), Nth > 0.

lone_leader(Power) :- leader_count(Power, 1), not unseen_units(Power).
lingers("44") :-
    strikes("44", Power),
    may_die(Power, _),
    not lone_leader(Power).
dies(Power, Who) :-
    strikes("44", Power),
    lone_leader(Power),
    may_die(Power, Who).
tells("HRE.event.44", has_lot(Name, Number)) :-
    strikes("44", Power),
    lingers("44"),
    draw_number(Power, Who, Number),
    called(Who, Name).
refers("HRE.event.44", death_by_hand(Power)) :-
    strikes("44", Power),
    leader_count(Power, 0),
    unseen_units(Power).

duty("HRE.event.44", Power, leader_draw_owed(Power), play) :- awaits("44", Power), may_die(Power, _).
grants("HRE.event.44", draw_leader(Power)) :- awaits("44", Power), may_die(Power, _).
drawn_among(Power, Count) :- step(draw_leader(Power)), given(among, Count).
range("HRE.event.44", draw_leader(Power), roll, 1, Count) :-
    awaits("44", Power),
    leader_count(Power, Count),
    not mentions(among).
range("HRE.event.44", draw_leader(Power), roll, 1, Count) :- awaits("44", Power), given(among, Count).
invalid("HRE.event.44", death_is_random) :-
    step(draw_leader(Power)),
    awaits("44", Power),
    not mentions(roll).
invalid("HRE.event.44", wrong_number_of_lots(Power, Listed)) :-
    drawn_among(Power, Count),
    leader_count(Power, Listed),
    Count < Listed.
invalid("HRE.event.44", wrong_number_of_lots(Power, Listed)) :-
    drawn_among(Power, Count),
    leader_count(Power, Listed),
    Count > Listed,
    not unseen_units(Power).
warns("HRE.event.44", only_listed_leaders(Power)) :-
    step(draw_leader(Power)),
    unseen_units(Power),
    not mentions(among).
dies(Power, Who) :-
    step(draw_leader(Power)),
    given(roll, Number),
    draw_number(Power, Who, Number),
    not leader_imposed.
leader_imposed :- overridden, mentions(leader).
dies(Power, (0, Leader, Province)) :-
    leader_imposed,
    step(draw_leader(Power)),
    given(leader, Leader),
    led_by(Province, Power, Leader).
listed_leader_dies(Power) :- dies(Power, _).
roll_names(Power, Leader) :-
    step(draw_leader(Power)),
    given(roll, Number),
    draw_number(Power, (0, Leader, _), Number).
invalid("HRE.event.44", lot_is_not(Leader)) :-
    step(draw_leader(Power)),
    given(leader, Leader),
    mentions(roll),
    not roll_names(Power, Leader).
refers("HRE.event.44", unlisted_leader_dies(Power)) :- taken(draw_leader(Power)), not listed_leader_dies(Power).
invalid("HRE.event.44", leader_draw_owed(Power)) :-
    may_die(Power, _),
    brings_in(Power, Unit),
    arm(Unit, leader).
ends("HRE.event.44", "44") :- taken(draw_leader(Power)), awaits("44", Power).
ends("HRE.event.44", "44") :- step(end_turn), running("44").

sets("HRE.event.44", led_by(Province, Power, Leader), false) :- dies(Power, (0, Leader, Province)).
shifts("HRE.event.44", Province, Power, Unit, -1) :- dies(Power, (Nth, Unit, Province)), Nth > 0.
refers("HRE.event.44", after_a_death(Name)) :- dies(_, Who), called(Who, Name).
upshot(leader_dies(Name)) :-
    do(draw_leader),
    dies(_, Who),
    called(Who, Name).
upshot(leader_dies(someone_unlisted)) :- step(draw_leader(Power)), not listed_leader_dies(Power).

%% HRE.event.45
%% This turn the power may convert states of its Controlled pile to its religion, for a crown each.
%% They move to its Converted pile.
lingers("45").
ends("HRE.event.45", "45") :- step(end_turn), running("45").
converter(Power) :- awaits("45", Power), not conversion_lapsed.
% The right of a power that was drawn earlier in the turn outlasts a second roll.
converter(Power) :-
    running("45"),
    earlier_converter(Power),
    not conversion_lapsed.
sets("HRE.event.45", earlier_converter(Power), true) :- begins("45"), converter(Power).
conversion_lapsed :-
    age("45", Turns),
    Turns > 0,
    not is_unknown(since("45")).
convertible(Power, State) :-
    converter(Power),
    holder(State, Power),
    card_pile(State, controlled).
in_force("HRE.event.45", may_convert(Power), through(turn(Now))) :- converter(Power), now(Now).
grants("HRE.event.45", convert(Power)) :- convertible(Power, _).
pool("HRE.event.45", convert(Power), states, State) :- convertible(Power, State).
convertibles(Power, Count) :- converter(Power), Count = #count { State : convertible(Power, State) }.
picks("HRE.event.45", convert(Power), states, 1, Count) :-
    convertibles(Power, Count),
    crowns(Power, Crowns),
    Count <= Crowns.
picks("HRE.event.45", convert(Power), states, 1, Crowns) :-
    convertibles(Power, Count),
    crowns(Power, Crowns),
    Crowns < Count.
unmet("HRE.event.45", cannot_pay_for_conversion(Power)) :-
    step(convert(Power)),
    crowns(Power, Crowns),
    #count { State : given(states, State) } > Crowns,
    converter(Power).
converts(Power, State) :- taken(convert(Power)), given(states, State).
spends("HRE.event.45", Power, Count) :- taken(convert(Power)), Count = #count { State : given(states, State) }.
sets("HRE.event.45", card_pile(State), converted) :- converts(_, State).
sets("HRE.event.45", card_religion(State), Religion) :- converts(Power, State), religion(Power, Religion).

%% HRE.event.46
%% The power rolls two dice and gains their sum in crowns.
calls_for("46", dice).
lingers("46") :- not mentions(dice).
invalid("HRE.event.46", dice_before_power) :-
    rolled("46"),
    mentions(dice),
    not mentions(power).
duty("HRE.event.46", Power, boom_roll_owed(Power), play) :- awaits("46", Power).
grants("HRE.event.46", roll_boom(Power)) :- awaits("46", Power).
ends("HRE.event.46", "46") :- taken(roll_boom(Power)), awaits("46", Power).
booming(Power) :- strikes("46", Power).
booming(Power) :- step(roll_boom(Power)).
windfall(Power, First + Second) :-
    booming(Power),
    given(dice, 1, First),
    given(dice, 2, Second).
total(Sum) :- windfall(_, Sum).
adds("HRE.event.46", crowns(Power), Sum) :- windfall(Power, Sum).
upshot(gains_crowns(Power, Sum)) :- windfall(Power, Sum).
