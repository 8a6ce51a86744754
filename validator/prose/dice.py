"""Dice and the ranges of their results."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import product

from validator.prose.document import Row, Spot, Table

OPEN = 10_000  # stands for the missing end of "7 or more"
RANGE = (
    r"(?:[<>≤≥]=? ?)?[-+]?[0-9]{1,3}"
    r"(?: ?- ?[0-9]{1,3}(?:\+(?![\w+]))?| to [-+]?[0-9]{1,3}|\+|-(?![\w-])"
    r"| (?:or|and) (?:less|lower|fewer|below|under|more|higher|above|over|greater|up))?"
)
_RANGES = re.compile(f"{RANGE}(?:(?:, ?| or |/){RANGE}){{0,9}}", re.I)
_RANGE = re.compile(RANGE, re.I)
_NUMBER = re.compile(r"(?:(?:^|(?<=to ))-)?[0-9]+")
_COUNTS = {"two": 2, "three": 3, "four": 4}
_FACES = {"four": 4, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "twenty": 20, "%": 100}
NAMED_DIE = re.compile(
    r"\b(?:(?P<count>[1-9])|(?P<counted>two|three|four|[2-4]) )?"
    r"(?:d(?P<faces>(?:[23468]|10|12|20|30|44|66|88|100|666)(?=s?\b)|%)s?"
    r"|(?P<sided>four|six|eight|ten|twelve|twenty|[468]|10|12|20)[- ]sided\b)|\bpercentile\b",
    re.I,
)
ROLL_WORD = re.compile(r"\b(?:die|dice|roll|throw|[1-9]?d[0-9]{1,3}|dr)\b|\bd%", re.I)
_READ_AS_DIGITS = (44, 66, 88, 666)


@dataclass(frozen=True)
class Die:
    name: str
    results: tuple[int, ...]
    named: bool = True

    @classmethod
    def of(cls, faces: int, count: int = 1, *, named: bool = True) -> Die:
        if faces in _READ_AS_DIGITS:
            digits = product(range(1, faces % 10 + 1), repeat=len(str(faces)))
            name = "two D6 read as tens and units" if faces == 66 else f"a D{faces}"
            return cls(name, tuple(int("".join(map(str, each))) for each in digits), named)
        return cls(f"{count}D{faces}" if count > 1 else f"a D{faces}", (*range(count, count * faces + 1),), named)


@dataclass(frozen=True)
class Range:
    low: int
    high: int
    spot: Spot


def named_die(text: str) -> Die | None:
    found = NAMED_DIE.search(text)
    if found is None:
        return None
    faces, count = (
        (each or "").lower() for each in (found["faces"] or found["sided"] or "%", found["count"] or found["counted"])
    )
    sides = _FACES.get(faces) or int(faces)
    return Die.of(sides, 1 if sides == 100 else _COUNTS.get(count) or int(count or 1))


def as_printed(ranges: list[Range], die: Die | None) -> tuple[list[Range], Die | None]:
    """A ten-sided die shows 0, and a pair 00. At the end of the rows that is the top, and at the start zero."""
    read: list[Range] = []
    for each in ranges:
        zeros = re.search(r"(?<![0-9])0{1,2}$", each.spot.text)
        top = 10 ** len(zeros[0]) if zeros else 0
        before = each.low or (read[-1].low if read and len(ranges) > 1 and each is ranges[-1] else 0)
        at_top = before >= 2 and (each.low or 2 * before >= top or read[-1].high == top - 1)
        if zeros and each.high == 0 and at_top and (die is None or die.results[-1] == top):
            die = die or Die.of(top, named=False)
            each = Range(each.low or top, top, each.spot)
        read.append(each)
    ends = [end for each in read for end in (each.low, each.high) if abs(end) != OPEN]
    if ends and min(ends) == 0:
        faces = die.results[-1] if die else max(ends) + 1
        if faces in (10, 100) and max(ends) < faces and (die is None or len(die.results) == faces):
            die = Die(f"a D{faces}", (*range(faces),), die is not None and die.named)
    return read, die


def tiling_die(ranges: list[Range]) -> Die | None:
    """The usual die whose results are just these."""
    results = tuple(sorted(result for each in ranges for result in range(each.low, min(each.high, each.low + 100) + 1)))
    dice = (*map(Die.of, (4, 6, 8, 10, 12, 20, 100)), Die.of(6, 2), Die.of(6, 3), Die.of(10, 2))
    if results[:1] == (11,) and set(Die.of(66).results) <= set(results) and results[-1] == 66:
        return Die.of(66)
    return next((die for die in dice if die.results == results), None)


def likeliest_die(ranges: list[Range]) -> Die:
    """The smallest usual die on which every row can start."""
    starts = [each.low - (each.high == OPEN) for each in ranges if each.low > -OPEN] or [1]
    lowest = min(each.low for each in ranges)
    if tiling := tiling_die(ranges):
        return Die(tiling.name, tiling.results, named=False)
    if lowest >= 11 and 4 * sum(start in Die.of(66).results for start in starts) >= 3 * len(starts):
        return Die.of(66, named=False)
    if (lowest, max(each.high for each in ranges)) in ((2, 12), (3, 18)):
        return Die.of(6, lowest, named=False)
    return Die.of(next((faces for faces in (6, 8, 10, 12, 20) if faces >= max(starts)), 100), named=False)


def ranges_in(spot: Spot) -> list[Range]:
    """The ranges that make up a label such as `1-4`, `7 or more` or `2, 5`; none if it is anything else."""
    if not _RANGES.fullmatch(spot.text):
        return []
    return [
        Range(*_ends(found[0].lower()), Spot(spot.block, spot.start + found.start(), spot.start + found.end()))
        for found in _RANGE.finditer(spot.text)
    ]


def is_range(text: str) -> bool:
    return _RANGES.fullmatch(text) is not None


def _ends(text: str) -> tuple[int, int]:
    first, *rest = map(int, _NUMBER.findall(text.lstrip("<>≤≥= ")))
    strict = text[0] in "<>" and "=" not in text
    if text[0] in "<≤" or text.endswith(("-", "less", "lower", "fewer", "below", "under")):
        return -OPEN, first - strict
    if text[0] in ">≥" or text.endswith(("+", "more", "higher", "above", "over", "greater", "up")):
        return first + strict, OPEN
    return first, rest[0] if rest else first


def rolled_rows(table: Table) -> list[tuple[Row, list[Range]]]:
    """The rows with their ranges, if the table is one to roll on rather than a look-up by number."""
    rows = [(row, ranges) for row in table.rows if (ranges := ranges_in(row.label))]
    if len(rows) < 2 or 2 * len(rows) < len(table.rows):
        return []
    return rows if is_rolled(table, 0) else []


def is_rolled(table: Table, column: int) -> bool:
    if table.columns is None:
        return True
    head = "".join(table.columns.cells[column : column + 1])
    if ROLL_WORD.search(head) or (not column and ROLL_WORD.search(table.title)):
        return True
    if column or re.search(r"\b(?:turn|year|level|odds|ratio|strength|size|players?)s?\b", head, re.I):
        return False
    told = table.introduction is not None and ROLL_WORD.search(table.introduction.text[-200:]) is not None
    unspecific = head.lower() in ("", "#", "no.", "result", "score", "total")
    return bool(table.modifiers) or "event" in table.title.lower() or (told and unspecific)
