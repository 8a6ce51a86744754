%% base.loss
%% A loss is capped by what is there. It is applied at once if all ways of taking it come to the same.
%% Otherwise it is owed, and the stacks that could bear it can do nothing else until it is taken.

% A clause `levies(loss(Cause, Power, Where), Steps)`. Where is in(Province), or `area`: the cause's own ground.
#defined levies/2.
#defined uncapped/1.
#defined disturbs/2.
cause_clause(siege, "base.loss"; english_pirates, "HRE.event.11"; english_aid, "HRE.event.12").
cause_clause(russian_war, "HRE.event.14"; italian_uprising, "HRE.event.15"; baltic_war, "HRE.event.16").
cause_clause(famine, "HRE.event.21"; plague, "HRE.event.31"; troop_riot, "HRE.event.41").
cause_clause(revolt, "HRE.event.42"; heresy, "HRE.event.43").
ground(english_aid, Province) :- in_france(Province).
ground(baltic_war, Province) :- baltic(Province).
ground((russian_war; troop_riot), Province) :- province(Province).

% Unpaid units desert whole. Every other cause takes steps.
claims(Cause, Unit) :-
    cause_clause(Cause, _),
    Cause != troop_riot,
    combat_unit(Unit).
claims(troop_riot, Unit) :- combat_unit(Unit), non_national(Unit).
claims(troop_riot, mercenary_leader) :- not reading(riot_leaders, combat_units_only).
claims((famine; plague), naval) :- reading(fleet_points, combat_units).
spares(Cause, Unit, Weaker) :-
    cause_clause(Cause, _),
    Cause != troop_riot,
    weaker_side(Unit, Weaker).

owing(loss(Cause, Power, in(Province)), Steps) :- stack_owes(Province, Power, Cause, Steps), Steps > 0.
owing(loss(Cause, Power, area), Steps) :- power_owes(Power, Cause, Steps), Steps > 0.
levies(loss(Cause, Power, area), Steps) :- step(levy_rest(Cause, Power, Steps)).
loss(Loss) :- owing(Loss, _).
loss(Loss) :- levies(Loss, _).
debt_fact(loss(Cause, Power, in(Province)), stack_owes(Province, Power, Cause)) :-
    loss(loss(Cause, Power, in(Province))).
debt_fact(loss(Cause, Power, area), power_owes(Power, Cause)) :- loss(loss(Cause, Power, area)).
loss_clause(loss(Cause, Power, Where), Clause) :- loss(loss(Cause, Power, Where)), cause_clause(Cause, Clause).

liable(loss(Cause, Power, in(Province)), Province, Power) :- loss(loss(Cause, Power, in(Province))).
liable(loss(Cause, Power, area), Province, Power) :-
    loss(loss(Cause, Power, area)),
    ground(Cause, Province),
    stack(Province, Power).
exposed(loss(Cause, Power, Where), Province, Unit, Count) :-
    liable(loss(Cause, Power, Where), Province, Power),
    force(Province, Power, Unit, Count),
    claims(Cause, Unit).
turns_to(loss(Cause, Power, Where), Unit, Weaker) :- loss(loss(Cause, Power, Where)), spares(Cause, Unit, Weaker).
can_turn(Loss, Unit) :- turns_to(Loss, Unit, _).
is_turned(Loss, Weaker) :- turns_to(Loss, _, Weaker).

% A group is the units in one province that differ only in which side is up.
unit_group(Loss, Province, Unit) :- exposed(Loss, Province, Unit, _), not is_turned(Loss, Unit).
unit_group(Loss, Province, Unit) :- exposed(Loss, Province, Weaker, _), turns_to(Loss, Unit, Weaker).
unit_group(Loss, Province, Unit, Fresh, Worn) :-
    unit_group(Loss, Province, Unit),
    Fresh = #sum { Count : exposed(Loss, Province, Unit, Count) },
    Worn = #sum { Count : exposed(Loss, Province, Weaker, Count), turns_to(Loss, Unit, Weaker) }.
