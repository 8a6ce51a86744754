"""Numbers that are skipped or repeated: of rules, chapters, events, cases and the entries of lists."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from validator.prose.codes import Fault, habit
from validator.prose.document import Document, Section
from validator.prose.formats.lines import letter, numeral
from validator.prose.index import Index
from validator.prose.reading.event_headings import ORDINALS

_RANGE_LED = re.compile(r"[0-9]+ ?[-,+] ?[0-9]*[.:) ]")


def check(document: Document, index: Index) -> Iterator[Fault]:
    if index.is_excerpt:
        spots = [slip.section.opening for slip in index.slips if slip.twin is None]
        message = "so many numbers are left out that this seems an excerpt, or a supplement to other rules"
        yield habit("partial-text", spots, message, None, "numbers")
    for section, due, twin in index.slips:
        if twin or not index.is_excerpt:
            yield _fault(section, section.label, due, twin)
    yield from _chapters(document, set(index.cases))
    for run in _event_lists(document.events):
        # An excerpt may start at any event.
        yield from _sequence(run, "event {}".format, first=run[0].number)
    for event in document.events:
        yield from _in_event(event)
    yield from _lists(document)


def _fault(section: Section, written: str, due: str, twin: Section | None, hint: str = "") -> Fault:
    if twin:
        message = f"{written} comes a second time"
        return Fault("repeated-number", section.opening, message, f"make it {due}{hint}", [twin.opening])
    message = f"{written} stands where {due} is due"
    return Fault("skipped-number", section.opening, message, f"make it {due}, or restore what is missing")


def _sequence(sections: Sequence[Section], name: Callable[[int], str], first: int = 1) -> Iterator[Fault]:
    """One finding for one slip: after a wrong number, the count may go on from it or from the right one."""
    seen: dict[int, Section] = {}
    expected = [first]
    # What goes by the throws of two dice, read as tens and units, has no 17.
    by_dice = first == 11 and len(sections) > 6 and all(1 <= each.number % 10 <= 6 for each in sections)
    for section in sections:
        number = section.number
        if number not in expected:
            hint = ", or restore the heading above it" if number == 1 and len(seen) > 1 else ""
            yield _fault(section, name(number), name(expected[0]), seen.get(number), hint)
        seen.setdefault(number, section)
        if by_dice and number % 10 == 6:
            expected = [number + 5]
        elif number in expected:
            expected = [number + 1, *([number + 2] if number + 1 in seen else [])]
        else:
            expected = [expected[0] + 1, number + 1, expected[0]]


def _event_lists(events: list[Section]) -> Iterator[list[Section]]:
    """Under a new heading, the count may start again."""
    run: list[Section] = []
    for event in events:
        if run and event.number == 1 and event.parent is not run[-1].parent:
            yield run
            run = []
        run.append(event)
    if run:
        yield run


def _in_event(event: Section) -> Iterator[Fault]:
    for holder in event.walk():
        yield from _sequence(holder.of_kind("occurrence"), lambda n: f"the {ORDINALS[(n - 1) % len(ORDINALS)]} event")
        yield from _sequence(holder.of_kind("item"), lambda n: f"item {letter(n)}")
        yield from _sequence(holder.of_kind("clause")[is_introduced(holder) :], "clause {}".format)
        run: list[Section] = []
        for case in holder.of_kind("case"):
            if run and case.number == 1 and run[-1].of_kind("part"):
                yield from _cases(run)
                run = []
            run.append(case)
        yield from _cases(run)


def _cases(run: list[Section]) -> Iterator[Fault]:
    return _sequence(run, lambda n: f"case {letter(n).upper()}")


def is_introduced(holder: Section) -> bool:
    """An unnumbered opening followed by clause 1 is an introduction, and takes no number from it."""
    clauses = holder.of_kind("clause")
    return bool(clauses) and not clauses[0].label and next((each.number for each in clauses if each.label), 0) == 1


def _chapters(document: Document, cases: set[Section]) -> Iterator[Fault]:
    headings = [each for each in document.sections if each.kind == "heading" and each.number and each not in cases]
    for _, alike in groupby(
        sorted(headings, key=lambda each: (each.depth, each.style)), lambda each: (each.depth, each.style)
    ):
        for run in _runs(list(alike), lambda above, below: above.parent is not below.parent):
            style = "1" if run[0].label.isdigit() else "I"
            yield from _few_slips(run, "section", style, run[0].number)


def _lists(document: Document) -> Iterator[Fault]:
    reached: dict[str, int] = {}
    for holder in document.sections:
        entries = [] if holder.within("event") else holder.of_kind("clause", "item")
        # Where some entries are ranges, the numbers are throws of a die.
        if not entries or any(_RANGE_LED.match(block.text) for block in holder.body):
            continue
        for style in dict.fromkeys(each.style for each in entries):
            alike = [each for each in entries if each.style == style]
            for run in _runs(alike, lambda above, below: True):
                goes_on = 0 < run[0].number - reached.get(style, 0) <= 2 and run[0].number > 2
                first = reached[style] + 1 if goes_on and style in reached else run[0].number
                first = 1 if first == 2 and reached.get(style) != 1 and len(run) > 1 else first
                yield from _few_slips(run, "entry", style.strip("()."), first)
                reached[style] = run[-1].number


def _few_slips(run: list[Section], noun: str, style: str, first: int) -> list[Fault]:
    """Numbers with many gaps are keyed to something else, such as the rooms of a map."""
    faults = list(_sequence(run, lambda number: f"{noun} {numeral(number, style)}", first))
    return faults if len(faults) <= 1 + len(run) // 5 else []


def _runs(sections: list[Section], may_restart: Callable[[Section, Section], bool]) -> Iterator[list[Section]]:
    """A 1 starts a new list, unless what follows shows that it stands in for another number."""
    start = 0
    for index, section in enumerate(sections[1:], 1):
        above, below = sections[index - 1], sections[index + 1 : index + 2]
        stands_in = bool(below) and below[0].number == above.number + 2
        if section.number == 1 and not stands_in and (may_restart(above, section) or (below and below[0].number == 2)):
            yield sections[start:index]
            start = index
    yield sections[start:]
