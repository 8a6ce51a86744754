"""The headings within events, their order, and what is missing under them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise

from validator.core.spelling import fold, nearly
from validator.prose.checks.numbering import is_introduced
from validator.prose.codes import Fault, habit, listed, quoted
from validator.prose.document import Document, Section, Spot
from validator.prose.vocabulary import game, in_dictionary, known_codes

_FILL_OR_DROP = "write them, or drop the heading"
_MOST_PHASES = 30


def check(document: Document) -> Iterator[Fault]:
    sections = [section for event in document.events for section in event.walk()]
    clauses = [each for each in sections if each.kind == "clause"]
    numbers_clauses = 2 * sum(bool(each.label) for each in clauses) >= len(clauses)
    for section in sections:
        if section.kind == "event" or numbers_clauses:
            yield from _unnumbered(section)
        yield from _empty(section)
        if section.kind in ("occurrence", "case"):
            yield from _part_heading(section)
    phases = [each for each in sections if each.kind == "phase"]
    runs = [part.of_kind("phase") for event in document.events for part in event.parts]
    if _is_for_the_game(document, phases):
        yield from _the_games_phases(phases)
        order = set(combinations(game().phases, 2))
    else:
        yield from _own_phases(phases)
        order = _usual_order(runs)
    for run in runs:
        yield from _phase_order(run, order)


def _label(section: Section) -> Spot:
    heading = section.opening.block
    return Spot(heading, 0, len(heading.text.partition("(")[0].rstrip(":. ")))


def _unnumbered(section: Section) -> Iterator[Fault]:
    if section.label:
        return
    if section.kind == "event":
        yield Fault("missing-number", section.opening, "this event has no number", f"number it {section.number}")
    elif section.kind == "clause" and section.parent:
        introduction = section.number == 1 and is_introduced(section.parent)
        mend = "number it, and renumber those below" if introduction else f"number it {section.number}"
        yield Fault("missing-number", section.opening, "this clause has no number", mend)
    elif section.kind == "item":
        yield Fault("missing-number", section.opening, "this item has no letter", f"letter it {section.name}")


def _empty(section: Section) -> Iterator[Fault]:
    if section.children or section.has_table:
        return
    if section.kind in ("clause", "item"):
        if not section.blocks[0].text:
            yield Fault("empty-section", section.opening, "this clause has no text", "write it, or drop it")
    elif section.kind in ("event", "case", "phase"):
        spot = section.opening if section.kind == "event" else _label(section)
        yield Fault("empty-section", spot, f"this {section.kind} has no clauses", _FILL_OR_DROP)


def _part_heading(part: Section) -> Iterator[Fault]:
    right, label = f"CASE {part.name}" if part.kind == "case" else f"{part.name.upper()} EVENT", _label(part)
    if fold(label.text) != fold(right) and not label.text[0].isdigit():
        yield Fault("misspelt-heading", label, f"{quoted(label.text)} is misspelt", f"write {right}")


def _is_for_the_game(document: Document, phases: list[Section]) -> bool:
    """Other games have periods, an events phase or a France too, but hardly all of them."""
    known = sum(phase.name in game().phases for phase in phases)
    coded = any(code.lower() in document.word_counts for code in known_codes())
    return coded and (2 * known >= len(phases) if document.period else 5 * known >= 4 * len(phases))


def _the_games_phases(phases: list[Section]) -> Iterator[Fault]:
    wordings: dict[str, dict[str, list[Spot]]] = {}
    uses = Counter(phase.name for phase in phases)
    for phase in phases:
        label, spellings = _label(phase), [f"{each} phase" for each in game().phases.get(phase.name, ())]
        if label.text.lower() in spellings:
            wordings.setdefault(phase.name, {}).setdefault(label.text.lower(), []).append(label)
        elif spellings:
            right = nearly(label.text.lower(), spellings, len(label.text))[0]
            yield Fault("misspelt-heading", label, f"{quoted(label.text)} is misspelt", f"write {right.upper()}")
        elif uses[phase.name] == 1:  # one that recurs is the text's own
            message = f"{quoted(label.text)} is not a phase of the game"
            yield Fault("unknown-phase", label, message, f"use one of {', '.join(game().phases)}")
    for name, forms in wordings.items():
        if len(forms) > 1:
            *rare, usual = sorted(forms, key=lambda wording: len(forms[wording]))
            message = f"one phase is headed {listed([wording.upper() for wording in (usual, *rare)])}"
            spots = [spot for wording in rare for spot in forms[wording]]
            yield habit("term-variant", spots, message, f"write {usual.upper()}", f"phase {name}")


def _own_phases(phases: list[Section]) -> Iterator[Fault]:
    labels = [_label(phase) for phase in phases]
    uses = Counter(label.text.lower() for label in labels)
    usual = [wording for wording, _ in uses.most_common(_MOST_PHASES)]
    for label in labels:
        written = label.text.lower()
        near = [each for each in nearly(written, usual, 2) if each != written and uses[each] >= uses[written]]
        if (
            near
            and not all(map(in_dictionary, written.split()))
            and (uses[near[0]] > 1 or all(map(in_dictionary, near[0].split())))
        ):
            yield Fault("misspelt-heading", label, f"{quoted(label.text)} is misspelt", f"write {near[0].upper()}")


def _usual_order(runs: list[list[Section]]) -> set[tuple[str, str]]:
    """The pairs of phases that the text mostly has in one order."""
    pairs = Counter(pair for run in runs for pair in combinations([each.name for each in run[:_MOST_PHASES]], 2))
    return {pair for pair, count in pairs.items() if count > 1 and count >= 2 * pairs[pair[1], pair[0]]}


def _phase_order(run: list[Section], order: set[tuple[str, str]]) -> Iterator[Fault]:
    for above, phase in pairwise(run):
        earlier, later = above.name.replace("_", " "), phase.name.replace("_", " ")
        if later == earlier:
            message, mend = f"the {later} phase comes a second time", "merge the two, or mend one heading"
        elif (phase.name, above.name) in order:
            message = f"the {later} phase is played before the {earlier} phase, but stands after it"
            mend = "move it up, or mend one heading"
        else:
            continue
        yield Fault("phase-order", _label(phase), message, mend, [above.opening])
