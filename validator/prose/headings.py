"""Recognise the headings of an event list, misspelt ones too."""

from __future__ import annotations

import re
from typing import NamedTuple

from validator.prose.document import PartKind
from validator.prose.similarity import fold, within
from validator.prose.vocabulary import style

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

_EVENT = re.compile(r"(?:(?i:event) )?(?:([0-9]{1,3}) ?([:.)-]?) ?)?(?![IVX]+\b)([^\W\d_][^(]{1,150})")
_DETAILS = re.compile(r"\((?:no )?(?:historical|duration)", re.I)
_LABEL = re.compile(r"([A-Z][A-Za-z0-9 /&-]{2,45}?) ?(\([^()]{0,120}\))? ?(?:(:) ?|\.?$)")


class EventHeading(NamedTuple):
    number: int | None
    title: str


class PartHeading(NamedTuple):
    name: str
    number: int
    kind: PartKind


class PhaseHeading(NamedTuple):
    name: str
    spelling: str | None


def in_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) > 4 * sum(map(str.islower, text))


def event_heading(line: str, following: str, before_heading: bool) -> EventHeading | None:
    """`7: TITLE (details)`. Capitals, details, or a heading just below tell it from a wrapped line."""
    found = _EVENT.match(line)
    if found is None:
        return None
    number, sign, title = found[1], found[2], found[3].strip()
    rest = line[found.end() :]
    detailed = bool(_DETAILS.search(rest) or _DETAILS.match(following))
    capitals = in_capitals(title) and not title.endswith((".", ",", ":"))
    if sign == ":":
        titled = title[0].isupper() and not title.endswith(".") and before_heading
        accepted = detailed or titled or (capitals and len(title) > 3 and not rest.endswith("."))
    else:
        accepted = detailed and capitals
    return EventHeading(int(number) if number else None, title) if accepted else None


def inner_heading(line: str) -> tuple[PartHeading | PhaseHeading, int] | None:
    """A part's, case's or phase's heading, and where it ends: a clause may follow on its line."""
    found = _LABEL.match(line)
    if found is None:
        return None
    label, colon = found[1], bool(found[3])
    words = label.lower().split()
    alone = found.end() == len(line)
    if not (label.isupper() or (alone and (colon or label.istitle()) and not line.endswith("."))):
        return None
    heading = _part(words) or _phase(words, emphatic=colon and alone and label.isupper())
    return (heading, found.end()) if heading else None


def section_heading(line: str, following: str) -> PartHeading | None:
    """Any other heading, such as `LAST TURN:`, shows by the fresh start below it."""
    if len(line) > 80 or not line[0].isupper() or not line.endswith(":") or ". " in line:
        return None
    below = inner_heading(following)
    if (below and isinstance(below[0], PhaseHeading)) or (in_capitals(line) and following.startswith("1. ")):
        return PartHeading("_".join(re.findall(r"[^\W_]+", line.lower())), 0, "section")
    return None


def _part(words: list[str]) -> PartHeading | None:
    if len(words) != 2:
        return None
    if within(words[0], "case") and re.fullmatch(r"[a-z1-9]", words[1]):
        number = int(words[1]) if words[1].isdigit() else ord(words[1]) - ord("a") + 1
        return PartHeading(words[1].upper(), number, "case")
    if within(words[1], "event"):
        for number, ordinal in enumerate(ORDINALS, 1):
            if within(words[0], ordinal) or re.fullmatch(f"{number}(st|nd|rd|th)", words[0]):
                return PartHeading(ordinal, number, "occurrence")
    return None


def _phase(words: list[str], *, emphatic: bool) -> PhaseHeading | None:
    written = "".join(words)
    says_phase = len(words) > 1 and within(words[-1], "phase")
    subject = "".join(words[:-1]) if says_phase else written.removesuffix("phase")
    if len(words) > 5 or not (says_phase or emphatic or subject != written):
        return None
    for slips in (0, 1, 2):
        for name, spellings in style().phases.items():
            for spelling in spellings:
                if (slips < 2 or says_phase) and within(subject, fold(spelling), slips):
                    return PhaseHeading(name, f"{spelling} phase")
    return PhaseHeading("_".join(words[:-1]), None) if says_phase else None
