"""The audit of one scene."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from validator.consistency.origins import origin_of
from validator.consistency.promises import Cube, Impasse, Prober, escaped
from validator.consistency.replay import Replay, Shown
from validator.consistency.results import Finding, Kind, SceneBounds, Unsettled, finding_id
from validator.core.results import State, Turn
from validator.logic.formula import Answer
from validator.logic.terms import Fn, Term, as_fn, as_str, fn
from validator.rulebook.rulebook import Rulebook, natural_order
from validator.search.goals import Goal, Hit
from validator.search.pursuit import Pursuit
from validator.search.scenes import Scene, events_of, own_clauses
from validator.search.search import MAX_STEPS, Search
from validator.search.trails import Trail
from validator.search.witness import value_in
from validator.search.world import Cell

_MOST_ATTEMPTS = 3  # at a witness that the referee confirms
_LOOK_AHEAD = 3  # dead ends are sought this many steps beyond the last thing that was reached
_FEWEST_STEPS = 6  # in which they are sought
# A solve costs as much as its program is large, so heavy scenes get shorter runs and fewer proposals.
_MOST_RULES = 800_000  # in a whole run
_RULES_PROPOSED = 600_000  # summed over the positions that are tried as dead ends, for each length of run
_PROPOSING = 0.3  # of the solver's effort for one question
_MOST_PROPOSALS = 8
_MOST_SUSPECTS = 4  # among those

Hearing = tuple[str, str | None]  # a clause, and the reading that is off


@dataclass(frozen=True)
class Task:
    """A first look at a scene asks everything. A second asks for the flaws outside `known`, and for `again`."""

    scene: Scene
    switchable: tuple[str, ...] = ()
    max_steps: int | None = None
    sample: int = 0
    tight: bool = False
    known: frozenset[Term] | None = None
    again: frozenset[Term] = frozenset()
    impasses: tuple[Impasse, ...] = ()  # found without some of these events, which might free them
    glance: bool = False  # no runs: only what is needed to search it together with another
    is_single: bool = True
    flaws: bool = True
    disputed: tuple[str, ...] | None = None  # the only facts of which two changes are looked for
    trails: tuple[tuple[str, Trail], ...] = ()  # by which a part of this scene has made its clauses apply


@dataclass
class Report:
    task: Task
    bounds: SceneBounds
    samples: int = 0  # more than none: the world was narrow, so a clause may have lacked what it needs
    findings: dict[str, tuple[Term, Finding]] = field(default_factory=dict)  # by id, each with its goal
    unsettled: dict[Term, Unsettled] = field(default_factory=dict)
    impasses: list[Impasse] = field(default_factory=list)  # its own, and those of the task that stand here too
    considered: set[Term] = field(default_factory=set)  # the flaws that some event record might allow
    proved: dict[Term, Unsettled] = field(default_factory=dict)  # those that no run of any length reaches
    inexact: tuple[str, ...] = ()
    trails: dict[str, Trail] = field(default_factory=dict)  # by which each clause was first heard
    own: set[str] = field(default_factory=set)  # the clauses that it must hear
    heard: set[Hearing] = field(default_factory=set)
    silent: set[Hearing] = field(default_factory=set)  # it applies in no position at all
    barred: set[Hearing] = field(default_factory=set)  # in none that a run can reach, whatever becomes of the board
    unreached: set[Hearing] = field(default_factory=set)  # in none that a run reached

    @property
    def unheard(self) -> set[Hearing]:
        return self.silent | self.barred | self.unreached

    @property
    def ruled_out(self) -> set[Term]:
        return self.proved.keys() - {goal for goal, _ in self.findings.values()}


def inspect_scene(rulebook: Rulebook, task: Task) -> Report:
    return Inspection(rulebook, task).run()


class Inspection:
    def __init__(self, rulebook: Rulebook, task: Task) -> None:
        self.rulebook, self.task = rulebook, task
        self.search = Search(
            rulebook,
            task.scene,
            switchable=task.switchable,
            sample=task.sample,
            tight=task.tight,
            asked=lambda atom: self._is_asked(as_fn(atom.args[0]), None),
            disputed=task.disputed,
        )
        self.report = Report(replace(task, tight=self.search.world.tight), self._bounds(), self.search.world.samples)
        self.report.own = own_clauses(rulebook, task.scene).intersection(self.search.world.enforced)
        self.report.inexact = self.search.world.inexact
        self.goals = self._flaws()
        if task.glance:
            self.goals = []
        self.promises = self.search.conceivable([Goal(atom) for atom in self._atoms("audit_promise")])
        hearings = self._hearings()
        self.goals += [goal for goal in hearings if goal.off is None]
        self.literal_hearings = [goal for goal in hearings if goal.off]
        self.escapes: dict[Fn, list[Cube]] = defaultdict(list)
        self.filtered: set[Goal] = set()
        self.unproved: set[Goal] = set()
        self.horizon = _FEWEST_STEPS
        self.pursuit: Pursuit

    def run(self) -> Report:
        search, report = self.search, self.report
        if goals := [*self.goals, *self.promises, *self.literal_hearings]:
            atoms = [*(goal.atom for goal in goals), *map(_suspicion, self.promises)]
            self.pursuit = search.pursuit(atoms, dict(self.task.trails).values())
            if self.promises:
                self.prober = Prober(search.step, map(_subject, self.promises), search.never)
                self._retry_impasses()
            self._deepen()
            # A reading that has shown no other flaw may be what lets its clauses apply.
            explained = {Fn(each.reading) for _, each in report.findings.values() if each.reading}
            for goal in self.literal_hearings:
                if (
                    goal.off not in explained
                    and (_hearing(goal)[0], None) in report.heard
                    and not self.pursuit.may_reach(goal, report.trails[_hearing(goal)[0]])
                ):
                    self.goals.append(goal)
            self._drop_the_silent()
            self._deepen()
            report.bounds = self._bounds(self.pursuit.steps, self.pursuit.exhaustive_steps)
        if not self.task.glance:
            self.goals += search.undecided
            self._prove()
        for goal in self.goals:
            if goal.is_hearing:
                report.unreached |= {_hearing(goal)} - report.heard
            else:
                message = f"A flaw ({_topic(goal)}) was not reached, nor proved impossible."
                report.unsettled.setdefault(_subject(goal), Unsettled(clauses=_clauses(goal), message=message))
        report.bounds = report.bounds.model_copy(
            update={"proved": all(as_fn(goal).name not in ("flaw", "absurd") for goal in report.unsettled)}
        )
        return report

    def _retry_impasses(self) -> None:
        """A position that is known to be reachable needs no search. Another is sought only if that one is freed."""
        for goal in list(self.promises):
            verdicts = {each: self.prober.frees(each) for each in self.task.impasses if each.promise == _subject(goal)}
            self.report.impasses += [each for each, freed in verdicts.items() if freed is False]
            if None in verdicts.values():
                message = f"It can be stuck, unless another event of {self.task.scene.title} frees it."
                doubt = Unsettled(clauses=_clauses(goal), message=message)
                self.report.unsettled[fn("retried", _subject(goal))] = doubt
            if set(verdicts.values()) == {False}:
                self.promises.remove(goal)

    def _deepen(self) -> None:
        pursuit = self.pursuit
        while pursuit.steps < self._longest() and self._wants_more():
            pursuit.deepen()
            hits, trails = 0, dict(self.task.trails) | self.report.trails
            for goal in self.goals:
                goal.hint = max((trails.get(clause, ()) for clause in _clauses(goal)), key=len)[:-1]
            for hit in pursuit.hits(list(self.goals), last_chance=pursuit.steps >= self._longest()):
                hits += 1
                self._reached(hit)
                self.horizon = max(self.horizon, pursuit.steps + _LOOK_AHEAD)
            if pursuit.steps <= self.horizon:
                self._seek_dead_ends()
            if not hits:
                self._drop_the_silent()
            if pursuit.steps >= self.horizon:
                self._prove()
        self._drop_the_silent()

    def _prove(self) -> None:
        """Most goals that runs still miss are out of reach for good, and a proof ends the search for them."""
        search, report = self.search, self.report
        fresh = [goal for goal in dict.fromkeys(self.goals) if goal not in self.unproved and self._is_own(goal)]
        self.unproved.update(fresh)
        proved = list(search.proved_unreachable(fresh, restless=True))
        # A clause is not dead if the base game can wake it. A flaw is sought only on the audit's own runs.
        flaws = [goal for goal in fresh if goal not in proved and not goal.is_hearing]
        proved += search.proved_unreachable(flaws, restless=False)
        self.goals = [goal for goal in self.goals if goal not in proved]
        for goal in proved:
            if goal.is_hearing:
                report.barred.add(_hearing(goal))
            else:
                message = f"No run of any length has this flaw ({_topic(goal)})."
                report.proved[_subject(goal)] = Unsettled(clauses=_clauses(goal), message=message)

    def _is_own(self, goal: Goal) -> bool:
        """A clause that many scenes share is worth listening for, but not worth longer runs."""
        return not goal.is_hearing or _hearing(goal)[0] in self.report.own

    def _longest(self) -> int:
        return self.task.max_steps or min(MAX_STEPS, max(_FEWEST_STEPS, _MOST_RULES // self.pursuit.weight))

    def _wants_more(self) -> bool:
        if any(self.pursuit.is_hopeful(goal) and self._is_own(goal) for goal in self.goals):
            return True
        return bool(self.goals or self.promises) and self.pursuit.steps < self.horizon

    def _atoms(self, name: str, kind: str | None = None) -> list[Fn]:
        return [atom for atom in self.search.atoms(name) if self._is_asked(as_fn(atom.args[0]), kind)]

    def _is_asked(self, subject: Fn, kind: str | None) -> bool:
        task = self.task
        if kind not in (None, subject.name) or (task.glance and subject.name != "flaw"):
            return False
        if task.known is None:
            return not self._is_anothers(*subject.args)
        if subject.name == "flaw":
            return task.flaws and subject not in task.known and not any(map(self._is_anothers, subject.args))
        return subject in task.again

    def _is_anothers(self, *names: Term) -> bool:
        """Whether they concern only events that are here to let the scene's own occur. Those have their own scenes."""
        owners = [events_of(self.rulebook, name) for name in names if isinstance(name, str)]
        return any(owners) and all(each.isdisjoint(self.task.scene.subjects) for each in owners)

    def _flaws(self) -> list[Goal]:
        search = self.search
        search.rule_out_disputes()
        goals = search.conceivable([Goal(atom) for atom in self._atoms("audit_goal", "flaw")])
        self.report.considered = {_subject(goal) for goal in (*goals, *search.undecided)}
        return goals + search.conceivable([Goal(atom) for atom in self._atoms("audit_goal", "absurd")], step=1)

    def _hearings(self) -> list[Goal]:
        """Each clause with all readings on, and each reading's own clauses with that reading off."""
        search = self.search
        atoms = {as_fn(atom.args[0]).args[0]: atom for atom in self._atoms("audit_goal", "heard")}
        goals = [Goal(atom, on=set(search.off)) for atom in atoms.values()]
        for name in search.off if self.task.known is None else ():
            goals += [Goal(atoms[c], off=name) for c in self.rulebook.readings[as_fn(name).name].clauses if c in atoms]
        first = self.task.known is None and not self.task.glance
        own = [clause for clause in self.report.own if first or fn("heard", clause) in self.task.again]
        self.report.silent = {(clause, None) for clause in own if clause not in atoms and not self._is_anothers(clause)}
        return goals

    def _drop_the_silent(self) -> None:
        """Give up on clauses that apply in no position. Most apply soon, so this is put off until runs stall."""
        search = self.search
        waiting = [goal for goal in self.goals if goal.is_hearing and goal not in self.filtered]
        self.filtered.update(waiting)
        for goal in set(waiting).difference(search.conceivable(waiting), search.undecided):
            self.goals.remove(goal)
            self.report.silent.add(_hearing(goal))

    def _reached(self, hit: Hit) -> None:
        subject, clauses = _subject(hit.goal), _clauses(hit.goal)
        if subject.name == "heard":
            self.goals.remove(hit.goal)
            self.report.heard.add(_hearing(hit.goal))
            self.report.trails.setdefault(clauses[0], self.pursuit.trail_of(hit))
            return
        topic = as_str(subject.args[-1])
        if subject.name == "absurd":
            settled = self._confirm(hit, topic, lambda replay: replay.absurdity(clauses[0]))
        else:
            kind = cast(Kind, as_fn(subject.args[0]).name)
            settled = self._confirm(hit, topic, lambda replay: replay.clash(kind, clauses, topic))
        if settled or (subject.name == "flaw" and not self.search.conceivable([hit.goal], quietly=True)):
            self.goals.remove(hit.goal)

    def _confirm(self, hit: Hit, topic: str, show: Callable[[Replay], Shown | None]) -> bool:
        """Replay the run and report it. False if the goal is worth another run, with another reading off or none."""
        goal, subject = hit.goal, _subject(hit.goal)
        finding = self._same_conflict(hit, topic) or self._replayed(hit, topic, show)
        if finding:
            self.report.findings.setdefault(finding.id, (subject, finding))
            self.report.unsettled.pop(subject, None)
            goal.on.update([Fn(finding.reading)] if finding.reading else [])
            return finding.reading is None
        goal.attempts += 1
        if all(known != subject for known, _ in self.report.findings.values()):
            message = f"The search reached a flaw ({topic.replace('_', ' ')}), but the referee did not confirm it."
            self.report.unsettled[subject] = Unsettled(clauses=_clauses(goal), message=message)
        return goal.attempts >= _MOST_ATTEMPTS

    def _replayed(self, hit: Hit, topic: str, show: Callable[[Replay], Shown | None]) -> Finding | None:
        run = self.pursuit.run(hit)
        for witness in run.witnesses(self.search.readings):
            if shown := show(Replay(self.rulebook, witness)):
                return Finding(
                    id=finding_id(shown.kind, shown.clauses, topic, run.reading),
                    kind=shown.kind,
                    clauses=shown.clauses,
                    message=shown.message,
                    reading=run.reading,
                    origin=origin_of(self.rulebook, topic, run.reading),
                    state=State(**shown.witness.state),
                    turn=Turn(steps=shown.witness.steps),
                    orders=shown.orders,
                    causes=shown.causes,
                )
        return None

    def _same_conflict(self, hit: Hit, topic: str) -> Finding | None:
        """Each clause of a dispute over a fact is a goal, and the first has already led to the finding."""
        for _, finding in self.report.findings.values():
            off = finding.reading is None or hit.model.holds(self.pursuit.runs.off[Fn(finding.reading)])
            alike = finding.id == finding_id("conflict", finding.clauses, topic, finding.reading)
            if off and alike and _subject(hit.goal).name == "flaw" and set(_clauses(hit.goal)) <= set(finding.clauses):
                return finding
        return None

    def _seek_dead_ends(self) -> None:
        pursuit = self.pursuit
        runs, step = pursuit.runs, pursuit.steps - 1
        state = runs.frames[step].state
        suspecting = True
        for number in range(min(_MOST_PROPOSALS, 1 + _RULES_PROPOSED // (pursuit.weight * pursuit.steps))):
            premises = {goal: goal.conditions(runs, step) for goal in self.promises}
            fresh = ([*premises[goal], -escaped(runs, step, self.escapes[_subject(goal)])] for goal in self.promises)
            proposals = dict(zip(self.promises, runs.each_of(fresh), strict=True))
            if not proposals:
                return
            answer = Answer()
            if suspecting and number < _MOST_SUSPECTS:
                suspects = runs.some([literal, runs.at(step, _suspicion(goal))] for goal, literal in proposals.items())
                suspecting = (answer := pursuit.solve(suspects, _PROPOSING)).found
            if not answer.found and not (answer := pursuit.solve(runs.any_of(proposals.values()), _PROPOSING)).found:
                return
            position = {cell: value_in(answer, literals) for cell, literals in state.items()}
            off = next((name for name, literal in runs.off.items() if answer.holds(literal)), None)
            for goal in (goal for goal, literal in proposals.items() if answer.holds(literal)):
                kept, cube = self.prober.probe(_subject(goal), position, off)
                self.escapes[_subject(goal)].append(cube)
                if kept is False:
                    target = runs.all_of([*premises[goal], *(each.literal(runs, step) for each in cube)])
                    earlier = set(self.report.findings)
                    if self._dead_end(Hit(goal, step, target, answer)):
                        self.promises.remove(goal)
                    self._keep_impasses(position, earlier)

    def _keep_impasses(self, position: Mapping[Cell, Term], earlier: set[str]) -> None:
        values = tuple((cell.term, value) for cell, value in position.items())
        for promise, finding in self.report.findings.values():
            if finding.kind == "stuck" and finding.id not in earlier:
                off = Fn(finding.reading) if finding.reading else None
                self.report.impasses.append(Impasse(finding.id, as_fn(promise), values, off))

    def _dead_end(self, hit: Hit) -> bool:
        promise = _subject(hit.goal)
        subject = as_str(promise.args[0])
        if promise.name == "duty":
            return self._confirm(hit, "duty", lambda replay: replay.unmeetable(subject))
        if promise.name == "chance":
            return self._confirm(hit, "locked_out", lambda replay: replay.locked_out(subject))
        enders = [as_str(atom.args[0]) for atom in self.search.atoms("audit_ender") if atom.args[1] == subject]
        return self._confirm(hit, "endless", lambda replay: replay.endless(subject, enders))

    def _bounds(self, steps: int = 0, exhaustive_steps: int = 0) -> SceneBounds:
        world = self.search.world
        used = {each.name for fact in world.facts for each in (fact.type, *(key.type for key in fact.keys))}
        return SceneBounds(
            events=world.rollable,
            modules=self.task.scene.modules,
            names={type_name: len(names) for type_name, names in world.names.items() if type_name in used},
            steps=steps,
            sampled=world.inexact,
            exhaustive_steps=exhaustive_steps,
        )


def _subject(goal: Goal) -> Fn:
    return as_fn(goal.atom.args[0])


def _topic(flaw: Goal) -> str:
    return as_str(_subject(flaw).args[-1]).replace("_", " ")


def _suspicion(promise: Goal) -> Fn:
    return fn("audit_suspect", _subject(promise))


def _clauses(goal: Goal) -> tuple[str, ...]:
    subject = _subject(goal)
    names = subject.args[1:3] if subject.name == "flaw" else subject.args[:1]
    return tuple(sorted(set(map(as_str, names)), key=natural_order))


def _hearing(goal: Goal) -> Hearing:
    return as_str(_subject(goal).args[0]), as_fn(goal.off).name if goal.off else None
