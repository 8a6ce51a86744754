"""Which period an event list belongs to. The lists seldom say."""

from __future__ import annotations

import re
from collections import Counter

from validator.core.errors import InputError
from validator.prose.citations import ROMAN, Titles, citations, looks_like_title
from validator.prose.document import Document, PeriodSource
from validator.prose.vocabulary import game

NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_NAMED = re.compile(rf"\b(?i:period) ({ROMAN}|10|[1-9])\b")
_NOT_BEFORE = re.compile(rf"\bbefore [Pp]eriod ({ROMAN})\b")
_YEAR = re.compile(r"\bdate:? (1[0-9]{3})\b", re.I)
_LONGEST_TITLE = 80


def parse_period(given: str | int) -> str:
    """`V`, `v` and `5` all give `V`."""
    written = str(given).strip().upper()
    for number, numeral in enumerate(NUMERALS, 1):
        if written in (numeral, str(number)):
            return numeral
    raise InputError(f"{given!r} is not a period: give a numeral from I to X, such as V")


def find_period(document: Document) -> tuple[str | None, PeriodSource | None]:
    for block in document.preamble[:10]:
        named = set(_NAMED.findall(block.text))
        if len(named) == 1 and len(block.text) <= _LONGEST_TITLE and not block.text.endswith("."):
            return parse_period(named.pop()), "heading"
    ranked = [*_votes(document).most_common(2), ("", 0), ("", 0)]
    return (ranked[0][0], "inferred") if ranked[0][1] > max(ranked[1][1], 0) else (None, None)


def _votes(document: Document) -> Counter[str]:
    """No one sign decides, since the sign itself may be the slip."""
    votes: Counter[str] = Counter()
    years = [int(year) for event in document.events for year in _YEAR.findall(event.opening.block.text)]
    for period, (first, last) in game().periods.items():
        if 2 * sum(first <= year <= last for year in years) > len(years):
            votes[period] += 3
    votes.update({spot.text for spot in document.find(_NOT_BEFORE, 1)})
    titles = Titles(document.events)
    for citation in citations(document):
        if citation.period in NUMERALS and citation.title:
            called = titles.called(citation.title)
            if any(event.number == citation.number for event in called):
                votes[citation.period] += 2
            elif not called and looks_like_title(citation.title):
                votes[citation.period] -= 2
    return votes
