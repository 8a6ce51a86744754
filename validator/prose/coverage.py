"""Which lines have no place in the structure that was found."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from validator.prose.codes import Fault, habit
from validator.prose.document import Block, Document, Spot
from validator.prose.reading.ids import title_sections
from validator.prose.reading.shapes import is_note

# How much can plausibly be a remark beside a table, one rule or one section. The rest was not understood.
_INTRODUCTION, _RULE, _SECTION = 400, 5000, 30_000
# A number of a kind that the reader does not know, such as `4-2`, `IV.3` or `§4(b)`, before a sentence.
_STRANGE_NUMBER = re.compile(
    r"(?:(?:§ ?|[A-Z]{1,4}[-./]?|[\[{<#])[0-9]{1,3}[-./(\w)]{0,8}[\]}>:.]?|[0-9]{1,3}[-/:][0-9]{1,2}[.:)]?) "
    r"(?=[A-Z](?:[a-z]| [a-z]))"
)
_FEWEST_LINES, _FEWEST_CHARACTERS = 4, 300


class Unread:
    def __init__(self, document: Document) -> None:
        bare = title_sections(document)
        self._spots: list[Spot] = []
        for section in document.sections:
            room = _INTRODUCTION if section in bare else _SECTION if section.kind == "heading" else _RULE
            self._spots += _beyond(section.blocks, room)
        for table in document.tables:
            unmarked = [note for note in table.notes if not is_note(note.text)]
            self._spots += _beyond(unmarked, _INTRODUCTION if table.section in bare else _RULE)
        self.lines = {spot.line for spot in self._spots}
        self._characters = sum(spot.end - spot.start for spot in self._spots)
        self._share = max(
            self._characters / max(1, sum(len(block.text) for block in document.blocks)),
            len(self.lines) / len({line for block in document.blocks for line in block.passage.lines}),
        )

    def faults(self) -> Iterator[Fault]:
        spots = sorted((spot._replace(end=spot.start) for spot in self._spots), key=lambda spot: spot.line)
        mend = "give the rules headings or numbers such as 4.2"
        if len(self.lines) < _FEWEST_LINES and self._characters < _FEWEST_CHARACTERS:
            return
        if 3 * self._share >= 1:
            message = f"{self._share:.0%} of the text has no structure that lint knows, and went unchecked"
            yield habit("largely-unread", spots, message, mend, "unread")
        else:
            yield habit(
                "unread-lines", spots, "these lines have no place in the structure that lint found", mend, "unread"
            )


def _beyond(blocks: list[Block], room: int) -> list[Spot]:
    """The lines past the room that there is; all of them, if they are far too many for an introduction or notes."""
    lines = [
        Spot(block, start, end)
        for block in blocks
        for start, end in zip(block.passage.offsets, (*block.passage.offsets[1:], len(block.text)), strict=True)
    ]
    numbers = [found[0] for spot in lines if (found := _STRANGE_NUMBER.match(spot.block.text, spot.start))]
    # Unlike the results of a die, the numbers of rules keep their first part.
    kept = sum(above[:2] == below[:2] or not below[0].isdigit() for above, below in pairwise(numbers))
    if (kept > 1 and 2 * kept >= len(numbers)) or (
        room == _INTRODUCTION and sum(len(block.text) for block in blocks) > room
    ):
        return lines
    unread = []
    for spot in lines:
        room -= spot.end - spot.start
        unread += [spot] * (room < 0)
    return unread
