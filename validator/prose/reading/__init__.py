"""Turn the lines of any format into a document. Every step takes time linear in the text's size."""

from __future__ import annotations

import re
from itertools import pairwise

from validator.core.errors import InputError, Problem
from validator.prose.document import Block, Document, Entry, Kind, Section
from validator.prose.formats.lines import Line, Source
from validator.prose.passage import Passage
from validator.prose.reading.contents import contents_lines
from validator.prose.reading.event_headings import inner_heading
from validator.prose.reading.events import EventReader, whole_title
from validator.prose.reading.ids import name_clauses
from validator.prose.reading.outline import Outline, Start
from validator.prose.reading.period import find_period, parse_period
from validator.prose.reading.shapes import Marker, awaits_number, ends_sentence, is_table_title, marker, run_in_title
from validator.prose.reading.tables import MODIFIERS, TableReader, is_row, is_subheading
from validator.prose.reading.tree import DEPTHS, Tree

_PAGE_NUMBER = re.compile(r"(?:page [0-9]{1,3}(?: of [0-9]{1,3})?|-? ?[0-9]{1,3} -)", re.I)
_DEEPEST_LIST = 6
_NO_STRUCTURE = (
    "found no heading, no numbered rule, no event and no table. A rule starts with a number such as '4.2', "
    "an event with a line such as '3: THE TITLE'; a table has tabs, bars or wide gaps between its columns"
)


def read(source: Source, period: str | int | None = None) -> Document:
    given = None if period is None else parse_period(period)
    document = _Reader(source).read()
    for event in document.events:
        event.title = whole_title(event)
    if document.events:
        document.period, document.period_source = (given, "given") if given else find_period(document)
    name_clauses(document)
    for block in document.blocks:
        if block.kind in ("clause", "prose") and block.line in source.clause_ids:
            block.kind, block.id = "clause", source.clause_ids[block.line]
    if not document.events and not document.clauses:
        raise InputError(Problem(_NO_STRUCTURE, source.name))
    return document


def _trust_breaks(lines: list[Line]) -> None:
    """Double spacing, and pages made from print, start a paragraph at every line. Then that tells nothing."""
    below = [(above, line) for above, line in pairwise(lines) if line.opens and not (line.bullet or line.heading)]
    broken = sum(
        line.text[:2].isalpha() and line.text[0].islower() and not ends_sentence(above.text) for above, line in below
    )
    if broken > 2 and 8 * broken > len(below):
        for _, line in below:
            line.opens = False


