"""Lint's findings for a terminal, in the manner of a compiler."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from validator.prose.codes import listed
from validator.prose.results import Finding, LintResult

_COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_PERIOD_SOURCES = {"given": "as given", "heading": "from the heading", "inferred": "inferred"}


def report(result: LintResult, *, notes: bool = False) -> Iterator[Text]:
    folded = sorted((each for each in result.findings if each.severity == "note"), key=lambda each: each.code)
    shown = [each for each in result.findings if each.severity != "note"]
    for finding in shown + (folded if notes else []):
        yield from _finding(result.file, finding)
    if folded and not notes:
        counts = Counter(each.code for each in folded).most_common()
        summary = ", ".join(f"{count} {code}" for code, count in counts)
        yield Text(f"Notes (--notes shows them): {summary}.", "dim")
    for waiver in result.unused_waivers:
        yield Text(f"The waiver {waiver} silences nothing.", "yellow")
    yield Text(_reading(result))
    yield Text(_totals(result), "bold green" if result.clean else "bold")


def _finding(file: str, finding: Finding) -> Iterator[Text]:
    colour = _COLOURS[finding.severity]
    yield Text.assemble(
        (f"{file}:{finding.line}: ", "bold"),
        (finding.severity, colour),
        f": {finding.message} [{finding.code}]",
    )
    start, end = finding.highlight
    if finding.excerpt:
        yield Text(f"    {finding.excerpt}")
    if end > start:
        indent = " " * (4 + cell_len(finding.excerpt[:start]))
        yield Text.assemble(indent, ("^" * cell_len(finding.excerpt[start:end]), colour))
    if finding.suggestion:
        yield Text.assemble(("    mend: ", "green"), finding.suggestion)
    lines = [str(line) for line in finding.other_lines]
    see = f"see line{'s' * (len(lines) > 1)} {listed(lines, 12)}" if lines else None
    yield Text("    " + "; ".join(filter(None, (finding.clause, see, f"id {finding.id}"))), "dim")
    yield Text()


def _reading(result: LintResult) -> str:
    words = f"Read {_count(len(result.clauses), 'clause')}"
    if result.period and result.period_source:
        words += f" of period {result.period} ({_PERIOD_SOURCES[result.period_source]})"
    if result.compared_with:
        words += f" and compared them with the {result.compared_with} encoding"
    return words + "."


def _totals(result: LintResult) -> str:
    counts = Counter[str](finding.severity for finding in result.findings)
    totals = ", ".join(_count(counts[severity], severity) for severity in _COLOURS)
    return f"{totals}; {len(result.waived)} waived." if result.waived else f"{totals}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
