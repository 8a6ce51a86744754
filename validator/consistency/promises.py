"""Dead ends: a duty that cannot be met, an event that cannot end, an event that can never occur again.

These ask for a position from which *no* run leads on, which one solve cannot find. So the search proposes a
position, and a second run tries to keep the promise from there. If it can, the facts that it relied on are an
*escape*, and the search must propose a position that lacks one of them.
"""

from __future__ import annotations

from collections.abc import Mapping

from validator.consistency.unrolling import Answer, Unrolling
from validator.consistency.witness import watched
from validator.consistency.world import Cell
from validator.terms import Fn, Term, as_fn, fn

# Cells with their values, and readings with whether they are off.
Condition = tuple[Cell, Term] | tuple[Term, bool]
Cube = list[Condition]

_HORIZONS = {"duty": (1, 4), "end": (2, 5, 12), "chance": (1, 5, 12)}  # steps in which to keep a promise
_BUDGET = 3000


def literal_of(unrolling: Unrolling, step: int, condition: Condition) -> int:
    subject, value = condition
    if isinstance(subject, Cell):
        return unrolling.frames[step].state[subject][value]
    return unrolling.off[subject] if value else -unrolling.off[subject]


class Prober:
    def __init__(self, unrolling: Unrolling) -> None:
        self._runs = unrolling
        self._goals: dict[tuple[Fn, int], int] = {}

    def probe(self, promise: Fn, position: Mapping[Cell, Term], off: Term | None) -> tuple[bool | None, Cube]:
        """Whether the promise can be kept from the position (None: cannot tell), and the facts which make it so."""
        runs = self._runs
        # A duty must be met as things stand. An event may wait for any change of the board, and for time to pass.
        patient = promise.name != "duty"
        conditions: Cube = [(cell, value) for cell, value in position.items() if cell.start is not None or not patient]
        conditions += [(name, name == off) for name in runs.off]
        literals = {literal_of(runs, 0, condition): condition for condition in conditions}
        given = list(literals)
        for literal, (cell, value) in literals.items() if patient else ():
            if isinstance(cell, Cell) and cell.fact and cell.fact.type.kind == "turn" and isinstance(value, int):
                dates = runs.frames[0].state[cell]
                given.remove(literal)
                given += [-x for date, x in dates.items() if not isinstance(date, int) or date > value]
        answer = Answer()
        for horizon in _HORIZONS[promise.name]:
            goal = self._kept_within(promise, horizon)
            answer = runs.solve([*given, goal], watched(runs, horizon - 1), _BUDGET)
            if answer.found:
                return True, self._escape(answer, goal, horizon, literals)
        if answer.core is None:
            return None, conditions
        return False, [c for x, c in literals.items() if x in answer.core or x not in given]

    def _kept_within(self, promise: Fn, horizon: int) -> int:
        runs = self._runs
        while len(runs.frames) < horizon:
            runs.extend()
        if (promise, horizon) not in self._goals:
            kept = ([runs.frames[at].reached, runs.at(at, fn("audit_keeps", promise))] for at in range(horizon))
            self._goals[promise, horizon] = runs.some(kept)
        return self._goals[promise, horizon]

    def _escape(self, run: Answer, goal: int, horizon: int, literals: Mapping[int, Condition]) -> Cube:
        runs = self._runs
        steps = [x if run.holds(x) else -x for at in range(horizon) for x in runs.choices(at)]
        state = runs.frames[0].state
        given = {cell for cell, _ in literals.values()}
        aged = {c for x, (c, _) in literals.items() if not run.holds(x)}
        board = [x for cell in state if cell not in given or cell in aged for x in state[cell].values() if run.holds(x)]
        own = [x for x in literals if run.holds(x)]
        core = runs.solve([-goal, *steps, *board, *own], budget=_BUDGET).core
        return [c for x, c in literals.items() if core is None or x in core or not run.holds(x)]


def subject_of(promise: Fn) -> str:
    return str(as_fn(promise).args[0])
