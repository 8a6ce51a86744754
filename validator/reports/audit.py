"""The report of an audit."""

from __future__ import annotations

from collections import Counter

from validator.consistency.results import AuditResult, Bounds, Finding
from validator.files.writing import dump_yaml
from validator.reports.page import Page
from validator.state.wording import counted


def audit_report(result: AuditResult) -> Page:
    page = Page()
    for finding in result.findings:
        _finding(page, finding)
    _bounds(page, result.bounds)
    kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(f.kind for f in result.findings).most_common())
    count = len(result.findings)
    found = f"{counted(count, 'finding')} ({kinds})"
    if result.bounds.complete:
        page.heading(found if count else "No findings within these bounds")
    else:
        page.heading(f"The audit is not complete: {found if count else 'nothing found'} so far")
    return page


def _finding(page: Page, finding: Finding) -> None:
    page.heading(", ".join(finding.clauses), finding.kind)
    page.item(finding.message)
    if finding.causes:
        page.item(f"What leads to it: {'; '.join(finding.causes)}.")
    if finding.reading:
        page.item(f"Settled by the reading {finding.reading}.")
    if finding.origin == "declared":
        page.item("Declared: a rule states this flaw, and the search only showed that it can be reached.")
    page.item(f"Id: {finding.id}")
    if finding.state:
        state = finding.state.model_dump(mode="json", exclude={"format"})
        page.item("From this state:")
        page.code(dump_yaml(state))
        page.item("these steps lead to it:")
        page.code("\n".join(finding.orders))


def _bounds(page: Page, bounds: Bounds) -> None:
    page.heading("What was searched")
    page.item("Runs from any board and an empty event record. What the rules do by themselves counts as steps too.")
    if count := len(bounds.readings_off):
        page.item(f"All readings on, and {count} turned off{', one at a time' * (count > 1)}.")
    lines = []
    for scene in bounds.scenes:
        names = ", ".join(f"{type_name} {count}" for type_name, count in scene.names.items())
        thorough = f" (all runs up to {scene.exhaustive_steps})" if scene.exhaustive_steps < scene.steps else ""
        depth = f"{counted(scene.steps, 'step')}{thorough}"
        parts = ["proved for runs of any length" if scene.proved else f"bounded at {depth}"]
        parts += [f"dead ends sought within {depth}"] if scene.proved and scene.steps else []
        parts += [f"names: {names}"] if names else []
        parts += [f"only sampled: {', '.join(scene.sampled)}"] if scene.sampled else []
        modules = (each.rpartition("/packs/")[2] for each in scene.modules)  # as the author knows the file
        lines.append(f"{' + '.join((*scene.events, *modules))}: {'; '.join(parts)}")
    for line in dict.fromkeys(lines):
        page.item(line)
    for heading, remarks in (("Proved by induction", bounds.proved), ("Neither shown nor ruled out", bounds.unsettled)):
        for each in page.section(heading, remarks):
            page.item(each.message, clause=", ".join(each.clauses))
    if bounds.skipped:
        page.heading("Not searched")
    for why in dict.fromkeys(each.why for each in bounds.skipped):
        titles = (" + ".join((*each.events, *each.modules)) for each in bounds.skipped if each.why == why)
        page.item(f"{'; '.join(titles)}. {why}")
