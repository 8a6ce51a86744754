"""Moving through the phases of a turn, and from one turn to the next."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from validator.logic.terms import ANY, FALSE, TRUE, Fn, as_fn, as_int, fn
from validator.referee.consequences import apply_outlook, take_automatic
from validator.referee.log import Log
from validator.referee.observation import Duty, observe, tell_news
from validator.referee.referrals import facts_in_doubt
from validator.rulebook.declarations import Action
from validator.rulebook.rulebook import START
from validator.rulebook.vocabulary import CONSEQUENCES, names_of
from validator.solver.granting import grantable
from validator.solver.inquiry import Inquiry, Outlook
from validator.solver.program import Program, free_step_facts
from validator.solver.selection import Topic, select
from validator.state.cells import Unknown, alternatives, one_of
from validator.state.position import Position
from validator.state.uncertainty import join, supposing
from validator.state.wording import Reason


class Arrival(NamedTuple):
    position: Position
    blocked: bool = False  # by a duty, short of the phase


def phase_indexes(position: Position) -> list[int]:
    """Where the clock may be: in more than one phase after an undecided step."""
    phases = position.rulebook.phases
    return sorted(phases.index(as_fn(each).name) for each in alternatives(position.value("phase")) or ())


def phase_for(action: Action, position: Position) -> str | None:
    """The first of the action's phases that is not over; failing that, its last."""
    order = position.rulebook.phases
    phases = sorted(action.phases, key=order.index)
    now = phase_indexes(position)[-1]
    return next((phase for phase in phases if order.index(phase) >= now), phases[-1] if phases else None)


def advance(position: Position, phase: str | None, topic: Topic, log: Log, *, excusing: bool = False) -> Arrival:
    """Move the clock forward to a phase, doing on the way what the rules do by themselves."""
    target = position.rulebook.phases.index(phase) if phase else 1
    cell = position.value("phase")
    if not isinstance(cell, Unknown):
        return _advance(position, target, topic, log, excusing=excusing)
    if phase_indexes(position)[0] >= target:
        return Arrival(position)
    branches = [supposing(position, "phase", each) for each in cell.options or ()]
    if not excusing and all(_advance(each, target, topic, Log(log.caveats)).blocked for each in branches):
        return Arrival(position, blocked=True)
    outer, log.tentative = log.tentative, True
    arrived: list[Position] = []
    meeting = min(target, phase_indexes(position)[-1])  # beyond it, all pass through the same phases
    for branch in branches:
        branch.journal = arrived[-1].journal if arrived else branch.journal
        arrived.append(_advance(branch, meeting, topic, log, excusing=excusing, hinges=cell.hinges).position)
    log.tentative = outer
    joined = reduce(lambda first, second: join(first, second, cell.hinges), arrived)
    return _advance(joined, target, topic, log, excusing=excusing)


def _advance(
    position: Position,
    target: int,
    topic: Topic,
    log: Log,
    *,
    excusing: bool = False,
    hinges: tuple[str, ...] | None = None,
) -> Arrival:
    """`hinges`: the position is only one of those possible, so none of its duties is certain."""
    phases = position.rulebook.phases
    for at in range(phase_indexes(position)[0], target):
        while duty := _next_duty(position, at, topic):
            if duty.certain and hinges is None and not excusing:
                return Arrival(position, blocked=True)
            # A phase that was over when the state was typed has had what it may have been owed.
            if not excusing and (duty.certain or duty.phase == phases[at]):
                log.phase = phases[at]
                position = _leave_to_the_table(position, duty, (*duty.hinges, *(hinges or ())), topic, log)
                log.phase = None
            position = position.copy()
            position.put(position.rulebook.facts["excused"], (duty.clause,), TRUE)
        position = _cross(position, "leaving", phases[at], topic, log).copy()
        position.store("phase", (), Fn(phases[at + 1]))
        position = _cross(position, "entering", phases[at + 1], topic, log)
    return Arrival(position)


def _next_duty(position: Position, at: int, topic: Topic) -> Duty | None:
    phases = position.rulebook.phases
    due = [duty for duty in observe(position, topic).duties if phases.index(duty.phase) <= at]
    return max(due, key=lambda duty: duty.certain, default=None)


def acts_on(position: Position, edge: str, phase: str, topic: Topic) -> bool:
    return any(module.acts_on(edge, phase) for module in select(position, Topic(whole=topic.whole)).modules)


def _cross(position: Position, edge: str, phase: str, topic: Topic, log: Log) -> Position:
    if phase == START or not acts_on(position, edge, phase, topic):
        return position
    general = topic._replace(occasions=topic.occasions & {"doubts"}, names=frozenset())
    log.phase = phase
    after = take_automatic(position, fn(edge, Fn(phase)), general, log)
    tell_news(position, after, topic, log)
    log.phase = None
    return after


def _leave_to_the_table(position: Position, duty: Duty, hinges: tuple[str, ...], topic: Topic, log: Log) -> Position:
    """Refer a duty that may not exist, and blur whatever meeting it might have changed."""
    listing = Topic(frozenset({"step", "options"}), whole=topic.whole)
    every = (each for each in position.rulebook.actions.values() if duty.phase in (each.phases or [duty.phase]))
    actions = dict.fromkeys(grantable(position, listing, every, {duty.clause}))
    program = Program(
        position, listing, free_step_facts(actions), ("choosing", "stands", "under", *names_of(CONSEQUENCES))
    )
    inquiry = Inquiry(program, CONSEQUENCES)
    meeting = [inquiry.literal(atom) for atom in (Fn("choosing"), Fn("stands"), fn("under", duty.clause))]
    written = len(log.writes)
    if inquiry.example(meeting) is not None:
        outlook = Outlook(frozenset(), inquiry.outlook(*meeting).possible)
        position = apply_outlook(inquiry, outlook, meeting, log, hinges or (duty.clause,))
    position = position.copy()
    awaits = facts_in_doubt(log.writes[written:], position)
    for task in duty.tasks:
        log.refer(position, duty.clause, Reason(task.message, task.reason or "", task.arguments), hinges, awaits)
    return position


def next_turn(position: Position) -> Position:
    following, facts = position.copy(), position.rulebook.facts
    following.now += 1
    following.restated = frozenset()
    if turns := alternatives(position.value("turn")):
        following.store("turn", (), one_of(as_int(turn) + 1 for turn in turns))
    following.store("phase", (), Fn(START))
    following.put(facts["excused"], (ANY,), FALSE)
    following.touch()
    return following
