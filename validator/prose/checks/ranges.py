"""Die ranges, in tables and in clauses."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from validator.prose.codes import Fault, habit, quoted
from validator.prose.dice import (
    NAMED_DIE,
    OPEN,
    RANGE,
    Die,
    Range,
    likeliest_die,
    named_die,
    ranges_in,
    rolled_rows,
)
from validator.prose.document import Block, Document, Table

_LIST = rf"{RANGE}(?:(?:, ?| or ){RANGE}){{0,9}}"
_ROW = re.compile(rf"(?<![\w/:+*=-])(?<![+*x/-] )({_LIST}) ?(?:=|:(?= ))")
_INLINE = re.compile(
    r"\b(?:(?:roll|result|total|score)s?(?: (?:of|is|was))?(?: an?)?|[Oo]n an?(?= [0-9])"
    r"|[Oo]n(?= [0-9]+(?:[-+]| or )))"
    rf" ({_LIST})(?![\w/%]|[.:][0-9IV]"
    r"| (?:[Dd][0-9]|dice|die|times?|turns?|revolts?|levels?|VPs?|units?|ducats|crowns)\b)"
)
_NEW_ROLL = re.compile(
    r"\b[Rr]oll(?:s|ed)? (?:again|(?:an?|one|two|another|a second|[12]) ?(?:die|dice|[dD][0-9]+)"
    r"|[dD][0-9]+)\b"
)
_UNNAMED = re.compile(r"\b[Rr]olls? (?:a|one|two|[12]) (?:die|dice)\b")
_MODIFIER = re.compile(
    r"\b(?:([Aa]dd|plus)|[Ss]ubtract|[Dd]educt|minus)(?:s|ing)? [+-]?([0-9]{1,2})\b"
    r"|(?<![\w+-])([+-][0-9]{1,2})\b(?= (?:if|for|per|to the (?:die|roll|result)|modifier))"
)
_MODIFIED = re.compile(r"\b(?:modif|add(?:s|ed|ing)?\b|subtract|deduct|plus\b|minus\b)", re.I)
_ANY_ROLL = re.compile(r"\b(?:[Rr]oll|die\b|dice\b|[1-4]?[dD][0-9])")
# "On 10 it also ..." adds to another result on purpose.
_ON_TOP = re.compile(r"\b(?:also|in addition|additionally)\b")
_SIGNED = re.compile(r"([+-]) ?([0-9]{1,2})\b")
_CATCH_ALL = re.compile(r"\b(?:otherwise|else|other (?:results?|rolls?)|even|odd)\b", re.I)


@dataclass
class _Roll:
    """One roll of a die, with what is said of its results."""

    die: Die | None = None
    ranges: list[Range] = field(default_factory=list)
    modifiers: list[int] = field(default_factory=list)
    modified: bool = False
    exhaustive: bool = True  # it sets out to give every result
    exclusive: bool = True  # and each only once
    in_rows: bool = True  # rather than in sentences


def check(document: Document) -> Iterator[Fault]:
    named = Counter(die for spot in document.find(NAMED_DIE) if (die := named_die(spot.text)))
    usual = named.most_common(1)[0][0] if named else None
    unnamed = []
    for table in document.tables:
        if roll := _table_roll(table):
            if roll.die is None:
                unnamed.append((table.headings[0] if table.headings else table.rows[0].block).opening)
            yield from _judge(roll, likeliest_die(roll.ranges))
    rows = ([row.block, *row.bullets] for table in document.tables for row in table.rows)
    clauses = (clause.blocks for _, _, phase in document.phases() for clause in phase.clauses)
    for blocks in (*rows, *clauses):
        for roll in _clause_rolls(blocks):
            yield from _judge(
                roll, Die(usual.name, usual.results, named=False) if usual else likeliest_die(roll.ranges)
            )
    if unnamed:
        yield habit(
            "unnamed-die",
            unnamed,
            "the table does not name its die",
            "name it in the column's head",
            "tables",
        )
    if spots := [spot for spot in document.find(_UNNAMED) if not named_die(spot.after(20))]:
        message = f"the die is not named{f', though other rolls use {usual.name}' if usual else ''}"
        yield habit("unnamed-die", spots, message, "name it", "clauses")


def _table_roll(table: Table) -> _Roll | None:
    ranges = [each for _, ranges in rolled_rows(table) for each in ranges]
    if not ranges:
        return None
    signed = (_SIGNED.match(row.cells[-1]) for row in table.modifiers)
    modifiers = [int(found[1] + found[2]) for found in signed if found]
    modified = bool(table.modifiers) or any(_MODIFIED.search(note.text) for note in table.notes)
    return _Roll(named_die(" ".join(block.text for block in table.headings)), ranges, modifiers, modified)


def _clause_rolls(blocks: list[Block]) -> Iterator[_Roll]:
    text = " ".join(block.text for block in blocks)
    if not _ANY_ROLL.search(text):
        return
    modifiers = [
        int(signed) if signed else int(size) if adds else -int(size) for adds, size, signed in _MODIFIER.findall(text)
    ]
    modified, catch_all = bool(modifiers or _MODIFIED.search(text)), bool(_CATCH_ALL.search(text))
    for die, ranges in _ranges_by_roll(blocks, named_die(text)):
        if ranges:
            following = [each.spot.after(60).partition(".")[0] for each in ranges]
            yield _Roll(
                die,
                ranges,
                modifiers,
                modified,
                exhaustive=_outcomes(ranges) > 1 and not catch_all,
                exclusive=not any(map(_ON_TOP.search, following)),
                in_rows=any(words.lstrip().startswith(("=", ":")) for words in following),
            )


def _ranges_by_roll(blocks: list[Block], first: Die | None) -> list[tuple[Die | None, list[Range]]]:
    rolls: list[tuple[Die | None, list[Range]]] = [(first, [])]
    for block in blocks:
        read_to = 0
        spots = (*block.find(_NEW_ROLL), *block.find(_ROW, 1), *block.find(_INLINE, 1))
        for spot in sorted(spots, key=lambda each: each.start):
            if spot.start < read_to:
                continue
            read_to = spot.end
            if ranges := ranges_in(spot):
                rolls[-1][1].extend(ranges)
            else:
                rolls.append((named_die(spot.text + spot.after(20)), []))
    return rolls


def _outcomes(ranges: list[Range]) -> int:
    """`1 or 2` is two ranges, but one outcome."""
    return sum(not re.match(r"(?:, ?| or )[0-9]", each.spot.after(5)) for each in ranges)


def _judge(roll: _Roll, fallback: Die) -> Iterator[Fault]:
    die = roll.die or fallback
    name = die.name if die.named else f"{die.name} (which seems to be meant)"
    ranges = []
    for each in roll.ranges:
        if each.low > each.high:
            yield Fault(
                "range-reversed",
                each.spot,
                f"{quoted(each.spot.text)} runs backwards",
                f"write {each.high}-{each.low}",
            )
            each = Range(each.high, each.low, each.spot)
        ranges.append(each)
    # A lone threshold says too little about a die that nobody named.
    if die.named or len(ranges) > 1:
        yield from _beyond_die(roll, ranges, die, name)
    if roll.exclusive:
        yield from _overlaps(ranges)
    covered = sum(any(each.low <= result <= each.high for each in ranges) for result in die.results)
    # Sentences often name a few special results, and leave it understood that the rest do nothing.
    if roll.exhaustive and (roll.in_rows or 3 * covered >= 2 * len(die.results)):
        yield from _gaps(ranges, die, name)
        yield from _beyond_rows(roll, ranges, die)


def _beyond_die(roll: _Roll, ranges: list[Range], die: Die, name: str) -> Iterator[Fault]:
    for each in () if roll.modified else ranges:
        if impossible := [end for end in (each.low, each.high) if abs(end) != OPEN and end not in die.results]:
            message = f"{impossible[-1]} cannot be rolled with {name}"
            yield Fault("range-exceeds-die", each.spot, message, "mend the range, or name the die")
    if roll.modified:
        rises, falls = (any(sign * each > 0 for each in roll.modifiers) or not roll.modifiers for sign in (1, -1))
        for each in ranges:
            ends = [end for end in (each.low, each.high) if abs(end) != OPEN]
            if (max(ends) > die.results[-1] and not rises) or (min(ends) < die.results[0] and not falls):
                message = f"{quoted(each.spot.text)} goes beyond {name}, and no modifier leads there"
                yield Fault("range-exceeds-die", each.spot, message, "mend the range, or name the die")


def _overlaps(ranges: list[Range]) -> Iterator[Fault]:
    widest: tuple[int, Range] | None = None
    for index, each in sorted(enumerate(ranges), key=lambda item: item[1].low):
        if widest and each.low <= widest[1].high:
            (_, first), (_, second) = sorted((widest, (index, each)), key=lambda item: item[0])
            shared = _span(each.low, min(each.high, widest[1].high))
            message = f"{quoted(first.spot.text)} and {quoted(second.spot.text)} both cover {shared}"
            yield Fault("range-overlap", second.spot, message, "give each result to one of them", [first.spot])
        if widest is None or each.high > widest[1].high:
            widest = index, each


def _gaps(ranges: list[Range], die: Die, name: str) -> Iterator[Fault]:
    ordered = sorted(ranges, key=lambda each: each.low)
    # Modifiers lead to rows past the die, and a gap may lie between those.
    highest = max(each.low for each in ranges) if len(die.results) == die.results[-1] else 0
    results = (*die.results, *range(die.results[-1] + 1, min(highest, die.results[-1] + 20)))
    covered = {each: any(other.low <= each <= other.high for other in ranges) for each in results}
    for is_covered, run in groupby(results, covered.get):
        if not is_covered:
            missing = list(run)
            below = [each for each in ordered if each.high < missing[0]]
            above = next((each for each in ordered if each.low > missing[-1]), None)
            beside = [each.spot for each in (above, *below[-1:]) if each]
            message = f"nothing is given for {_span(missing[0], missing[-1])} on {name}"
            yield Fault("range-gap", beside[0], message, "add the result, or widen a range", beside[1:])


def _beyond_rows(roll: _Roll, ranges: list[Range], die: Die) -> Iterator[Fault]:
    """One modifier is enough to show it; how several combine is for the text to say."""
    lowest, highest = min(ranges, key=lambda each: each.low), max(ranges, key=lambda each: each.high)
    fall, rise = min(roll.modifiers, default=0), max(roll.modifiers, default=0)
    if fall < 0 and (total := die.results[0] + fall) < min(lowest.low, die.results[0]):
        message = f"a roll of {die.results[0]} modified by {fall} makes {total}, which has no result"
        yield Fault("range-uncovered", lowest.spot, message, f"write '{lowest.high} or less'")
    if rise > 0 and (total := die.results[-1] + rise) > max(highest.high, die.results[-1]):
        message = f"a roll of {die.results[-1]} modified by +{rise} makes {total}, which has no result"
        yield Fault("range-uncovered", highest.spot, message, f"write '{highest.low} or more'")


def _span(low: int, high: int) -> str:
    if low == -OPEN or high == OPEN:
        return f"{high} or less" if low == -OPEN else f"{low} or more"
    return str(low) if low == high else f"{low}-{high}"
