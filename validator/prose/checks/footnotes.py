"""Footnote marks with no note, and notes with no mark."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from validator.prose.codes import Fault, gathered, quoted
from validator.prose.document import Block, Document, Section, Spot

_SIGN = r"(\*{1,3}|†|‡)"
_MARK = re.compile(rf"(?<=[\w).,%]){_SIGN}(?![\w*])|(?<=\(){_SIGN}(?=\))")
_NOTE = re.compile(rf"\(?{_SIGN}")
_LEGEND = re.compile(rf"(?<![\w*]){_SIGN}")
_INLINE_NOTE = re.compile(rf"\({_SIGN} ?[=:]")
_EXPLAINED = re.compile(rf"(?:^\(?|(?<=[.;:] )|(?<![\w*])(?=[*†‡]+ ?[=:])){_SIGN}(?= ?[=:)]| ?[^\W_])")
_BY_NAME = re.compile(r"\b(?:asterisk|starred|with a (?:star|dagger))", re.I)
_COUNT = re.compile(r"\(([2-9])\)")


def check(document: Document) -> Iterator[Fault]:
    legend = {found[1] for block in document.preamble for found in _LEGEND.finditer(block.text)}
    if document.events:
        # A note at the very end that its own event has no use for serves the whole text.
        last = document.events[-1]
        used = {mark.text for mark in _marks([last.opening.block, *(b for part in last.parts for b in part.body)])}
        legend |= set(_notes(last.parts[-1].footnotes)) - used
    for event in document.events:
        yield from _in_event(event, legend)
    shared = _notes(document.tables[-1].notes) if document.tables else {}
    prose = [block for section in document.sections if not section.within("event") for block in section.blocks]
    legend |= {found[1] for block in prose for found in _EXPLAINED.finditer(block.text)}
    if any(_BY_NAME.search(block.text) for block in document.blocks):
        legend |= {"*", "†"}
    for table in document.tables:
        notes = {found[1] for block in (*table.notes, *table.headings) for found in _LEGEND.finditer(block.text)}
        notes |= {found[1] for block in table.clauses for found in _EXPLAINED.finditer(block.text)}
        marks = _marks([*table.headings, *table.clauses])
        yield from gathered(
            _missing(mark, "this table") for mark in marks if mark.text not in {*notes, *shared, *legend}
        )
    explained = any(_COUNT.search(block.text) for block in document.preamble)
    for event in document.events:
        yield from _occurrences(event, explained)


def _marks(blocks: Iterable[Block]) -> list[Spot]:
    return [spot for block in blocks for spot in block.find(_MARK) if spot.start > 1 or block.text[0] != "("]


def _notes(blocks: Iterable[Block], pattern: re.Pattern[str] = _NOTE) -> dict[str, Spot]:
    find = pattern.match if pattern is _NOTE else pattern.search
    return {found[1]: Spot(block, *found.span(1)) for block in blocks if (found := find(block.text))}


def _missing(mark: Spot, where: str) -> Fault:
    return Fault(
        "missing-footnote", mark, f"the mark {mark.text} has no note in {where}", "add the note, or drop the mark"
    )


def _in_event(event: Section, legend: set[str]) -> Iterator[Fault]:
    """A note serves the marks above it, and those of its own part; one in the general part serves all."""
    notes = [_notes(part.body, _INLINE_NOTE) | _notes(part.footnotes) for part in event.parts]
    below: set[str] = set()
    used: set[str] = set()
    for part, own in zip(reversed(event.parts), reversed(notes), strict=True):
        below |= own.keys()
        for mark in _marks([part.opening.block, *part.body]):
            used.add(mark.text)
            if mark.text not in below and mark.text not in notes[0] and mark.text not in legend:
                yield _missing(mark, f"case {part.name}" if part.kind == "case" else "this event")
    for own in notes:
        for sign, spot in own.items():
            if sign not in used and sign not in legend:
                yield Fault(
                    "unused-footnote",
                    spot,
                    f"nothing in this event bears the mark {sign}",
                    "add the mark, or drop the note",
                )


def _occurrences(event: Section, explained: bool) -> Iterator[Fault]:
    described = sum(part.kind == "occurrence" for part in event.parts)
    for spot in event.opening.block.find(_COUNT)[:1]:
        if described and described != int(spot.text[1]):
            message = f"the heading says {quoted(spot.text)}, but the event describes {described} occurrences"
            yield Fault("occurrence-count", spot, message, f"write ({described})")
        elif not explained:
            message = f"nothing explains {quoted(spot.text)}, which may be how often the event occurs"
            yield Fault("unexplained-mark", spot, message, "explain it above the first event")
