"""What the reports of all the scenes add up to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from validator.consistency.inspection import Hearing, Report
from validator.consistency.results import Finding, Unsettled, finding_id
from validator.rulebook.rulebook import natural_order


def findings_of(reports: Sequence[Report]) -> list[Finding]:
    """The first report to have a finding gives its witness, so the smaller scenes should come first."""
    found: dict[str, Finding] = {}
    for report in reports:
        for goal, finding in report.findings.values():
            # An event is not stuck if another that it relies on can free it.
            retrials = (other for other in reports if goal in other.task.again)
            if all(any(each.finding == finding.id for each in other.impasses) for other in retrials):
                found.setdefault(finding.id, finding)
    explained = {finding.reading for finding in found.values()}
    for (clause, off), why in _unheard(reports):
        if why and (off is None or off not in explained):
            dead = finding_id("dead", (clause,), None, off)
            found[dead] = Finding(id=dead, kind="dead", clauses=(clause,), message=why, reading=off)
    return sorted(found.values(), key=lambda finding: (natural_order(finding.clauses[0]), finding.id))


def unsettled_of(reports: Sequence[Report]) -> list[Unsettled]:
    confirmed = {goal for report in reports for goal, _ in report.findings.values()}
    clauses: dict[str, set[str]] = defaultdict(set)
    for report in reports:
        for each in (each for goal, each in report.unsettled.items() if goal not in confirmed):
            clauses[each.message].update(each.clauses)
    for (clause, off), why in _unheard(reports):
        if why is None and off is None:
            clauses["No run within the bounds made these clauses apply."].add(clause)
    return [Unsettled(clauses=tuple(sorted(c, key=natural_order)), message=m) for m, c in sorted(clauses.items())]


def _unheard(reports: Sequence[Report]) -> Iterator[tuple[Hearing, str | None]]:
    """The clauses that applied in no run, each with why it is dead, or None if the search was too narrow to say."""
    heard = {hearing for report in reports for hearing in report.heard}
    unheard = {hearing for report in reports for hearing in report.silent | report.unreached} - heard
    for hearing in unheard:
        clause, off = hearing
        if all(clause not in report.own for report in reports) or (off is not None and (clause, None) not in heard):
            continue
        silent = [report for report in reports if hearing in report.silent]
        unreached = [report for report in reports if hearing in report.unreached]
        if any(report.samples for report in silent) or not all(report.conclusive for report in unreached):
            yield hearing, None
        elif unreached:
            steps = min(report.bounds.steps for report in unreached)
            yield hearing, f"No run of up to {steps} steps leads to a position in which {clause} applies."
        else:
            yield hearing, f"There is no position in which {clause} applies."
