"""Markdown, through markdown-it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

from validator.prose.formats.lines import Line, squeezed
from validator.prose.formats.plain import in_place_of_tag, plain_lines, with_cells
from validator.prose.passage import Passage

# What site generators add: front matter, attributes and template tags.
_FOR_THE_SITE = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,40}?---$|\{(?:[:#%])[^{}\n]{0,200}\}", re.M)
_FOOTNOTE_MARK = re.compile(r"(?<=\()\*{1,3}(?=[)=: ])")
_INDENT = 4


@dataclass
class _List:
    count: int = 0
    first: str | None = None
    left_to_renderer: bool = False

    def marker(self, item: Token) -> str:
        """A list that repeats its first number is counted for the reader. In any other, a wrong number shows."""
        self.count += 1
        if self.first is None:
            self.first = item.info
        elif self.count == 2:
            self.left_to_renderer = item.info == self.first and item.info in ("0", "1")
        counted = self.left_to_renderer and item.info == self.first
        return f"{int(self.first) + self.count - 1 if counted else item.info}{item.markup} "


def markdown_lines(content: str, name: str, *, fences: bool = True) -> list[Line]:
    content = _FOR_THE_SITE.sub(lambda found: "\n" * found[0].count("\n"), content)
    content = _FOOTNOTE_MARK.sub(lambda found: r"\*" * len(found[0]), content)
    # Indented text is a rule's sub-case far more often than code.
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"]).disable("code")
    lines: list[Line] = []
    lists: list[_List] = []
    marker = bullet = ""
    tokens = parser.parse(content)
    for index, token in enumerate(tokens):
        first = token.map[0] + 1 if token.map else 0
        if token.type.endswith("list_open"):
            lists.append(_List())
        elif token.type.endswith("list_close"):
            lists.pop()
        elif token.type == "list_item_open":
            marker, bullet = (lists[-1].marker(token), "") if token.info else ("", token.markup)
        elif token.type == "table_open":
            lines += _table(tokens, index)
        elif token.type == "fence" and fences and token.info.strip().lower() in ("", "text", "txt"):  # not code
            lines += plain_lines(token.content, first + 1)
        elif token.type == "html_block":
            from validator.prose.formats.html import page_lines

            lines += page_lines(
                token.content.replace("\n", "\n<br>") if _is_prose(token) else token.content, name, first
            )
        elif token.type in ("paragraph_open", "heading_open"):
            texts = (marker + _text(tokens[index + 1])).split("\n")
            indent = _INDENT * len(lists) + (0 if marker or bullet or not lists else 2)
            own = [
                Line(Passage.on_line(number, text.strip()), indent=indent) for number, text in enumerate(texts, first)
            ]
            own[0].opens, own[0].bullet = True, bullet
            own[0].heading = int(token.tag[1]) if token.type == "heading_open" and len(own) == 1 else 0
            lines += with_cells(own)
            marker = bullet = ""
            if lists and any(each.partition("(")[0].isupper() for each in texts[1:]):
                lists[-1] = _List()  # a heading in plain text, which Markdown takes for more of the item
    return lines


def _is_prose(block: Token) -> bool:
    """Lines that merely follow a tag, with no blank line between."""
    return 2 * block.content.count("<") < block.content.count("\n")


def _table(tokens: list[Token], index: int) -> list[Line]:
    rows: list[tuple[int, list[str]]] = []
    while (token := tokens[index]).type != "table_close":
        if token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif token.type == "inline":
            rows[-1][1].append(squeezed(_text(token)))
        index += 1
    filled = [(number, "\t".join(cells).rstrip("\t")) for number, cells in rows if any(cells)]
    return [Line(Passage.on_line(number, text), opens=number == filled[0][0]) for number, text in filled]


def _text(inline: Token) -> str:
    pieces = []
    for token in inline.children or ():
        if token.type in ("softbreak", "hardbreak"):
            pieces.append("\n")
        elif token.type in ("html_inline", "image"):
            pieces.append(in_place_of_tag(token.content) + "\n" * token.content.count("\n"))
        else:
            pieces.append(token.content.replace("\n", " "))
    return "".join(pieces)
