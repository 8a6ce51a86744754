"""One turn's steps, from several mails, in an order in which they can be played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from validator.core.effort import Budget, tracked
from validator.core.errors import InputError
from validator.core.results import Citation
from validator.referee.referee import Referee
from validator.rulebook.declarations import Action
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.steps import EVENT, Step, StepReader
from validator.turns.sources import RawStep, cautioned, origin

SECONDS = 15
_OUT_OF_TIME = "sorting ran out of time: some steps are only in phase order, and another order may make more legal"
_MOST_SECOND_TRIES = 8  # in one phase
_UNREADABLE = frozenset({Citation(clause="", message="")})


@dataclass(frozen=True, eq=False)
class _Item:
    raw_step: RawStep
    action: Action
    phases: tuple[int, ...]  # none: at any time
    after: _Item | None  # the step of its own file that it must follow

    @property
    def is_bookkeeping(self) -> bool:
        return not self.phases and "by" not in self.action.slots and self.action.verb != EVENT


_Attempt = Callable[[_Item, Position], Position | frozenset[Citation]]


@dataclass(frozen=True)
class _Round:
    """One phase, played."""

    order: list[_Item]
    illegal: list[_Item]
    left: list[_Item]
    position: Position


def sort_steps(files: Sequence[Sequence[tuple[RawStep, Step]]], position: Position) -> list[RawStep]:
    """Phase by phase, the first step that can be played goes next. A step that none makes legal keeps its place."""
    items, ends = _items(files, position)
    waiting = sorted(items, key=lambda item: not item.is_bookkeeping)
    order: list[_Item] = []
    phases = sorted({phase for item in items for phase in item.phases}) or [0]
    budget = Budget(SECONDS)

    @cache  # a second try mostly goes the way of the first
    def attempt(item: _Item, start: Position) -> Position | frozenset[Citation]:
        """Once time is up, a step is taken to stand."""
        return _attempt(item, start) if budget.allows_more() else start

    for phase in tracked("Sorting steps", phases):
        final = phase == phases[-1]
        best = _play_phase(waiting, phase, position, attempt, final=final)
        # A step may have been shut out by one that could as well have come after it.
        for item in best.illegal[:_MOST_SECOND_TRIES]:
            if item in best.illegal and len(best.order) > 1:
                # No order escapes an event that was rolled before it.
                first = [each for each in waiting[: waiting.index(item)] if each.action.verb == EVENT]
                ahead = sorted(waiting, key=lambda each: (not each.is_bookkeeping, each not in (*first, item)))
                other = _play_phase(ahead, phase, position, attempt, final=final)
                if len(other.illegal) < len(best.illegal) and not budget.ran_out:
                    best, waiting = other, ahead
        order += best.order
        waiting, position = best.left, best.position
    steps = [item.raw_step for item in order]
    if budget.ran_out:
        steps[0] = cautioned(steps[0], _OUT_OF_TIME)
    for repeat in ends[1:]:
        ends[0] = cautioned(ends[0], f"the turn ends once, though {origin(repeat) or 'another file'} ends it too")
    return [*steps, *ends[:1]]


def _items(files: Sequence[Sequence[tuple[RawStep, Step]]], position: Position) -> tuple[list[_Item], list[RawStep]]:
    rulebook = position.rulebook
    items: list[_Item] = []
    ends: list[RawStep] = []
    for steps in files:
        previous: _Item | None = None
        last_event: _Item | None = None
        ended = False
        for raw_step, step in steps:
            action = step.action
            if action.verb == "end_turn":
                if ended:
                    raise InputError(step.problem("a second turn ends here, but only one can be sorted"))
                ends.append(raw_step)
                ended = True
                continue
            phases = tuple(sorted(map(rulebook.phases.index, action.phases)))
            # The dice have fixed the order of events. A step without a phase stays behind the one before it.
            after = previous if not phases else last_event if action.verb == EVENT else None
            previous = _Item(raw_step, action, phases, after)
            last_event = previous if action.verb == EVENT else last_event
            items.append(previous)
    return items, ends


def _play_phase(items: Sequence[_Item], phase: int, position: Position, attempt: _Attempt, *, final: bool) -> _Round:
    waiting = dict.fromkeys(items)
    order: list[_Item] = []
    illegal: list[_Item] = []
    refusals: dict[_Item, list[tuple[_Item | None, frozenset[Citation]]]] = {}  # after which step, and why
    refused_here: set[_Item] = set()
    last: _Item | None = None
    while True:
        ready = [i for i in waiting if (not i.phases or phase in i.phases) and i.after not in waiting]
        for item in (each for each in ready if each not in refused_here):
            outcome = attempt(item, position)
            if isinstance(outcome, Position):
                order.append(item)
                del waiting[item]
                position, last = outcome, item
                refused_here.clear()
                break
            refused_here.add(item)
            refusals.setdefault(item, []).append((last, outcome))
        else:
            blocking = {each.after for each in waiting if phase in each.phases}
            due = [i for i in ready if final or i in blocking or i.phases[-1:] == (phase,)]
            if not due:
                return _Round(order, illegal, list(waiting), position)
            stuck = next((i for i in due if any(each.after is i for each in waiting)), due[0])
            # An illegal step has no effect, so it can stand at the first place where its fault is the real one.
            place = next(after for after, faults in refusals[stuck] if faults <= refusals[stuck][-1][1])
            at = max(order.index(each) + 1 if each in order else 0 for each in (place, stuck.after))
            while at < len(order) and order[at] in illegal and items.index(order[at]) < items.index(stuck):
                at += 1
            order.insert(at, stuck)
            illegal.append(stuck)
            del waiting[stuck]


def _attempt(item: _Item, position: Position) -> Position | frozenset[Citation]:
    """The position after the step, or its faults."""
    document, raw, where = item.raw_step
    step = StepReader(document, position).step(raw, where)
    if step is None:
        return _UNREADABLE
    try:
        referee = Referee(position)
        referee.topic = Topic()  # only the real run says what it takes on trust
        result = referee.play(step)
    except InputError:  # the real run will report it
        return _UNREADABLE
    return frozenset(result.violations) if result.verdict == "illegal" else referee.position
