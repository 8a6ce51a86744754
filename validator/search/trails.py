"""Runs that have led somewhere. Most long runs are one of those with a few more steps, which a solver is slow to see."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from validator.logic.formula import Answer
from validator.logic.terms import ANY, Fn, as_fn
from validator.search.unrolling import Unrolling

Trail = tuple[Fn, ...]  # its steps, with `any` for every name


class Trails:
    def __init__(self, names: Iterable[str], known: Iterable[Trail]) -> None:
        self._names = frozenset(names)
        self.known = dict.fromkeys(known)
        self._steps: WeakKeyDictionary[Unrolling, dict[Fn, list[int]]] = WeakKeyDictionary()

    def of(self, runs: Unrolling, run: Answer, length: int) -> Trail:
        trail = []
        for frame in runs.frames[:length]:
            kinds = self._kinds(runs).items()
            trail += [kind for kind, steps in kinds if any(run.holds(frame.literals[each]) for each in steps)]
        return tuple(trail)

    def followed(self, runs: Unrolling, length: int) -> int | None:
        """A literal that holds if the run begins with so many steps of a known trail. None if none is that long."""
        starts = dict.fromkeys(trail[:length] for trail in self.known if len(trail) >= length)
        return self._along(runs, starts) if starts else None

    def shortened(self, runs: Unrolling, trail: Trail) -> int:
        """A literal that holds if the run begins with this trail, less one of its steps."""
        return self._along(runs, dict.fromkeys(trail[:at] + trail[at + 1 :] for at in range(len(trail))))

    def _along(self, runs: Unrolling, trails: Iterable[Trail]) -> int:
        kinds = self._kinds(runs)
        return runs.some(
            [
                runs.any_of(frame.literals[each] for each in kinds.get(kind, ()))
                for frame, kind in zip(runs.frames, trail, strict=False)
            ]
            for trail in trails
        )

    def _kinds(self, runs: Unrolling) -> dict[Fn, list[int]]:
        if runs not in self._steps:
            kinds = self._steps[runs] = defaultdict(list)
            for atom, number in runs.transition.choices.items():
                if atom.name == "step":
                    step = as_fn(atom.args[0])
                    kinds[Fn(step.name, tuple(ANY if each in self._names else each for each in step.args))].append(number)
        return self._steps[runs]
