"""A line of orders, cut into words, numbers, quoted text and marks."""

from __future__ import annotations

import json
import re
from typing import Literal, NamedTuple

from validator.files.scalars import text_fault
from validator.state.order_wording import stem

_TOKEN = re.compile(
    r"""(?P<quoted>"(?:[^"\\]|\\.)*+"|[\u201c\u201e][^\u201c\u201d\u201e]*+[\u201c\u201d])
      | (?P<number>(?:(?<![\w-])[-+\u2212])?[0-9]+)
      | (?P<word>[^\W\d_]+)
      | (?P<comment>(?<!\S)(?:\#(?![0-9])|//))
      | (?P<mark>\S)""",
    re.VERBOSE,
)
# Reply marks, then a bullet or an item's number.
_MARGIN = re.compile(r"(?P<reply>[\s\u200b\ufeff>|]*+)(?:(?:[-*\u2022\u2013]|[0-9]{1,3}[.)])\s+)?")


class Token(NamedTuple):
    kind: Literal["quoted", "number", "word", "comment", "mark"]
    text: str  # a word's stem
    start: int
    end: int


def tokens_of(line: str) -> list[Token]:
    return [
        Token(found.lastgroup, stem(found[0]) if found.lastgroup == "word" else _mark(found[0]), *found.span())  # type: ignore[arg-type]
        for found in _TOKEN.finditer(line)
    ]


def _mark(text: str) -> str:
    return "'" if text == "\u2019" else text


def unquoted(token: Token) -> str | None:
    """The text between the quotes, unless an escape in it is broken."""
    if not token.text.startswith('"'):
        return token.text[1:-1]
    try:
        text: str = json.loads(token.text, strict=False)
    except ValueError:
        return None
    return None if text_fault(text) else text


def content(line: str) -> tuple[str, bool]:
    """What a line says, without its margin, and whether it is quoted from another mail. A comment says nothing."""
    margin = _MARGIN.match(line)
    assert margin
    text = line[margin.end() :].rstrip()
    is_comment = text.startswith(("#", "//")) or re.fullmatch(r"[-=_*~ ]+|```\w*", text)
    return "" if is_comment else text, ">" in margin["reply"] or "|" in margin["reply"]
