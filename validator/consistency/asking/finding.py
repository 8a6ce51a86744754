"""Looking for runs that meet the goals, the shortest first."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator, Mapping

from validator.consistency.asking.goals import STEP
from validator.consistency.asking.staging import Staging, asked
from validator.logic.formula import Answer
from validator.logic.terms import Fn, Term, fn, strings
from validator.search.unrolling import Unrolling
from validator.search.witness import Run
from validator.search.world import Cell

_BUDGET = 20_000  # the solver's conflicts, for one length
_BARE_WORK = 25_000_000  # its propagations
_RUNS_OF_ONE_LENGTH = 3
_LEFTOVER, _BUSY = asked("leftover"), asked("busy")


class Finding:
    """`steps` and `stopped` say how far it came. On a bare stage it gives up where it gets hard."""

    def __init__(self, staging: Staging, *, leftovers: bool) -> None:
        self._work = _BARE_WORK if staging.stage.bare else -1
        self._staging, self.stage = staging, staging.stage
        self._runs = runs = Unrolling(staging.transition)
        self.steps, self.stopped = 0, "longer runs were not searched"
        opening, state = dict(staging.opening()), runs.frames[0].state
        self._facts = staging.fact_goals()
        # A goal is to be brought about, and not supposed, if the scene can do that at all.
        changing = staging.transition.after.keys()
        unmet = [
            -state[cell][value]
            for cell, value in (self._facts or {}).items()
            if len(opening.get(cell, cell.values)) > 1 and changing & set(staging.transition.before[cell].values())
        ]
        known = (runs.any_of(state[cell][value] for value in some) for cell, some in opening.items())
        runs.from_start = runs.all_of([*known, *unmet, *([] if leftovers else [-runs.at(0, _LEFTOVER)])])
        runs.add([runs.from_start])
        self._length = 0
        self._closing = runs.false  # the last player's step is followed only by what the rules do by themselves
        self._amiss = runs.false  # a report has put on the board what cannot be there

    @property
    def hopeless(self) -> bool:
        """Whether no step of this scene meets one of the goals, in any position."""
        return any(self._runs.at(0, fn("ask", mark)) == self._runs.false for mark in self._staging.marks.values())

    def give_up(self, why: str) -> None:
        self.stopped, self._length = why, sys.maxsize

    def runs(self, most_steps: int, deadline: float) -> Iterator[Run]:
        """Goes on from the length that it had reached. The caller has rejected each run after which it asks again."""
        runs = self._runs
        if self._facts is None or self.hopeless:
            return self.give_up("the search has no step that meets the goals")
        while (last := self._length) < most_steps:
            if time.monotonic() > deadline:
                return self.give_up("the time was up")
            target = self._one_step_longer(self._facts)
            for _ in range(_RUNS_OF_ONE_LENGTH):
                if not (answer := runs.solve([target], _BUDGET, self._work)).found:
                    break
                yield self._plainest(last, target, answer)
                self.stopped = "the referee refused the runs that were found"
                steps = (x for at in range(last + 1) for x, atom in runs.choices(at).items() if atom.name == "step")
                target = runs.all_of([target, -runs.all_of(filter(answer.holds, steps))])
            if not answer.refuted and not answer.found:
                self.stopped = "longer runs were searched only in part"
            if 0 < self._work < runs.work:
                return None
            self.steps += answer.refuted and self.steps == last
        return None

    def _plainest(self, last: int, target: int, answer: Answer) -> Run:
        """If one as short exists, a run that names only those whom the facts that are asked for concern."""
        runs, stage = self._runs, self._staging.stage
        named = {value for _, value in stage.goals.values()}.union(stage.events)
        named.update(value for cell in self._facts or () for value in stage.known(cell) or ())
        others = [-x for at in range(last + 1) for x, atom in runs.choices(at).items() if set(strings(atom)) - named]
        plain = runs.solve([target, *others], _BUDGET // 20) if self._facts else answer
        return Run(runs, last, target, plain if plain.found else answer)

    def _one_step_longer(self, facts: Mapping[Cell, Term]) -> int:
        """The literal for: the run meets the goals here. Any follow-on steps that are left are the referee's."""
        runs, staging, last = self._runs, self._staging, self._length
        self._length += 1
        end = runs.grown_to(last + 2).frames[last + 1]
        own = runs.at(last, asked("step")) if STEP in staging.marks else -runs.at(last, Fn("automatic"))
        self._closing = runs.some([[own], [self._closing, runs.at(last, _BUSY)]])
        reports = [x for x, atom in runs.choices(last).items() if atom == fn("step", Fn("set"))]
        self._amiss = runs.some([[self._amiss], *([x, runs.at(last + 1, _LEFTOVER)] for x in reports)])
        met = [*(staging.met(end, goal) for goal in staging.marks), *(end.state[c][v] for c, v in facts.items())]
        return runs.all_of([self._closing, -self._amiss, end.reached, *met])
