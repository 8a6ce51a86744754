%% base.foreign_war
%% A foreign war takes its crowns, fleet points and units at once, as far as the power has them.
too_late :- turn(Turn), Turn >= 11.
disturbs(Province, Power) :-
    rolled(_),
    levies(Loss, _),
    liable(Loss, Province, Power),
    exposed(Loss, Province, _, _).

% As written, nothing stops a loss at what a power has.
uncapped(english_pirates; english_aid; russian_war; baltic_war) :- not reading(foreign_war_floor, what_there_is).
fine_paid(Clause, Power, Amount) :-
    fines(Clause, Power, Amount),
    crowns(Power, Crowns),
    Amount <= Crowns.
fine_paid(Clause, Power, Crowns) :-
    fines(Clause, Power, Amount),
    crowns(Power, Crowns),
    Amount > Crowns,
    reading(foreign_war_floor, what_there_is).
adds(Clause, crowns(Power), -Amount) :- fine_paid(Clause, Power, Amount), not wholly_unknown(crowns(Power)).
can_be_fined(Clause, Power) :- fine_paid(Clause, Power, _).
breaks(Clause, cannot_be_fined(Power, Amount)) :- fines(Clause, Power, Amount), not can_be_fined(Clause, Power).
tells(Clause, fined(Power, Amount)) :- fines(Clause, Power, Amount), not wholly_unknown(crowns(Power)).
tells(Clause, fined_blindly(Power, Amount)) :- fines(Clause, Power, Amount), wholly_unknown(crowns(Power)).

% Nothing but its marker puts a province in France or on the Baltic, and the marker is easily forgotten.
ground_marker(english_aid, french_marker; baltic_war, baltic_marker).
warns(Clause, unmarked_ground(Power, Marker)) :-
    levies(loss(Cause, Power, area), Steps),
    capacity(loss(Cause, Power, area), Most),
    Most < Steps,
    manned(Province, Power),
    not ground(Cause, Province),
    ground_marker(Cause, Marker),
    cause_clause(Cause, Clause).

%% HRE.event.11
%% Before turn 11, English pirates cost Spain 2 crowns and a fleet point.
bars("HRE.event.11", "11", no_event, ignored_from(11)) :- too_late.
fines("HRE.event.11", "Spain", 2) :- comes("11").
wrecks(english_pirates, "Spain") :- comes("11").

%% HRE.event.12
%% Before turn 11, France loses a fleet point, and two Combat units of its choice from France proper.
bars("HRE.event.12", "12", no_event, ignored_from(11)) :- too_late.
wrecks(english_aid, "France") :- comes("12").
levies(loss(english_aid, "France", area), 2) :- comes("12").

%% HRE.event.13
%% A die decides whom the Ottomans raid for 2 crowns: Spain on 1 to 3, Austria on 4 to 6.
calls_for("13", roll).
lingers("13") :- not mentions(roll).
duty("HRE.event.13", table, raid_roll_owed, play) :- running("13").
grants("HRE.event.13", roll_raid) :- running("13").
ends("HRE.event.13", "13") :- taken(roll_raid), running("13").
raid_roll(Roll) :- comes("13"), given(roll, Roll).
raid_roll(Roll) :- step(roll_raid), given(roll, Roll).
fines("HRE.event.13", "Spain", 2) :- raid_roll(1..3).
fines("HRE.event.13", "Austria", 2) :- raid_roll(4..6).
upshot(raided(Power)) :- fines("HRE.event.13", Power, _).

%% HRE.event.14
%% War with Russia costs Sweden a fleet point, a Combat unit and 2 crowns.
wrecks(russian_war, "Sweden") :- comes("14").
levies(loss(russian_war, "Sweden", area), 1) :- comes("14").
fines("HRE.event.14", "Sweden", 2) :- comes("14").

%% HRE.event.15
%% Spain and Austria each lose a Combat unit in Milan, in Venice and in Savoy. Where that empties the
%% province, its state becomes independent.
rising("Milan"; "Venice"; "Savoy") :- comes("15").
habsburg("Spain"; "Austria").
levies(loss(italian_uprising, Power, in(Province)), 1) :- rising(Province), habsburg(Power).
frees("HRE.event.15", Province) :-
    rising(Province),
    not held_after(Province),
    manned(Province).
% Units that the state does not show may be the last ones there.
frees("HRE.event.15", Province) :-
    rising(Province),
    vague(stack(Province, any)),
    holder(Province, _),
    not manned(Province).
frees("HRE.event.15", Province) :-
    rising(Province),
    habsburg(Power),
    hides_units(Province, Power),
    not manned(Province).
sets("HRE.event.15", conquered(Province), false) :- frees("HRE.event.15", Province).
refers("HRE.event.15", uprising_by_hand(Province)) :- rising(Province), unlisted(Province).

%% HRE.event.16
%% Once a game, unless Sweden holds Denmark: Sweden and the Hanseatic League each lose a fleet point, Sweden loses
%% two Combat units on the Baltic, and Denmark's card, leaders and Combat units leave the game.
bars("HRE.event.16", "16", no_event, sweden_holds_denmark) :- holder("Denmark", "Sweden").
bars("HRE.event.16", "16", no_event, denmark_is_gone) :- card_removed("Denmark").
consistent(no_event) :- result(exhausted).
voided_war :-
    barred("16"),
    holder("Denmark", "Sweden"),
    not comes("16").
asks("HRE.event.16", whether_war_is_used_up) :- voided_war.
answers("HRE.event.16", whether_war_is_used_up, no) :- voided_war, reading(baltic_war_voided, can_come_again).
answers("HRE.event.16", whether_war_is_used_up, yes) :- voided_war, reading(baltic_war_voided, used_up).
spent("16") :- answer(whether_war_is_used_up, yes).
sets("HRE.event.16", played("16"), 1) :- answer(whether_war_is_used_up, yes).

wrecks(baltic_war, ("Sweden"; "Hanseatic League")) :- comes("16").
levies(loss(baltic_war, "Sweden", area), 2) :- comes("16").
sets("HRE.event.16", card_removed("Denmark"), true) :- begins("16").
sets("HRE.event.16", holder("Denmark"), none; "HRE.event.16", card_pile("Denmark"), none) :- begins("16").
sets("HRE.event.16", conquered(Province), false) :- begins("16"), comprises("Denmark", Province).

danish(Province, Unit, Count) :-
    begins("16"),
    force(Province, "Denmark", Unit, Count),
    Unit != naval.
shifts("HRE.event.16", Province, "Denmark", Unit, -Count) :- danish(Province, Unit, Count).
sets("HRE.event.16", led_by(Province, "Denmark", Leader), false) :- begins("16"), led_by(Province, "Denmark", Leader).
sets("HRE.event.16", force_pool("Denmark", Unit), 0) :-
    begins("16"),
    force_pool("Denmark", Unit, Count),
    Count > 0,
    Unit != naval.
refers("HRE.event.16", remove_other_danes) :- begins("16"), unseen_units("Denmark").
answers("HRE.event.16", where_danes_go, out_of_the_game) :- danish(_, _, _).
answers("HRE.event.note", where_danes_go, back_to_a_pool) :- danish(_, _, _).
overrides("HRE.event.16", "HRE.event.note") :- reading(danish_units, gone_for_good).
