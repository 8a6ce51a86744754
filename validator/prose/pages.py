"""A saved HTML page, reduced to the lines that a browser would show.

`html.parser` takes quadratic time on some broken pages and raises on others, hence this scanner.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from validator.prose.markup import decode_entities
from validator.prose.passage import Passage

_OPENING = re.compile(r"\s*<(?:!doctype|\?xml|html|head|body|meta|title|table|div|pre|h[1-6]|p)\b", re.I)
_PAGE_TAG = re.compile(r"<(?:html|body)[\s>]", re.I)
_BREAK_TAG = re.compile(r"<(?:br|p|tr)[\s/>]", re.I)
_MARKUP = re.compile(r"<!--|<[!?][^<>]*>|<(/?)([a-zA-Z][a-zA-Z0-9:]{0,20})((?:[\s/][^<>]*)?)>")
_ATTRIBUTE = re.compile(r"""\b(start|value|type)\s{0,3}=\s{0,3}["']?([0-9]{1,3}|[a-z])\b""", re.I)
_HIDDEN = {name: re.compile(f"</{name}", re.I) for name in ("script", "style", "template")}
_BREAKS = re.compile(r"br|p|div|h[1-6]|hr|li|[oud]l|d[dt]|pre|blockquote|center|caption|title|section|article")
# A cell with more lines than this lays out the page, and is no part of a chart.
_LINES_IN_A_CELL = 12


def is_page(content: str) -> bool:
    if _OPENING.match(content) or _PAGE_TAG.search(content[:4000]):
        return True
    breaks = len(_BREAK_TAG.findall(content))
    return breaks >= 3 and breaks * 4 > content.count("\n") and "\n|" not in content


def page_lines(content: str) -> list[Passage]:
    page = _Page()
    for line, text, tag in _scan(content):
        page.write(line, text)
        if tag is not None:
            page.tag(tag[2].lower(), closing=bool(tag[1]), attributes=tag[3])
    page.end_row()
    return page.lines


def _scan(content: str) -> Iterator[tuple[int, str, re.Match[str] | None]]:
    """Each run of text, with its first line and the tag that ends it."""
    position, line = 0, 1
    while found := _MARKUP.search(content, position):
        yield line, content[position : found.start()], found if found[2] else None
        end = found.end()
        if found[0] == "<!--":
            close = content.find("-->", end)
            end = len(content) if close < 0 else close + 3
        elif not found[1] and (closer := _HIDDEN.get((found[2] or "").lower())):
            closed = closer.search(content, end)
            end = closed.start() if closed else len(content)
        line += content.count("\n", position, end)
        position = end
    yield line, content[position:], None


@dataclass
class _List:
    style: str  # "1", "a" or "-"
    count: int = 0

    def marker(self) -> str:
        if self.style == "a":
            return f"{chr(ord('a') + (self.count - 1) % 26)}. "
        return f"{self.count}. " if self.style == "1" else "- "


class _Page:
    def __init__(self) -> None:
        self.lines: list[Passage] = []
        self._pieces: list[Passage] = []
        self._space_owed = False
        self._marker = ""
        self._cells: list[list[Passage]] = []
        self._lists: list[_List] = []
        self._preformatted = False

    def write(self, first_line: int, text: str) -> None:
        for index, source in enumerate(text.split("\n")):
            if index and self._preformatted:
                self._end_line()
            source = decode_entities(source)
            cells = source.split("\t") if self._preformatted else [source]
            bare = "\t".join(" ".join(cell.split()) for cell in cells if cell.strip())
            self._space_owed |= index > 0 or source[:1].isspace()
            if bare:
                if self._pieces and self._space_owed:
                    self._pieces.append(Passage.on_line(self._pieces[-1].line, " "))
                self._pieces.append(Passage.on_line(first_line + index, self._marker + bare))
                self._marker, self._space_owed = "", source[-1].isspace()

    def tag(self, name: str, *, closing: bool, attributes: str) -> None:
        if name in ("tr", "table"):
            self.end_row()
            if name == "table" and self.lines:
                self.lines.append(Passage.on_line(self.lines[-1].line, ""))
        elif name in ("td", "th") and not closing:
            self._end_line()
            self._cells.append([])
        elif _BREAKS.fullmatch(name):
            self._end_line()
            if name == "pre":
                self._preformatted = not closing
            elif name in ("ol", "ul", "li"):
                self._list_tag(name, closing, {k.lower(): v for k, v in _ATTRIBUTE.findall(attributes)})

    def _list_tag(self, name: str, closing: bool, attributes: dict[str, str]) -> None:
        given = attributes.get("start") or attributes.get("value") or ""
        if closing:
            self._marker = ""
            if name != "li" and self._lists:
                self._lists.pop()
        elif name == "li":
            current = self._lists[-1] if self._lists else _List("-")
            current.count = int(given) if given.isdigit() else current.count + 1
            self._marker = current.marker() if current.style != "-" or self._cells else ""
        else:
            nested = bool(self._lists) and self._lists[-1].style == "1"
            lettered = attributes.get("type", "a" if nested else "1").lower() == "a"
            style = "-" if name == "ul" else "a" if lettered else "1"
            self._lists.append(_List(style, int(given) - 1 if given.isdigit() else 0))

    def _end_line(self) -> None:
        if self._pieces:
            (self._cells[-1] if self._cells else self.lines).append(Passage.join(self._pieces, ""))
        self._pieces = []

    def end_row(self) -> None:
        self._end_line()
        cells = [cell for cell in self._cells if cell]
        if len(cells) > 1 and all(len(cell) <= _LINES_IN_A_CELL for cell in cells):
            self.lines.append(Passage.join(map(Passage.join, cells), "\t"))
        else:
            self.lines.extend(line for cell in cells for line in cell)
        self._cells = []
