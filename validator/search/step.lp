% One step of a run, for the audit. The position (value/2, audit_queued/3) and the step are free. The game's own
% rules judge the step, and this file does what the referee does next: it keeps the clock, queues follow-on steps
% and applies the changes. Only the form of a step is a constraint, so a position and a step always have one model.

diagnosing.
#external value(Cell, Value) : audit_cell(Cell, Domain), audit_domain(Domain, Value), not audit_flag(Cell). [free]
#external value(Cell, true) : audit_flag(Cell). [free]
audit_cell(Cell) :- audit_cell(Cell, _).

#external audit_off(Name) : audit_switchable(Name). [free]
reading(Name, Choice) :- audit_reading(Name, Choice), not audit_off(Name).
reading(Name, literal) :- audit_off(Name).

% The step.

#external step(Action) : audit_open(Action). [free]
#external step(Action) : audit_hook(_, Action). [free]
:- #count { Action : step(Action) } > 1.
do(@name(Action)) :- step(Action).

#external given(Slot, Value) : audit_tried(_, Slot, Value). [free]
#external given(Slot, Key, Value) : audit_tried(_, Slot, Key, Value). [free]

audit_fits(Slot, Value) :- do(Verb), audit_tried(Verb, Slot, Value).
audit_fits(Slot, Value) :- do(Verb), audit_numeric(Verb, Slot, Low, High), given(Slot, Value), Low <= Value <= High.
audit_fits(Slot, Key, Value) :- do(Verb), audit_tried(Verb, Slot, Key, Value).
audit_fits(Slot, Key, Value) :-
    do(Verb), audit_numeric(Verb, Slot, Key, Low, High), given(Slot, Key, Value), Low <= Value <= High, Value != 0.
:- given(Slot, Value), not audit_fits(Slot, Value).
:- given(Slot, Key, Value), not audit_fits(Slot, Key, Value).
:- filled(Slot, Key), #count { Value : given(Slot, Key, Value) } > 1.
:- do(Verb), audit_single(Verb, Slot), #count { Value : given(Slot, Value) } > 1.
:- do(Verb), audit_sequence(Verb, Slot, _), filled(Slot, Key), Key > 1, not filled(Slot, Key - 1).
mentions(Slot) :- filled(Slot).
mentions(Slot) :- do(Verb), audit_required(Verb, Slot), not automatic.

audit_amiss :- automatic, filled(_).
audit_amiss :- do(Verb), audit_single(Verb, Slot), mentions(Slot), not filled(Slot).
audit_amiss :- do(Verb), audit_sequence(Verb, Slot, Length), Length > 0, mentions(Slot), not filled(Slot, Length).

% The base game may change a fact of the whole board unseen, which the game master then reports.
#external audit_drift(Cell, Value) : audit_drifts(Cell), audit_cell(Cell, Domain), audit_domain(Domain, Value). [free]
:- #count { Cell, Value : audit_drift(Cell, Value) } > 1.
audit_drifting :- audit_drift(_, _).
:- audit_drifting, not step(set).
:- step(set), not audit_drifting.
permits("kernel.set") :- step(set).

% The clock has three ticks to a phase: entering it, being in it, leaving it. The seat is the phase of the last
% step that a player took. A hook is a tick at which some rule acts. While the referee would load that
% rule, the hook is awake. It cannot be passed without a step if that step would stir anything. transition.py
% defines audit_would_stir, as a copy of audit_stirs with the hook for its step.

#external audit_would_stir(Tick, Action) : audit_hook(Tick, Action). [free]
audit_stirs :- changed(_).
audit_stirs :- gains(_, _, _, _).
audit_stirs :- then(_, _, _).
audit_stirs :- not verdict(legal).
audit_stirs :- audit_overdue.

audit_busy :- audit_queued(_, _, _).
audit_at_hook(Tick) :- step(Action), audit_hook(Tick, Action), not audit_busy.
automatic :- audit_busy.
automatic :- audit_at_hook(_).
audit_seated(Place) :- do(Verb), value(audit_seat, Seat), audit_place(Verb, Seat, Place), not automatic.
moment(Verb, Phase) :- do(Verb), audit_phased(Verb), audit_seated(Place), phase_order(Phase, Place).