bears(Loss, Province, Unit, Fresh) :- unit_group(Loss, Province, Unit, Fresh, _).
bears(Loss, Province, Weaker, Fresh + Worn) :-
    unit_group(Loss, Province, Unit, Fresh, Worn),
    turns_to(Loss, Unit, Weaker).
capacity(Loss, Steps) :- loss(Loss), Steps = #sum { Count, Province, Unit : bears(Loss, Province, Unit, Count) }.

% The state may not show every unit that could bear a loss. A riot concerns only those that it does show.
open_ended(loss(Cause, Power, area)) :-
    loss(loss(Cause, Power, area)),
    Cause != troop_riot,
    map_has_gaps.
open_ended(Loss) :-
    liable(Loss, Province, Power),
    uncounted(Province, Power),
    Loss != loss(troop_riot, Power, area).
% Such a loss is left to the table, unless a player can at least choose among known units.
for_the_table(Loss) :- open_ended(Loss), capacity(Loss, 0).
for_the_table(loss(Cause, Power, in(Province))) :- open_ended(loss(Cause, Power, in(Province))).
refers(Clause, remove_by_hand(Power, Steps, Where)) :-
    levies(Loss, Steps),
    for_the_table(Loss),
    described(Loss, Clause, Power, Where).
loses_uncounted(Clause, Province, Power) :-
    levies(Loss, _),
    for_the_table(Loss),
    loss_clause(Loss, Clause),
    liable(Loss, Province, Power),
    hides_units(Province, Power).
described(loss(Cause, Power, in(Province)), Clause, Power, in_province(Province)) :-
    loss_clause(loss(Cause, Power, in(Province)), Clause).
described(loss(Cause, Power, area), Clause, Power, Where) :-
    loss_clause(loss(Cause, Power, area), Clause),
    ground_name(Cause, Where).
ground_name(english_aid, in_france_proper; baltic_war, on_the_baltic; russian_war, in_any_province).
ground_name(troop_riot, to_the_marauders).

%% base.loss.at_once
%% A loss is applied at once if it takes all there is, or falls on units of one kind in a way that leaves no choice.
wipes_out(Loss) :-
    levies(Loss, Steps),
    capacity(Loss, Most),
    Steps >= Most,
    not open_ended(Loss).
only_way(Loss, Province, Unit, Count) :- wipes_out(Loss), bears(Loss, Province, Unit, Count).
falls_on(Loss, Province, Unit, Steps) :-
    levies(Loss, Steps),
    unit_group(Loss, Province, Unit),
    #count { Place, Kind : unit_group(Loss, Place, Kind) } = 1,
    not wipes_out(Loss),
    not open_ended(Loss).
only_way(Loss, Province, Unit, Steps) :- falls_on(Loss, Province, Unit, Steps), not can_turn(Loss, Unit).
can_flip(Loss, Flips) :-
    falls_on(Loss, Province, Unit, Steps),
    can_turn(Loss, Unit),
    unit_group(Loss, Province, Unit, Fresh, Worn),
    Flips = 0..Steps,
    Flips <= Fresh,
    Steps - Flips <= Worn + Flips.
only_way(Loss, Province, Unit, Flips; Loss, Province, Weaker, Steps - Flips) :-
    falls_on(Loss, Province, Unit, Steps),
    turns_to(Loss, Unit, Weaker),
    can_flip(Loss, Flips),
    #count { Other : can_flip(Loss, Other) } = 1.
no_choice(Loss) :- wipes_out(Loss).
no_choice(Loss) :- only_way(Loss, _, _, _).
pays(Loss, Province, Unit, Count) :- only_way(Loss, Province, Unit, Count), Count > 0.
sets(Clause, Debt, Steps) :-
    levies(Loss, Steps),
    not no_choice(Loss),
    not for_the_table(Loss),
    debt_fact(Loss, Debt),
    loss_clause(Loss, Clause).
