"""Dice and the ranges of their results."""

from __future__ import annotations

import re
from dataclasses import dataclass

from validator.prose.document import Row, Spot, Table

OPEN = 10_000  # stands for the missing end of "7 or more"
RANGE = (
    r"(?:[<>≤≥]=? ?)?-?[0-9]{1,3}"
    r"(?: ?(?:-|to) ?[0-9]{1,3}|\+|-(?![\w-])"
    r"| (?:or|and) (?:less|lower|fewer|below|under|more|higher|above|over))?"
)
_RANGES = re.compile(f"{RANGE}(?:(?:, ?| or |/){RANGE}){{0,9}}", re.I)
_RANGE = re.compile(RANGE, re.I)
_NUMBER = re.compile(r"(?:(?<![\d ])-)?[0-9]+")
NAMED_DIE = re.compile(r"\b([1-4])?[dD](4|6|8|10|12|20|66|100)s?\b|\b(?:(?i:(six)|(ten))|(6|8|10|12|20))-sided\b")
_ROLL_COLUMN = re.compile(r"\b(?:die|dice|roll|[1-4]?d[0-9]{1,3}|dr)\b", re.I)


@dataclass(frozen=True)
class Die:
    name: str
    results: tuple[int, ...]
    named: bool = True

    @classmethod
    def of(cls, faces: int, count: int = 1, *, named: bool = True) -> Die:
        if faces == 66:
            results = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
            return cls("two D6 read as tens and units", results, named)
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
    return Die.of(6 if found[3] else 10 if found[4] else int(found[2] or found[5]), int(found[1] or 1))


def likeliest_die(ranges: list[Range]) -> Die:
    """The smallest usual die on which every row can start."""
    starts = [each.low - (each.high == OPEN) for each in ranges if each.low > -OPEN] or [1]
    lowest = min(each.low for each in ranges)
    if lowest >= 11 and 4 * sum(start in Die.of(66).results for start in starts) >= 3 * len(starts):
        return Die.of(66, named=False)
    if lowest == 2 and max(each.high for each in ranges) == 12:
        return Die.of(6, 2, named=False)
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
    if text[0] in ">≥" or text.endswith(("+", "more", "higher", "above", "over")):
        return first + strict, OPEN
    return first, rest[0] if rest else first


def rolled_rows(table: Table) -> list[tuple[Row, list[Range]]]:
    """The rows with their ranges, if the table is one to roll on rather than a look-up by number."""
    rows = [(row, ranges) for row in table.rows if (ranges := ranges_in(row.label))]
    if len(rows) < 2 or 2 * len(rows) < len(table.rows):
        return []
    columns = next((block.text for block in table.headings if "\t" in block.text), None)
    if columns is None or _ROLL_COLUMN.search(f"{table.title} {columns.partition(chr(9))[0]}"):
        return rows
    return rows if table.modifiers or "event" in table.title.lower() else []