audit_tick(Tick) :- audit_at_hook(Tick).
audit_tick(3 * Place + 1) :- audit_seated(Place).
audit_tick(Tick) :- audit_busy, value(audit_clock, Tick).
phase(Phase) :- audit_tick(Tick), phase_order(Phase, Tick / 3).

audit_ahead(Tick) :- value(audit_clock, Tick - 1), audit_domain(audit_clock, Tick).
audit_ahead(Tick + 1) :- audit_ahead(Tick), audit_domain(audit_clock, Tick + 1).
audit_beyond(Tick + 1) :- audit_ahead(Tick), audit_awake(Tick), audit_would_stir(Tick, _).
audit_beyond(Tick + 1) :- audit_beyond(Tick), audit_domain(audit_clock, Tick + 1).
audit_within_reach(Tick) :- audit_ahead(Tick), not audit_beyond(Tick).
audit_within_reach(Tick) :- value(audit_clock, Tick), Tick \ 3 = 1.
audit_amiss :- audit_at_hook(Tick), not audit_awake(Tick).
audit_due(Place) :- owes(_, Phase), phase_order(Phase, Place).
audit_timely :- audit_tick(Tick), audit_within_reach(Tick), not audit_busy.
audit_timely :- step(Action), audit_next(_, Action).
audit_overdue :- audit_at_hook(Tick), audit_due(Place), Tick >= 3 * Place + 2.
audit_amiss :- audit_overdue.

% Follow-on steps run depth first. Each level of the queue holds those of one step.

audit_level(Level) :- audit_queued(Level, _, _).
audit_top(Level) :- audit_level(Level), not audit_level(Level + 1).
audit_waiting(Order, Action) :- audit_top(Level), audit_queued(Level, Order, Action).
audit_waiting(Order) :- audit_waiting(Order, _).
audit_first(Order) :- audit_waiting(Order), not audit_waiting(Sooner) : audit_waiting(Sooner), Sooner < Order.
audit_behind(Order, Action) :- audit_waiting(Order, Action), audit_waiting(Order, Other), Other < Action.
audit_next(Order, Action) :- audit_first(Order), audit_waiting(Order, Action), not audit_behind(Order, Action).

audit_stays(Level, Order, Action) :- audit_queued(Level, Order, Action), not audit_top(Level).
audit_stays(Level, Order, Action) :- audit_queued(Level, Order, Action), not step(Action).
audit_kept(0).
audit_kept(Level) :- audit_stays(Level, _, _).
audit_requeued(Level, Order, Action) :- audit_stays(Level, Order, Action).
audit_requeued(Level + 1, Order, Action) :-
    then(_, Order, Action), audit_kept(Level), not audit_kept(Level + 1), Level < 3.
audit_lost :- then(_, _, _), audit_kept(3).
audit_goes_on :- audit_requeued(_, _, _).
audit_new_turn :- audit_tick(Tick), audit_last_tick(Tick), not audit_goes_on.

audit_lands(audit_clock, Tick) :- audit_tick(Tick), not audit_new_turn.
audit_lands(audit_seat, Place) :- audit_seated(Place), not audit_new_turn.
audit_lands((audit_clock; audit_seat), 1) :- audit_new_turn.

% The changes. audit_lands/2 gives the new value of each cell that has one.

% A fact that becomes unknown may as well keep its value.
audit_writes(Fact, Value) :- becomes(_, Fact, Value), Value != unknown.
audit_exact(Cell) :- audit_writes(Cell, _), audit_cell(Cell).
audit_set(Cell, Value) :- audit_writes(Cell, Value), audit_cell(Cell).
audit_set(Cell, Value) :- audit_blanket(Cell, Value), not audit_exact(Cell).
audit_set(Cell, Value) :- audit_drift(Cell, Value).
audit_set(Cell, Default) :- audit_column(Cell, Row, Default), audit_set(Row, false), not audit_exact(Cell).
audit_rowless(Cell) :- audit_field(Cell, Row), audit_set(Row, false).
audit_rowless(Cell) :- audit_field(Cell, Row), not value(Row, true), not audit_set(Row, true).
audit_is_set(Cell) :- audit_set(Cell, _).

% A number that falls between the values that are tried goes to the nearest.
audit_summed(Cell) :- gains(_, Cell, _, _), audit_cell(Cell, Domain), audit_limits(Domain, _, _).
audit_summed(Cell) :-
    audit_set(Cell, Value), audit_cell(Cell, Domain), audit_limits(Domain, _, _), not audit_domain(Domain, Value).
