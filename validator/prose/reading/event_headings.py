"""Recognise the headings of an event list, misspelt ones too."""

from __future__ import annotations

import re
from typing import NamedTuple

from validator.core.spelling import fold, nearly
from validator.prose.document import PartKind
from validator.prose.reading.shapes import in_capitals, is_title
from validator.prose.vocabulary import game

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

_EVENT = re.compile(
    r"((?i:event) )?(?:[#(]?([0-9]{1,3}) ?([:.)-]?) ?)?(?![IVX]+\b)((?:[\"'\u201c\u2018«¡¿.]{0,3}[^\W\d_]"
    r"|(?<=[:.)] )[0-9])[^(]{1,150})"
)
DETAILS = re.compile(r"\((?:no )?(?:historical|duration|date)|^(?:historical date|duration|date): ", re.I)
_DATED = re.compile(r"[12][0-9]{3}(?:-[0-9]{2,4})?(?:(?::| -) [^.]{1,60})?")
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


def event_heading(line: str, following: str, before_heading: bool) -> EventHeading | None:
    """`7: TITLE (details)`. Capitals, details, or a heading just below tell it from a wrapped line."""
    found = _EVENT.match(line)
    if found is None:
        return None
    number, sign, title = found[2], found[3], found[4].strip()
    rest = line[found.end() :]
    detailed = bool(DETAILS.search(rest) or DETAILS.match(following))
    capitals = in_capitals(title) and not title.endswith((".", ",", ":"))
    titled = not title[0].islower() and not title.endswith(".")
    if sign == ":" or (found[1] and sign):
        plain = (capitals and len(title) > 3 and not rest.endswith(".")) or (titled and bool(found[1]))
        accepted = detailed or (titled and before_heading) or plain
    else:
        accepted = detailed and (capitals or bool(sign and is_title(title))) and not line.endswith(":")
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


def part_heading(line: str, following: str, *, marked: bool) -> PartHeading | None:
    """Any other heading, such as `LAST TURN:`, shows by the fresh start below it and its details."""
    title = line.partition("(")[0].strip() if DETAILS.search(line) else line
    if len(title) > 80 or not title or title[0].islower() or ". " in title[3:]:
        return None
    below = inner_heading(following)
    before_phase = below is not None and isinstance(below[0], PhaseHeading)
    labelled = line.endswith(":") or title.endswith(":") or bool(_DATED.fullmatch(line))
    stands_out = (in_capitals(title) and not title.endswith(".")) or (title != line and is_title(title))
    if (
        marked
        or (before_phase and (labelled or stands_out))
        or (labelled and stands_out and following.startswith("1. "))
    ):
        return PartHeading("_".join(re.findall(r"[^\W_]+", title.lower())), 0, "part")
    return None


def _part(words: list[str]) -> PartHeading | None:
    if len(words) != 2:
        return None
    if nearly(words[0], ["case"]) and re.fullmatch(r"[a-z1-9]", words[1]):
        number = int(words[1]) if words[1].isdigit() else ord(words[1]) - ord("a") + 1
        return PartHeading(words[1].upper(), number, "case")
    if nearly(words[1], ["event"]):
        for number, ordinal in enumerate(ORDINALS, 1):
            if nearly(words[0], [ordinal]) or re.fullmatch(f"{number}(st|nd|rd|th)", words[0]):
                return PartHeading(ordinal, number, "occurrence")
    return None


def _phase(words: list[str], *, emphatic: bool) -> PhaseHeading | None:
    written = "".join(words)
    says_phase = len(words) > 1 and bool(nearly(words[-1], ["phase"]))
    subject = "".join(words[:-1]) if says_phase else written.removesuffix("phase")
    if len(words) > 5 or not (says_phase or emphatic or subject != written):
        return None
    names = {fold(each): name for name, spellings in game().phases.items() for each in spellings}
    if near := nearly(subject, list(names), 2 if says_phase and len(subject) > 6 else 1):
        return PhaseHeading(names[near[0]])
    return PhaseHeading("_".join(words[:-1])) if says_phase else None
