"""The rolls that a text describes, in tables of every shape and in sentences."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from validator.prose.dice import (
    NAMED_DIE,
    OPEN,
    RANGE,
    ROLL_WORD,
    Die,
    Range,
    as_printed,
    is_rolled,
    named_die,
    ranges_in,
    tiling_die,
)
from validator.prose.document import Block, Document, Spot, Table

_LIST = rf"{RANGE}(?:(?:, ?| or ){RANGE}){{0,9}}"
_ROW = re.compile(rf"(?<![\w/:+*=-])(?<![+*x/-] )(?!\+)({_LIST}) ?(?:=|:(?= ))")
_LINE_ROW = re.compile(rf"({_LIST})[.)]?(?: -|\.\.+)? (?=[A-Z][a-z ])")
_INLINE = re.compile(
    r"\b(?:(?:roll|throw|result|total|score)s?(?: (?:of|is|was))?(?: an?)?|[Oo]n an?(?= [0-9])"
    r"|[Oo]n(?= [0-9]+(?:[-+]| or )))"
    rf" ({_LIST})(?![\w/%]|[.:][0-9IV]|-in-| in [0-9]"
    r"| (?:[Dd][0-9]|dice|die|times?|turns?|revolts?|levels?|VPs?|units?|ducats|crowns)\b)"
)
_NEW_ROLL = re.compile(
    r"\b(?:[Rr]oll|[Tt]hrow)(?:s|ed)? (?:again|(?:an?|one|two|three|another|a second|[1-4]) ?(?:[\w-]+ )?(?:die"
    r"|dice|[dD][0-9]+)"
    r"|[1-9]?[dD][0-9]+)\b"
)
_MODIFIER = re.compile(
    r"\b(?:([Aa]dd|plus)|[Ss]ubtract|[Dd]educt|minus)(?:s|ing)? [+-]?([0-9]{1,2})\b"
    r"(?! (?!if|for|per|to|from|when|while|and|or|in|on|at)\w)"
    r"|(?<![\w+-])([+-][0-9]{1,2})\b(?= (?:if|for|per|to the (?:die|roll|result)|modifier))"
)
_MODIFIED = re.compile(
    r"\b(?:modif|drms?\b|bonus|add(?:s|ed|ing)?\b|subtract|deduct|plus\b|minus\b|(?:low|high)est\b|multipl"
    r"|doubled|halved)|d[0-9]+ ?[-+] ?\w",
    re.I,
)
_ANY_ROLL = re.compile(r"\b(?:[Rr]oll|[Tt]hrow|die\b|dice\b|[1-4]?[dD][0-9])")
# "On 10 it also ..." adds to another result on purpose.
_ON_TOP = re.compile(r"\b(?:also|in addition|additionally)\b")
_SIGNED = re.compile(r"([+-]) ?([0-9]{1,2})\b")
_ROLL_HEAD = re.compile(rf"(?:(?:die|dice|roll|throw|dr|{NAMED_DIE.pattern})[ ()]{{0,2}}){{1,3}}", re.I)
# In "lose 1d4 men" the die is an amount.
_THROWN = re.compile(
    r"(?:^|\(|\b(?:roll|throw|use|on|with|of)\w{0,3} (?:an? |one |the )?)(?:" + NAMED_DIE.pattern + ")", re.I
)
_CONDITION = re.compile(
    r"\b(?:on|if|when|unless|should|with)\b[^.]*$|(?:^|[.;,] |and )(?:an?|any) (?:\w+ ){1,3}$", re.I
)
_EXAMPLE = re.compile(r"\W*(?:(?:for|play) )?(?:example|ex:)", re.I)
_NUMBERED = re.compile(r"\b(?:example|turn|round|step|phase|case|option|scenario|player|level|table|note)s? $", re.I)
_MOST_COLUMNS = 40
_CATCH_ALL = re.compile(r"\b(?:otherwise|else|other (?:results?|rolls?)|even|odd)\b", re.I)


@dataclass
class Roll:
    """One roll of a die, with what is said of its results."""

    die: Die | None = None
    ranges: list[Range] = field(default_factory=list)
    modifiers: list[int] = field(default_factory=list)
    modified: bool = False
    exhaustive: bool = True  # it sets out to give every result
    exclusive: bool = True  # and each only once
    in_rows: bool = True  # rather than in sentences
    doubtful: bool = False  # the numbers may be those of a list, or bands of something else


def table_rolls(table: Table) -> list[Roll]:
    """Rolls may run down the first column, down several side by side, along the top, or through the cells."""
    rolls = _columns(table) or _along_the_top(table) or _in_the_cells(table)
    signed = (_SIGNED.match(row.cells[-1]) or _SIGNED.match(row.cells[0]) for row in table.modifiers)
    modifiers = [int(found[1] + found[2]) for found in signed if found]
    beside = (*table.headings, *table.notes, *table.section.blocks[-5:])
    modified = bool(table.modifiers) or any(_MODIFIED.search(block.text) for block in beside)
    titled = named_die(" ".join(block.text for block in table.headings if "\t" not in block.text))
    for roll in rolls:
        roll.die, roll.modifiers, roll.modified = roll.die or titled, modifiers, modified
    return rolls


def _label_ranges(cell: Spot) -> list[Range]:
    """A label may bear a footnote's mark or a full stop."""
    return ranges_in(cell._replace(end=cell.start + len(cell.text.rstrip("*†‡.:%"))))