audit_base(Cell, Value) :- audit_summed(Cell), audit_set(Cell, Value), Value != none.
audit_base(Cell, Value) :- audit_summed(Cell), value(Cell, Value), Value != none, not audit_is_set(Cell).
audit_based(Cell) :- audit_base(Cell, _).
audit_from(Cell, Value) :- audit_base(Cell, Value).
audit_from(Cell, 0) :- audit_summed(Cell), not audit_based(Cell).
% The old value stays out of the sum, where it would be added to all the others that the cell might have had.
% All gains from one cut to the next lead to the same results.
audit_gains(Cell, Cut) :-
    audit_cell(Cell, Domain), audit_cut(Domain, Cut, _),
    #sum { Amount, Clause, Tag : gains(Clause, Cell, Amount, Tag) } >= Cut.
audit_gain(Cell, Cut) :-
    audit_gains(Cell, Cut), audit_cell(Cell, Domain), audit_cut(Domain, Cut, Next), not audit_gains(Cell, Next).
audit_total(Cell, Value + Gain) :- audit_from(Cell, Value), audit_gain(Cell, Gain).
audit_result(Cell, Value) :-
    audit_total(Cell, Total), audit_cell(Cell, Domain), audit_span(Domain, Value, From, To), From <= Total < To.
audit_result(Cell, Value) :-
    audit_set(Cell, Value), audit_cell(Cell, Domain), audit_domain(Domain, Value), not audit_summed(Cell).
audit_has_result(Cell) :- audit_result(Cell, _).
audit_overflows(Cell) :- audit_summed(Cell), not audit_has_result(Cell), not audit_rowless(Cell).
audit_overflows(Cell) :-
    audit_set(Cell, Value), audit_cell(Cell, Domain), audit_closed(Domain), not audit_domain(Domain, Value).
audit_lost :- audit_overflows(_).
audit_lost :- audit_set(Cell, Value), audit_cell(Cell, Domain), not audit_domain(Domain, Value), not audit_summed(Cell).

% A step that the referee would let stand, and that a run cannot follow. No proof holds where one can be reached.
audit_preset(Cell, Value) :- presets(_, Cell, Value), audit_cell(Cell), not decreed(Cell), Value != unknown.
audit_torn :- audit_preset(Cell, _), #count { Value : audit_preset(Cell, Value) } > 1.
audit_astray :- audit_stands, not clashing, audit_torn.
audit_astray :- audit_stands, not clashing, audit_lost, not audit_overflows(Cell) : audit_overflows(Cell).

% The present turn keeps its number, so a new turn moves every other one back.
audit_lands(Cell, Value) :- audit_result(Cell, Value), not audit_dated(Cell).
audit_dating(Cell, Value) :- audit_dated(Cell), audit_result(Cell, Value).
audit_dating(Cell, Value) :- audit_dated(Cell), value(Cell, Value), not audit_has_result(Cell).
audit_lands(Cell, Value) :- audit_dating(Cell, Value), not audit_new_turn.
audit_lands(Cell, Older) :- audit_dating(Cell, Value), audit_new_turn, audit_older(Value, Older).
audit_lands(turn, Turn + 1) :- audit_new_turn, value(turn, Turn), audit_domain(turn, Turn + 1).

% What the search looks for.

counting_disputes.
audit_decreed(Fact, Value) :- decrees(_, Fact, Value).
audit_dispute(Fact) :- stands, decreed(Fact), #count { Value : audit_decreed(Fact, Value) } > 1.
audit_decrees(Clause, Fact) :- decrees(Clause, Fact, _), audit_dispute(Fact).
conflict(Clause, Clause, @topic(Fact)) :- audit_decrees(Clause, Fact).

audit_absurd :- impossible(_, _).
audit_judged :- audit_timely, not audit_amiss, not audit_absurd.
audit_stands :- audit_judged, stands.
audit_legal :- audit_stands, not clashing, not audit_lost.
audit_at_rest :- not audit_busy, not audit_absurd.

