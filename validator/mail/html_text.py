"""The text of an HTML body, as a plain mail would have it."""

from __future__ import annotations

import re
from html.parser import HTMLParser

_BLOCKS = frozenset(
    ("p", "div", "li", "tr", "ul", "ol", "table", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6")
)
_UNSEEN = ("script", "style", "title")
# What was struck out is no more an order than what is quoted.
_QUOTED = ("blockquote", "s", "strike", "del")


def text_of_html(html: str) -> str:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_line()
    return "\n".join(reader.lines)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._line = ""
        self._open = dict.fromkeys((*_UNSEEN, *_QUOTED, "pre"), 0)

    def end_line(self, *, even_if_empty: bool = False) -> None:
        text = " ".join(self._line.split())
        if text or even_if_empty:
            self.lines.append(("> " if any(self._open[tag] for tag in _QUOTED) else "") + text)
        self._line = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._pass(tag, 1)
        if tag == "br":
            self.end_line(even_if_empty=True)
        self._line += {"li": "- ", "td": " ", "th": " "}.get(tag, "")

    def handle_endtag(self, tag: str) -> None:
        self._pass(tag, -1)
        if tag in ("p", "ul", "ol"):
            self.lines.append("")

    def _pass(self, tag: str, change: int) -> None:
        if (tag in _BLOCKS or tag in _QUOTED) and self._line != "- ":
            self.end_line()
        if tag in self._open:
            self._open[tag] = max(0, self._open[tag] + change)

    def handle_data(self, data: str) -> None:
        if any(self._open[tag] for tag in _UNSEEN):
            return
        first, *others = re.split(r"\r?\n", data) if self._open["pre"] else [data]
        self._line += first
        for line in others:
            self.end_line(even_if_empty=True)
            self._line = line
