"""Mentions of events, such as `event 4:VI (the War of ...)`, and the titles beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from validator.core.spelling import fold, nearly
from validator.prose.document import Document, Section, Spot

ROMAN = r"(?:X|IX|VI{0,3}|IV|I{1,3})"
CITATION = re.compile(
    rf"(?<![\w.:])(?:(?P<number>[0-9]{{1,3}}):(?P<period>{ROMAN})\b"
    rf"|(?P<period_first>{ROMAN})[.:-](?P<number_last>[0-9]{{1,3}})\b"
    r"|(?<!this )(?<!the )[Ee]vent (?:[Nn]o\. ?|number |#)?(?P<bare>[0-9]{1,3})\b(?![:./%-]\w| (?:turns?|times?"
    r"|VPs?)\b))"
)
_TITLE_AFTER = re.compile(r" ?\(([^()]{3,100})\)|,? [\"“”]([^\"“”]{3,100})[\"“”]")
_TITLE_BEFORE = re.compile(r"((?:[A-Z][^\W\d_]+ (?:(?:of|the|in|by|from) ){0,2}){1,8})\((?:[Ee]vent |see )*$")
_ELSEWHERE = re.compile(rf" (?:of|in|from) (?:[Pp]eriod ({ROMAN})\b|the (?:previous|next|original|basic))")
_FILLERS = frozenset(["the", "of", "a", "an", "in", "by", "from", "and", "to", "on", "event"])
_TITLES_A_WORD = 40


@dataclass(frozen=True)
class Link:
    """A number in the text, and the section that bears it, if any does."""

    spot: Spot
    target: Section | None


@dataclass(frozen=True)
class Citation:
    spot: Spot
    number: int
    period: str | None  # None: the text's own
    title: str | None


def citations(document: Document) -> Iterator[Citation]:
    for block in document.blocks:
        for found in CITATION.finditer(block.text):
            spot = Spot(block, *found.span())
            if block.kind == "title" and not spot.start:
                continue
            period = found["period"] or found["period_first"]
            if not period and (elsewhere := _ELSEWHERE.match(block.text, spot.end)):
                period = elsewhere[1] or "?"
            after, before = _TITLE_AFTER.match(block.text, spot.end), _TITLE_BEFORE.search(spot.before(90))
            title = (after[1] or after[2]) if after else before[1].strip() if before else None
            yield Citation(spot, int(found["number"] or found["number_last"] or found["bare"]), period, title)


def title_words(title: str) -> frozenset[str]:
    words = (fold(word) for word in re.findall(r"[^\W_]+", title[:200]))
    return frozenset(word.removesuffix("s") for word in words if word not in _FILLERS)


def table_words(title: str) -> frozenset[str]:
    return title_words(title) - {"table", "chart"}


def looks_like_title(text: str) -> bool:
    """Tells `(the Act of Union)` from a remark such as `(if FRA accepted it)`."""
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word.lower() not in _FILLERS]
    return bool(words) and all(word[0].isupper() for word in words) and not text.isupper()


def titles_agree(first: str, second: str) -> bool:
    """One may be short for the other."""
    ours, theirs = title_words(first), title_words(second)
    return ours <= theirs or theirs <= ours or bool(nearly(fold(first), [fold(second)]))


class Titles:
    """Sections by their titles."""

    def __init__(self, sections: list[Section]) -> None:
        self._by_word: dict[str, list[tuple[frozenset[str], Section]]] = {}
        for section in sections:
            title = section.title
            for words in dict.fromkeys(map(title_words, (title, title.partition("(")[0], *title.split("/")))):
                for word in words:
                    self._by_word.setdefault(word, []).append((words, section))

    def called(self, title: str, *, exactly: bool = False) -> list[Section]:
        """The sections whose title this is, or is most of."""
        words = title_words(title)
        candidates = min((self._by_word.get(word, []) for word in sorted(words)), key=len, default=[])
        return [
            section
            for own, section in candidates[:_TITLES_A_WORD]
            if words == own or (not exactly and words < own and len(words) >= max(2, len(own) / 2))
        ]
