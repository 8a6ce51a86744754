"""The tree of sections while it grows, and the block whose wrapped lines are still arriving."""

from __future__ import annotations

import re
from itertools import pairwise

from validator.prose.document import PARTS, Block, Document, Kind, Section
from validator.prose.passage import Passage

# Below the levels of the markup's headings. Case numbers add their depth to a rule's, and lists to a clause's.
DEPTHS: dict[Kind, int] = {
    "rule": 10,
    "heading": 20,
    "event": 21,
    "occurrence": 22,
    "case": 23,
    "part": 24,
    "phase": 25,
    "clause": 30,
    "item": 31,
}
_BROKEN_WORD = re.compile(r"[a-z]{2}-$")


class Tree:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.section = document.root
        self.block: Block | None = None
        self.lines: list[Passage] = []
        self.open_brackets = 0

    def enter(self, section: Section) -> Section:
        self.close()
        section.depth = section.depth or DEPTHS[section.kind]
        self.leave(section.depth)
        section.parent = self.section
        self.section.children.append(section)
        self.section = section
        return section

    def leave(self, depth: int) -> None:
        while self.section.parent and self.section.depth >= depth:
            self.section = self.section.parent

    def begin_heading(self, passage: Passage) -> None:
        section = self.section
        section.heading = self._begin(
            Block(passage, "heading" if section.kind in (*PARTS, "phase") else "title", section)
        )

    def begin_paragraph(self, passage: Passage) -> Block:
        self.section.blocks.append(self._begin(Block(passage, "prose", self.section)))
        return self.section.blocks[-1]

    def begin_footnote(self, passage: Passage) -> None:
        part = self.section.within("event", *PARTS) or self.section
        part.footnotes.append(self._begin(Block(passage, "prose", part)))

    def _begin(self, block: Block) -> Block:
        self.close()
        self.block = block
        self.extend(block.passage)
        self.document.blocks.append(block)
        return block

    def extend(self, line: Passage) -> None:
        self.lines.append(line)
        self.open_brackets += line.text.count("(") - line.text.count(")")

    def close(self) -> None:
        if self.block is not None:
            # In events, `revolt-` is a counter; typeset rules break words.
            self.block.passage = Passage.join(self.lines) if self.block.section.within("event") else _mended(self.lines)
        self.block, self.lines, self.open_brackets = None, [], 0


def _mended(lines: list[Passage]) -> Passage:
    pieces = []
    for line, below in pairwise(lines):
        if below.text[:1].islower() and _BROKEN_WORD.search(line.text[-3:]):
            pieces.append(line.slice(0, len(line.text) - 1))
        else:
            pieces.append(Passage(line.text + " ", line.offsets, line.lines))
    return Passage.join((*pieces, lines[-1]), "")
