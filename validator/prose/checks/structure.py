"""Numbers of events, cases and clauses; headings and their order."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, zip_longest

from validator.prose.codes import Fault, habit, listed, quoted
from validator.prose.document import Block, Document, Event, Part, Phase, Spot
from validator.prose.events import letter
from validator.prose.headings import ORDINALS
from validator.prose.similarity import fold
from validator.prose.vocabulary import style

_FILL_OR_DROP = "write them, or drop the heading"


def check(document: Document) -> Iterator[Fault]:
    if document.events:
        # An excerpt may start at any event.
        numbers = [(event.number, event.heading) for event in document.events]
        yield from _sequence(numbers, "event {}".format, first=numbers[0][0])
    for event in document.events:
        if not event.numbered:
            yield Fault(
                "missing-number",
                event.heading.opening,
                "this event has no number",
                f"number it {event.number}",
            )
        yield from _parts(event)
        for part in event.parts:
            yield from _phase_order(part)
    for _, _, phase in document.phases():
        yield from _phase_heading(phase)
        yield from _clauses(phase)
    yield from _phase_wordings(document)


def _label(heading: Block) -> Spot:
    return Spot(heading, 0, len(heading.text.partition("(")[0].rstrip(":. ")))


def _sequence(items: Sequence[tuple[int, Block]], name: Callable[[int], str], first: int = 1) -> Iterator[Fault]:
    """One finding for one slip: after a wrong number, the count may go on from it or from the right one."""
    seen: dict[int, Block] = {}
    expected = [first]
    for number, block in items:
        if number not in expected:
            mend = f"make it {name(expected[0])}"
            if number in seen:
                hint = ", or restore the heading above it" if number == 1 and len(seen) > 1 else ""
                message = f"{name(number)} comes a second time"
                yield Fault("repeated-number", block.opening, message, mend + hint, [seen[number].opening])
            else:
                message = f"{name(number)} stands where {name(expected[0])} is due"
                yield Fault("skipped-number", block.opening, message, f"{mend}, or restore what is missing")
        seen.setdefault(number, block)
        expected = [number + 1] if number in expected else [expected[0] + 1, number + 1, expected[0]]


def _clauses(phase: Phase) -> Iterator[Fault]:
    numbered = [clause for clause in phase.clauses if clause.numbered]
    # An unnumbered opening followed by clause 1 is an introduction, and takes no number from it.
    introduced = bool(numbered) and not phase.clauses[0].numbered and numbered[0].number == 1
    yield from _sequence([(each.number, each.block) for each in phase.clauses[introduced:]], "clause {}".format)
    for clause in phase.clauses:
        if not clause.numbered:
            mend = "number it, and renumber those below" if introduced else f"number it {clause.number}"
            yield Fault("missing-number", clause.block.opening, "this clause has no number", mend)
        yield from _sequence([(each.number, each.block) for each in clause.items], lambda n: f"item {letter(n)}")
        for item in clause.items:
            if not item.numbered:
                mend = f"letter it {letter(item.number)}"
                yield Fault("missing-number", item.block.opening, "this item has no letter", mend)
        for each in (clause, *clause.items):
            if not each.block.text and not each.items:
                yield Fault("empty-section", each.block.opening, "this clause has no text", "write it, or drop it")


def _parts(event: Event) -> Iterator[Fault]:
    occurrences: list[tuple[int, Block]] = []
    cases: list[list[tuple[int, Block]]] = [[]]
    for above, part in pairwise(event.parts):
        if part.heading is None or part.kind == "section":
            continue
        right = f"CASE {part.name[-1]}" if part.is_case else f"{part.name.upper()} EVENT"
        label = _label(part.heading)
        if fold(label.text) != fold(right) and not label.text[0].isdigit():
            yield Fault("misspelt-heading", label, f"{quoted(label.text)} is misspelt", f"write {right}")
        if not part.is_case or (above.kind == "section" and part.number == 1):
            cases.append([])
        (cases[-1] if part.is_case else occurrences).append((part.number, part.heading))
    for part, below in zip_longest(event.parts, event.parts[1:]):
        has_sections = below is not None and below.kind == "section"
        if part.heading and part.is_case and len(part.phases) == 1 and not (part.blocks or has_sections):
            yield Fault("empty-section", _label(part.heading), "this case has no clauses", _FILL_OR_DROP)
    yield from _sequence(occurrences, lambda n: f"the {ORDINALS[(n - 1) % len(ORDINALS)]} event")
    for run in cases:
        yield from _sequence(run, lambda n: f"case {letter(n).upper()}")
    if len(event.parts) == len(event.parts[0].phases) == 1 and not event.parts[0].blocks:
        yield Fault(
            "empty-section",
            event.heading.opening,
            "this event has no clauses",
            _FILL_OR_DROP,
        )


def _phase_heading(phase: Phase) -> Iterator[Fault]:
    if phase.heading is None:
        return
    label = _label(phase.heading)
    if phase.spelling is None:
        message = f"{quoted(label.text)} is not a phase of the game"
        yield Fault("unknown-phase", label, message, f"use one of {', '.join(style().phases)}")
    elif label.text.lower() != phase.spelling:
        yield Fault("misspelt-heading", label, f"{quoted(label.text)} is misspelt", f"write {phase.spelling.upper()}")
    if not phase.clauses:
        yield Fault("empty-section", label, "this phase has no clauses", _FILL_OR_DROP)


def _phase_order(part: Part) -> Iterator[Fault]:
    order = list(style().phases)
    headed = [(order.index(each.name), each.heading) for each in part.phases if each.heading and each.name in order]
    for (earlier, above), (later, heading) in pairwise(headed):
        if later == earlier:
            message, mend = (
                f"the {order[later]} phase comes a second time",
                "merge the two, or mend one heading",
            )
        elif later < earlier:
            message = f"the {order[later]} phase is played before the {order[earlier]} phase, but stands after it"
            mend = "move it up, or mend one heading"
        else:
            continue
        yield Fault("phase-order", _label(heading), message, mend, [above.opening])


def _phase_wordings(document: Document) -> Iterator[Fault]:
    wordings: dict[str, dict[str, list[Spot]]] = {}
    for _, _, phase in document.phases():
        if phase.heading and phase.spelling == _label(phase.heading).text.lower():
            wordings.setdefault(phase.name, {}).setdefault(phase.spelling or "", []).append(_label(phase.heading))
    for name, uses in wordings.items():
        if len(uses) > 1:
            *rare, usual = sorted(uses, key=lambda wording: len(uses[wording]))
            message = f"one phase is headed {listed([wording.upper() for wording in (usual, *rare)])}"
            spots = [spot for wording in rare for spot in uses[wording]]
            yield habit("term-variant", spots, message, f"write {usual.upper()}", f"phase {name}")
