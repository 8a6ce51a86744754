"""Carrying out a step: its changes, and then the steps that the rules take by themselves."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from validator.core.errors import RuleError
from validator.logic.terms import Fn, as_fn, as_int, as_str, asp, fn, has_stand_in, strings
from validator.referee.changes import Changes
from validator.referee.log import Log
from validator.referee.ruling import Ruling
from validator.solver.inquiry import Inquiry, Outlook
from validator.solver.program import automatic_facts
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.uncertainty import join
from validator.state.wording import Wording

_MOST_FACTS_TRACED = 150
MAX_AUTOMATIC_STEPS = 120  # for one step of a player's


def carry_out(ruling: Ruling, log: Log, hinges: Sequence[str] = ()) -> Position:
    """The position if the step stands. With `hinges`, what is in doubt waits for those facts and is not referred."""
    given, outlook = ruling.if_taken
    log.clashes += ruling.wording.citations(outlook.maybe("clash"))
    for caution in ruling.wording.citations(outlook.surely("warns")):
        log.caveats.warn(caution.message, caution.clause)
    if not log.tentative:
        log.applied.update(as_str(atom.args[0]) for atom in outlook.surely("applies"))
    return apply_outlook(ruling.inquiry, outlook, given, log, hinges)


def apply_outlook(
    inquiry: Inquiry, outlook: Outlook, given: Sequence[int], log: Log, hinges: Sequence[str] = ()
) -> Position:
    if log.tentative and not hinges and len(inquiry.program.facts.opened) > _MOST_FACTS_TRACED:
        hinges = log.conditions  # tracing further would take seconds, and name the same facts again
    changes = Changes(inquiry, outlook, given, log, hinges)
    position, topic = changes.after, inquiry.program.topic
    topic = topic._replace(occasions=topic.occasions - {"options"})
    follow_ons: dict[Fn, list[Fn]] = {}
    for atom in sorted(outlook.maybe("then"), key=lambda atom: as_int(atom.args[1])):
        follow_ons.setdefault(as_fn(atom.args[2]), []).append(atom)
    for action, atoms in follow_ons.items():
        if any(atom in outlook.certain for atom in atoms) and not has_stand_in(action):
            position = take_automatic(position, action, topic, log)
            continue

        def take(start: Position, action: Fn = action) -> Position:
            return take_automatic(start, action, topic, log)

        clause, told = as_str(atoms[0].args[0]), len(log.effects)
        position = perhaps(position, take, changes.hinges(clause), log)
        if len(log.effects) > told and not hinges:
            task = Wording(position).reason(fn("settle_whether", fn("summary", clause)))
            log.refer(position, clause, task, changes.hinges(clause))
    return position


def perhaps(position: Position, happening: Callable[[Position], Position], hinges: Sequence[str], log: Log) -> Position:
    """The position when something may or may not have happened."""
    outer = log.tentative, log.conditions
    log.tentative, log.conditions = True, (*log.conditions, *hinges)
    try:
        return join(position, happening(position), hinges)
    finally:
        log.tentative, log.conditions = outer


def take_automatic(position: Position, action: Fn, topic: Topic, log: Log) -> Position:
    log.automatic_steps += 1
    if log.automatic_steps > MAX_AUTOMATIC_STEPS:
        raise RuleError(f"the rules keep taking steps by themselves; the latest is {asp(action)}")
    topic = topic.including("step", action.name, names=frozenset(strings(action)))
    ruling = Ruling(position, topic, automatic_facts(action))
    log.caveats.rests_on(ruling.doubts(), position)
    return carry_out(ruling, log)
