"""What a cell says in the state's own words, once the group's mapping and the game's hints are heard."""

from __future__ import annotations

import re

from validator.core.spelling import fold
from validator.sheets.cells import is_blank, unguarded
from validator.sheets.headers import Header
from validator.sheets.mapping import IGNORE, Words, line
from validator.sheets.tables import Column, ValueColumn

_NARROWED = re.compile(r"([^()]{1,50})\(([^()]{1,50})\)")  # Catholic (CR)


class Meanings:
    def __init__(self, header: Header, words: Words) -> None:
        self._words = words
        self._titles = {column: header.row.cells.get(at, "") for at, column in header.columns.items()}
        hints = header.table.hints.get("values", {})
        self._hints = {(name, fold(text)): meant for name, each in hints.items() for text, meant in each.items()}
        self.blanks: dict[ValueColumn, str] = {}
        """What stands for an empty cell. A line that names this sheet speaks for a column that it lacks, too."""
        for column in header.table.columns:
            if column in self._titles:
                names = (column.name, self._titles[column], *column.path[:1] * column.member)
                said = next(filter(None, (words.about("blank", name) for name in names)), None)
            else:
                has_parts = any(each.name.startswith(f"{column.name}.") for each in self._titles)
                said = None if has_parts else words.here("blank", column.name)
            self.blanks |= {column: said} if said and not header.across else {}

    def of(self, text: str, column: Column) -> str:
        if is_blank(text) and isinstance(column, ValueColumn):
            return self._word(text, column) or self.blanks.get(column, text)
        if column.is_text:
            return text
        if said := self._word(text, column):
            return "" if said == IGNORE else said
        if column.many:
            return re.sub(r"[^,;\n]+", lambda item: self._word(item[0], column) or item[0], text)
        if column.type.kind == "word" and (found := _NARROWED.fullmatch(text)):
            wide, narrow = (self._word(each, column) or each.strip() for each in found.groups())
            wider, narrower = (set(column.type.spellings.get(fold(each), ())) for each in (wide, narrow))
            return narrow if narrower and narrower <= wider else text
        return text

    def _word(self, text: str, column: Column) -> str | None:
        places = (column.name, self._titles.get(column, column.name))
        said = self._words.value(unguarded(text), places) if text else None
        return said or self._hints.get((column.name, fold(text)))


def line_for(text: str, column: Column) -> str | None:
    """The line that would say what a cell means. A figure is mended in its cell."""
    if column.is_text or column.many or not text or (column.type.kind in ("number", "turn") and re.search(r"\d", text)):
        return None
    return line("value", unguarded(text), column.name, column.type.name.upper())
