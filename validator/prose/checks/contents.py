"""The lines of a contents list against the headings that they name."""

from __future__ import annotations

import re
from collections.abc import Iterator

from validator.prose.citations import titles_agree
from validator.prose.codes import Fault, quoted
from validator.prose.document import Document, Entry, Section, Spot
from validator.prose.index import Index


def check(document: Document, index: Index) -> Iterator[Fault]:
    misnumbered = {slip.section for slip in index.slips}
    # A heading that was not recognised as one is still there.
    printed = {tuple(block.tokens) for block in document.blocks if len(block.text) < 100}
    printed |= {tuple(table.headings[0].tokens) for table in document.tables if table.headings}
    faults = {}
    for entry in document.contents:
        called = index.titles.called(entry.title, exactly=True)
        if entry.label.isalpha():  # an appendix may share its title with a rule
            called = [each for each in called if not each.label[:1].isdigit()]
        if not misnumbered.intersection(called) and (fault := _judge(entry, index, called, printed)):
            faults[entry] = fault
    # Where many lines without a number name nothing, they only chance to stand below the word "Contents".
    bare = [entry for entry in document.contents if not entry.label]
    stray = sum(entry in faults for entry in bare) > max(1, len(bare) // 4)
    yield from (fault for entry, fault in faults.items() if entry.label or not stray)


def _judge(entry: Entry, index: Index, called: list[Section], printed: set[tuple[str, ...]]) -> Fault | None:
    spot = Spot(entry.block, 0, entry.block.text.find(entry.title) + len(entry.title))
    targets = index.sections(entry.label) if entry.label else []
    # A nested list shows only the last part of a number, and a list may count headings that have none.
    if any(each in targets or not each.label or each.label.endswith(f".{entry.label}") for each in called):
        return None
    if called and not entry.label:
        return None
    if called and not any(titles_agree(entry.title, each.title) and each.title for each in targets):
        message = f"the contents give {quoted(entry.title)} as {entry.label}, but its heading is {called[0].label}"
        return Fault("contents-mismatch", spot, message, f"write {called[0].label}", [called[0].opening])
    if any(titles_agree(entry.title, each.title) for each in targets):
        return None
    if targets:
        message = (
            f"the contents call {entry.label} {quoted(entry.title)}, but its heading is {quoted(targets[0].title)}"
        )
        return Fault("contents-mismatch", spot, message, f"write {targets[0].title}", [targets[0].opening])
    words = tuple(re.findall(r"[^\W_]+|[^\w\s]", entry.title.casefold()))
    if words in printed or index.titles.called(entry.title) or (entry.label and index.has(index.number(entry.label))):
        return None
    # An appendix may be on a sheet of its own.
    if not entry.label and (entry.block.text != entry.title or index.cases):
        return None
    message = f"the contents list {quoted(spot.text)}, but the text has no such heading"
    return Fault("contents-mismatch", spot, message, "drop the line, or restore the section")
