"""Runs that have led somewhere. A long run is mostly made of those, which a solver is slow to see by itself."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from validator.logic.formula import ALWAYS, Answer
from validator.logic.terms import ANY, Fn, as_fn
from validator.search.unrolling import Unrolling

Trail = tuple[Fn, ...]  # its steps, with `any` for every name


class Trails:
    """Literals that hold if a run keeps to trails."""

    def __init__(self, runs: Unrolling) -> None:
        self._runs = runs
        names = {name for each in runs.transition.world.names.values() for name in each}
        self._steps: dict[Fn, list[int]] = defaultdict(list)
        for atom, number in runs.transition.choices.items():
            if atom.name == "step":
                step = as_fn(atom.args[0])
                self._steps[Fn(step.name, tuple(ANY if each in names else each for each in step.args))].append(number)

    def of(self, run: Answer, length: int) -> Trail:
        return tuple(
            kind
            for frame in self._runs.frames[:length]
            for kind, steps in self._steps.items()
            if any(run.holds(frame.literals[each]) for each in steps)
        )

    def starting_with(self, trails: Iterable[Trail]) -> int:
        """Any one of them."""
        return self._runs.some([self._takes(at, kind) for at, kind in enumerate(trail)] for trail in trails)

    def containing(self, trail: Trail, length: int) -> int:
        """Its steps are among the first so many, in their order."""
        runs, done = self._runs, [ALWAYS] * (length + 1)
        for place, kind in enumerate(trail):
            before, done = done, [-ALWAYS] * (length + 1)
            for at in range(place, length - len(trail) + place + 1):
                done[at + 1] = runs.any_of([done[at], runs.all_of([before[at], self._takes(at, kind)])])
        return done[length]

    def _takes(self, at: int, kind: Fn) -> int:
        return self._runs.any_of(self._runs.frames[at].literals[each] for each in self._steps.get(kind, ()))
