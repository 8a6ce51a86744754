"""Searching one scene: runs from a free board and an empty event record, one step longer at a time."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from validator.logic.formula import ALWAYS, Answer
from validator.logic.ground_rules import TooManySumsError
from validator.logic.terms import Fn, Term, as_fn, asp, strings
from validator.rulebook.rulebook import Rulebook
from validator.search.induction import ASTRAY, Prover
from validator.search.numbers import Numbers
from validator.search.scenes import Scene, scene_of
from validator.search.trails import Trail, Trails
from validator.search.transition import GroundStep, Transition
from validator.search.unrolling import Unrolling
from validator.search.witness import Run, Witness
from validator.search.world import World

MAX_STEPS = 24
_FILTER_BUDGET = 4000
_BUDGET_FOR_ONE = 500
_WORK = 8_000_000  # the solver's propagations, for one question at one length
_ALONG_TRAILS = {1: 0.5, 3: 0.4}  # by the steps that are new: the share of that work
_AFTER_REST = 2.5
_BATCHES = 2
_MOST_TIMEOUTS = 3
_REST = 3  # lengths
_LONG_RUN = 9
_LONGEST_DETOUR = 6
_WORTH_DISMISSING = 0.8  # the share of a step that is left without the extras
_SHORT_RUN = 5
_RULES_FOR_A_PROOF = 6_000_000  # summed over its solves


@dataclass(eq=False)
class Goal:
    """An atom to reach. Runs may have a reading off: only `off`, or any but those in `on`."""

    atom: Fn
    off: Term | None = None
    on: set[Term] = field(default_factory=set)
    attempts: int = 0
    timeouts: int = 0  # lengths of run at which the solver gave up on it
    rests_until: int = 0
    hint: Trail = ()  # a run to it is likely to have these steps, among others

    @property
    def is_hopeful(self) -> bool:
        """Any other is only sought along trails."""
        return self.timeouts < _MOST_TIMEOUTS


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
        sample: int = 0,
        tight: bool = False,
        numbers: Numbers | None = None,
        asked: Callable[[Fn], bool] = lambda _: True,
        disputed: Container[str] | None = None,
        trails: Iterable[Trail] = (),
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
        self.runs: Unrolling
        self.undecided: list[Goal] = []  # no example was found from any event record, and no proof that there is none
        self.steps = 0
        self.known = dict.fromkeys(trails)
        self._followed: set[tuple[Trail, int]] = set()
        self.gave_up_at: int | None = None

    def atoms(self, name: str) -> list[Fn]:
        return list(self.step.atoms[name])

    @property
    def weight(self) -> int:
        """The rules in each step of a run."""
        return self.runs.transition.weight

    def narrow(self, atoms: Iterable[Fn]) -> None:
        """Make ready for runs, of which only these atoms will be asked."""
        self._run_on(Transition(self.step, atoms, self.never))

    def _run_on(self, transition: Transition) -> None:
        self.runs = Unrolling(transition)
        self.runs.add([self.runs.from_start])
        self._trails = Trails(self.runs)

    def rule_out_disputes(self) -> None:
        """Stop looking for two changes to one fact, which is much of a step's weight, wherever no position has them."""
        self._rule_out(self._short, 0, self._disputes)

    def _rule_out(self, unrolling: Unrolling, step: int, atoms: Iterable[Fn]) -> None:
        """One at a time, each is refuted in a few conflicts. All at once, they would take the whole budget."""
        shown = Answer()
        for atom in atoms:
            conditions = self.conditions(unrolling, step, Goal(atom))
            if not all(map(shown.holds, conditions)):
                answer = unrolling.solve(conditions, _BUDGET_FOR_ONE)
                shown = answer if answer.found else shown
                if answer.refuted:
                    self.never.append(atom)
                    unrolling.add([-literal for literal in conditions])

    def conditions(self, unrolling: Unrolling, step: int, goal: Goal) -> list[int]:
        readings = (
            [unrolling.off[goal.off]] if goal.off else [-unrolling.off[name] for name in sorted(goal.on, key=asp)]
        )
        conditions = [unrolling.frames[step].reached, unrolling.at(step, goal.atom), *readings]
        if step and _is_absurdity(goal):
            # A game master who states the impossible has made a slip, and the rules have not.
            conditions += [-x for x, atom in unrolling.choices(step - 1).items() if atom.name == "audit_drift"]
        return conditions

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
        waiting = dict(zip(goals, short.each_of(self.conditions(short, step, goal) for goal in goals), strict=True))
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
                # One hard proof must not hide an easy example of something else.
                topics = _by_topic(batch)
                batches += topics if len(topics) > 1 else []
                self.undecided += batch if len(topics) == 1 and not quietly else []
        return [goal for goal in goals if goal in found]

    def deepen(self) -> int:
        """Make the runs a step longer, and return the number of their last step."""
        self.steps += 1
        if self.world.extras and self.steps == _SHORT_RUN + 1 and self.runs.transition.is_heavy:
            self._dismiss_extras()
        self.runs.grown_to(self.steps)
        return self.steps - 1

    def _dismiss_extras(self) -> None:
        """Long runs of a heavy scene are out of the solver's reach, unless most actors take no part in them."""
        whole = self.runs.transition
        light = Transition(self.step, whole.wanted, self.never, self.world.extras, whole.before)
        if light.weight < _WORTH_DISMISSING * whole.weight:
            self._run_on(light)
            self.gave_up_at = self.gave_up_at or self.steps

    def solve(self, target: int, effort: float = 1) -> Answer:
        return self.runs.solve([target], work=int(_WORK * effort))

    def hits(self, goals: Sequence[Goal], *, patiently: bool = True) -> Iterator[Hit]:
        """The goals that a run of the present length meets, each once, and those that new trails lead to.

        The lengths just short of a goal's shortest run are the hardest. So unless it is sought `patiently`, a goal on
        which the solver gives up rests for some lengths. A run can idle, and a longer one misses nothing.
        """
        waiting = dict.fromkeys(goals)
        yield from self._along_trails(waiting)
        yield from self._by_detours(waiting)
        for kind in _kinds(goals):
            awake = [goal for goal in kind if goal.is_hopeful and (patiently or goal.rests_until <= self.steps)]
            hard = [goal for goal in awake if goal.timeouts and not is_hearing(goal)]
            # One hard proof must not hide an easy run to something else.
            batches = [(hard[at::_BATCHES], _AFTER_REST) for at in range(_BATCHES)]
            for batch, effort in ([goal for goal in awake if goal not in hard], 1), *batches:
                if not (yield from self._seek(batch, waiting, self.steps, ALWAYS, effort)):
                    self.gave_up_at = self.gave_up_at or self.steps
                    for goal in batch:
                        goal.timeouts += 1
                        goal.rests_until = self.steps + (1 if is_hearing(goal) else _REST)
        yield from self._along_trails(waiting)

    def _along_trails(self, waiting: dict[Goal, None]) -> Iterator[Hit]:
        """Add a few steps to each beginning of a trail, once."""
        for length, (new, effort) in product(range(_SHORT_RUN + 1, self.steps + 1), _ALONG_TRAILS.items()):
            while starts := [
                start
                for start in dict.fromkeys(trail[: length - new] for trail in self.known)
                if len(start) == length - new and (start, new) not in self._followed
            ]:
                self._followed.update((start, new) for start in starts)
                for batch in _kinds(waiting):
                    yield from self._seek(batch, waiting, length, self._trails.starting_with(starts), effort)

    def _by_detours(self, waiting: dict[Goal, None]) -> Iterator[Hit]:
        """Put a few steps into a long trail."""
        runs, last = self.runs, self.steps - 1
        hinted = [goal for goal in waiting if _LONG_RUN <= len(goal.hint) < last <= len(goal.hint) + _LONGEST_DETOUR]
        ways = ([self._trails.containing(goal.hint, last), *self.conditions(runs, last, goal)] for goal in hinted)
        yield from self._seek(hinted, waiting, self.steps, runs.some(ways), _AFTER_REST)

    def _seek(
        self, batch: Sequence[Goal], waiting: dict[Goal, None], length: int, way: int, effort: float
    ) -> Generator[Hit, None, bool]:
        """Returns whether it is proved that no such run meets the rest of the batch."""
        runs = self.runs
        targets = {goal: runs.all_of(self.conditions(runs, length - 1, goal)) for goal in waiting}
        while left := [targets[goal] for goal in batch if goal in waiting]:
            if not (answer := self.solve(runs.all_of([way, runs.any_of(left)]), effort)).found:
                return answer.refuted
            for goal in [goal for goal in waiting if answer.holds(targets[goal])]:
                del waiting[goal]
                hit = self._shortened(Hit(goal, length - 1, targets[goal], answer))
                self.known[self.trail_of(hit)] = None
                yield hit
        return True

    def trail_of(self, hit: Hit) -> Trail:
        return self._trails.of(hit.model, hit.step + 1)

    def _shortened(self, hit: Hit) -> Hit:
        """The same run without steps that it can spare. Only lengths that were not searched through leave any."""
        while hit.step > self._searched_through(hit.goal):
            trail = self._trails.of(hit.model, hit.step)
            way = self._trails.starting_with(trail[:at] + trail[at + 1 :] for at in range(len(trail)))
            target = self.runs.all_of(self.conditions(self.runs, hit.step - 1, hit.goal))
            if not (answer := self.solve(self.runs.all_of([way, target]), _ALONG_TRAILS[1])).found:
                break
            hit = Hit(hit.goal, hit.step - 1, target, answer)
        return hit

    def _searched_through(self, goal: Goal) -> int:
        return self.gave_up_at - 1 if self.gave_up_at and goal.timeouts else self.steps

    def proved_unreachable(self, goals: Sequence[Goal], *, restless: bool) -> Iterator[Goal]:
        """Those that no run of any length meets. See `Prover` for `restless`."""
        if not goals:
            return
        transition = Transition(self.step, [ASTRAY, *(goal.atom for goal in goals)], self.never)
        if transition.is_heavy:  # it would get too few solves to prove anything
            return
        prover = Prover(transition, restless=restless)
        for goal in sorted(goals, key=_is_absurdity):
            step = int(_is_absurdity(goal))  # it is the position after a step that is absurd
            conditions = self.conditions(prover.runs.grown_to(step + 1), step, goal)
            if prover.never(conditions, _RULES_FOR_A_PROOF // transition.weight):
                yield goal

    def may_reach(self, goal: Goal, likely: Trail) -> bool:
        """False if it is proved that no run so far meets the goal. It is first tried on the `likely` trail."""
        runs, last = self.runs, len(likely) - 1
        way = self._trails.starting_with([likely[:last]])
        if self.solve(runs.all_of([way, *self.conditions(runs, last, goal)])).found:
            return True
        return not self.solve(runs.some(self.conditions(runs, step, goal) for step in range(self.steps))).refuted

    def run(self, hit: Hit) -> Run:
        """A goal that is about a position needs no step in that position."""
        stepless = hit.goal.atom.name == "audit_promise" or _is_absurdity(hit.goal)
        return Run(self.runs, hit.step - stepless, hit.target, hit.model)


def is_hearing(goal: Goal) -> bool:
    """Whether it only asks that a clause applies."""
    return as_fn(goal.atom.args[0]).name == "heard"


def _kinds(goals: Collection[Goal]) -> list[list[Goal]]:
    """Most clauses can be heard, and most flaws that are left cannot be reached, so the two are sought apart."""
    return [[goal for goal in goals if is_hearing(goal) == wanted] for wanted in (True, False)]


def _is_absurdity(goal: Goal) -> bool:
    return goal.atom.name == "audit_absurdity" or as_fn(goal.atom.args[0]).name == "absurd"


def _by_topic(goals: Sequence[Goal]) -> list[list[Goal]]:
    topics: dict[Term, list[Goal]] = {}
    for goal in goals:
        topics.setdefault(as_fn(goal.atom.args[0]).args[-1], []).append(goal)
    return list(topics.values())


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