tells(Clause, must_lose(Power, Steps, Where)) :-
    sets(Clause, Debt, Steps),
    levies(Loss, Steps),
    debt_fact(Loss, Debt),
    described(Loss, Clause, Power, Where).
breaks(Clause, cannot_lose(Power, Steps, Where)) :-
    levies(loss(Cause, Power, Place), Steps),
    uncapped(Cause),
    capacity(loss(Cause, Power, Place), Most),
    Most < Steps,
    not open_ended(loss(Cause, Power, Place)),
    described(loss(Cause, Power, Place), Clause, Power, Where).

% A clause may claim the losses that are applied at once, as the rows of the siege table do.
#defined levied_by/2.
charged_to(Loss, Clause) :- levied_by(Loss, Clause).
has_own_clause(Loss) :- levied_by(Loss, _).
charged_to(Loss, Clause) :- loss_clause(Loss, Clause), not has_own_clause(Loss).
hit(Clause, Province, Power, Unit, Count) :-
    pays(loss(Cause, Power, Where), Province, Unit, Count),
    Cause != troop_riot,
    charged_to(loss(Cause, Power, Where), Clause).
shifts(Clause, Province, Power, Unit, -Count; Clause, Province, "Marauders", Unit, Count) :-
    pays(loss(troop_riot, Power, area), Province, Unit, Count),
    cause_clause(troop_riot, Clause).

%% base.loss.owed
%% A loss that leaves a choice is owed until the turn ends, and holds up the stacks that could bear it.
due(Loss, Steps) :- owing(Loss, Steps), open_ended(Loss).
due(Loss, Steps) :-
    owing(Loss, Steps),
    capacity(Loss, Most),
    Steps <= Most.
due(Loss, Most) :-
    owing(Loss, Steps),
    capacity(Loss, Most),
    0 < Most < Steps,
    not open_ended(Loss).
% Where the units that the state shows leave one way, there is a choice only if the power has others.
more_than_enough(Loss, Steps) :-
    owing(Loss, Steps),
    capacity(Loss, Most),
    Steps < Most.
has_choice(Loss) :- loss(Loss), not open_ended(Loss).
has_choice(Loss) :- loss(Loss), vague(stack(_, _)).
has_choice(Loss) :- liable(Loss, Province, Power), hides_units(Province, Power).
has_choice(Loss) :- more_than_enough(Loss, _), #count { Province, Unit : exposed(Loss, Province, Unit, _) } > 1.
has_choice(Loss) :-
    more_than_enough(Loss, 2),
    exposed(Loss, _, Unit, _),
    two_step(Unit).
duty(Clause, Power, must_lose(Power, Steps, Where), play) :-
    due(Loss, Steps),
    described(Loss, Clause, Power, Where),
    has_choice(Loss).
could_bear(Loss, Province, Power) :-
    due(Loss, _),
    liable(Loss, Province, Power),
    exposed(Loss, Province, _, _).
invalid(Clause, losses_come_first(Power, Province)) :-
    disturbs(Province, Power),
    could_bear(Loss, Province, Power),
    loss_clause(Loss, Clause).
% Nor may units be brought in to bear it.
#defined brings/3.
brings_in(Power, Unit) :- brings(_, Power, Unit).
disturbs(Province, Power) :- brings(Province, Power, _).
invalid(Clause, loss_comes_first(Power, Where)) :-
    brings(Province, Power, Unit),
    due(loss(Cause, Power, area), _),
    ground(Cause, Province),
    claims(Cause, Unit),
    described(loss(Cause, Power, area), Clause, Power, Where),
    not has_loss_to_bear(Province, Power).
sets("base.loss", Debt, 0) :-
    step(end_turn),
    owing(Loss, _),
    debt_fact(Loss, Debt).
% A loss that may or may not have been owed is not carried into the next turn either.
sets("base.loss", stack_owes(Province, Power, Cause), 0) :-
    step(end_turn),
    is_unknown(stack_owes(Province, Power, Cause)).
sets("base.loss", power_owes(Power, Cause), 0) :- step(end_turn), is_unknown(power_owes(Power, Cause)).

