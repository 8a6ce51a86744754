"""The structure of a rules text, as the reader finds it."""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from validator.prose.passage import Passage
from validator.prose.similarity import LONGEST_WORD

_WORD = re.compile(r"[^\W\d_]+")
_TOKEN = re.compile(r"[^\W_]+|[^\w\s]")
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')

PartKind = Literal["occurrence", "case", "section"]
PeriodSource = Literal["given", "heading", "inferred"]


@dataclass(eq=False)
class Block:
    """A heading, clause, table row or note, with its wrapped lines joined."""

    passage: Passage
    kind: Literal["title", "heading", "clause", "prose"]
    # The event and part, or the table, by name: unlike a number, it outlasts edits elsewhere.
    context: str = ""
    id: str | None = None

    @property
    def text(self) -> str:
        return self.passage.text

    @property
    def line(self) -> int:
        return self.passage.line

    @cached_property
    def tokens(self) -> list[str]:
        """Words, numbers and signs, without what differs between two copies of one text."""
        return _TOKEN.findall(self.text.casefold().translate(_QUOTES))

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(" ".join(self.tokens).encode()).hexdigest()[:16]

    @cached_property
    def words(self) -> list[Spot]:
        return [spot for spot in self.find(_WORD) if spot.end - spot.start <= LONGEST_WORD]

    def find(self, pattern: re.Pattern[str], group: int | str = 0) -> list[Spot]:
        return [Spot(self, *found.span(group)) for found in pattern.finditer(self.text)]

    @property
    def opening(self) -> Spot:
        return Spot(self, 0, 0)


class Spot(NamedTuple):
    """Some characters of a block."""

    block: Block
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.block.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.block.passage.line_at(self.start)

    def before(self, length: int) -> str:
        return self.block.text[max(0, self.start - length) : self.start]

    def after(self, length: int) -> str:
        return self.block.text[self.end : self.end + length]


@dataclass(eq=False)
class Clause:
    block: Block
    number: int  # for a lettered clause, its letter's place in the alphabet
    numbered: bool = True
    items: list[Clause] = field(default_factory=list)

    @property
    def blocks(self) -> list[Block]:
        return [self.block, *(item.block for item in self.items)]


@dataclass(eq=False)
class Phase:
    name: str  # `pre` before the first heading
    heading: Block | None = None
    spelling: str | None = None  # the accepted wording nearest to the heading, if one is near
    clauses: list[Clause] = field(default_factory=list)


@dataclass(eq=False)
class Part:
    """The body of an event (no name), an occurrence (`first`), a case (`A`) or a section (`last_turn`)."""

    name: str = ""
    heading: Block | None = None
    number: int = 0
    kind: PartKind | None = None
    phases: list[Phase] = field(default_factory=list)
    footnotes: list[Block] = field(default_factory=list)

    @property
    def is_case(self) -> bool:
        return self.kind == "case"

    @property
    def blocks(self) -> list[Block]:
        return [block for phase in self.phases for clause in phase.clauses for block in clause.blocks]


@dataclass(eq=False)
class Event:
    number: int
    title: str
    heading: Block
    numbered: bool = True
    parts: list[Part] = field(default_factory=list)


@dataclass(eq=False)
class Row:
    block: Block
    cells: list[str]
    bullets: list[Block] = field(default_factory=list)

    @property
    def label(self) -> Spot:
        return Spot(self.block, 0, len(self.cells[0]))


@dataclass(eq=False)
class Table:
    title: str
    headings: list[Block] = field(default_factory=list)  # title, column heads and subheadings
    rows: list[Row] = field(default_factory=list)
    modifiers: list[Row] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)

    @property
    def clauses(self) -> list[Block]:
        rows = (*self.rows, *self.modifiers)
        return [*(block for row in rows for block in (row.block, *row.bullets)), *self.notes]


@dataclass(eq=False)
class Document:
    blocks: list[Block] = field(default_factory=list)
    preamble: list[Block] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    stray_tags: list[Spot] = field(default_factory=list)
    period: str | None = None
    period_source: PeriodSource | None = None

    @property
    def clauses(self) -> list[Block]:
        return [block for block in self.blocks if block.kind == "clause"]

    def phases(self) -> Iterator[tuple[Event, Part, Phase]]:
        return ((event, part, phase) for event in self.events for part in event.parts for phase in part.phases)

    def find(self, pattern: re.Pattern[str], group: int | str = 0) -> list[Spot]:
        return [spot for block in self.blocks for spot in block.find(pattern, group)]

    @cached_property
    def word_counts(self) -> Counter[str]:
        return Counter(word.text.lower() for block in self.blocks for word in block.words)
