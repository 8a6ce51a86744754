"""A table's rows, laid out in the sheets, headers and words of a group's mapping."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from validator.core.spelling import fold
from validator.sheets.cells import write
from validator.sheets.mapping import IGNORE, Words
from validator.sheets.tables import Column, KeyColumn, Table, ValueColumn
from validator.state.sheet_places import FACTS

Rows = dict[tuple[str, ...], dict[str, Any]]
Lines = list[list[str]]
_FILE_NAME = re.compile(r"\w[\w &+,()'.-]{0,99}")


def laid_out(table: Table, rows: Rows, words: Words, is_known: Callable[[str, str], bool]) -> dict[str, Lines]:
    """By the sheets' names. `is_known` says whether a name of some type will be recognised in a header."""
    said = words.all_of("sheet").items()
    names = [name for name, meant in said if fold(meant) in table.names and _FILE_NAME.fullmatch(name)]
    sheets = [_Sheet(table, words.on(name)) for name in names or [table.name]]
    for key, row in rows.items():
        max(sheets, key=lambda sheet: sheet.room_for(row)).rows[key] = row
    return {sheet.words.sheet: sheet.as_grid(is_known) or sheet.as_list() for sheet in sheets}


class _Sheet:
    def __init__(self, table: Table, words: Words) -> None:
        self.table, self.words = table, words
        self.rows: Rows = {}
        self._own, general = (self._headers(words.all_of("column", place)) for place in (words.sheet, None))
        self._titles = general | self._own

    def _headers(self, said: Mapping[str, str]) -> dict[Column, str]:
        return {column: text for text, meant in said.items() if (column := self.table.column(meant))}

    def room_for(self, row: Mapping[str, Any]) -> int:
        return sum(column.name in row for column in self._own)

    def _title(self, column: Column) -> str:
        return write(self._titles.get(column, column.name))

    def _cell(self, column: Column, value: Any) -> str:
        text = write(value)
        if not text:
            return "?" if isinstance(column, ValueColumn) and self.words.about("blank", column.name) else ""
        for place in () if column.is_text else (column.name, self._titles.get(column), None):
            own = [word for word, meant in self.words.all_of("value", place).items() if fold(meant) == fold(text)]
            # Of several words for one value, such as two sects of a faith, any one might be wrong.
            if len(own) == 1 and text != IGNORE and not isinstance(value, list | dict) and type(value) is not int:
                return write(own[0])
        return text

    def _key(self, column: KeyColumn, name: str) -> str:
        return write([name]) if column.many and write([name]) != write(name) else self._cell(column, name)

    def as_list(self) -> Lines:
        table, rows = self.table, {key: self._spread(row) for key, row in self.rows.items()}
        if table.name == FACTS:
            body = ([write(key[0]), write(row["value"])] for key, row in rows.items())
            return [list(map(self._title, table.keys)), *body]
        used = {name for row in rows.values() for name in row}
        plain = [c for c in table.columns if not c.keys and c.name != "notes"]
        usual = [] if self._own else [c for c in plain if c.node.fact.is_on_the_board or table.name == "events"]
        columns: list[Column] = [*self._own, *table.keys, *(c for c in table.columns if c in usual or c.name in used)]
        columns = list(dict.fromkeys(columns if len(set(columns)) > 1 else [*columns, *plain]))
        lines = [list(map(self._title, columns))]
        for names, row in rows.items():
            keys: dict[Column, str] = {c: self._key(c, name) for c, name in zip(table.keys, names, strict=False)}
            cells = [keys[c] if c in keys else self._cell(c, row.get(c.name, "")) for c in columns]
            lines.append(cells if names else ["none"])
        return lines

    def _spread(self, row: dict[str, Any]) -> dict[str, Any]:
        """A map goes into a column for each key, if the group has such columns."""
        row = dict(row)
        members = [c for c in self._titles if isinstance(c, ValueColumn) and c.member]
        for whole in {c.name.rpartition(".")[0] for c in members}:
            if isinstance(row.get(whole), dict):
                nothing = {c.name: 0 for c in members if c.name.rpartition(".")[0] == whole}
                row |= nothing | {f"{whole}.{key}": value for key, value in row.pop(whole).items()}
        return row

    def as_grid(self, is_known: Callable[[str, str], bool]) -> Lines | None:
        """None if it is no grid, or holds more than a grid can."""
        cell = self.table.grid_column(said) if (said := self.words.of_sheet("grid")) else None
        rows = self.rows.values()
        if not cell or not rows or any(list(row) != [cell.name] or not row[cell.name] for row in rows):
            return None
        down = 0 if self.table.keys[0] in self._own else 1
        side, top = self.table.keys[down], self.table.keys[1 - down]
        across = sorted({key[1 - down] for key in self.rows})
        if not all(is_known(top.type.name, name) for name in across):
            return None
        values = {(key[down], key[1 - down]): write(row[cell.name]) for key, row in self.rows.items()}
        body = (
            [self._key(side, name), *(values.get((name, other), "") for other in across)]
            for name in sorted({key[down] for key in self.rows})
        )
        return [[self._title(side), *(self._key(top, name) for name in across)], *body]
