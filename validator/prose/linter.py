"""Run the checks on a text, and word what they find."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from validator.core.errors import InputError, Problem
from validator.files.text import read_text
from validator.prose.checks import CHECKS
from validator.prose.checks.encoding import differences
from validator.prose.codes import SEVERITIES, Fault
from validator.prose.document import Spot
from validator.prose.fingerprints import compare
from validator.prose.reader import read
from validator.prose.results import Finding, LintResult, Quotation
from validator.prose.waivers import parse_waivers

_MARGIN = 36
_LONGEST_HIGHLIGHT = 60
_RANKS = {"error": 0, "warning": 1, "note": 2}


def lint(
    text: str | Path, *, period: str | int | None = None, waivers: str | Path | Iterable[str] | None = None
) -> LintResult:
    """Check the rules text in the file `text`. `waivers` is a waiver file, or the ids themselves."""
    if isinstance(waivers, str | os.PathLike):
        if os.fspath(waivers) == os.fspath(text) == "-":
            raise InputError("the text and the waivers cannot both come from standard input")
        waivers = parse_waivers(*read_text(waivers))
    content, name = read_text(text)
    return lint_text(content, period=period, waivers=waivers, name=name)


def lint_text(
    content: str,
    *,
    period: str | int | None = None,
    waivers: str | Iterable[str] | None = None,
    name: str = "text",
) -> LintResult:
    """Check a rules text itself. It opens no file: `waivers` is a waiver file's content, or the ids."""
    entries = parse_waivers(waivers if isinstance(waivers, str) else "\n".join(waivers or ()), "waivers")
    document = read(content, period=period, name=name)
    faults = [fault for check in CHECKS for fault in check(document)]
    source = next((each for each in compare(document) if each.whole or each.excerpt), None)
    if source is not None:
        faults += differences(document, source)
    faults.sort(key=lambda fault: (fault.spot.line, _RANKS[SEVERITIES[fault.code]], fault.spot.start))
    findings = list(_findings(faults))
    silenced = set(entries)
    used = silenced & {key for finding in findings for key in (finding.id, finding.code)}
    return LintResult(
        findings=tuple(each for each in findings if each.id not in used and each.code not in used),
        waived=tuple(each for each in findings if each.id in used or each.code in used),
        unused_waivers=tuple(entry for entry in entries if entry not in used),
        file=name,
        period=document.period,
        period_source=document.period_source,
        compared_with=source.game if source else None,
        clauses=tuple(block.id for block in document.clauses if block.id),
    )


def quotations(path: str | Path) -> dict[str, Quotation]:
    """The user's own wording of each encoded clause that the text has, by encoded id."""
    content, name = read_text(path)
    document = read(content, name=name)
    found = {
        clause: Quotation(text=block.text.replace("\t", " | "), line=block.line, reworded=each.reworded(clause))
        for each in compare(document)
        for clause, block in sorted(each.pairs.items(), key=lambda pair: pair[1].line)
        # In a text that is not evidently the source, only an equal id shows that a clause is the same.
        if each.whole or each.excerpt or block.id == clause
    }
    if not found:
        raise InputError(Problem("this is not a copy of any encoded rules text", name))
    return found


def _findings(faults: list[Fault]) -> Iterator[Finding]:
    seen: Counter[str] = Counter()
    for fault in faults:
        key = _key(fault)
        seen[key] += 1
        excerpt, highlight = _excerpt(fault.spot)
        yield Finding(
            code=fault.code,
            severity=SEVERITIES[fault.code],
            line=fault.spot.line,
            message=fault.message,
            suggestion=fault.suggestion,
            excerpt=excerpt,
            highlight=highlight,
            clause=fault.clause or fault.spot.block.id,
            other_lines=tuple(sorted({spot.line for spot in fault.others} - {fault.spot.line})),
            id=key if seen[key] == 1 else f"{key}-{seen[key]}",
        )


def _key(fault: Fault) -> str:
    """Made of words alone, since lines and clause numbers shift when the text is edited."""
    block = fault.spot.block
    wording = "" if block.kind == "title" else block.digest
    basis = fault.subject or f"{block.context[:200].casefold()}\n{wording}\n{fault.spot.text[:200]}"
    return f"{fault.code}:{hashlib.sha256(basis.encode()).hexdigest()[:8]}"


def _excerpt(spot: Spot) -> tuple[str, tuple[int, int]]:
    spot = spot._replace(end=min(spot.end, spot.start + _LONGEST_HIGHLIGHT))
    margin = _MARGIN if spot.start else 2 * _MARGIN
    before, after = spot.before(_MARGIN), spot.after(margin)
    if spot.start > _MARGIN:
        before = "..." + before[before.find(" ") + 1 :]
    if spot.end + margin < len(spot.block.text):
        after = after.rsplit(" ", 1)[0] + "..."
    before, text, after = (part.replace("\t", " | ") for part in (before, spot.text, after))
    return before + text + after, (len(before), len(before) + len(text))
