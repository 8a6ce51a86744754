"""Finding a sheet's header, and from it and the sheet's name, what the sheet is about."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from validator.core.spelling import fold
from validator.files.tree import excerpt
from validator.rulebook.names import Names, slips_from
from validator.sheets.cells import is_comment, is_total, unguarded
from validator.sheets.grids import Grid, Row, column_letters
from validator.sheets.mapping import IGNORE, Words, key_of, line
from validator.sheets.tables import Column, KeyColumn, Table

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
    across: Mapping[int, str] = field(default_factory=dict)  # in a grid: the names that head its columns

    @property
    def top_key(self) -> KeyColumn:
        """In a grid: the key that the headers give."""
        return next(key for key in self.table.keys if key not in self.columns.values())

    def label(self, at: int) -> str:
        at = max(at, ~at)  # the name that heads a grid's column stands at ~at
        text = self.row.cells.get(at)
        return column_letters(at) + (f" ({excerpt(text)})" if text else "")


def find_header(grid: Grid, tables: Iterable[Table]) -> Header | None:
    """The row that names most of one table's columns, with all its keys among them."""
    tops = [(delimiter, row) for delimiter, rows in grid.tops().items() for row in rows]
    folded = [_meanings(row, grid.words) for _, row in tops]
    fewest = 1 if grid.words.of_sheet("sheet") else 2
    found = []
    for table in tables:
        headers = [_header(table, row, mark, cells, fewest) for (mark, row), cells in zip(tops, folded, strict=True)]
        if best := max(filter(None, headers), key=lambda header: len(header.columns), default=None):
            found.append(best)
    # Of equals, the first in the layout wins: the tables of named things come before the lists.
    best = max(found, key=lambda header: len(header.columns), default=None)
    for rival in found:
        if best and rival.row == best.row and rival is not best and _competes(rival, best):
            return replace(best, rival=rival.table)
    return best


def find_grid(grid: Grid, tables: Iterable[Table], names: Names, *, named: bool) -> Header | None:
    """A header that has one key of a list, and then names of the other: `Zone, FRA, ENG`."""
    found, words = [], grid.words
    for table in tables:
        if not (cell := table.grid_column(words.of_sheet("grid"))):
            continue
        for delimiter, row in ((mark, row) for mark, rows in grid.tops().items() for row in rows):
            claims = {at: table.column(spellings[0]) for at, spellings in _meanings(row, words).items()}
            keys = {at: column for at, column in claims.items() if isinstance(column, KeyColumn)}
            corner = [{min(row.cells) - 1: key} for key in table.keys if named and min(row.cells)]
            for down in [keys] if len(keys) == 1 else [] if keys else corner:
                top = next(key for key in table.keys if key not in down.values())
                texts = {at: unguarded(row.cells[at]) for at, column in claims.items() if not column}
                across = {
                    at: words.value(text, [top.name]) or text for at, text in texts.items() if _may_be_a_name(text)
                }
                known = sum(bool(names.find(top.type.name, text)) for text in across.values())
                if known + (bool(keys) and bool(words.of_sheet("grid"))) >= (1 if named and keys else 2) and across:
                    columns: dict[int, Column] = {**down, **dict.fromkeys(across, cell)}
                    found.append((known, Header(table, row, delimiter, columns, (), across=across)))
    return max(found, key=lambda pair: pair[0], default=(0, None))[1]


def _may_be_a_name(header: str) -> bool:
    return not is_total(header) and not is_comment(header)


def lines_to_write(grid: Grid, tables: list[Table]) -> str:
    """What a mapping must say of a sheet whose header was not found."""
    rows = [row for each in grid.tops().values() for row in each]
    if not rows:
        return ""
    row, name = max(rows, key=lambda row: len(row.cells)), grid.words.name
    cells = _meanings(row, grid.words)
    known = {table: {at: c for at, texts in cells.items() if (c := table.column(texts[0]))} for table in tables}
    table, *others = sorted(tables, key=lambda table: -len(known[table]))
    if others and len(known[others[0]]) == len(known[table]):
        return f"In a mapping, write {line('sheet', name, None, 'TABLE')} or {line('sheet', name, None, IGNORE)}"
    unknown = [row.cells[at] for at in cells if at not in known[table]]
    lacking = [key.name for key in table.keys if key not in known[table].values()] or ["COLUMN"]
    lines = [line("column", text, name, key) for text, key in zip([*unknown, "HEADER"], lacking, strict=False)]
    listed = ", ".join(column.name for column in table.columns if not column.keys)
    return f"If row {row.number} heads {table.name} ({listed}), write in a mapping such lines as {' and '.join(lines)}"


def own_lines(header: Header, words: Words) -> dict[str, str]:
    """The mapping that writes a table under this header again."""
    lines = {key_of("sheet", words.name): header.table.name}
    for at, column in header.columns.items():
        if at in header.across:
            lines[key_of("grid", words.name)] = column.name
        else:
            lines[key_of("column", unguarded(header.row.cells.get(at, column.name)), words.name)] = column.name
    return lines


def named_table(name: str, tables: Iterable[Table]) -> Table | None:
    """The table that a name such as `Turn 40 - Provinces (2)` ends with."""
    words = re.findall(r"[^\W\d_]+", name[-_LONGEST:])
    endings = [fold("".join(words[at:])) for at in range(len(words))]
    return next((table for ending in endings for table in tables if ending in table.names), None)


def heads_another(row: Row, header: Header, tables: Iterable[Table]) -> Table | None:
    """The table whose header this row is, if it is one. Its rows must not be read under the header above."""
    cells = {at: _spellings(text) for at, text in row.cells.items()}
    return next((table for table in tables if _header(table, row, header.delimiter, cells)), None)


def misspelt(header: Header, words: Words) -> dict[int, str]:
    """The headers that miss an absent column by one slip of the hand, each with that column."""
    absent = {fold(each.name): each.name for each in header.table.columns if each not in header.columns.values()}
    unread = {
        at: text[:_LONGEST]
        for at, text in header.row.cells.items()
        if not text.startswith("#") and not words.about("column", text) and at not in header.across
        if not any(each in header.table.headers for each in _spellings(text))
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


def _meanings(row: Row, words: Words) -> dict[int, tuple[str, str]]:
    """What the mapping says has no second spelling. What it ignores is not there."""
    said = {at: words.about("column", unguarded(text)) for at, text in row.cells.items()}
    return {at: (fold(to), "") if to else _spellings(row.cells[at]) for at, to in said.items() if to != IGNORE}


def _header(
    table: Table, row: Row, delimiter: str, cells: Mapping[int, tuple[str, str]], fewest: int = 2
) -> Header | None:
    claims = []
    for at, (whole, without_unit) in cells.items():
        if found := table.headers.get(whole):
            claims.append((found[0] if without_unit else -1, at, found[1]))
        elif found := table.headers.get(without_unit):
            claims.append((found[0] + 3, at, found[1]))
    taken: dict[Column, tuple[int, int]] = {}
    repeated = []
    for rank, at, column in sorted(claims, key=lambda claim: claim[:2]):
        first_rank, first = taken.setdefault(column, (rank, at))
        if first != at and first_rank == rank:
            repeated.append((first, at))
    if len(taken) < fewest or any(key not in taken for key in table.keys):
        return None
    columns = dict(sorted(((at, column) for column, (_, at) in taken.items()), key=lambda pair: pair[0]))
    return Header(table, row, delimiter, columns, tuple(repeated))