%% base.loss.taken
%% A stack's loss is taken all at once, and an area's one province at a time. One stack pays one loss at a time.
queued(Loss, Province) :-
    could_bear(Loss, Province, Power),
    could_bear(Other, Province, Power),
    Other < Loss.
payable(Clause, take_losses(Power, Province), Loss, Province, Steps) :-
    could_bear(Loss, Province, Power),
    not queued(Loss, Province),
    due(Loss, Steps),
    loss_clause(Loss, Clause).
grants(Clause, Action) :- payable(Clause, Action, _, _, _).
picks(Clause, Action, units, Steps, Steps) :- payable(Clause, Action, loss(_, _, in(_)), _, Steps).
picks(Clause, Action, units, 1, Steps) :- payable(Clause, Action, loss(_, _, area), _, Steps).
range(Clause, Action, units, Unit, 0, Count) :-
    payable(Clause, Action, Loss, Province, _),
    bears(Loss, Province, Unit, Count),
    Count > 0.
paying(Clause, Loss, Province, Steps) :- payable(Clause, Action, Loss, Province, Steps), step(Action).
unmet(Clause, too_few_flipped(Weaker)) :-
    paying(Clause, Loss, Province, _),
    turns_to(Loss, Unit, Weaker),
    given(units, Weaker, Lost),
    #sum { Count, worn : exposed(Loss, Province, Weaker, Count); Count, flipped : given(units, Unit, Count) } < Lost.
has_loss_to_bear(Province, Power) :- could_bear(_, Province, Power).
nothing_to_bear(Province, Power) :- step(take_losses(Power, Province)), not has_loss_to_bear(Province, Power).
unmet(Clause, owed_elsewhere(Power, Where, Province)) :-
    nothing_to_bear(Province, Power),
    due(Loss, _),
    described(Loss, Clause, Power, Where).
settles(Clause, Loss, Province, Steps) :- paying(Clause, Loss, Province, Steps), under(Clause).
% Bounded by the stack, or a list of options would ground every count of every unit in every province.
pays(Loss, Province, Unit, Count) :-
    settles(_, Loss, Province, _),
    bears(Loss, Province, Unit, Most),
    given(units, Unit, Count),
    Count <= Most.
pays(Loss, Province, Unit, Count) :-
    overridden,
    settles(_, Loss, Province, _),
    given(units, Unit, Count).
hit("base.loss", Province, Power, Unit, Count) :-
    overridden,
    nothing_to_bear(Province, Power),
    given(units, Unit, Count).
sets(Clause, Debt, 0) :- settles(Clause, Loss, _, _), debt_fact(Loss, Debt).
then(Clause, 1, levy_rest(Cause, Power, Rest)) :-
    settles(Clause, loss(Cause, Power, area), _, Steps),
    Rest = 1..Steps - 1,
    #sum { Count, Unit : given(units, Unit, Count) } = Steps - Rest.

%% base.loss.elsewhere
%% Where the state does not show every unit that could bear a loss, the table may take it from those.
payable_elsewhere(Loss, Power) :-
    due(Loss, _),
    open_ended(Loss),
    described(Loss, _, Power, _).
first_payable_elsewhere(Clause, Loss, Power) :-
    power(Power),
    Loss = #min { Other : payable_elsewhere(Other, Power) },
    loss_clause(Loss, Clause).
grants(Clause, take_losses_elsewhere(Power)) :- first_payable_elsewhere(Clause, _, Power).
paid_elsewhere(Clause, Loss) :-
    step(take_losses_elsewhere(Power)),
    under(Clause),
    first_payable_elsewhere(Clause, Loss, Power).
sets(Clause, Debt, 0) :- paid_elsewhere(Clause, Loss), debt_fact(Loss, Debt).
refers(Clause, remove_by_hand(Power, Steps, Where)) :-
    paid_elsewhere(Clause, Loss),
    due(Loss, Steps),
    described(Loss, Clause, Power, Where).
