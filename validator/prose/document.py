"""A rules text of any layout, as one tree of sections."""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple

from validator.prose.formats.lines import Source
from validator.prose.passage import Passage

_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{1,40}(?![^\W\d_])")
_TOKEN = re.compile(r"[^\W_]+|[^\w\s]")
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')

PartKind = Literal["occurrence", "case", "part"]
# A heading has a title and perhaps a number; a rule has a case number; a clause and an item are entries of lists.
Kind = Literal["text", "heading", "rule", "event", "phase", "clause", "item"] | PartKind
PARTS: tuple[PartKind, ...] = ("occurrence", "case", "part")
BlockKind = Literal["title", "heading", "clause", "prose", "contents"]
PeriodSource = Literal["given", "heading", "inferred"]


@dataclass(eq=False)
class Block:
    """A heading, clause, table row or note, with its wrapped lines joined."""

    passage: Passage
    kind: BlockKind
    section: Section = field(repr=False)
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
        return self.find(_WORD)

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
class Section:
    """Anything with a heading or a number, from a chapter down to a lettered item."""

    kind: Kind
    parent: Section | None = field(default=None, repr=False)
    depth: int = 0  # a section ends where one of no greater depth begins
    label: str = ""  # its number as written, such as `4.2.1`, `C` or `b`
    number: int = 0  # its place in a list, or among events or cases
    style: str = ""  # how its list is numbered, such as `1.` or `(a)`
    title: str = ""
    name: str = ""  # what it adds to the ids of its clauses
    heading: Block | None = None
    blocks: list[Block] = field(default_factory=list)  # its own paragraphs
    footnotes: list[Block] = field(default_factory=list)
    children: list[Section] = field(default_factory=list)
    has_table: bool = False

    @property
    def opening(self) -> Spot:
        return (self.heading or self.blocks[0]).opening

    def is_opened_by(self, block: Block) -> bool:
        return block is (self.heading or next(iter(self.blocks), None))

    def of_kind(self, *kinds: Kind) -> list[Section]:
        return [child for child in self.children if child.kind in kinds]

    def walk(self, *kinds: Kind) -> Iterator[Section]:
        """Itself and all below it, in order; with `kinds`, only through sections of those."""
        yield self
        for child in self.of_kind(*kinds) if kinds else self.children:
            yield from child.walk(*kinds)

    def lineage(self) -> Iterator[Section]:
        """Itself and all above it."""
        section: Section | None = self
        while section is not None:
            yield section
            section = section.parent

    def within(self, *kinds: Kind) -> Section | None:
        return next((each for each in self.lineage() if each.kind in kinds), None)

    @property
    def body(self) -> list[Block]:
        """Its paragraphs, with those of its phases and lists."""
        return [block for each in self.walk("phase", "clause", "item") for block in each.blocks]

    @property
    def parts(self) -> list[Section]:
        """An event's general part, which is the event itself, and then its occurrences, cases and other parts."""
        return list(self.walk(*PARTS))


@dataclass(eq=False)
class Row:
    block: Block
    cells: list[str]
    bullets: list[Block] = field(default_factory=list)

    @property
    def label(self) -> Spot:
        return Spot(self.block, 0, len(self.cells[0]))

    @cached_property
    def spots(self) -> list[Spot]:
        starts = accumulate((len(cell) + 1 for cell in self.cells), initial=0)
        return [Spot(self.block, start, start + len(cell)) for start, cell in zip(starts, self.cells, strict=False)]


@dataclass(eq=False)
class Table:
    title: str
    section: Section
    headings: list[Block] = field(default_factory=list)  # title, column heads and subheadings
    columns: Row | None = None
    rows: list[Row] = field(default_factory=list)
    modifiers: list[Row] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)
    introduction: Block | None = None  # the paragraph just above

    @property
    def clauses(self) -> list[Block]:
        rows = (*self.rows, *self.modifiers)
        return [*(block for row in rows for block in (row.block, *row.bullets)), *self.notes]


@dataclass(frozen=True)
class Entry:
    """A line of a contents list."""

    block: Block
    label: str
    title: str


@dataclass(eq=False)
class Document:
    source: Source
    root: Section = field(default_factory=lambda: Section("text"))
    blocks: list[Block] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    contents: list[Entry] = field(default_factory=list)
    period: str | None = None
    period_source: PeriodSource | None = None

    @property
    def clauses(self) -> list[Block]:
        return [block for block in self.blocks if block.kind == "clause"]

    @cached_property
    def sections(self) -> list[Section]:
        return list(self.root.walk())

    @cached_property
    def events(self) -> list[Section]:
        return [section for section in self.sections if section.kind == "event"]

    @cached_property
    def preamble(self) -> list[Block]:
        """What stands above the first event or row."""
        rows = {table.clauses[0] for table in self.tables if table.clauses}
        return list(takewhile(lambda block: block.section.kind != "event" and block not in rows, self.blocks))

    def find(self, pattern: re.Pattern[str], group: int | str = 0) -> list[Spot]:
        return [spot for block in self.blocks for spot in block.find(pattern, group)]

    @cached_property
    def word_counts(self) -> Counter[str]:
        return Counter(word.text.lower() for block in self.blocks for word in block.words)
