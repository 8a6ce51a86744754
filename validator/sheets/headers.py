"""Finding a sheet's header, and from it and the sheet's name, what the sheet is about."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from validator.core.spelling import fold
from validator.files.tree import excerpt
from validator.rulebook.names import slips_from
from validator.sheets.grids import Grid, Row, column_letters
from validator.sheets.tables import Column, Table

_UNIT = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])$")  # Treasury (ducats)
_LONGEST = 100


@dataclass(frozen=True)
class Header:
    table: Table
    row: Row
    delimiter: str
    columns: Mapping[int, Column]
    repeated: tuple[tuple[int, int], ...]  # pairs of columns with an equal claim to one meaning
    rival: Table | None = None  # another table that the sheet could as well hold

    def label(self, at: int) -> str:
        text = self.row.cells.get(at)
        return column_letters(at) + (f" ({excerpt(text)})" if text else "")


def find_header(grid: Grid, tables: Iterable[Table]) -> Header | None:
    """The row that names most of one table's columns, with all its keys among them."""
    tops = [(delimiter, row) for delimiter, rows in grid.tops().items() for row in rows]
    folded = [{at: _spellings(text) for at, text in row.cells.items()} for _, row in tops]
    found = []
    for table in tables:
        headers = [_header(table, row, delimiter, cells) for (delimiter, row), cells in zip(tops, folded, strict=True)]
        if best := max(filter(None, headers), key=lambda header: len(header.columns), default=None):
            found.append(best)
    # Of equals, the first in the layout wins: the tables of named things come before the lists.
    best = max(found, key=lambda header: len(header.columns), default=None)
    for rival in found:
        if best and rival.row == best.row and rival is not best and _competes(rival, best):
            return replace(best, rival=rival.table)
    return best


def named_table(name: str, tables: Iterable[Table]) -> Table | None:
    """The table that a name such as `Turn 40 - Provinces (2)` ends with."""
    words = re.findall(r"[^\W\d_]+", name[-_LONGEST:])
    endings = [fold("".join(words[at:])) for at in range(len(words))]
    return next((table for ending in endings for table in tables if ending in table.names), None)


def heads_another(row: Row, header: Header, tables: Iterable[Table]) -> Table | None:
    """The table whose header this row is, if it is one. Its rows must not be read under the header above."""
    cells = {at: _spellings(text) for at, text in row.cells.items()}
    return next((table for table in tables if _header(table, row, header.delimiter, cells)), None)


def misspelt(header: Header) -> dict[int, str]:
    """The headers that miss an absent column by one slip of the hand, each with that column."""
    absent = {fold(each.name): each.name for each in header.table.columns if each not in header.columns.values()}
    unread = {
        at: text[:_LONGEST]
        for at, text in header.row.cells.items()
        if not text.startswith("#") and not any(each in header.table.headers for each in _spellings(text))
    }
    return {at: absent[near[0]] for at, text in unread.items() if (near := slips_from(fold(text), absent))}


def _competes(rival: Header, best: Header) -> bool:
    """Whether both tables key their rows by the same columns, and the rival explains a column that the best cannot."""
    keys = [{at for at, column in each.columns.items() if column in each.table.keys} for each in (rival, best)]
    both_lists = bool(rival.table.fact and best.table.fact) and rival.columns.keys() == best.columns.keys()
    return keys[0] == keys[1] and (both_lists or not rival.columns.keys() <= best.columns.keys())


def _spellings(text: str) -> tuple[str, str]:
    text = " ".join(text[:_LONGEST].split())
    return fold(text.rstrip("?:*")), fold(_UNIT.sub("", text))


def _header(table: Table, row: Row, delimiter: str, cells: Mapping[int, tuple[str, str]]) -> Header | None:
    claims = []
    for at, (whole, without_unit) in cells.items():
        if found := table.headers.get(whole):
            claims.append((found[0], at, found[1]))
        elif found := table.headers.get(without_unit):
            claims.append((found[0] + 3, at, found[1]))
    taken: dict[Column, tuple[int, int]] = {}
    repeated = []
    for rank, at, column in sorted(claims, key=lambda claim: claim[:2]):
        first_rank, first = taken.setdefault(column, (rank, at))
        if first != at and first_rank == rank:
            repeated.append((first, at))
    if len(taken) < 2 or any(key not in taken for key in table.keys):
        return None
    columns = dict(sorted(((at, column) for column, (_, at) in taken.items()), key=lambda pair: pair[0]))
    return Header(table, row, delimiter, columns, tuple(repeated))
