"""What all formats have in common."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from validator.prose.passage import Passage

_LINE_END = re.compile(r"\r\n?")
# Colour codes, soft hyphens, and marks of width or direction.
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_COMPOSED = re.compile("[A-Za-z][\u0300-\u036f]{1,3}|[\ufb00-\ufb06]")
_DASHES = re.compile("[\u2010-\u2014\u2212]")
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


@dataclass(slots=True)
class Line:
    """A line that is not blank, with what its format tells of it."""

    passage: Passage
    opens: bool = False  # a blank line or the markup starts a paragraph or table here
    heading: int = 0  # its level, if the markup makes it a heading
    indent: int = 0
    bullet: str = ""
    is_event: bool = False  # to a pack's rules

    @property
    def text(self) -> str:
        return self.passage.text


@dataclass(frozen=True)
class Source:
    name: str
    lines: list[Line]
    filled: int  # the file's lines that are not blank
    page_starts: Sequence[int] = ()
    links: Sequence[str] = ()  # the words of links that lead out of the file
    inner_links: Collection[str] = ()
    stray_tags: Sequence[tuple[Passage, int, int]] = ()
    # Of a pack in Markdown, by line:
    clause_ids: Mapping[int, str] = field(default_factory=dict)
    figures: Mapping[int, str] = field(default_factory=dict)

    def page_of(self, line: int) -> int | None:
        return bisect_right(self.page_starts, line) or None


def tidy(content: str) -> str:
    """One kind of line end and of dash, composed accents, no ligatures, and nothing that could steer a terminal."""
    content = _DASHES.sub("-", _INVISIBLE.sub("", _LINE_END.sub("\n", content)))
    return _CONTROL.sub(" ", _COMPOSED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), content))


def squeezed(text: str) -> str:
    return " ".join(tidy(text).split())


def letter(number: int) -> str:
    return chr(ord("a") + (number - 1) % 26)


def numeral(number: int, style: str) -> str:
    """A list's number in the style `1`, `a`, `A`, `i` or `I`."""
    if style not in ("a", "A", "i", "I"):
        return str(number)
    written = letter(number) if style in "aA" else "x" * (number % 100 // 10) + _ROMAN[number % 10]
    return written.upper() if style.isupper() else written
