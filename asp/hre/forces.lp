%% base.unit
%% A unit's arm is its row in the tables, whoever raised it and whichever side is up. All but ships and leaders
%% are Combat units.
arm(Arm, Arm) :- artillery(Arm).
arm(Arm, Arm) :- cavalry(Arm).
arm(Arm, Arm) :- foot(Arm).
arm(naval, naval; leader, leader).
arm(Unit, Arm) :- hired(Arm, Unit).
arm(Weaker, Arm) :- weaker_side(Unit, Weaker), arm(Unit, Arm).
combat_unit(Unit) :-
    arm(Unit, Arm),
    Arm != naval,
    Arm != leader.
two_step(Unit) :- weaker_side(Unit, _).
reduced(Unit) :- weaker_side(_, Unit).
face_up(Unit, Unit) :- arm(Unit, _), not reduced(Unit).
face_up(Weaker, Unit) :- weaker_side(Unit, Weaker).
non_national(Unit) :- face_up(Unit, Front), hired(_, Front).

%% base.power
%% An alliance binds both powers, whichever of them the state lists it for.
friends(Power, Power) :- power(Power).
friends(Power, Other; Other, Power) :- ally(Power, Other).
players_in_doubt :- unknown(player(_)).
players_given :- player(_), not players_in_doubt.

%% base.payment
%% A payment comes out of the treasury. An override may set its total, and takes no more crowns than there are.
#defined spends/3.
total_imposed :- overridden, mentions(total).
adds(Clause, crowns(Power), -Amount) :- spends(Clause, Power, Amount), not overspent(Power).
overspent(Power) :-
    overridden,
    spends(_, Power, Amount),
    crowns(Power, Crowns),
    Crowns < Amount,
    not wholly_unknown(crowns(Power)).
adds(Clause, crowns(Power), -Crowns) :-
    overspent(Power),
    spends(Clause, Power, _),
    crowns(Power, Crowns).

%% base.stack
%% A stack holds one power's counters in one province. A step takes from it no more than it holds.
force(Province, Power, Unit, Count) :- troops(Province, Power, Unit, Count), Count > 0.
manned(Province, Power) :- force(Province, Power, Unit, _), combat_unit(Unit).
manned(Province) :- manned(Province, _).

% Where the state does not say what stands in a province, and where something that it does not say does.
unlisted(Province) :- unknown(stack(Province, _)).
uncounted(Province, Power) :- unknown(troops(Province, Power, _)).
map_has_gaps :- unlisted(_).
unseen_units(Power) :- power(Power), map_has_gaps.
unseen_units(Power) :- uncounted(_, Power).
hides_units(Province, Power) :- vague(troops(Province, Power, _)).
hides_units(Province) :- hides_units(Province, _).
hides_units(Province) :- vague(stack(Province, _)).

% A step `draws` units from a stack, which must hold them.
#defined draws/5.
looks_for(Province, Power, Unit) :- draws(_, Province, Power, Unit, _).
may_hold_more(Province, Power, Unit) :- looks_for(Province, Power, Unit), vague(troops(Province, Power, (Unit; any))).
may_hold_more(Province, Power, Unit) :-
    looks_for(Province, Power, Unit),
    vague(stack(Province, _)),
    not stack(Province, Power).
invalid(Clause, not_in_stack(Power, Count, Unit, Province)) :-
    draws(Clause, Province, Power, Unit, Count),
    not may_hold_more(Province, Power, Unit),
    #sum { Held : force(Province, Power, Unit, Held) } < Count.

% `shifts` changes the count of one unit in one stack, and founds the stack if need be.
#defined shifts/5.
adds(Clause, troops(Province, Power, Unit), Change) :-
    shifts(Clause, Province, Power, Unit, Change),
    Change != 0,
    not overdrawn(Province, Power, Unit).
% An override may take more than the state shows, which leaves none.
overdrawn(Province, Power, Unit) :-
    overridden,
    shifts(_, Province, Power, Unit, Change),
    troops(Province, Power, Unit, Held),
    Held + Change < 0.
adds(Clause, troops(Province, Power, Unit), -Held) :-
    overdrawn(Province, Power, Unit),
    shifts(Clause, Province, Power, Unit, _),
    troops(Province, Power, Unit, Held).
joins(Clause, Province, Power) :- shifts(Clause, Province, Power, _, Change), Change > 0.
sets(Clause, stack(Province, Power), true) :- joins(Clause, Province, Power).
sets(Clause, troops(Province, Power, any), 0) :-
    joins(Clause, Province, Power),
    not stack(Province, Power),
    not vague(stack(Province, any)).

% `hit` takes steps from one kind of unit. A flipped unit may be hit again on its weaker side.
#defined hit/5.
is_hit(Clause, Province, Power, Unit) :- hit(Clause, Province, Power, Unit, _).
shifts(Clause, Province, Power, Unit, -Count) :-
    hit(Clause, Province, Power, Unit, Count),
    not reduced(Unit).
shifts(Clause, Province, Power, Weaker, Flipped - Lost) :-
    weaker_side(Unit, Weaker),
    hit(Clause, Province, Power, Unit, Flipped),
    hit(Clause, Province, Power, Weaker, Lost).
shifts(Clause, Province, Power, Weaker, Flipped) :-
    weaker_side(Unit, Weaker),
    hit(Clause, Province, Power, Unit, Flipped),
    not is_hit(Clause, Province, Power, Weaker).
shifts(Clause, Province, Power, Weaker, -Lost) :-
    weaker_side(Unit, Weaker),
    hit(Clause, Province, Power, Weaker, Lost),
    not is_hit(Clause, Province, Power, Unit).
sinks(Clause, Power, Count) :- hit(Clause, _, Power, naval, Count).
adds(Clause, fleet(Power), -Count) :- sinks(Clause, Power, Count).

% Losses that cannot be worked out arise only where something is vague. So their changes are only possible ones,
% and what they touch becomes unknown.
#defined loses_uncounted/3.
at_risk(Clause, Province, Power, Unit) :-
    loses_uncounted(Clause, Province, Power),
    force(Province, Power, Unit, _),
    combat_unit(Unit).
adds(Clause, troops(Province, Power, Unit), -1, unsure) :- at_risk(Clause, Province, Power, Unit).
adds(Clause, troops(Province, Power, Weaker), 1, unsure) :-
    at_risk(Clause, Province, Power, Unit),
    weaker_side(Unit, Weaker).
adds(Clause, Pool, 1, unsure) :-
    at_risk(Clause, _, Power, Unit),
    pool_of(Power, Unit, Pool).

%% HRE.event.note
%% A lost unit or fleet point goes back to its power's force pool, or to the common pool if it is non-national.
%% Gendarmes, elite cavalry and elite infantry take their first loss by turning to their weaker side.
pool_of(Power, Unit, force_pool(Power, Front)) :-
    power(Power),
    face_up(Unit, Front),
    not non_national(Unit).
pool_of(Power, Unit, mercenary_pool(Front)) :-
    power(Power),
    face_up(Unit, Front),
    non_national(Unit).
adds("HRE.event.note", Pool, Count, (Province, Power)) :-
    hit(_, Province, Power, Unit, Count),
    Unit != naval,
    not two_step(Unit),
    pool_of(Power, Unit, Pool).
adds("HRE.event.note", force_pool(Power, naval), Count) :- sinks(_, Power, Count).
tells("HRE.event.note", flips(Power, Count, Unit, Province)) :-
    hit(_, Province, Power, Unit, Count),
    two_step(Unit).
