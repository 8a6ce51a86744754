"""Runs from a free board and an empty event record, one step longer at a time, and how the solver's effort is spent."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import product

from validator.logic.formula import ALWAYS, Answer
from validator.search.goals import Goal, Hit, by_topic
from validator.search.trails import Trail, Trails
from validator.search.transition import Transition
from validator.search.unrolling import Unrolling
from validator.search.witness import Run

_SHORT_RUN, _LONG_RUN = 5, 9  # steps
_LONGEST_DETOUR = 6
_WORK = 8_000_000  # the solver's propagations, for one question
_ALONG_TRAILS = {1: 0.5, 3: 0.4}  # by the steps that are new: the share of that work
_BY_DETOURS = 2.5
_HARD = 5  # for all the flaws on which the solver has given up before
_RESTS = (3, 2, 2, 0)  # the lengths to the next attempt, after each timeout; the last is the end of hope


class Pursuit:
    """`lighter` may give a smaller transition for the long runs. `trails` are known from elsewhere."""

    def __init__(
        self, transition: Transition, lighter: Callable[[Transition], Transition | None], trails: Iterable[Trail]
    ) -> None:
        self.steps = 0
        self.gave_up_at: int | None = None  # the first length that was not searched through
        self._lighter = lighter
        self._known = dict.fromkeys(trails)
        self._followed: set[tuple[Trail, int]] = set()
        self._waiting: dict[Goal, None] = {}
        self._timeouts: Counter[Goal] = Counter()
        self._rests_until: Counter[Goal] = Counter()
        self._run_on(transition)

    def _run_on(self, transition: Transition) -> None:
        self.runs = Unrolling(transition)
        self.runs.add([self.runs.from_start])
        self._trails = Trails(self.runs)

    @property
    def weight(self) -> int:
        """The rules in each step of a run."""
        return self.runs.transition.weight

    @property
    def exhaustive_steps(self) -> int:
        return self.gave_up_at - 1 if self.gave_up_at else self.steps

    def is_hopeful(self, goal: Goal) -> bool:
        """Any other is only sought along trails."""
        return self._timeouts[goal] < len(_RESTS)

    def deepen(self) -> None:
        self.steps += 1
        if self.steps == _SHORT_RUN + 1 and (light := self._lighter(self.runs.transition)):
            self._run_on(light)
            self.gave_up_at = self.gave_up_at or self.steps
        self.runs.grown_to(self.steps)

    def solve(self, target: int, effort: float = 1) -> Answer:
        return self.runs.solve([target], work=int(_WORK * effort))

    def hits(self, goals: Sequence[Goal], *, last_chance: bool) -> Iterator[Hit]:
        """The goals that a run of the present length meets, each once, and those that new trails lead to.

        The lengths just short of a goal's shortest run are the hardest, so a flaw on which the solver gives up rests
        for some lengths. A run can idle, and a longer one misses nothing.
        """
        self._waiting = dict.fromkeys(goals)
        yield from self._along_trails()
        yield from self._by_detours()
        for kind in self._kinds():
            awake = [g for g in kind if self.is_hopeful(g) and (last_chance or self._rests_until[g] <= self.steps)]
            hard = [goal for goal in awake if self._timeouts[goal] and not goal.is_hearing]
            topics = by_topic(hard)
            batches = [(each, max(1, _HARD / len(topics))) for each in topics]
            for batch, effort in ([goal for goal in awake if goal not in hard], 1), *batches:
                if not (yield from self._seek(batch, self.steps, ALWAYS, effort)):
                    self.gave_up_at = self.gave_up_at or self.steps
                    for goal in batch:
                        self._rests_until[goal] = self.steps + (1 if goal.is_hearing else _RESTS[self._timeouts[goal]])
                        self._timeouts[goal] += 1
        yield from self._along_trails()

    def _kinds(self) -> list[list[Goal]]:
        """Most clauses can be heard, and most flaws that are left cannot be reached, so the two are sought apart."""
        return [[goal for goal in self._waiting if goal.is_hearing == wanted] for wanted in (True, False)]

    def _along_trails(self) -> Iterator[Hit]:
        """Add a few steps to each beginning of a trail, once."""
        for length, (new, effort) in product(range(_SHORT_RUN + 1, self.steps + 1), _ALONG_TRAILS.items()):
            while starts := [
                start
                for start in dict.fromkeys(trail[: length - new] for trail in self._known)
                if len(start) == length - new and (start, new) not in self._followed
            ]:
                self._followed.update((start, new) for start in starts)
                for batch in self._kinds():
                    yield from self._seek(batch, length, self._trails.starting_with(starts), effort)

    def _by_detours(self) -> Iterator[Hit]:
        """Put a few steps into a long trail."""
        runs, last = self.runs, self.steps - 1
        hinted = [g for g in self._waiting if _LONG_RUN <= len(g.hint) < last <= len(g.hint) + _LONGEST_DETOUR]
        ways = ([self._trails.containing(goal.hint, last), *goal.conditions(runs, last)] for goal in hinted)
        yield from self._seek(hinted, self.steps, runs.some(ways), _BY_DETOURS)

    def _seek(self, batch: Sequence[Goal], length: int, way: int, effort: float) -> Generator[Hit, None, bool]:
        """Returns whether it is proved that no such run meets the rest of the batch."""
        runs, waiting = self.runs, self._waiting
        targets = {goal: runs.all_of(goal.conditions(runs, length - 1)) for goal in waiting}
        while left := [targets[goal] for goal in batch if goal in waiting]:
            if not (answer := self.solve(runs.all_of([way, runs.any_of(left)]), effort)).found:
                return answer.refuted
            for goal in [goal for goal in waiting if answer.holds(targets[goal])]:
                del waiting[goal]
                hit = self._shortened(Hit(goal, length - 1, targets[goal], answer))
                self._known[self.trail_of(hit)] = None
                yield hit
        return True

    def _shortened(self, hit: Hit) -> Hit:
        """The same run without steps that it can spare. Only lengths that were not searched through leave any."""
        while self._timeouts[hit.goal] and hit.step > self.exhaustive_steps:
            trail = self._trails.of(hit.model, hit.step)
            way = self._trails.starting_with(trail[:at] + trail[at + 1 :] for at in range(len(trail)))
            target = self.runs.all_of(hit.goal.conditions(self.runs, hit.step - 1))
            if not (answer := self.solve(self.runs.all_of([way, target]), _ALONG_TRAILS[1])).found:
                break
            hit = Hit(hit.goal, hit.step - 1, target, answer)
        return hit

    def trail_of(self, hit: Hit) -> Trail:
        return self._trails.of(hit.model, hit.step + 1)

    def may_reach(self, goal: Goal, likely: Trail) -> bool:
        """False if it is proved that no run so far meets the goal. It is first tried on the `likely` trail."""
        runs, way = self.runs, self._trails.starting_with([likely[:-1]])
        if self.solve(runs.all_of([way, *goal.conditions(runs, len(likely) - 1)])).found:
            return True
        return not self.solve(runs.some(goal.conditions(runs, step) for step in range(self.steps))).refuted

    def run(self, hit: Hit) -> Run:
        """A goal that is about a position needs no step in that position."""
        stepless = hit.goal.atom.name == "audit_promise" or hit.goal.is_absurdity
        return Run(self.runs, hit.step - stepless, hit.target, hit.model)
