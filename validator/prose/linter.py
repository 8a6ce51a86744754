"""Run the checks on a text, and word what they find."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from validator.core.errors import InputError, Problem
from validator.files.text import read_text
from validator.prose import checks
from validator.prose.checks.encoding import differences
from validator.prose.codes import SEVERITIES, Fault
from validator.prose.coverage import Unread
from validator.prose.document import Spot
from validator.prose.drafts import Drafts, without
from validator.prose.fingerprints import compare
from validator.prose.formats import open_source, text_source
from validator.prose.formats.lines import Source
from validator.prose.index import Index
from validator.prose.reading import read
from validator.prose.results import Change, Coverage, Finding, LintResult, Quotation
from validator.prose.waivers import parse_waivers

_NEVER_WAIVED = "largely-unread"
_MARGIN = 36
_LONGEST_HIGHLIGHT = 60
_RANKS = {"error": 0, "warning": 1, "note": 2}


def lint(
    text: str | Path,
    *,
    period: str | int | None = None,
    waivers: str | Path | Iterable[str] | None = None,
    since: str | Path | None = None,
) -> LintResult:
    """Check the rules text in the file `text`. `waivers` is a waiver file, or the ids; `since` is an older draft."""
    if [os.fspath(each) for each in (text, waivers, since) if isinstance(each, str | os.PathLike)].count("-") > 1:
        raise InputError("only one of the text, the waivers and the older draft can come from standard input")
    entries = parse_waivers(*read_text(waivers)) if isinstance(waivers, str | os.PathLike) else _entries(waivers)
    return lint_source(open_source(text), period, entries, None if since is None else open_source(since))


def lint_text(
    content: str,
    *,
    period: str | int | None = None,
    waivers: str | Iterable[str] | None = None,
    name: str = "text",
    since: str | None = None,
) -> LintResult:
    """Check a text itself. It opens no file: `waivers` is a waiver file's content or the ids, and `since` a text."""
    entries = _entries(waivers)
    return lint_source(
        text_source(content, name), period, entries, None if since is None else text_source(since, "since")
    )


def _entries(waivers: str | Iterable[str] | None) -> list[str]:
    return parse_waivers(waivers if isinstance(waivers, str) else "\n".join(waivers or ()), "waivers")


def lint_source(source: Source, period: str | int | None, waivers: list[str], older: Source | None) -> LintResult:
    document = read(source, period)
    index, unread = Index(document), Unread(document)
    faults = [*checks.faults(document, index), *unread.faults()]
    if encoding := next((each for each in compare(document) if each.whole or each.excerpt), None):
        faults += differences(document, encoding)
    changes: list[Change] = []
    if older is not None:
        drafts = Drafts(read(older, period or document.period), document)
        changes, stale = drafts.changes(), drafts.stale_references()
        faults = [*stale, *without(faults, stale)]
        faults += [
            replace(
                fault,
                spot=document.blocks[0].opening,
                others=(),
                message=f"in {older.name}, {fault.message}",
                subject="since",
            )
            for fault in Unread(drafts.old).faults()
            if fault.code == _NEVER_WAIVED
        ]
    faults.sort(key=lambda fault: (fault.spot.line, _RANKS[SEVERITIES[fault.code]], fault.spot.start))
    findings = [(each, keys.intersection(waivers)) for each, keys in _findings(faults, source)]
    used = {key for _, keys in findings for key in keys}
    return LintResult(
        findings=tuple(each for each, keys in findings if not keys),
        waived=tuple(each for each, keys in findings if keys),
        unused_waivers=tuple(entry for entry in waivers if entry not in used),
        file=source.name,
        period=document.period,
        period_source=document.period_source,
        compared_with=encoding.game if encoding else None,
        clauses=tuple(block.id for block in document.clauses if block.id),
        coverage=Coverage(lines=source.filled, read=source.filled - len(unread.lines)),
        since=older.name if older else None,
        changes=tuple(changes),
    )


def quotations(path: str | Path) -> dict[str, Quotation]:
    """The user's own wording of each encoded clause that the text has, by encoded id."""
    return quotations_in(open_source(path))


def quotations_in(source: Source, game: str | None = None) -> dict[str, Quotation]:
    document = read(source)
    found = {
        clause: Quotation(text=block.text.replace("\t", " | "), line=block.line, reworded=each.reworded(clause))
        for each in compare(document)
        if game in (None, each.game)
        for clause, block in sorted(each.pairs.items(), key=lambda pair: pair[1].line)
        # In a text that is not evidently the source, only an equal id shows that a clause is the same.
        if each.whole or each.excerpt or block.id == clause
    }
    if not found:
        wanted = f"the text of {game}" if game else "any encoded rules text"
        raise InputError(Problem(f"this is not a copy of {wanted}", source.name))
    return found


def _findings(faults: list[Fault], source: Source) -> Iterator[tuple[Finding, set[str]]]:
    """Each with the waivers that silence it: its code, and the id of any place where the flaw shows."""
    seen: Counter[str] = Counter()

    def id_at(fault: Fault, spot: Spot) -> str:
        # Made of words alone, since lines and clause numbers shift when the text is edited.
        wording = "" if spot.block.kind == "title" else spot.block.digest
        basis = fault.subject or f"{spot.block.context[:200].casefold()}\n{wording}\n{spot.text[:200]}"
        key = f"{fault.code}:{hashlib.sha256(basis.encode()).hexdigest()[:8]}"
        seen[key] += 1
        return key if seen[key] == 1 else f"{key}-{seen[key]}"

    for fault in faults:
        ids = [id_at(fault, spot) for spot in (fault.spot, *fault.repeats)]
        excerpt, highlight = _excerpt(fault.spot)
        finding = Finding(
            code=fault.code,
            severity=SEVERITIES[fault.code],
            line=fault.spot.line,
            page=source.page_of(fault.spot.line),
            message=fault.message,
            suggestion=fault.suggestion,
            excerpt=excerpt,
            highlight=highlight,
            clause=fault.clause or fault.spot.block.id,
            other_lines=tuple(sorted({spot.line for spot in (*fault.others, *fault.repeats)} - {fault.spot.line})),
            id=ids[0],
        )
        yield finding, set() if fault.code == _NEVER_WAIVED else {fault.code, *ids}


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