audit_goal(flaw(conflict, Clause, Other, @topic(Reason))) :- audit_stands, conflict(Clause, Other, Reason), Clause <= Other.
audit_goal(flaw(conflict, Other, Clause, @topic(Reason))) :- audit_stands, conflict(Clause, Other, Reason), Other < Clause.
audit_goal(flaw(gap, Clause, Clause, @topic(Reason))) :- audit_stands, gap(Clause, Reason).
audit_goal(flaw(broken, Clause, Clause, @topic(Reason))) :- audit_stands, breaks(Clause, Reason).
audit_pushes(Clause, Cell) :- audit_overflows(Cell), gains(Clause, Cell, _, _).
audit_pushes(Clause, Cell) :- audit_overflows(Cell), becomes(Clause, Cell, _).
audit_goal(flaw(broken, Clause, Clause, @topic(Cell))) :-
    audit_stands, not clashing, audit_pushes(Clause, Cell),
    not audit_pushes(Other, Cell) : audit_pushes(Other, Cell), Other < Clause.
audit_absurdity(Clause, Reason) :- impossible(Clause, Reason).
audit_goal(absurd(Clause, @topic(Reason))) :- audit_absurdity(Clause, Reason).

audit_heard(Clause) :- applies(Clause).
audit_heard(Clause) :- holds(Clause, _).
audit_heard(Clause) :- owes(Clause, _).
audit_heard(Clause) :- invalid(Clause, _).
audit_heard(Clause) :- grounds(Clause, _).
audit_heard(Clause) :- tested(Event), bars(Clause, Event, _, _).
audit_heard(Clause) :- warns(Clause, _).
audit_heard(Clause) :- becomes(Clause, _, _), stands.
audit_heard(Clause) :- refuses(Clause, Reason), unmet(Clause, Reason), audit_only_refuses(Clause).
audit_goal(heard(Clause)) :- audit_judged, audit_heard(Clause), audit_enforced(Clause).

% A promise is something that a position must always leave a way to keep.

audit_promise(duty(Clause)) :-
    audit_at_rest, owes(Clause, Phase), phase_order(Phase, Place),
    audit_within_reach(3 * Place + 1), not audit_due(Sooner) : audit_due(Sooner), Sooner < Place.
% The likeliest dead end, and so the first to be looked for: the clause demands something and grants nothing.
audit_granting(Clause) :- grants(Clause, _).
audit_suspect(duty(Clause)) :- audit_promise(duty(Clause)), not audit_granting(Clause).
audit_owing(Clause) :- owes(Clause, _).
audit_keeps(duty(Clause)) :- audit_stands, under(Clause), audit_may_owe(Clause).
audit_lapses(duty(Clause)) :- audit_may_owe(Clause), not audit_owing(Clause).
% A step of the base game may end a duty. The text cannot count on one to provide the means for it.
audit_in_the_text :- under(Clause), audit_enforced(Clause).
audit_in_the_text :- automatic.
audit_in_the_text :- do(event).

audit_turn_opens :- value(audit_clock, 1), not audit_owing(Clause) : audit_owing(Clause).
audit_lasting(Event) :- in_force(Clause, _, for_good), audit_part_of(Clause, Event).
audit_waits(Event, (running; armed)) :- audit_own(Event).
audit_promise(end(Event, Status)) :-
    audit_at_rest, audit_turn_opens, audit_waits(Event, Status), status(Event, Status), not audit_lasting(Event).
audit_keeps(end(Event, Status)) :- audit_waits(Event, Status), audit_lasting(Event).
audit_keeps(end(Event, Status)) :-
    audit_waits(Event, Status), audit_stands, becomes(_, status(Event), New), New != Status.
audit_ender(Clause, Event) :- ends(Clause, Event).

audit_put_off(Event) :- audit_own(Event), bars(_, Event, reroll, _), not exhausted(Event).
audit_promise(chance(Event)) :- audit_at_rest, audit_turn_opens, audit_put_off(Event).
audit_keeps(chance(Event)) :- audit_own(Event), not audit_put_off(Event).

#show.
#show value/2. #show step/1. #show given/2. #show given/3. #show automatic/0.
#show audit_off/1. #show audit_drift/2. #show audit_queued/3. #show audit_requeued/3. #show audit_lands/2.
#show audit_would_stir/2. #show audit_stirs/0. #show audit_astray/0. #show audit_absurdity/2.
#show audit_legal/0. #show audit_absurd/0. #show audit_goal/1. #show audit_promise/1. #show audit_keeps/1.
#show audit_lapses/1. #show audit_in_the_text/0. #show audit_suspect/1. #show audit_ender/2. #show audit_dispute/1.
