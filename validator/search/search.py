"""Searching one scene: what a single step allows, the runs that are pursued, and what none can reach."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence

from validator.logic.formula import ALWAYS, Answer
from validator.logic.ground_rules import TooManySumsError
from validator.logic.terms import Fn, Term, as_fn, asp
from validator.rulebook.rulebook import Rulebook
from validator.search.goals import Goal, by_topic
from validator.search.induction import ASTRAY, Prover
from validator.search.numbers import Numbers
from validator.search.pursuit import Pursuit
from validator.search.scenes import Scene, scene_of
from validator.search.trails import Trail
from validator.search.transition import GroundStep, Transition
from validator.search.unrolling import Unrolling
from validator.search.witness import Witness
from validator.search.world import World

MAX_STEPS = 24
_FILTER_BUDGET = 4000
_BUDGET_FOR_ONE = 500
_WORTH_DISMISSING = 0.8  # the share of a step that is left without the extras
_RULES_FOR_A_PROOF = 6_000_000  # summed over its solves


class Search:
    def __init__(
        self,
        rulebook: Rulebook,
        scene: Scene,
        *,
        readings: Mapping[str, str] | None = None,
        switchable: Sequence[str] = (),
        extra: str = "",
        sample: int = 0,
        tight: bool = False,
        numbers: Numbers | None = None,
        asked: Callable[[Fn], bool] = lambda _: True,
        disputed: Container[str] | None = None,
    ) -> None:
        """Only the `asked` goals and promises can be sought. Two changes to a fact not `disputed` go unnoticed."""
        self.world = World(rulebook, scene, sample, tight=tight, numbers=numbers)
        self.readings = dict(readings or {})
        own = [reading.id for reading in self.world.readings if reading.id in switchable]
        try:
            self.step = GroundStep(self.world, self.readings, own, extra)
        except TooManySumsError:
            self.world = World(rulebook, scene, sample, tight=True, numbers=numbers)
            self.step = GroundStep(self.world, self.readings, own, extra)
        disputes = self.atoms("audit_dispute")
        self._disputes = [atom for atom in disputes if disputed is None or as_fn(atom.args[0]).name in disputed]
        self.never = sorted(set(disputes).difference(self._disputes), key=asp)
        wanted = (atom for name in ("audit_goal", "audit_promise") for atom in self.atoms(name) if asked(atom))
        self._whole = Transition(self.step, [*wanted, *self._disputes], self.never)
        self._short = Unrolling(self._whole)
        self.off = list(self._whole.off)
        self.undecided: list[Goal] = []  # no example was found from any event record, and no proof that there is none

    def atoms(self, name: str) -> list[Fn]:
        return list(self.step.atoms[name])

    def pursuit(self, atoms: Iterable[Fn], trails: Iterable[Trail] = ()) -> Pursuit:
        """Runs, of which only these atoms will be asked."""
        return Pursuit(Transition(self.step, atoms, self.never), self._without_extras, trails)

    def _without_extras(self, whole: Transition) -> Transition | None:
        """Long runs of a heavy scene are out of the solver's reach, unless most actors take no part in them."""
        if not self.world.extras or not whole.is_heavy:
            return None
        light = Transition(self.step, whole.wanted, self.never, self.world.extras, whole.before)
        return light if light.weight < _WORTH_DISMISSING * whole.weight else None

    def rule_out_disputes(self) -> None:
        """Stop looking for two changes to one fact, which is much of a step's weight, wherever no position has them."""
        self._rule_out(self._short, 0, self._disputes)

    def _rule_out(self, unrolling: Unrolling, step: int, atoms: Iterable[Fn]) -> None:
        """One at a time, each is refuted in a few conflicts. All at once, they would take the whole budget."""
        shown = Answer()
        for atom in atoms:
            conditions = Goal(atom).conditions(unrolling, step)
            if not all(map(shown.holds, conditions)):
                answer = unrolling.solve(conditions, _BUDGET_FOR_ONE)
                shown = answer if answer.found else shown
                if answer.refuted:
                    self.never.append(atom)
                    unrolling.add([-literal for literal in conditions])

    def conceivable(self, goals: Sequence[Goal], step: int = 0, *, quietly: bool = False) -> list[Goal]:
        """The goals that hold, after this many steps, from some event record. No run reaches the others."""
        goals = [goal for goal in goals if self._whole.atoms[goal.atom] != -ALWAYS]
        if not goals:
            return []
        if step:
            absurdities = self.atoms("audit_absurdity")
            wanted = [*absurdities, *(goal.atom for goal in goals)]
            short = Unrolling(Transition(self.step, wanted, self.never)).grown_to(step + 1)
            self._rule_out(short, step, absurdities)
        else:
            short = self._short
        waiting = dict(zip(goals, short.each_of(goal.conditions(short, step) for goal in goals), strict=True))
        found: set[Goal] = set()
        batches = [list(goals)]
        while batches:
            batch = [goal for goal in batches.pop() if goal not in found]
            literals = [waiting[goal] for goal in batch]
            if not batch:
                continue
            answer = short.solve([short.any_of(literals)], _FILTER_BUDGET)
            if answer.found:
                found.update(goal for goal in goals if answer.holds(waiting[goal]))
                batches.append(batch)
            elif not answer.refuted:
                topics = by_topic(batch)
                batches += topics if len(topics) > 1 else []
                self.undecided += batch if len(topics) == 1 and not quietly else []
        return [goal for goal in goals if goal in found]

    def proved_unreachable(self, goals: Sequence[Goal], *, restless: bool) -> Iterator[Goal]:
        """Those that no run of any length meets. See `Prover` for `restless`."""
        if not goals:
            return
        transition = Transition(self.step, [ASTRAY, *(goal.atom for goal in goals)], self.never)
        if transition.is_heavy:  # it would get too few solves to prove anything
            return
        prover = Prover(transition, restless=restless)
        for goal in sorted(goals, key=lambda goal: goal.is_absurdity):
            step = int(goal.is_absurdity)  # it is the position after a step that is absurd
            conditions = goal.conditions(prover.runs.grown_to(step + 1), step)
            if prover.never(conditions, _RULES_FOR_A_PROOF // transition.weight):
                yield goal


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
    pursuit = search.pursuit(goal.atom for goal in goals)
    while goals and pursuit.steps < max_steps:
        pursuit.deepen()
        for hit in pursuit.hits(list(goals), last_chance=pursuit.steps == max_steps):
            goals.remove(hit.goal)
            yield keys[hit.goal.atom], pursuit.run(hit).witnesses(search.readings)