def _columns(table: Table) -> list[Roll]:
    rolls: list[Roll] = []
    heads = table.columns.cells if table.columns else []
    width = min(max((len(row.cells) for row in table.rows), default=0), _MOST_COLUMNS)
    columns = [
        [row.spots[index] for row in table.rows if index < len(row.cells) and row.cells[index]]
        for index in range(width)
    ]
    parsed = [[_label_ranges(cell) for cell in cells] for cells in columns]
    numeric = [sum(map(bool, cells)) > 0 and 2 * sum(map(bool, cells)) >= len(cells) for cells in parsed]
    for index in (each for each in range(width) if numeric[each]):
        head, ranges = "".join(heads[index : index + 1]), [each for cell in parsed[index] for each in cell]
        worded = any(
            not cell and spot.text.strip("-") for cell, spot in zip(parsed[index], columns[index], strict=True)
        )
        labels_next = index + 1 < width and (not numeric[index + 1] or (bool(head) and head == heads[0]))
        if rolls and labels_next and head in ("", *heads[:1]) and _goes_on(rolls[-1].ranges, ranges):
            rolls[-1].ranges += ranges
        elif len(ranges) > 1 and (is_rolled(table, index) if not index else _heads_rolls(head, ranges)):
            sure = bool((table.modifiers and len(ranges) > 2) or ROLL_WORD.search(f"{head} {table.title}"))
            rolls.append(Roll(named_die(head), ranges, exhaustive=not worded, doubtful=not sure))
    return [part for roll in rolls for part in _under_subheadings(roll, table)]


def _heads_rolls(head: str, ranges: list[Range]) -> bool:
    return (
        bool(_ROLL_HEAD.fullmatch(head))
        and ranges[0].low < ranges[-1].low
        and len({each.low for each in ranges}) > len(ranges) / 2
    )


def _goes_on(left: list[Range], right: list[Range]) -> bool:
    """The column takes up the count, downwards or across."""
    taken = {each.low for each in left}
    return (
        min(each.low for each in right) > min(taken) and 2 * sum(each.low in taken for each in right) < len(right) + 1
    )


def _under_subheadings(roll: Roll, table: Table) -> Iterator[Roll]:
    """Under a subheading the count may start again."""
    breaks = sorted(block.line for block in table.headings)
    start = 0
    for index, (above, each) in enumerate(pairwise(roll.ranges), 1):
        headed = bisect_left(breaks, each.spot.line) > bisect_right(breaks, above.spot.line)
        if headed and each.low <= roll.ranges[start].low:
            yield replace(roll, ranges=roll.ranges[start:index])
            start = index
    yield replace(roll, ranges=roll.ranges[start:])


def _along_the_top(table: Table) -> list[Roll]:
    rolls: list[Roll] = []
    for row in filter(None, (table.columns, *table.rows[:1])):
        labelled = not _label_ranges(row.spots[0])
        cells = [_label_ranges(cell) for cell in row.spots[labelled:]]
        head = row.cells[0] if labelled else ""
        if not labelled and (table.columns or any(_label_ranges(each.label) for each in table.rows[1:2])):
            continue
        if len(cells) > 1 and all(cells) and (ROLL_WORD.search(head) or not head) and not rolls:
            rolls.append(Roll(named_die(head), [each for cell in cells for each in cell], doubtful=not head))
    return [roll for roll in rolls if not _are_odds(roll.ranges)]


def _in_the_cells(table: Table) -> list[Roll]:
    """Each season, say, has a row or a column that shares out the die. Most of them show which die."""
    across = [row.spots[1:_MOST_COLUMNS] for row in table.rows]
    down = [[cells[index] for cells in across if index < len(cells)] for index in range(_MOST_COLUMNS)]
    for lines in (across, down):
        runs = [ranges for cells in lines if (ranges := [each for cell in cells for each in _label_ranges(cell)])]
        dice = Counter(
            tiling_die(as_printed(run, None)[0]) for run in runs if any(each.low < each.high for each in run)
        )
        for die, count in dice.most_common(1):
            if die and 2 * count >= len(runs) > 1 and all(len(run) > 1 or run[0].low < run[0].high for run in runs):
                return [Roll(die, run) for run in runs]
    return []


