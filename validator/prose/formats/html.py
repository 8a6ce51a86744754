"""An HTML page, through lxml, as the lines that a browser would show."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from lxml import etree

from validator.core.errors import InputError, Problem
from validator.prose.formats.lines import Line, numeral, squeezed
from validator.prose.formats.plain import plain_lines
from validator.prose.passage import Passage

_HIDDEN = frozenset(["script", "style", "template", "title", "svg", "noscript", "button", "select"])
_PARAGRAPHS = re.compile(
    r"p|div|h[1-6r]|li|[oud]l|d[dt]|pre|blockquote|center|(?:fig)?caption|section|article|aside|nav|header|footer"
    r"|main|details|summary|table"
)
# The parser drops what follows these tags, and counts no line end within a closing tag.
_PAGE_END = re.compile(r"</(?:body|html)>", re.I)
_WRAPPED_TAG = re.compile(r"(</\w{1,12})(\s{1,200})>")
_LAST_KNOWN_LINE = 65534
# A cell with more lines than this lays out the page, and is no part of a chart.
_LINES_IN_A_CELL = 12
_INDENT = 4


def page_lines(content: str, name: str, first: int = 1) -> list[Line]:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(_WRAPPED_TAG.sub(r"\1><!--\2-->", _PAGE_END.sub("", content)).encode(), parser)
    log: Any = parser.error_log  # the stubs lack its methods
    for error in log.filter_from_fatals():
        raise InputError(Problem("the page cannot be read past this line: close its tags", name, error.line))
    page = _Page(first)
    for event, element in () if root is None else etree.iterwalk(root, ("start", "end", "comment", "pi")):
        known = 0 < (element.sourceline or 0) <= _LAST_KNOWN_LINE
        if event == "start":
            page.line = first - 1 + element.sourceline if known else page.line
            page.start(element)
            page.write(element.text or "")
            continue
        if event == "end":
            page.end(element.tag)
        else:
            page.line = first - 1 + element.sourceline if known else page.line + (element.text or "").count("\n")
        page.write(element.tail or "")
    page.end_line()
    return page.lines


@dataclass
class _List:
    style: str  # as for `numeral`, or "-"
    count: int = 0


@dataclass
class _Table:
    cells: list[list[Line]] = field(default_factory=list)
    opens: bool = True
    # How many more rows each column is taken for by a cell above.
    spanned: dict[int, int] = field(default_factory=dict)


def _whole(written: str | None, otherwise: int) -> int:
    return int(written) if written and re.fullmatch("[0-9]{1,4}", written) else otherwise


class _Page:
    def __init__(self, first: int) -> None:
        self.lines: list[Line] = []
        self.line = first
        self._pieces: list[Passage] = []
        self._space_owed = False
        self._opens = True
        self._heading = self._hidden = 0
        self._marker = ""
        self._lists: list[_List] = []
        self._tables: list[_Table] = []
        self._preformatted: list[str] | None = None

    def write(self, text: str) -> None:
        if self._preformatted is not None:
            self._preformatted.append(text)
        elif not self._hidden:
            for index, written in enumerate(text.split("\n")):
                self._space_owed |= index > 0 or written[:1].isspace()
                if bare := squeezed(written):
                    if self._pieces and self._space_owed:
                        self._pieces.append(Passage.on_line(self._pieces[-1].line, " "))
                    self._pieces.append(Passage.on_line(self.line + index, bare))
                    self._space_owed = written[-1].isspace()
        self.line += text.count("\n")

    def start(self, element: etree._Element) -> None:
        tag = element.tag
        self._hidden += tag in _HIDDEN
        if tag in ("br", "td", "th") and not self._heading:
            self.end_line()
        elif _PARAGRAPHS.fullmatch(tag):
            self.end_line()
            self._opens = True
        self._space_owed |= tag == "br"
        if re.fullmatch("h[1-6]", tag):
            self._heading = int(tag[1])
        elif tag == "pre":
            self._preformatted = []
        elif tag == "table":
            self._tables.append(_Table())
        elif tag in ("td", "th") and self._tables:
            self._begin_cell(self._tables[-1], _whole(element.get("rowspan"), 1))
        elif tag in ("ol", "ul"):
            nested = bool(self._lists) and self._lists[-1].style == "1"
            style = "-" if tag == "ul" else element.get("type") or ("a" if nested else "1")
            self._lists.append(_List(style, _whole(element.get("start"), 1) - 1))
        elif tag == "li":
            current = self._lists[-1] if self._lists else _List("-")
            current.count = _whole(element.get("value"), current.count + 1)
            self._marker = "-" if current.style == "-" else f"{numeral(current.count, current.style)}."

    def end(self, tag: str) -> None:
        self._hidden -= tag in _HIDDEN
        if tag == "pre" and self._preformatted is not None:
            text, self._preformatted = "".join(self._preformatted), None
            self._target().extend(plain_lines(text, self.line - text.count("\n")))
        if _PARAGRAPHS.fullmatch(tag):
            self.end_line()
            self._opens, self._heading = True, 0
        if tag in ("tr", "table") and self._tables:
            self._end_row(self._tables[-1])
        if tag == "table":
            self._tables.pop()
        elif tag in ("ol", "ul"):
            self._lists.pop()
        elif tag == "li":
            self._marker = ""

    def _target(self) -> list[Line]:
        return next((table.cells[-1] for table in reversed(self._tables) if table.cells), self.lines)

    def end_line(self) -> None:
        if self._pieces:
            passage = Passage.join(self._pieces, "")
            # A page that writes its own numbers hides the list's.
            if self._marker not in ("", "-") and not re.match(r"\w{1,3}\.(?:[0-9]| )", passage.text):
                passage = Passage.join((Passage.on_line(passage.line, self._marker), passage))
            indent = _INDENT * len(self._lists) + (0 if self._marker or not self._lists else 2)
            self._target().append(Line(passage, self._opens, self._heading, indent, "-" * (self._marker == "-")))
            self._pieces, self._marker, self._opens = [], "", False

    @staticmethod
    def _begin_cell(table: _Table, rows: int) -> None:
        while table.spanned.get(len(table.cells)):
            table.cells.append([])
        table.spanned[len(table.cells)] = rows
        table.cells.append([])

    def _end_row(self, table: _Table) -> None:
        self.end_line()
        cells, table.cells = table.cells, []
        table.spanned = {column: rows - 1 for column, rows in table.spanned.items() if rows > 1}
        lines = [line for cell in cells for line in cell]
        if not lines:
            return
        if sum(map(bool, cells)) > 1 and all(len(cell) <= _LINES_IN_A_CELL for cell in cells):
            while not cells[-1]:
                cells.pop()
            lines = [Line(Passage.join((_cell(cell, lines[0].passage.line) for cell in cells), "\t"))]
        lines[0].opens, table.opens = table.opens or bool(lines[0].heading), False
        self._target().extend(lines)


def _cell(lines: list[Line], number: int) -> Passage:
    pieces = []
    for line in lines:
        pieces += [Passage.on_line(line.passage.line, "-")] * bool(line.bullet) + [line.passage.without_tabs()]
    return Passage.join(pieces) if pieces else Passage.on_line(number, "")
