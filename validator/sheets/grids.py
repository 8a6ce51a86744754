"""Rows of text from CSV, TSV or a workbook, within the stated limits."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from validator.core.errors import InputError, Problem
from validator.files.scalars import text_fault
from validator.files.text import decode, display_name, read_bytes
from validator.sheets.mapping import Words

MAX_CELLS = 100_000  # filled ones, in one file
MAX_COLUMNS = 16_384
MAX_TEXT_ROWS = 200_000  # empty ones too
TOO_MANY_CELLS = f"too many filled cells: the limit is {MAX_CELLS:,}"
HEADER_WITHIN = 30  # filled rows
_DELIMITERS = (",", ";", "\t", "|")
_DELIMITER_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    number: int  # as a spreadsheet program shows it
    cells: dict[int, str]  # the filled ones, by column from 0
    width: int = 0  # in a text file: its fields, empty ones too
    merged: Collection[int] = ()  # in a workbook: the columns that a cell on their left is merged over


@dataclass(frozen=True)
class Grid:
    """A text file, whose delimiter is not known yet, or one sheet of a workbook."""

    file: str
    text: str = ""
    tab: str | None = None
    cells: list[Row] = field(default_factory=list)
    hidden: bool = False
    opaque: bool = False  # its failed formulas and merged cells cannot be told from empty cells
    words: Words = field(default_factory=Words)

    @property
    def name(self) -> str:
        return Path(self.file).stem if self.tab is None else self.tab

    @property
    def source(self) -> str:
        return self.file if self.tab is None else f"{self.file}, sheet {display_name(self.tab)}"

    def problem(self, message: str, row: int | None = None, column: str | None = None) -> Problem:
        place = {"sheet": self.tab and display_name(self.tab), "row": row, "column": column}
        return Problem(message, self.file, None, ", ".join(f"{k} {v}" for k, v in place.items() if v) or None)

    def tops(self) -> dict[str, list[Row]]:
        """The first rows, under each delimiter that the file might use."""
        if self.tab is not None:
            return {"": self.cells[:HEADER_WITHIN]}
        stated = _DELIMITER_LINE.match(self.text)
        delimiters = [stated[1]] if stated and stated[1] in _DELIMITERS else [d for d in _DELIMITERS if d in self.text]
        return {each: list(islice(self._parse(each, strict=False), HEADER_WITHIN)) for each in delimiters}

    def rows(self, delimiter: str) -> list[Row]:
        return self.cells if self.tab is not None else list(self._parse(delimiter, strict=True))

    def _parse(self, delimiter: str, *, strict: bool) -> Iterator[Row]:
        # An open quote swallows this last line. The csv module's own strictness would refuse a harmless `"a" ,b`.
        text = self.text + "\n\0" if strict else self.text
        number, filled, closed = 0, 0, False
        try:
            for number, fields in enumerate(
                csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
            ):
                if closed := fields == ["\0"]:
                    break
                if len(fields) > MAX_COLUMNS:
                    raise InputError(self.problem(f"too many columns: the limit is {MAX_COLUMNS:,}", number))
                if not any(fields):
                    continue
                cells = {at: stripped for at, each in enumerate(fields) if each and (stripped := trimmed(each))}
                if (filled := filled + len(cells)) > MAX_CELLS:
                    raise InputError(self.problem(TOO_MANY_CELLS))
                if cells:
                    yield Row(number, cells, len(fields))
        except csv.Error:
            if strict:
                raise InputError(self.problem("a cell is too long, or its quote is not closed", number + 1)) from None
        if strict and not closed:
            raise InputError(self.problem('a quote (") opens here and is not closed', number))


def trimmed(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).strip().strip("\ufeff\u200b").strip()


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read_grids(source: str | Path) -> list[Grid]:
    """The sheets of a file. Its content tells its kind, whatever its name."""
    data, name = read_bytes(source)
    if not data.startswith(_WORKBOOKS):
        text = decode(data, name)
        if text.count("\n") > MAX_TEXT_ROWS:
            raise InputError(Problem(f"too many lines: the limit is {MAX_TEXT_ROWS:,}", name))
        return [Grid(name, text)]
    from validator.sheets.workbooks import read_workbook

    grids = []
    for tab, hidden, cells in read_workbook(data, name, MAX_CELLS):
        rows: dict[int, dict[int, str]] = {}
        merged: dict[int, list[int]] = {}
        for row, column, text in sorted(cells):
            if not text:
                merged.setdefault(row + 1, []).append(column)
            if fault := text_fault(text):
                raise InputError(Grid(name, tab=tab).problem(fault, row + 1, column_letters(column)))
            if text := trimmed(text):
                rows.setdefault(row + 1, {})[column] = text
        filled = [Row(number, row, merged=merged.get(number, ())) for number, row in rows.items()]
        grids.append(Grid(name, tab=tab, cells=filled, hidden=hidden, opaque=b"xl/workbook.bin" in data))
    return grids
