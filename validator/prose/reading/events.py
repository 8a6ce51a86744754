"""Read the inside of an event: its parts and cases, phases, numbered and lettered clauses."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median

from validator.prose.document import PARTS, Section
from validator.prose.formats.lines import Line, letter
from validator.prose.passage import Passage
from validator.prose.reading.event_headings import (
    DETAILS,
    PartHeading,
    PhaseHeading,
    event_heading,
    inner_heading,
    part_heading,
)
from validator.prose.reading.shapes import Marker, awaits_number, in_capitals, marker
from validator.prose.reading.tree import DEPTHS, Tree

_FOOTNOTE = re.compile(r"\(?[*†‡]{1,3} ?[=:)]|\([*†‡]{1,3} ?\w")
_BARE_FOOTNOTE = re.compile(r"[*†‡]{1,3} ?\w")
_MARK = re.compile(r"[\w)][*†‡]")
_UNFINISHED = re.compile(r"(?:,|\b(?:and|or|is|are|at|than|least|level|stability|the|under|from|per))$")
# These words end a sentence as readily as they stand before a number.
_MAY_END = re.compile(
    r"[a-z] (?:rules|events|steps|turn|in|by|to|of)$|\b(?:an?|the|this) (?:\w+ )?(?:rule|event|step)$"
)
# A line that starts so belongs to the clause above, however that one's line ends.
_GOES_ON = re.compile(r"(?:Otherwise|In th(?:at|is) case|However|Note|Example|Th(?:is|ese|ey)|It)\b|.{1,25}[=:]")
_MID_SENTENCE = re.compile(r"[a-z]{2}")
# How far short of the text's width a line must end to close a paragraph.
_SHORT, _CLEARLY_SHORT = 2, 12
_LOOKAHEAD = 12


class EventReader:
    def __init__(self, tree: Tree, lines: list[Line]) -> None:
        self._tree, self._lines = tree, lines
        self._marked = False
        self._indent = 0
        pairs = pairwise(line.text for line in lines)
        wrapped = [len(above) for above, below in pairs if above[-1].islower() and _MID_SENTENCE.match(below)]
        self._width = median(wrapped) if wrapped else float("inf")

    @property
    def in_title(self) -> bool:
        block = self._tree.block
        return block is not None and block.kind == "title" and block.section.kind == "event"

    def begin(self, event: Section, line: Line) -> None:
        self.end_section()
        self._tree.enter(event)
        self._tree.begin_heading(line.passage.without_tabs())
        self._marked = False

    def read(self, index: int) -> None:
        line = self._lines[index]
        passage = line.passage.without_tabs()
        ahead = [each.text.replace("\t", " ") for each in self._lines[index + 1 : index + _LOOKAHEAD]]
        if found := inner_heading(passage.text):
            heading, end = found
            self._begin_section(heading, passage.slice(0, len(passage.text[:end].rstrip())))
            passage = passage.slice(end)
        elif self._may_be_heading(line):
            following = next((text for text in ahead[:3] if not DETAILS.match(text)), "")
            if part := part_heading(passage.text, following, marked=bool(line.heading)):
                self._begin_section(part, passage)
                return
        if line.bullet == "*" and self._marked:
            self._tree.begin_footnote(Passage.join((Passage.on_line(passage.line, "*"), passage)))
        elif passage.text:
            self._read_body(passage, line, ahead)
            self._marked |= _MARK.search(passage.text) is not None

    def _may_be_heading(self, line: Line) -> bool:
        """Capitals alone may also be the wrapped end of a title, or of a list of provinces."""
        if line.heading or line.text.endswith(":") or not self._tree.lines:
            return not line.text.startswith("(")
        return (
            self._tree.lines[-1].text.endswith((".", ")")) and not line.text.startswith("(") and not marker(line.text)
        )

    def _begin_section(self, heading: PartHeading | PhaseHeading, line: Passage) -> None:
        self.end_section()
        if isinstance(heading, PhaseHeading):
            self._tree.enter(Section("phase", name=heading.name))
        else:
            self._tree.enter(Section(heading.kind, number=heading.number, name=heading.name))
        self._tree.begin_heading(line)

    @property
    def _clauses(self) -> list[Section]:
        """The entries of the list that is open, with any other children."""
        holder = self._tree.section.within("event", "phase", *PARTS)
        return holder.children if holder else []

    def _read_body(self, passage: Passage, line: Line, ahead: list[str]) -> None:
        tree, found = self._tree, marker(passage.text)
        if found and not found.label.isupper() and len(found.label) < 3 and self._is_marker(found, ahead):
            nested = bool(self._clauses) and line.indent >= self._indent + 3 and line.opens
            lettered = not found.label.isdigit() or (nested and (found.number == 1 or tree.section.kind == "item"))
            self._indent = self._indent if lettered else line.indent
            self._recover_lost_number(found.number, lettered=lettered)
            self._add(passage.slice(found.end), found.number, lettered=lettered)
        elif tree.block is not None and tree.block.kind != "prose":
            wrapped_title = self.in_title and (passage.text[0] == "(" or in_capitals(passage.text.partition("(")[0]))
            if tree.open_brackets > 0 or wrapped_title or DETAILS.match(passage.text):
                tree.extend(passage)
            else:
                self._add(passage, 1, numbered=False)
        elif _FOOTNOTE.match(passage.text) or (self._marked and _BARE_FOOTNOTE.match(passage.text)):
            tree.begin_footnote(passage)
        elif tree.block is not None:
            tree.extend(passage)
        elif self._clauses:  # it goes on below a table
            tree.begin_paragraph(passage)
        else:
            self._add(passage, 1, numbered=False)

    def _is_marker(self, found: Marker, ahead: list[str]) -> bool:
        tree, clauses = self._tree, self._clauses
        if self.in_title:
            # Neither the end of a wrapped bracket nor the `(2)` of an event that occurs twice.
            return ")" not in found.style or (tree.open_brackets <= 0 and found.label == "1")
        if tree.block is None or tree.block.kind != "prose":
            return True
        above = tree.lines[-1].text[-30:]
        siblings = clauses if found.label.isdigit() or not clauses else clauses[-1].children
        is_next = found.number == (siblings[-1].number if siblings else 0) + 1
        if not awaits_number(above):
            return is_next or not _UNFINISHED.search(above)
        later = next((each.number for each in map(marker, ahead) if each and each.style == found.style), None)
        return is_next and (later == found.number + 1 or (later != found.number and bool(_MAY_END.search(above))))

    def end_section(self) -> None:
        """At a heading or the end of the text, where no later number can show that one was lost."""
        tree = self._tree
        if paragraph := self._take_paragraph(_CLEARLY_SHORT):
            self._add_unnumbered(paragraph, lettered=tree.section.kind == "item")
        tree.close()

    def _recover_lost_number(self, number: int, *, lettered: bool) -> None:
        """Where one number is skipped, or the letters start again, a paragraph above has lost its own."""
        if not (clauses := self._clauses):
            return
        siblings = clauses[-1].children if lettered else clauses
        skipped = number == (siblings[-1].number if siblings else 0) + 2
        restarted = lettered and number == 1 and bool(siblings)
        if (skipped or restarted) and (paragraph := self._take_paragraph(_SHORT)):
            self._add_unnumbered(paragraph, lettered=lettered and skipped)

    def _take_paragraph(self, margin: int) -> Passage | None:
        """Cut the open clause at its one break that wrapping does not explain."""
        tree, lines = self._tree, self._tree.lines
        if tree.block is None or tree.block.section.kind not in ("clause", "item") or not tree.section.within("event"):
            return None
        breaks = [
            index
            for index, (above, below) in enumerate(pairwise(line.text for line in lines), 1)
            if above.endswith((".", ":")) and below[0].isupper() and not _GOES_ON.match(below)
            if not self._width - margin <= len(above) + len(below.partition(" ")[0]) <= 1.5 * self._width
        ]
        if len(breaks) != 1 or (margin == _CLEARLY_SHORT and lines[breaks[0] - 1].text.endswith(":")):
            return None
        tree.lines = lines[: breaks[0]]
        return Passage.join(lines[breaks[0] :])

    def _add_unnumbered(self, body: Passage, *, lettered: bool) -> None:
        siblings = self._clauses[-1].children if lettered else self._clauses
        self._add(body, siblings[-1].number + 1 if siblings else 1, lettered=lettered, numbered=False)

    def _add(self, body: Passage, number: int, *, lettered: bool = False, numbered: bool = True) -> None:
        if lettered and self._tree.section.depth < DEPTHS["clause"]:
            self._add(body.slice(0, 0), 1, numbered=False)
        name = letter(number) if lettered else str(number)
        section = Section("item", style="a") if lettered else Section("clause", style="1")
        self._tree.enter(replace(section, label=name * numbered, number=number, name=name))
        self._tree.begin_paragraph(body)


def whole_title(event: Section) -> str:
    """Known only once the heading's wrapped lines are joined."""
    whole = event_heading(event.opening.block.text, "(duration", True)
    return whole.title if whole else event.title
