"""Die ranges against each other and against their die."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from validator.prose.citations import table_words, title_words
from validator.prose.codes import Fault, habit, quoted
from validator.prose.conditions import sentences
from validator.prose.dice import NAMED_DIE, OPEN, Die, Range, as_printed, likeliest_die, named_die, tiling_die
from validator.prose.document import Document, Spot, Table
from validator.prose.reading.tables import MODIFIERS
from validator.prose.rolls import Roll, column_bands, sentence_rolls, table_rolls

_UNNAMED = re.compile(r"\b[Rr]olls? (?:a|one|two|[12]) (?:die|dice)\b")
_ROLLED = re.compile(
    rf"\b(?:roll|throw|use)(?:s|ing|ed)? (?:of |with )?(?:an? |one |the )?(?P<die>{NAMED_DIE.pattern})", re.I
)
_OPENS_LIST = re.compile(rf"{_ROLLED.pattern}(?:[:.]| (?:on|for|to (?:see|find|determine)|and consult) [^,]*)$", re.I)
_NAMED_TABLE = re.compile(
    r"\b(?:on|against|consult\w*|check\w*|us(?:e|ing)|see|to) the ((?:[\w'-]+ ){1,4}?)(?:table|chart)\b", re.I
)
_POINTS_DOWN = re.compile(r"\b(?:below|following|this (?:table|chart)|the (?:table|chart))\b|:$", re.I)
_SEVERAL_ROLLS = re.compile(
    r"\b(?:each|twice|times|highest|lowest|higher|lower|pick|choose|keep|tables|columns?|both|and (?:a|an|one) d)\b",
    re.I,
)


def check(document: Document) -> Iterator[Fault]:
    named = Counter(die for spot in document.find(NAMED_DIE) if (die := named_die(spot.text)))
    usual = next((die for die, count in named.most_common(1) if 2 * count > named.total()), None)
    yield from _tables(document)
    yield from _lists(document)
    for roll in sentence_rolls(document):
        # A roll that lies wholly beyond the text's usual die, or starts below it, is made with another.
        lowest = min(each.low for each in roll.ranges)
        fits = usual is not None and lowest <= usual.results[-1] and not 0 < lowest < usual.results[0]
        yield from _judge(roll, replace(usual, named=False) if usual and fits else None)
    if spots := [spot for spot in document.find(_UNNAMED) if not named_die(spot.after(20))]:
        message = f"the die is not named{f', though other rolls use {usual.name}' if usual else ''}"
        yield habit("unnamed-die", spots, message, "name it", "clauses")


def _tables(document: Document) -> Iterator[Fault]:
    callers = _callers(document)
    has_modifiers = any(MODIFIERS.search(block.text) for block in document.blocks)
    unnamed = []
    for table in document.tables:
        rolls = table_rolls(table)
        calls = [*_introduction(table), *callers.get(table_words(table.title), [])[:20]]
        for roll in rolls:
            if len(rolls) == 1:
                yield from _wrong_dice(roll, list(dict.fromkeys(calls)))
            if roll.die is None and not roll.doubtful:
                unnamed.append((table.headings[0] if table.headings else table.rows[0].block).opening)
            roll.modified |= has_modifiers and _runs_past(roll)
            yield from _judge(roll, None)
        if (bands := column_bands(table)) and not any(roll.ranges[0] == bands[0] for roll in rolls):
            yield from _overlaps(bands)
            yield from _inner_gaps(bands)
    if unnamed:
        yield habit("unnamed-die", unnamed, "the table does not name its die", "name it in the column's head", "tables")


def _lists(document: Document) -> Iterator[Fault]:
    """A numbered list below `Roll 1d6:` is a table, if it is as long as some die."""
    for section in document.sections:
        entries = [] if section.within("event") else section.of_kind("clause")
        if len(entries) < 4 or [each.label for each in entries] != [str(n + 1) for n in range(len(entries))]:
            continue
        above = [block for block in section.blocks if block.line < entries[0].opening.line]
        for sentence in sentences(above[-1])[-1:] if above else ():
            if _OPENS_LIST.search(sentence.text):
                ranges = [Range(each.number, each.number, each.opening) for each in entries]
                yield from _wrong_dice(Roll(None, ranges), [sentence])


def _runs_past(roll: Roll) -> bool:
    """Whole rows beyond the die are meant for modifiers that the rules give elsewhere."""
    results = (roll.die or likeliest_die(roll.ranges)).results
    return any(each.low > results[-1] or each.high < results[0] for each in roll.ranges)


def _callers(document: Document) -> dict[frozenset[str], list[Spot]]:
    """The sentences that roll a die on a table, by the words of its title."""
    callers: dict[frozenset[str], list[Spot]] = {}
    for block in document.blocks:
        for sentence in sentences(block) if _ROLLED.search(block.text) else ():
            if len(titles := _NAMED_TABLE.findall(sentence.text)) == 1 and _ROLLED.search(sentence.text):
                callers.setdefault(title_words(titles[0]), []).append(sentence)
    return callers


def _introduction(table: Table) -> list[Spot]:
    written = sentences(table.introduction) if table.introduction else []
    rolling = [each for each in written if _ROLLED.search(each.text)]
    if not rolling:
        return []
    last = rolling[-1]
    other_table = any(
        title_words(each) and not title_words(each) <= title_words(f"{table.title} following")
        for each in _NAMED_TABLE.findall(last.text)
    )
    pointed = _POINTS_DOWN.search(last.text) or (
        last == written[-1]
        and table.introduction in table.section.blocks[:1]
        and len(written) < 3
        and table.section.title == table.title
    )
    return [last] if pointed and not other_table else []


def _wrong_dice(roll: Roll, calls: list[Spot]) -> Iterator[Fault]:
    """A table that names no die takes that of the sentence, unless its rows are just those of another."""
    ranges, _ = as_printed(roll.ranges, roll.die)
    own = roll.die or tiling_die(ranges)
    for sentence in calls:
        found = list(_ROLLED.finditer(sentence.text))
        dice = [named_die(each[0]) for each in NAMED_DIE.finditer(sentence.text)]
        die = named_die(found[-1]["die"])
        if (
            die is None
            or own in dice
            or (
                _SEVERAL_ROLLS.search(sentence.text)
                and (own is None or own.name[-2:] == die.name[-2:] or len(dice) > 1)
            )
        ):
            continue
        spot = Spot(sentence.block, sentence.start + found[-1].start("die"), sentence.start + found[-1].end("die"))
        added = re.search(r"\b(?:add|plus|modif)|^ ?[-+] ?\w", spot.after(60), re.I) is not None
        if own is None or (roll.die is None and (added or roll.modified)):
            roll.die, roll.doubtful, roll.modified = die, False, roll.modified or added
        elif not (len(own.results) == len(Die.of(66).results) and die.name.endswith("D6")):
            message = f"the sentence rolls {die.name}, but its table is for {own.name}"
            yield Fault("wrong-die", spot, message, f"roll {own.name}, or mend the table", [roll.ranges[0].spot])


def _judge(roll: Roll, fallback: Die | None) -> Iterator[Fault]:
    roll.ranges, roll.die = as_printed(roll.ranges, roll.die)
    die = roll.die or fallback or likeliest_die(roll.ranges)
    if die.results == Die.of(6).results or die.results == Die.of(6, 2).results:
        die = Die.of(66, named=die.named) if len(likeliest_die(roll.ranges).results) == len(Die.of(66).results) else die
    name = die.name if die.named else f"{die.name} (which seems to be meant)"
    ranges = []
    for each in roll.ranges:
        if each.low > each.high:
            yield Fault(
                "range-reversed", each.spot, f"{quoted(each.spot.text)} runs backwards", f"write {each.high}-{each.low}"
            )
            each = Range(each.high, each.low, each.spot)
        ranges.append(each)
    # A lone threshold says too little about a die that nobody named.
    if die.named or (len(ranges) > 1 and not roll.doubtful):
        beyond = list(_beyond_die(roll, ranges, die, name))
        yield from (replace(first, repeats=[each.spot for each in beyond[1:]]) for first in beyond[:1])
    if roll.exclusive and (roll.in_rows or not _are_thresholds(ranges)):
        yield from _overlaps(ranges)
    if roll.doubtful and not die.named:
        yield from _inner_gaps(ranges, die)
        return
    covered = sum(any(each.low <= result <= each.high for each in ranges) for result in die.results)
    # Sentences often name a few special results, and leave it understood that the rest do nothing.
    if roll.exhaustive and (roll.in_rows or 3 * covered >= 2 * len(die.results)):
        # A row with its neighbour's number is one slip, of which the overlap has told.
        twice = {each.spot for above, each in pairwise(ranges) if above.low == above.high == each.low == each.high}
        twice |= {above.spot for above, each in pairwise(ranges) if each.spot in twice}
        yield from (gap for gap in _gaps(ranges, die, name) if twice.isdisjoint((gap.spot, *gap.others)))
        yield from _beyond_rows(roll, ranges, die)


def _are_thresholds(ranges: list[Range]) -> bool:
    """`Foot hit on 5-6, horse on 4-6` are two rolls."""
    wide = [each for each in ranges if each.low < each.high]
    ends = Counter(end for each in wide for end in (("low", each.low), ("high", each.high)))
    return len({(each.low, each.high) for each in ranges}) < len(ranges) or any(count > 1 for count in ends.values())


def _inner_gaps(ranges: list[Range], die: Die | None = None) -> Iterator[Fault]:
    """Of numbers that may be no throws, only a lone hole in an unbroken run is a flaw."""
    low, high = min(each.high for each in ranges), max(each.low for each in ranges)
    results = [each for each in (die.results if die else range(low, min(high, low + 1000))) if low <= each <= high]
    gaps = list(_gaps(ranges, Die("", tuple(results)), "")) if results else []
    yield from gaps if len(gaps) == 1 and len(ranges) > 2 else ()


def _beyond_die(roll: Roll, ranges: list[Range], die: Die, name: str) -> Iterator[Fault]:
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
    spans = {(each.low, each.high) for each in ranges}
    covered = {each: any(low <= each <= high for low, high in spans) for each in results}
    for is_covered, run in groupby(results, covered.get):
        if not is_covered:
            missing = list(run)
            below = [each for each in ordered if each.high < missing[0]]
            above = next((each for each in ordered if each.low > missing[-1]), None)
            beside = [each.spot for each in (above, *below[-1:]) if each]
            message = f"nothing is given for {_span(missing[0], missing[-1])}{f' on {name}' if name else ''}"
            yield Fault(
                "range-gap", (beside or [ranges[0].spot])[0], message, "add the result, or widen a range", beside[1:]
            )


def _beyond_rows(roll: Roll, ranges: list[Range], die: Die) -> Iterator[Fault]:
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
