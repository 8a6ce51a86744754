%% HRE.event.21, HRE.event.31
%% In each province of the map with three or more Combat units, every stack loses one.

% Famine and plague share their rules. Each has its own clauses: the loss, one more, one fewer, and adding up.

scourge(famine, "HRE.event.21", "HRE.event.21a", "HRE.event.21b", "HRE.event.21c") :-
    comes(Event),
    event_clause(Event, "HRE.event.21").
scourge(plague, "HRE.event.31", "HRE.event.31a", "HRE.event.31b", "HRE.event.31c") :-
    comes(Event),
    event_clause(Event, "HRE.event.31").
scourge(Cause) :- scourge(Cause, _, _, _, _).

crowded(Province) :-
    scourge(Cause),
    stack(Province, _),
    #sum { Count, Power, Unit : force(Province, Power, Unit, Count), claims(Cause, Unit) } >= 3.
crowded(Province) :-
    scourge(_),
    stack(Province, _),
    hides_units(Province).
stricken(Province) :-
    crowded(Province),
    not off_map(Province),
    not spared_for_now(Province).
hungry(Province, Power) :-
    stricken(Province),
    force(Province, Power, Unit, _),
    scourge(Cause),
    claims(Cause, Unit).
hungry(Province, Power) :- stricken(Province), hides_units(Province, Power).
disturbs(Province, Power) :- hungry(Province, Power).
grounds(Clause, stack_line(Province, Power, base_loss)) :-
    hungry(Province, Power),
    scourge(_, Clause, _, _, _).
grounds(Clause, only_what_is_marked) :- hungry(_, _), scourge(_, Clause, _, _, _).
refers(Clause, rest_of_the_map(Cause)) :- scourge(Cause, Clause, _, _, _), map_has_gaps.

%% HRE.event.21a, HRE.event.31a
%% A stack loses one more if it is besieged, and if its province is looted, conquered or Polish.
hardship(Province, Power, being_besieged) :-
    hungry(Province, Power),
    under_siege(Province),
    not outside_the_walls(Province, Power).
hardship(Province, Power, looted_land) :- hungry(Province, Power), looted(Province).
hardship(Province, Power, conquered_land) :- hungry(Province, Power), conquered(Province).
hardship(Province, Power, conquered_land) :-
    hungry(Province, Power),
    comprises(State, Province),
    holder(State, _),
    card_pile(State, conquered).
% A conquered state whose provinces are not listed may include any that belongs to no other.
in_a_listed_state(Province) :- comprises(_, Province).
conquests_unlisted :-
    vague(comprises(State, _)),
    holder(State, _),
    card_pile(State, conquered),
    not wholly_unknown(card_pile(State)).
warns(Clause, taken_as_unconquered(State)) :-
    scourge(_, _, Clause, _, _),
    holder(State, _),
    unknown(comprises(State, _)),
    wholly_unknown(card_pile(State)).
hardship(Province, Power, conquered_land) :-
    hungry(Province, Power),
    conquests_unlisted,
    not in_a_listed_state(Province).
hardship(Province, Power, polish_land) :- hungry(Province, Power), polish(Province).
grounds(Clause, stack_line(Province, Power, one_more(Why))) :-
    hardship(Province, Power, Why),
    scourge(_, _, Clause, _, _).
warns(Clause, who_is_besieged(Province)) :-
    hardship(Province, Power, being_besieged),
    hardship(Province, Other, being_besieged),
    not friends(Power, Other),
    scourge(_, _, Clause, _, _).

%% HRE.event.21b, HRE.event.31b
%% A stack loses one fewer with Gustavus or Wallenstein on its side, by a river, and on a coast where its side has
%% an unblockaded fleet point.
relief(Province, Power, a_provider) :-
    hungry(Province, Power),
    led_by(Province, Friend, ("Gustavus"; "Wallenstein")),
    friends(Power, Friend).
relief(Province, Power, a_river) :- hungry(Province, Power), river(Province).
relief(Province, Power, supply_by_sea) :-
    hungry(Province, Power),
    coastal(Province),
    force(Province, Friend, naval, _),
    friends(Power, Friend),
    not blockaded(Province, Friend).
% A friendly stack that is not counted may hold ships.
relief(Province, Power, supply_by_sea) :-
    hungry(Province, Power),
    coastal(Province),
    vague(troops(Province, Friend, (naval; any))),
    friends(Power, Friend),
    not blockaded(Province, Friend).
% An ally whose stack is not listed may have brought either.
unlisted_ally(Province, Power) :-
    hungry(Province, Power),
    vague(stack(Province, _)),
    friends(Power, Friend),
    not stack(Province, Friend).
relief(Province, Power, a_provider) :- unlisted_ally(Province, Power).
relief(Province, Power, supply_by_sea) :- unlisted_ally(Province, Power), coastal(Province).
grounds(Clause, stack_line(Province, Power, one_fewer(Why))) :-
    relief(Province, Power, Why),
    scourge(_, _, _, Clause, _).

%% HRE.event.21c, HRE.event.31c
%% All of these modifiers add up.
counts(Province, Power, Why, 1) :- hardship(Province, Power, Why), not reading(attrition_conditions, once_a_list).
counts(Province, Power, Why, -1) :- relief(Province, Power, Why), not reading(attrition_conditions, once_a_list).
counts(Province, Power, hardship, 1) :- hardship(Province, Power, _), reading(attrition_conditions, once_a_list).
counts(Province, Power, relief, -1) :- relief(Province, Power, _), reading(attrition_conditions, once_a_list).
tally(Province, Power, 1 + Net) :-
    hungry(Province, Power),
    Net = #sum { Amount, Why : counts(Province, Power, Why, Amount) }.
grounds(Clause, stack_line(Province, Power, in_all(Steps))) :-
    tally(Province, Power, Steps),
    counts(Province, Power, _, _),
    scourge(_, _, _, _, Clause).
levies(loss(Cause, Power, in(Province)), Steps) :-
    scourge(Cause),
    tally(Province, Power, Steps),
    Steps > 0.
applies(Clause) :- grounds(Clause, stack_line(_, _, _)).

uncapped(Cause) :- scourge(Cause), not reading(attrition_limits, clamped).
breaks(Clause, negative_loss(Power, Province, Steps)) :-
    tally(Province, Power, Steps),
    Steps < 0,
    scourge(Cause, _, _, _, Clause),
    uncapped(Cause).

%% HRE.event.31d
%% Before turn 5, plague strikes only provinces that are looted or besieged.
early_plague(Event) :-
    rolled(Event),
    event_clause(Event, "HRE.event.31"),
    turn(Turn),
    Turn < 5.
early_plague_ground(Province) :- looted(Province).
early_plague_ground(Province) :- under_siege(Province).
spared_for_now(Province) :-
    early_plague(_),
    not imposed(occurs),
    province(Province),
    not early_plague_ground(Province).
has_breeding_ground :- early_plague_ground(_).
bars("HRE.event.31d", Event, no_event, plague_too_early) :-
    early_plague(Event),
    not has_breeding_ground,
    not map_has_gaps.
tells("HRE.event.31d", plague_held_back) :-
    early_plague(Event),
    begins(Event),
    not imposed(occurs).