class _Reader:
    def __init__(self, source: Source) -> None:
        lines = [line for line in source.lines if not _PAGE_NUMBER.fullmatch(line.text)]
        _trust_breaks(lines)
        listed = contents_lines(lines)
        self._lines = [line for index, line in enumerate(lines) if index not in listed]
        self._tree = Tree(Document(source))
        document = self._tree.document
        for index, entry in listed.items():
            block = Block(lines[index].passage, "contents", document.root)
            document.contents.append(Entry(block, entry.label, entry.title))
        self._outline = Outline(self._tree, self._lines)
        self._events = EventReader(self._tree, self._lines)
        self._table: TableReader | None = None
        self._indents: dict[Section, int] = {}

    def read(self) -> Document:
        for index in range(len(self._lines)):
            self._read_line(index)
        self._events.end_section()
        return self._tree.document

    def _read_line(self, index: int) -> None:
        line = self._lines[index]
        following, third = [*(each.text for each in self._lines[index + 1 : index + 3]), "", ""][:2]
        in_event = self._tree.section.within("event")
        if self._table and self._table.ends_before(line, following):
            self._table = None
        rows_follow = is_row(following) or (is_subheading(following) and is_row(third))
        in_row = is_row(line.text) and (self._table is not None or rows_follow)
        goes_on = self._events.in_title and not line.text[0].isdigit() and not line.heading
        if not in_row and not goes_on and (event := self._outline.event(index)):
            self._table = None
            self._events.begin(event, line)
        elif start := self._outline.rule(index, in_table=self._table is not None):
            self._begin(start, line)
        elif self._table and line.heading and MODIFIERS.search(line.text) and is_row(following):
            self._table.read(line)
        elif line.heading and not (in_event and self._is_inside(in_event, line)):
            self._begin(self._outline.heading(index), line)
        elif is_table_title(line.text) and rows_follow:
            self._begin_table(line.passage)
        elif self._table and not self._leaves_table(index, in_event is not None):
            self._table.read(line)
        elif in_row and not (in_event and inner_heading(line.text)):
            self._begin_table(None).read(line)
        elif (
            not in_event and is_subheading(line.text) and is_row(following) and is_row(third) and not marker(line.text)
        ):
            self._begin_table(line.passage)
        elif in_event:
            self._table = None
            self._events.read(index)
        elif start := self._outline.heading(index):
            self._begin(start, line)
        else:
            self._table = None
            self._read_prose(index)

    @staticmethod
    def _is_inside(event: Section, heading: Line) -> bool:
        return heading.heading > event.depth or inner_heading(heading.text) is not None

    def _leaves_table(self, index: int, in_event: bool) -> bool:
        line = self._lines[index]
        listed = marker(line.text) is not None and not is_row(line.text)
        return bool(line.heading or listed or (in_event and inner_heading(line.text)))

    def _begin_table(self, title: Passage | None) -> TableReader:
        self._table = TableReader(self._tree, title)
        return self._table

    def _begin(self, start: Start | None, line: Line) -> None:
        assert start is not None
        section, end = start
        self._events.end_section()
        self._table = None
        self._tree.enter(section)
        words = line.passage.slice(end).without_tabs()
        if section.kind == "rule":
            self._tree.begin_paragraph(words)
        else:
            self._tree.begin_heading(words)
            self._tree.close()

    def _read_prose(self, index: int) -> None:
        tree, line = self._tree, self._lines[index]
        passage = line.passage.without_tabs()
        entry = tree.section if tree.section in self._indents else None
        roman = entry is not None and (
            "i" in entry.style or (passage.text.lstrip("(")[0:1] == "i" and entry.label != "h")
        )
        found = marker(passage.text, roman=roman)
        if found and (depth := self._list_depth(found, line)):
            kind: Kind = "clause" if depth == DEPTHS["clause"] else "item"
            body = passage.slice(found.end)
            section = Section(kind, None, depth, found.label, found.number, found.style, run_in_title(body.text))
            section.name = found.label
            self._indents[tree.enter(section)] = line.indent
            tree.begin_paragraph(body)
        elif tree.block is not None and (not line.opens or not tree.lines[-1].text):
            tree.extend(passage)
        else:
            while tree.section in self._indents and line.indent <= self._indents[tree.section] and not line.bullet:
                tree.leave(tree.section.depth)
            tree.begin_paragraph(passage)

    def _list_depth(self, found: Marker, line: Line) -> int | None:
        """The depth of the list that the line goes on with, or starts; None if its number ends a wrapped sentence."""
        tree = self._tree
        entries = [each for each in tree.section.lineage() if each in self._indents]
        alike = [each for each in entries if each.style == found.style]
        level = [each for each in alike if abs(self._indents[each] - line.indent) <= 1]
        continued = [each for each in level or alike if each.number + 1 == found.number]
        if not line.opens and tree.lines:
            above = tree.lines[-1].text
            closes = found.style[0] != "(" and found.style.endswith(")") and tree.open_brackets > 0 and not continued
            if (
                closes
                or (awaits_number(above) and not continued)
                or not (continued or ends_sentence(above) or found.number == 1)
            ):
                return None
        if found.style[0] == "A" and not (continued or found.number == 1):  # an initial
            return None
        if sibling := continued or (level if found.number > 1 or not self._announces_list() else []):
            return sibling[0].depth
        outer = next((each for each in entries if self._indents[each] <= line.indent), None)
        return min(outer.depth + 1, DEPTHS["clause"] + _DEEPEST_LIST) if outer else DEPTHS["clause"]

    def _announces_list(self) -> bool:
        return bool(self._tree.lines) and self._tree.lines[-1].text.endswith(":")
