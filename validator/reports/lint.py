"""Lint's findings in the manner of a compiler."""

from __future__ import annotations

from collections import Counter
from typing import get_args

from rich.cells import cell_len

from validator.prose.codes import Severity, listed
from validator.prose.results import Change, Finding, LintResult
from validator.reports.page import Page
from validator.state.wording import counted

_PERIOD_SOURCES = {"given": "as given", "heading": "from the heading", "inferred": "inferred"}


def report(result: LintResult, *, notes: bool = False) -> Page:
    page = Page()
    if result.since is not None:
        page.heading(f"{counted(len(result.changes), 'change')} since {result.since}")
        for change in result.changes:
            page.item(_change(change))
    folded = sorted((each for each in result.findings if each.severity == "note"), key=lambda each: each.code)
    shown = [each for each in result.findings if each.severity != "note"]
    for finding in shown + (folded if notes else []):
        _finding(page, result.file, finding)
    page.heading(_totals(result))
    if folded and not notes:
        counts = Counter(each.code for each in folded).most_common()
        page.text(f"Notes (--notes shows them): {', '.join(f'{count} {code}' for code, count in counts)}.")
    for waiver in result.unused_waivers:
        page.text(f"The waiver {waiver} silences nothing.")
    page.text(_reading(result))
    return page


def _change(change: Change) -> str:
    name = change.clause or change.old_clause or "text"
    if change.old_clause not in (None, name):
        name = f"{change.old_clause}, now {name}"
    where = f"old line {change.old_line}" if change.line is None else f"line {change.line}"
    return f"{change.kind} {name} ({where}): {change.message}"


def _finding(page: Page, file: str, finding: Finding) -> None:
    page.heading(f"{file}:{finding.line}: {finding.severity}: {finding.message} [{finding.code}]")
    start, end = finding.highlight
    carets = " " * cell_len(finding.excerpt[:start]) + "^" * cell_len(finding.excerpt[start:end])
    lines = [str(line) for line in finding.other_lines]
    see = f"see line{'s' * (len(lines) > 1)} {listed(lines, 12)}" if lines else None
    where = (finding.page and f"page {finding.page}", finding.clause, see, f"id {finding.id}")
    mend = finding.suggestion and f"mend: {finding.suggestion}"
    page.code(
        "\n".join(
            filter(None, (finding.excerpt, carets.rstrip(), mend, "; ".join(str(each) for each in where if each)))
        )
    )


def _reading(result: LintResult) -> str:
    lines, clauses = counted(result.coverage.lines, "line"), counted(len(result.clauses), "clause")
    words = f"Read {result.coverage.read} of {lines}: {clauses}"
    if result.period and result.period_source:
        words += f" of period {result.period} ({_PERIOD_SOURCES[result.period_source]})"
    if result.compared_with:
        words += f", compared with the {result.compared_with} encoding"
    return words + "."


def _totals(result: LintResult) -> str:
    counts = Counter[str](finding.severity for finding in result.findings)
    totals = ", ".join(counted(counts[severity], severity) for severity in get_args(Severity))
    return f"{totals}; {len(result.waived)} waived." if result.waived else f"{totals}."
