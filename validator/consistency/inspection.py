"""The audit of one scene."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from validator.consistency.promises import Cube, Prober, escaped
from validator.consistency.replay import Replay, Shown
from validator.consistency.results import Finding, Kind, SceneBounds, Unsettled
from validator.consistency.scenes import Scene, events_of
from validator.consistency.search import MAX_STEPS, Goal, Hit, Search
from validator.consistency.transition import Transition
from validator.consistency.witness import value_in, watched
from validator.results import State, Turn
from validator.rulebook.rulebook import Rulebook, natural_order
from validator.terms import Fn, Term, as_fn, as_str, fn

_MOST_ATTEMPTS = 3  # at a witness that the referee confirms
_PROPOSALS = 6  # positions that are tried as dead ends, for each promise and length of run
_LOOK_AHEAD = 4  # dead ends are sought this many steps beyond the last thing that was reached

Hearing = tuple[str, str | None]  # a clause, and the reading that is off


@dataclass(frozen=True)
class Task:
    scene: Scene
    switchable: tuple[str, ...] = ()
    only: frozenset[Term] | None = None  # the goals and promises to look at
    max_steps: int = MAX_STEPS


@dataclass
class Report:
    task: Task
    bounds: SceneBounds | None = None
    findings: dict[str, tuple[Term, Finding]] = field(default_factory=dict)  # by id, each with its goal
    unconfirmed: dict[Term, Unsettled] = field(default_factory=dict)
    conceivable: set[Term] = field(default_factory=set)
    heard: set[Hearing] = field(default_factory=set)
    silent: set[Hearing] = field(default_factory=set)  # it applies in no position at all
    unreached: set[Hearing] = field(default_factory=set)  # in none that a run reached


def inspect_scene(rulebook: Rulebook, task: Task) -> Report:
    return _Inspection(rulebook, task).report


class _Inspection:
    def __init__(self, rulebook: Rulebook, task: Task) -> None:
        self.rulebook, self.task = rulebook, task
        self.report = Report(task)
        self.search = search = Search(rulebook, task.scene, switchable=task.switchable)
        self.escapes: dict[Fn, list[Cube]] = defaultdict(list)
        self.goals = [*self._flaws(), *self._hearings()]
        self.promises = search.conceivable([Goal(atom) for atom in self._atoms("audit_promise")])
        keeps = [fn("audit_keeps", _subject(goal)) for goal in self.promises]
        search.narrow([*(goal.atom for goal in (*self.goals, *self.promises)), *keeps])
        self.prober = Prober(Transition(search.step, keeps, search.never))
        horizon = 2 * _LOOK_AHEAD if self.promises else 0
        while (self.goals or (self.promises and search.steps < horizon)) and search.steps < task.max_steps:
            search.deepen()
            for hit in search.hits(list(self.goals)):
                self._reached(hit)
                horizon = max(horizon, search.steps + _LOOK_AHEAD)
            if search.steps <= horizon:
                self._seek_dead_ends()
        self.report.unreached = {_hearing(goal) for goal in self.goals if _subject(goal).name == "heard"}
        self.open = self.goals
        self.report.bounds = self._bounds()

    def _atoms(self, name: str, *kinds: str) -> list[Fn]:
        atoms = (atom for atom in self.search.atoms(name) if not kinds or as_fn(atom.args[0]).name in kinds)
        if self.task.only is not None:
            return [atom for atom in atoms if atom.args[0] in self.task.only]
        return [atom for atom in atoms if not self._is_anothers(as_fn(atom.args[0]))]

    def _is_anothers(self, subject: Fn) -> bool:
        """Whether it concerns only events that are here to let the scene's own occur. They have their own scenes."""
        names = [name for name in subject.args if name in self.rulebook.clauses or name in self.rulebook.events]
        owners = [events_of(self.rulebook, as_str(name)) for name in names]
        return bool(owners) and all(each and each.isdisjoint(self.task.scene.subjects) for each in owners)

    def _flaws(self) -> list[Goal]:
        goals = self.search.conceivable([Goal(atom) for atom in self._atoms("audit_goal", "flaw")])
        self.report.conceivable = {_subject(goal) for goal in goals}
        return goals + self.search.conceivable([Goal(atom) for atom in self._atoms("audit_goal", "absurd")], step=1)

    def _hearings(self) -> list[Goal]:
        """Each clause with all readings on, and each reading's own clauses with that reading off."""
        off = self.search.off
        atoms = {as_fn(atom.args[0]).args[0]: atom for atom in self._atoms("audit_goal", "heard")}
        goals = [Goal(atom, on=set(off)) for atom in atoms.values()]
        for name in off:
            goals += [Goal(atoms[c], off=name) for c in self.rulebook.readings[as_fn(name).name].clauses if c in atoms]
        conceivable = self.search.conceivable(goals)
        self.report.silent = {_hearing(goal) for goal in goals if goal not in conceivable}
        return conceivable

    def _reached(self, hit: Hit) -> None:
        subject = _subject(hit.goal)
        if subject.name == "heard":
            self.goals.remove(hit.goal)
            self.report.heard.add(_hearing(hit.goal))
            return
        if subject.name == "absurd":
            clause, topic = map(as_str, subject.args)
            settled = self._confirm(hit, topic, (clause,), lambda replay: replay.absurdity(clause))
        else:
            kind, topic = cast(Kind, as_fn(subject.args[0]).name), as_str(subject.args[3])
            clauses = tuple(sorted(set(map(as_str, subject.args[1:3])), key=natural_order))
            settled = self._confirm(hit, topic, clauses, lambda replay: replay.clash(kind, clauses))
        if settled or not self.search.conceivable([hit.goal], step=int(subject.name == "absurd")):
            self.goals.remove(hit.goal)

    def _confirm(self, hit: Hit, topic: str, clauses: tuple[str, ...], show: Callable[[Replay], Shown | None]) -> bool:
        """Replay the run and report it. False if the goal is worth another run, with another reading off or none."""
        goal, subject = hit.goal, _subject(hit.goal)
        for known, finding in self.report.findings.values() if subject.name == "flaw" else ():
            # Both clauses of a conflict lead to it.
            if known != subject and finding.id == finding_id("conflict", finding.clauses, topic, finding.reading):
                off = finding.reading is None or hit.model.holds(self.search.runs.off[Fn(finding.reading)])
                if off and set(clauses) <= set(finding.clauses):
                    goal.on.update([Fn(finding.reading)] if finding.reading else [])
                    return finding.reading is None
        run = self.search.run(hit)
        for witness in run.witnesses(self.search.readings):
            if shown := show(Replay(self.rulebook, witness)):
                finding = _finding(shown, topic, run.reading)
                self.report.findings.setdefault(finding.id, (subject, finding))
                self.report.unconfirmed.pop(subject, None)
                goal.on.update([Fn(run.reading)] if run.reading else [])
                return run.reading is None
            self.debug(subject, witness)
        goal.attempts += 1
        message = f"The search reached a flaw ({topic.replace('_', ' ')}), but the referee did not confirm its witness."
        self.report.unconfirmed[subject] = Unsettled(clauses=clauses, message=message)
        return goal.attempts >= _MOST_ATTEMPTS

    def debug(self, subject: Fn, witness: object) -> None:
        pass

    def _seek_dead_ends(self) -> None:
        search = self.search
        runs, step = search.runs, search.steps - 1
        state = runs.frames[step].state
        among = [*watched(runs, step), *(literal for literals in state.values() for literal in literals.values())]
        for _ in range(_PROPOSALS):
            premises = {goal: search.conditions(runs, step, goal) for goal in self.promises}
            fresh = ([*premises[g], -escaped(runs, step, self.escapes[_subject(g)])] for g in self.promises)
            proposals = dict(zip(self.promises, runs.each_of(fresh), strict=True))
            if (
                not proposals
                or not (answer := search.solve(runs.any_of(proposals.values()), [*among, *proposals.values()])).found
            ):
                return
            position = {cell: value_in(answer, literals) for cell, literals in state.items()}
            off = next((name for name, literal in runs.off.items() if answer.holds(literal)), None)
            for goal in (goal for goal, literal in proposals.items() if answer.holds(literal)):
                kept, cube = self.prober.probe(_subject(goal), position, off)
                self.escapes[_subject(goal)].append(cube)
                if kept is False:
                    target = runs.all_of([*premises[goal], *(each.literal(runs, step) for each in cube)])
                    if self._dead_end(Hit(goal, step, target, answer)):
                        self.promises.remove(goal)

    def _dead_end(self, hit: Hit) -> bool:
        promise = _subject(hit.goal)
        subject = as_str(promise.args[0])
        if promise.name == "duty":
            return self._confirm(hit, "duty", (subject,), lambda replay: replay.unmeetable(subject))
        if promise.name == "chance":
            return self._confirm(hit, "locked_out", (subject,), lambda replay: replay.locked_out(subject))
        enders = [as_str(atom.args[0]) for atom in self.search.atoms("audit_ender") if atom.args[1] == subject]

        def owns(clause: str) -> bool:
            return clause in self.rulebook.clauses and subject in events_of(self.rulebook, clause)

        return self._confirm(hit, "endless", (subject,), lambda replay: replay.endless(subject, enders, owns))

    def _bounds(self) -> SceneBounds:
        search, world = self.search, self.search.world
        used = {
            each.type.name
            for cell in search.runs.transition.before
            if cell.fact
            for each in (cell.fact, *cell.fact.keys)
        }
        return SceneBounds(
            events=world.rollable,
            modules=self.task.scene.modules,
            names={type_name: len(names) for type_name, names in world.names.items() if type_name in used},
            steps=search.steps,
            exhaustive_steps=search.steps if search.gave_up_at is None else search.gave_up_at - 1,
        )


def _subject(goal: Goal) -> Fn:
    return as_fn(goal.atom.args[0])


def _hearing(goal: Goal) -> Hearing:
    return as_str(_subject(goal).args[0]), as_fn(goal.off).name if goal.off else None


def finding_id(kind: Kind, clauses: tuple[str, ...], topic: str | None, reading: str | None) -> str:
    return ":".join(part for part in (kind, "+".join(clauses), topic) if part) + (f"@{reading}" if reading else "")


def _finding(shown: Shown, topic: str, reading: str | None) -> Finding:
    return Finding(
        id=finding_id(shown.kind, shown.clauses, topic, reading),
        kind=shown.kind,
        clauses=shown.clauses,
        message=shown.message,
        reading=reading,
        state=State(**shown.witness.state),
        turn=Turn(steps=shown.witness.steps),
        orders=shown.orders,
    )
