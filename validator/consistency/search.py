"""Searching one scene: runs from a free board and an empty event record, one step longer at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from validator.consistency.circuit import ALWAYS
from validator.consistency.scenes import Scene, scene_of
from validator.consistency.transition import GroundStep, Transition
from validator.consistency.unrolling import Answer, Unrolling
from validator.consistency.witness import Run, Witness, watched
from validator.consistency.world import World
from validator.rulebook.rulebook import Rulebook
from validator.terms import Fn, Term, as_fn, asp

MAX_STEPS = 24
BUDGET = 4000  # the solver's conflicts, for one question at one length


@dataclass(eq=False)
class Goal:
    """An atom to reach. Runs may have a reading off: only `off`, or any but those in `on`."""

    atom: Fn
    off: Term | None = None
    on: set[Term] = field(default_factory=set)
    attempts: int = 0


@dataclass(frozen=True)
class Hit:
    goal: Goal
    step: int
    target: int
    model: Answer


class Search:
    def __init__(
        self,
        rulebook: Rulebook,
        scene: Scene,
        *,
        readings: Mapping[str, str] | None = None,
        switchable: Sequence[str] = (),
        extra: str = "",
    ) -> None:
        self.world = World(rulebook, scene)
        self.readings = dict(readings or {})
        own = [reading.id for reading in self.world.readings if reading.id in switchable]
        self.step = GroundStep(self.world, self.readings, own, extra)
        wanted = [atom for name in ("audit_goal", "audit_promise", "audit_mishap") for atom in self.atoms(name)]
        self._whole = Transition(self.step, wanted)
        self._short = Unrolling(self._whole)
        self.off = list(self._whole.off)
        self.runs: Unrolling
        self.steps = 0
        self.gave_up_at: int | None = None

    def atoms(self, name: str) -> list[Fn]:
        return list(self.step.atoms[name])

    def narrow(self, atoms: Iterable[Fn]) -> None:
        """Make ready for runs, of which only these atoms will be asked."""
        self.runs = Unrolling(Transition(self.step, atoms, self.never))

    @cached_property
    def never(self) -> list[Fn]:
        """Disputes over a fact that no position has. Looking for them is much of a step's weight."""
        possible = {goal.atom for goal in self.conceivable([Goal(atom) for atom in self.atoms("audit_mishap")])}
        return [atom for atom in self.atoms("audit_mishap") if atom not in possible]

    def conditions(self, unrolling: Unrolling, step: int, goal: Goal) -> list[int]:
        readings = (
            [unrolling.off[goal.off]] if goal.off else [-unrolling.off[name] for name in sorted(goal.on, key=asp)]
        )
        return [unrolling.frames[step].reached, unrolling.at(step, goal.atom), *readings]

    def conceivable(self, goals: Sequence[Goal], step: int = 0) -> list[Goal]:
        """The goals that hold, after this many steps, from some event record. The others are out of every run's reach."""
        goals = [goal for goal in goals if self._whole.atoms[goal.atom] != -ALWAYS]
        if step:
            short = Unrolling(Transition(self.step, [goal.atom for goal in goals], self.never)).grown_to(step + 1)
        else:
            short = self._short
        waiting = dict(zip(goals, short.each_of(self.conditions(short, step, goal) for goal in goals), strict=True))
        while waiting and (answer := short.solve([short.any_of(waiting.values())], waiting.values())).found:
            waiting = {goal: literal for goal, literal in waiting.items() if not answer.holds(literal)}
        return [goal for goal in goals if goal not in waiting]

    def deepen(self) -> int:
        """Make the runs a step longer, and return the number of their last step."""
        if len(self.runs.frames) == self.steps:
            self.runs.extend()
        self.steps += 1
        return self.steps - 1

    def solve(self, target: int, among: Sequence[int]) -> Answer:
        runs = self.runs
        answer = runs.solve([runs.from_start, runs.frames[self.steps - 1].reached, target], among, BUDGET)
        if not answer.found and not answer.refuted and self.gave_up_at is None:
            self.gave_up_at = self.steps
        return answer

    def hits(self, goals: Sequence[Goal]) -> Iterator[Hit]:
        """The goals that the last step of some run meets, each once."""
        runs, step = self.runs, self.steps - 1
        waiting = dict(zip(goals, runs.each_of(self.conditions(runs, step, goal) for goal in goals), strict=True))
        among = [*watched(runs, step), *waiting.values()]
        while waiting and (answer := self.solve(runs.any_of(waiting.values()), among)).found:
            for goal in [goal for goal, literal in waiting.items() if answer.holds(literal)]:
                yield Hit(goal, step, waiting.pop(goal), answer)

    def run(self, hit: Hit) -> Run:
        """A goal that is about a position needs no step in that position."""
        stepless = hit.goal.atom.name == "audit_promise" or as_fn(hit.goal.atom.args[0]).name == "absurd"
        return Run(self.runs, hit.step - stepless, hit.target, hit.model)


def reach(
    rulebook: Rulebook,
    rules: str,
    events: Sequence[str] = (),
    modules: Sequence[str] = (),
    *,
    readings: Mapping[str, str] | None = None,
    max_steps: int = MAX_STEPS,
) -> Iterator[tuple[Term, Iterator[Witness]]]:
    """For each Key of `wanted(Key)` that `rules` derive at some reachable position and step: a shortest run to it.

    `rules` are ASP that may read all that the game's rules read and derive. Every step but the last is legal.
    The runs may roll `events`, and use the verbs of `modules`. Each key comes with witnesses of one run, the
    smallest first, none of them replayed. If the last step is one that the rules take by themselves, the witness
    stops at the last step of a player's.
    """
    extra = f"{rules}\naudit_goal(wanted(Key)) :- wanted(Key), audit_judged."
    search = Search(rulebook, scene_of(rulebook, events, modules), readings=readings, extra=extra)
    keys = {
        a: key.args[0] for a in search.atoms("audit_goal") if isinstance(key := a.args[0], Fn) and key.name == "wanted"
    }
    goals = search.conceivable([Goal(atom) for atom in keys])
    search.narrow(goal.atom for goal in goals)
    while goals and search.steps < max_steps:
        search.deepen()
        for hit in search.hits(list(goals)):
            goals.remove(hit.goal)
            yield keys[hit.goal.atom], search.run(hit).witnesses(search.readings)
