"""Read an event list: events, parts and cases, phases, numbered and lettered clauses."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from validator.prose.document import Block, Clause, Document, Event, Part, PartKind, Phase
from validator.prose.headings import (
    EventHeading,
    PartHeading,
    PhaseHeading,
    event_heading,
    in_capitals,
    inner_heading,
    section_heading,
)
from validator.prose.passage import Passage

_NESTING: tuple[PartKind, ...] = ("occurrence", "case", "section")
_MARKER = re.compile(r"\(?(?:([0-9]{1,2})|([a-z]))(?:[.)] +|\.(?=[A-Z])|\.$)")
_FOOTNOTE = re.compile(r"\(?[*†‡]{1,3} ?[=:)]|\([*†‡]{1,3} ?\w")
_BARE_FOOTNOTE = re.compile(r"[*†‡]{1,3} ?\w")
_MARK = re.compile(r"[\w)][*†‡]")
# A line that ends so is wrapped before a number or letter of its own sentence.
_AWAITS_NUMBER = re.compile(r"(?:\b(?:steps?|clauses?|events?|rules?|turn|of|to|by|in|see)|\d,? (?:and|or))$")
_UNFINISHED = re.compile(r"(?:,|\b(?:and|or|is|are|at|than|least|level|stability|the|under|from|per))$")
# A line that starts so belongs to the clause above, however that one's line ends.
_GOES_ON = re.compile(r"(?:Otherwise|In th(?:at|is) case|However|Note|Example|Th(?:is|ese|ey)|It)\b|.{1,25}[=:]")
_MID_SENTENCE = re.compile(r"[a-z]{2}")
# How far short of the text's width a line must end to close a paragraph.
_SHORT, _CLEARLY_SHORT = 2, 12


def letter(number: int) -> str:
    return chr(ord("a") + (number - 1) % 26)


@dataclass
class _Open:
    """A block whose wrapped lines are still arriving."""

    block: Block
    lines: list[Passage] = field(default_factory=list)
    open_brackets: int = 0

    def add(self, line: Passage) -> None:
        self.lines.append(line)
        self.open_brackets += line.text.count("(") - line.text.count(")")


class EventReader:
    """Takes a text's lines one by one, and adds what they say to the document."""

    def __init__(self, document: Document, lines: list[Passage]) -> None:
        self._document = document
        self._open: _Open | None = None
        self._event: Event | None = None
        self._nesting: dict[PartKind, str] = {}
        self._marked = False
        pairs = pairwise(line.text for line in lines if line.text)
        wrapped = [len(above) for above, below in pairs if above[-1].islower() and _MID_SENTENCE.match(below)]
        self._width = median(wrapped) if wrapped else float("inf")

    def heading_at(self, line: Passage, following: str) -> EventHeading | None:
        if self._in_title() and not line.text[:1].isdigit():
            return None
        before_heading = inner_heading(following) is not None or following.startswith("1. ")
        return event_heading(line.text.replace("\t", " "), following, before_heading)

    def begin_event(self, heading: EventHeading, line: Passage) -> None:
        self.end_section()
        events = self._document.events
        number = heading.number if heading.number is not None else events[-1].number + 1 if events else 1
        block = self._begin(Block(line, "title", heading.title))
        parts = [Part(phases=[Phase("pre")])]
        self._event = Event(number, heading.title, block, heading.number is not None, parts)
        self._nesting, self._marked = {}, False
        events.append(self._event)

    def read(self, line: Passage, following: str) -> None:
        if self._event is None:
            self._document.preamble.append(self._begin(Block(line, "prose")))
            return
        if found := inner_heading(line.text):
            heading, end = found
            self._begin_section(self._event, heading, line.slice(0, len(line.text[:end].rstrip())))
            line = line.slice(end)
        elif section := section_heading(line.text, following):
            self._begin_section(self._event, section, line)
            return
        if line.text:
            self._read_body(self._event, line)
            self._marked |= _MARK.search(line.text) is not None

    def close(self) -> None:
        if self._open is not None:
            self._open.block.passage = Passage.join(self._open.lines)
            if self._event is not None and self._open.block is self._event.heading:
                whole = event_heading(self._open.block.text, "(duration", True)
                self._event.title = whole.title if whole else self._event.title
        self._open = None

    def _in_title(self) -> bool:
        return self._open is not None and self._open.block.kind == "title"

    def _begin(self, block: Block) -> Block:
        self.close()
        self._open = _Open(block)
        self._open.add(block.passage)
        self._document.blocks.append(block)
        return block

    def _begin_section(self, event: Event, heading: PartHeading | PhaseHeading, line: Passage) -> None:
        self.end_section()
        block = self._begin(Block(line, "heading", _context(event)))
        self.close()
        if isinstance(heading, PhaseHeading):
            event.parts[-1].phases.append(Phase(heading.name, block, heading.spelling))
            return
        outer = _NESTING[: _NESTING.index(heading.kind)]
        self._nesting = {kind: name for kind, name in self._nesting.items() if kind in outer}
        self._nesting[heading.kind] = heading.name
        name = ".".join(self._nesting.values())
        event.parts.append(Part(name, block, heading.number, heading.kind, [Phase("pre")]))

    def _read_body(self, event: Event, line: Passage) -> None:
        clauses = event.parts[-1].phases[-1].clauses
        marker = _MARKER.match(line.text)
        if marker and self._is_marker(marker, clauses):
            self._recover_lost_number(event, _number(marker), lettered=not marker[1])
            add = self._add_clause if marker[1] else self._add_item
            add(event, line.slice(marker.end()), _number(marker))
        elif self._open is not None and self._in_title():
            if self._open.open_brackets > 0 or line.text[0] == "(" or in_capitals(line.text.partition("(")[0]):
                self._open.add(line)
            else:
                self._add_clause(event, line, 1, numbered=False)
        elif _FOOTNOTE.match(line.text) or (self._marked and _BARE_FOOTNOTE.match(line.text)):
            event.parts[-1].footnotes.append(self._begin(Block(line, "prose", _context(event))))
        elif self._open is not None:
            self._open.add(line)
        elif clauses:  # it goes on below a table
            self._begin(Block(line, "prose", _context(event)))
        else:
            self._add_clause(event, line, 1, numbered=False)

    def _is_marker(self, marker: re.Match[str], clauses: list[Clause]) -> bool:
        if self._open is None:
            return True
        if self._in_title():
            # Neither the end of a wrapped bracket nor the `(2)` of an event that occurs twice.
            return ")" not in marker[0] or (self._open.open_brackets <= 0 and marker[1] == "1")
        above = self._open.lines[-1].text[-30:]
        if _AWAITS_NUMBER.search(above):
            return False
        siblings = clauses if marker[1] or not clauses else clauses[-1].items
        is_next = _number(marker) == (siblings[-1].number if siblings else 0) + 1
        return is_next or not _UNFINISHED.search(above)

    def end_section(self) -> None:
        """At a heading or the end of the text, where no later number can show that one was lost."""
        if self._event is not None and (paragraph := self._take_paragraph(_CLEARLY_SHORT)):
            lettered = bool(self._event.parts[-1].phases[-1].clauses[-1].items)
            self._add_unnumbered(self._event, paragraph, lettered=lettered)
        self.close()

    def _recover_lost_number(self, event: Event, number: int, *, lettered: bool) -> None:
        """Where one number is skipped, or the letters start again, a paragraph above has lost its own."""
        clauses = event.parts[-1].phases[-1].clauses
        if not clauses:
            return
        siblings = clauses[-1].items if lettered else clauses
        skipped = number == (siblings[-1].number if siblings else 0) + 2
        restarted = lettered and number == 1 and bool(siblings)
        if (skipped or restarted) and (paragraph := self._take_paragraph(_SHORT)):
            self._add_unnumbered(event, paragraph, lettered=lettered and skipped)

    def _take_paragraph(self, margin: int) -> Passage | None:
        """Cut the open clause at its one break that wrapping does not explain."""
        if self._open is None or self._open.block.kind != "clause":
            return None
        lines = self._open.lines
        breaks = [
            index
            for index, (above, below) in enumerate(pairwise(line.text for line in lines), 1)
            if above.endswith((".", ":")) and below[0].isupper() and not _GOES_ON.match(below)
            if not self._width - margin <= len(above) + len(below.partition(" ")[0]) <= 1.5 * self._width
        ]
        if len(breaks) != 1 or (margin == _CLEARLY_SHORT and lines[breaks[0] - 1].text.endswith(":")):
            return None
        self._open.lines = lines[: breaks[0]]
        return Passage.join(lines[breaks[0] :])

    def _add_unnumbered(self, event: Event, body: Passage, *, lettered: bool) -> None:
        clause = event.parts[-1].phases[-1].clauses[-1]
        if lettered:
            self._add_item(event, body, clause.items[-1].number + 1 if clause.items else 1, numbered=False)
        else:
            self._add_clause(event, body, clause.number + 1, numbered=False)

    def _add_clause(self, event: Event, body: Passage, number: int, *, numbered: bool = True) -> None:
        block = self._begin(Block(body, "clause", _context(event), _id(event, str(number))))
        event.parts[-1].phases[-1].clauses.append(Clause(block, number, numbered))

    def _add_item(self, event: Event, body: Passage, number: int, *, numbered: bool = True) -> None:
        clauses = event.parts[-1].phases[-1].clauses
        if not clauses:
            self._add_clause(event, body.slice(0, 0), 1, numbered=False)
        clause_id = _id(event, f"{clauses[-1].number}{letter(number)}")
        block = self._begin(Block(body, "clause", _context(event), clause_id))
        clauses[-1].items.append(Clause(block, number, numbered))


def _number(marker: re.Match[str]) -> int:
    return int(marker[1]) if marker[1] else ord(marker[2]) - ord("a") + 1


def _context(event: Event) -> str:
    return f"{event.title} {event.parts[-1].name}"


def _id(event: Event, label: str) -> str:
    part = event.parts[-1]
    return ".".join(filter(None, (str(event.number), part.name, part.phases[-1].name, label)))