def column_bands(table: Table) -> list[Range]:
    """The strengths or differences that head the columns of a results table."""
    heads = table.columns or (table.rows[0] if len(table.rows) == 2 else None)
    cells = [_label_ranges(cell) for cell in heads.spots[1:]] if heads else []
    ranges = [each for cell in cells for each in cell]
    rising = all(above.low <= each.low for above, each in pairwise(ranges))
    banded = len(cells) > 2 and all(cells) and rising and sum(each.low < each.high < OPEN for each in ranges) > 1
    return ranges if banded and not _are_odds(ranges) else []


def _are_odds(ranges: list[Range]) -> bool:
    return sum(each.high == 1 and "-" in each.spot.text[1:] for each in ranges) > 1


def sentence_rolls(document: Document) -> Iterator[Roll]:
    for table in document.tables:
        for row in table.rows:
            yield from _clause_rolls([row.block, *row.bullets])
    for section in document.sections:
        if section.within("event"):
            yield from _clause_rolls(section.body) if section.kind == "clause" else ()
            continue
        # A roll goes on through the paragraphs that start with one of its results.
        runs: list[list[Block]] = []
        for block in section.blocks:
            if not runs or not (_ROW.match(block.text) or _LINE_ROW.match(block.text) or _INLINE.match(block.text)):
                runs.append([])
            runs[-1].append(block)
        for run in runs:
            yield from _clause_rolls(run)


def _line_rows(block: Block) -> list[Spot]:
    found = (_LINE_ROW.match(block.text, offset) for offset in block.passage.offsets)
    return [Spot(block, *each.span(1)) for each in found if each]


def _leads_line(each: Range) -> bool:
    return _LINE_ROW.match(each.spot.block.text, each.spot.start) is not None


def _clause_rolls(blocks: list[Block]) -> Iterator[Roll]:
    text = " ".join(block.text for block in blocks)
    if not _ANY_ROLL.search(text) or _EXAMPLE.match(text):
        return
    thrown = _THROWN.search(text)
    modifiers = [
        int(signed) if signed else int(size) if adds else -int(size) for adds, size, signed in _MODIFIER.findall(text)
    ]
    modified, catch_all = bool(modifiers or _MODIFIED.search(text)), bool(_CATCH_ALL.search(text))
    for die, ranges in _ranges_by_roll(blocks, named_die(thrown[0]) if thrown else None):
        following = [each.spot.after(60).partition(".")[0] for each in ranges]
        in_rows = any(words.lstrip().startswith(("=", ":")) for words in following) or all(map(_leads_line, ranges))
        # Single throws of no named die are the story of an example.
        if ranges and (die or in_rows or any(each.low != each.high for each in ranges)):
            yield Roll(
                die,
                ranges,
                modifiers,
                modified,
                exhaustive=_outcomes(ranges) > 1 and not catch_all,
                exclusive=not any(map(_ON_TOP.search, following)),
                in_rows=in_rows,
            )


def _ranges_by_roll(blocks: list[Block], first: Die | None) -> list[tuple[Die | None, list[Range]]]:
    rolls: list[tuple[Die | None, list[Range]]] = [(first, [])]
    led = [spot for block in blocks for spot in _line_rows(block)]
    in_lines = len(led) > 1 and any("-" in spot.text[1:] for spot in led)
    for block in blocks:
        read_to = 0
        spots = (
            *block.find(_NEW_ROLL),
            *(spot for spot in block.find(_ROW, 1) if not _NUMBERED.search(spot.before(12))),
            *filter(_is_condition, block.find(_INLINE, 1)),
            *(_line_rows(block) if in_lines else ()),
        )
        for spot in sorted(spots, key=lambda each: each.start):
            if spot.start < read_to:
                continue
            read_to = spot.end
            if ranges := ranges_in(spot):
                rolls[-1][1].extend(ranges)
            else:
                rolls.append((named_die(spot.text + spot.after(8)), []))
    return rolls


def _is_condition(result: Spot) -> bool:
    """`She rolls a 3` tells of one throw, and sets no rule."""
    return not result.text.isdigit() or _CONDITION.search(result.before(45)) is not None


def _outcomes(ranges: list[Range]) -> int:
    """`1 or 2` is two ranges, but one outcome."""
    return sum(not re.match(r"(?:, ?| or )[0-9]", each.spot.after(5)) for each in ranges)
