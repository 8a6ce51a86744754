"""Dead ends: a duty that cannot be met, an event that cannot end, an event that can never occur again.

These ask for a position from which *no* run leads on, which one solve cannot find. So the search proposes a
position, and a second run tries to keep the promise from there. If it can, the facts that it relied on are an
*escape*, and the search must propose a position that lacks one of them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from validator.logic.formula import Answer
from validator.logic.terms import Fn, Term, fn
from validator.search.transition import GroundStep, Transition
from validator.search.unrolling import Unrolling
from validator.search.world import Cell, is_recorded

_HORIZONS = (1, 3)  # steps in which to meet a duty
_FURTHEST, _FURTHEST_IF_HEAVY = 8, 5  # and in which to keep any other promise
_BUDGET = 3000
_IN_THE_TEXT = Fn("audit_in_the_text")


@dataclass(frozen=True)
class Condition:
    """A cell has this value; or the reading `subject` is off, or is not."""

    subject: Cell | Term
    value: Term

    def literal(self, unrolling: Unrolling, step: int) -> int:
        if isinstance(self.subject, Cell):
            return unrolling.frames[step].state[self.subject][self.value]
        return unrolling.off[self.subject] if self.value else -unrolling.off[self.subject]

    @property
    def group(self) -> str:
        return self.subject.term.name if isinstance(self.subject, Cell) else ""


Cube = list[Condition]


@dataclass(frozen=True)
class Impasse:
    """Where an event is stuck, in terms that a scene with more events shares."""

    finding: str
    promise: Fn
    position: tuple[tuple[Fn, Term], ...]
    off: Term | None


class Prober:
    def __init__(self, step: GroundStep, promises: Iterable[Fn], never: Iterable[Fn]) -> None:
        endings = (fn(name, promise) for promise in promises for name in ("audit_keeps", "audit_lapses"))
        self._transition = transition = Transition(step, [_IN_THE_TEXT, *endings], never)
        self._furthest = _FURTHEST_IF_HEAVY if transition.is_heavy else _FURTHEST
        self._runs: dict[int, Unrolling] = {}  # by length: a solve costs as much as the whole unrolling is long
        self._goals: dict[tuple[Fn, int], int] = {}

    def probe(self, promise: Fn, position: Mapping[Cell, Term], off: Term | None) -> tuple[bool | None, Cube]:
        """Whether the promise can be kept from the position (None: cannot tell), and the facts which make it so."""
        # A duty must be met as things stand. An event may wait for any change of the board, and for time to pass.
        patient = promise.name != "duty"
        pinned = (cell for cell in position if not patient or (cell.start is not None and not cell.is_clock))
        conditions = [Condition(cell, position[cell]) for cell in pinned if cell in self._transition.before]
        conditions += [Condition(name, int(name == off)) for name in self._transition.off]
        for horizon in (*_HORIZONS, self._furthest) if patient else _HORIZONS:
            runs, goal = self._kept_within(promise, horizon)
            literals = {condition.literal(runs, 0): condition for condition in conditions}
            allowed = {x: _or_later(runs, each) if patient else [x] for x, each in literals.items()}
            given = [x for each in allowed.values() for x in each]
            for step in () if patient else range(horizon):
                given += [-x for x, atom in runs.choices(step).items() if atom.name == "audit_drift"]
            answer = runs.solve([*given, goal], _BUDGET)
            if answer.found:
                return True, _escape(runs, answer, goal, literals)
        if answer.core is None:
            return None, conditions
        return False, [each for x, each in literals.items() if not answer.core.isdisjoint(allowed[x])]

    def frees(self, impasse: Impasse) -> bool | None:
        """Whether there is a way out, with the events that the impasse does not know of in any state."""
        values = dict(impasse.position)
        position = {}
        for cell in self._transition.before:
            value = values.get(cell.term, None if cell.fact and is_recorded(cell.fact) else cell.start)
            if value is not None and value in cell.values:
                position[cell] = value
        return self.probe(impasse.promise, position, impasse.off)[0]

    def _kept_within(self, promise: Fn, horizon: int) -> tuple[Unrolling, int]:
        if horizon not in self._runs:
            self._runs[horizon] = Unrolling(self._transition).grown_to(horizon)
        runs = self._runs[horizon]
        if (promise, horizon) not in self._goals:
            kept, ways = [runs.at(at, fn("audit_keeps", promise)) for at in range(horizon)], []
            for at, frame in enumerate(runs.frames):
                prepared = [runs.at(each, _IN_THE_TEXT) for each in range(at) if promise.name == "duty"]
                ways.append([frame.reached, kept[at], *prepared])
                ways.append([frame.reached, runs.at(at, fn("audit_lapses", promise)), *(-x for x in kept[:at])])
            self._goals[promise, horizon] = runs.some(ways)
        return runs, self._goals[promise, horizon]


def _or_later(runs: Unrolling, condition: Condition) -> list[int]:
    """The condition, but a date may lie further back."""
    cell, value = condition.subject, condition.value
    if isinstance(cell, Cell) and cell.fact and cell.fact.type.kind == "turn" and isinstance(value, int):
        return [-x for date, x in runs.frames[0].state[cell].items() if not isinstance(date, int) or date > value]
    return [condition.literal(runs, 0)]


def _escape(runs: Unrolling, run: Answer, goal: int, literals: Mapping[int, Condition]) -> Cube:
    """Few of the conditions that, with the run's own steps and board, are enough to keep the promise."""
    steps = [x if run.holds(x) else -x for at in range(len(runs.frames)) for x in runs.choices(at)]
    pinned = {each.subject for each in literals.values()}
    own: dict[int, Condition] = {}
    board = []
    for cell, values in runs.frames[0].state.items():
        board += [x for x in values.values() if run.holds(x) and cell not in pinned]
    for literal, each in literals.items():
        values = runs.frames[0].state[each.subject] if isinstance(each.subject, Cell) else {0: literal}
        own[next(x for x in values.values() if run.holds(x))] = each
    given = [-goal, *steps, *board]
    core = runs.solve([*given, *own], budget=_BUDGET).core or frozenset(own)
    groups: dict[str, list[int]] = defaultdict(list)
    for literal, each in own.items():
        groups[each.group] += [literal] if literal in core else []
    # Collections say the most, and are the likeliest to have come along by chance.
    for group in (each for each in groups.values() if len(each) > 1):
        rest = [x for x in own if x in core and x not in group]
        core = runs.solve([*given, *rest], budget=_BUDGET).core or core
    return [each for literal, each in own.items() if literal in core]


def escaped(unrolling: Unrolling, step: int, escapes: Sequence[Cube]) -> int:
    """A literal that holds if the position before a step has one of the escapes."""
    return unrolling.some([each.literal(unrolling, step) for each in cube] for cube in escapes)
