"""What the reports of all the scenes add up to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from validator.consistency.inspection import Hearing, Report
from validator.consistency.planning import Plan
from validator.consistency.results import Finding, Unsettled, finding_id
from validator.rulebook.rulebook import Rulebook, natural_order
from validator.search.scenes import Scene, events_of


class Verdicts:
    """Only what concerns the chosen scenes. The first report with a finding gives its witness: put small ones first."""

    def __init__(self, rulebook: Rulebook, plan: Plan, reports: Sequence[Report], unsearched: Sequence[Scene]) -> None:
        self._rulebook, self._plan, self._reports = rulebook, plan, reports
        self._events = {event for scene in plan.chosen for event in scene.subjects}
        self._modules = {name for scene in plan.chosen for name in scene.modules}
        self._unsearched = {event for scene in unsearched for event in scene.subjects}
        self._doubts: list[Unsettled] = []
        found: dict[str, Finding] = {}
        for finding in self._findings():
            found.setdefault(finding.id, finding)
        explained = {finding.reading for finding in found.values()}
        found |= {each.id: each for each in self._dead() if each.reading is None or each.reading not in explained}
        self.findings = sorted(found.values(), key=lambda finding: (natural_order(finding.clauses[0]), finding.id))

    def _is_chosen(self, report: Report) -> bool:
        scene = report.task.scene
        return not self._events.isdisjoint(scene.subjects) or not self._modules.isdisjoint(scene.modules)

    def _findings(self) -> Iterator[Finding]:
        for report in self._reports:
            for _, finding in report.findings.values():
                own = report.task.scene in self._plan.chosen or not self._modules.isdisjoint(report.task.scene.modules)
                if not own and not self._involves_the_chosen(finding):
                    continue
                # An event is not stuck if another that it relies on can free it.
                retrials = (x for x in self._reports if any(each.finding == finding.id for each in x.task.impasses))
                if not all(any(each.finding == finding.id for each in other.impasses) for other in retrials):
                    continue
                if finding.kind == "stuck" and self._unsearched.intersection(report.task.scene.subjects):
                    message = "It can be stuck, unless an event that was not searched with it frees it."
                    self._doubts.append(Unsettled(clauses=finding.clauses, message=message))
                else:
                    yield finding

    def _involves_the_chosen(self, finding: Finding) -> bool:
        rolled = {step.get("event") for step in finding.turn.model_dump()["steps"]} if finding.turn else set()
        return not self._events.isdisjoint(rolled.union(*(events_of(self._rulebook, c) for c in finding.clauses)))

    def _dead(self) -> Iterator[Finding]:
        heard = {hearing for report in self._reports for hearing in report.heard}
        owners: dict[Hearing, list[Scene]] = defaultdict(list)
        for report in (each for each in self._reports if each.task.scene in self._plan.chosen):
            for clause, off in report.unheard - heard:
                if clause in report.own and (off is None or (clause, None) in heard):
                    owners[clause, off].append(report.task.scene)
        for (clause, off), scenes in owners.items():
            proofs = [self._proof((clause, off), scene) for scene in scenes]
            if all(proofs):
                dead = finding_id("dead", (clause,), None, off)
                yield Finding(id=dead, kind="dead", clauses=(clause,), message=proofs[0], reading=off)
            elif off is None:
                message = "No run within the bounds made these clauses apply."
                self._doubts.append(Unsettled(clauses=(clause,), message=message))

    def _proof(self, hearing: Hearing, scene: Scene) -> str:
        """Why the clause is dead, if that was shown on every value and with every scene that might wake it."""
        needed = self._plan.joined([scene, *self._plan.needs(scene, hearing[0])])
        for report in (each for each in self._reports if not each.inexact):
            if {*needed.events, *needed.modules} <= {*report.task.scene.events, *report.task.scene.modules}:
                if hearing in report.silent:
                    return f"There is no position in which {hearing[0]} applies."
                if hearing in report.barred:
                    return f"No run of any length leads to a position in which {hearing[0]} applies."
        return ""

    @property
    def unsettled(self) -> list[Unsettled]:
        confirmed = {goal for report in self._reports for goal, _ in report.findings.values()}
        reports = filter(self._is_chosen, self._reports)
        own = (each for report in reports for goal, each in report.unsettled.items() if goal not in confirmed)
        return _by_message([*own, *self._doubts])

    @property
    def proved(self) -> list[Unsettled]:
        elsewhere = {
            goal for each in self._reports for goal in (*each.unsettled, *(x for x, _ in each.findings.values()))
        }
        reports = filter(self._is_chosen, self._reports)
        return _by_message(each for report in reports for goal, each in report.proved.items() if goal not in elsewhere)


def _by_message(remarks: Iterable[Unsettled]) -> list[Unsettled]:
    clauses: dict[str, set[str]] = defaultdict(set)
    for each in remarks:
        clauses[each.message].update(each.clauses)
    return [Unsettled(clauses=tuple(sorted(c, key=natural_order)), message=m) for m, c in sorted(clauses.items())]
