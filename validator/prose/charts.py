"""Read a sheet of charts: titles, column heads, rows, modifiers and notes."""

from __future__ import annotations

import re

from validator.prose.dice import NAMED_DIE, is_range, rolled_rows
from validator.prose.document import Block, Document, Row, Table
from validator.prose.events import letter
from validator.prose.passage import Passage
from validator.prose.similarity import fold, within
from validator.prose.vocabulary import Sheet, sheets

_CLAUSE_MARKER = re.compile(r"\(?(?:[0-9]{1,3}|[a-z])[.:)]\t")
_BRACKETS = re.compile(r" ?\([^()]*\)")
_TITLE = re.compile(r"(?:^table\b.*|\b(?:table|chart)):?$", re.I)
_MODIFIERS = re.compile(r"\b(?:modifiers?|modifications?|drms?)\b", re.I)
_NOTE = re.compile(r"notes?\b|\(?[*†‡]", re.I)
_BULLET = re.compile(r"(?<=[.:;)])(?: [-•]){1,2} (?=[^\W\d_])")
_WORDS_IN_A_HEADING = 5


def is_row(text: str) -> bool:
    return "\t" in text and not _CLAUSE_MARKER.match(text)


def is_title(text: str) -> bool:
    return "\t" not in text and len(text) < 100 and _TITLE.search(_BRACKETS.sub("", text)) is not None


class ChartReader:
    """Takes the lines of tables one by one, and adds them to the document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.table: Table | None = None
        self._in_modifiers = False
        self._section_is_empty = True

    def begin_table(self, title: Passage | None) -> Table:
        self.table = Table(title.text if title else "")
        self._in_modifiers, self._section_is_empty = False, True
        self._document.tables.append(self.table)
        if title:
            self.table.headings.append(self._add(Block(title, "title", title.text)))
        return self.table

    def read(self, line: Passage, following: str, *, after_blank: bool) -> None:
        table = self.table or self.begin_table(None)
        cells = line.text.split("\t")
        if len(cells) > 1 and self._section_is_empty and _are_column_heads(cells):
            self._in_modifiers |= bool(table.rows and _MODIFIERS.search(line.text))
            self._section_is_empty = False
            table.headings.append(self._add(Block(line, "heading", table.title)))
        elif len(cells) > 1 and table.rows and _MODIFIERS.match(cells[0]) and _are_column_heads(cells):
            self._in_modifiers = True
            table.headings.append(self._add(Block(line, "heading", table.title)))
        elif len(cells) > 1 or is_range(line.text):
            self._add_row(table, line)
        elif not is_heading(line.text):
            self._add_prose(table, line, after_blank)
        elif after_blank and table.rows and _opens_table(table, line.text, following):
            self.begin_table(line)
        else:
            self._in_modifiers = bool(_MODIFIERS.search(line.text)) or self._in_modifiers
            self._section_is_empty = True
            table.headings.append(self._add(Block(line, "heading", table.title)))

    def _add(self, block: Block) -> Block:
        self._document.blocks.append(block)
        return block

    def _add_row(self, table: Table, line: Passage) -> None:
        bullets = list(_BULLET.finditer(line.text))
        starts = [0, *(bullet.end() for bullet in bullets)]
        ends = [*(bullet.start() for bullet in bullets), len(line.text)]
        first, *rest = (
            self._add(Block(line.slice(start, end), "clause", table.title))
            for start, end in zip(starts, ends, strict=True)
        )
        (table.modifiers if self._in_modifiers else table.rows).append(Row(first, first.text.split("\t"), rest))
        self._section_is_empty = False

    def _add_prose(self, table: Table, line: Passage, after_blank: bool) -> None:
        if line.text.startswith(("- ", "• ")) and table.rows and not self._in_modifiers:
            table.rows[-1].bullets.append(self._add(Block(line.slice(2), "clause", table.title)))
            return
        above = self._document.blocks[-1] if self._document.blocks else None
        wrapped = not after_blank and line.text[0].islower()
        if wrapped and above and above.kind == "clause" and len(above.text) < 2000:
            above.passage = Passage.join((above.passage, line))
        else:
            table.notes.append(self._add(Block(line, "clause", table.title)))


def is_heading(text: str) -> bool:
    bare = _BRACKETS.sub("", text)
    short = 0 < len(bare.split()) <= _WORDS_IN_A_HEADING and len(text) < 200
    return short and bare[0].isupper() and not bare.endswith(".") and not _NOTE.match(bare)


def _are_column_heads(cells: list[str]) -> bool:
    if is_range(cells[0]):
        return False
    if re.search(r"\b(?:die|dice|roll)\b", cells[0], re.I) and not re.match(r"[+-] ?\d", cells[1]):
        return True
    return all(re.search(r"[^\W\d_]", cell) or NAMED_DIE.search(cell) for cell in cells) and not any(
        re.search(r"\d", NAMED_DIE.sub("", cell)) for cell in cells
    )


def _opens_table(table: Table, heading: str, following: str) -> bool:
    """A heading after a gap opens a table, unless modifiers or the next rolls of this one follow."""
    if _MODIFIERS.search(heading) or not is_row(following):
        return False
    last, next_roll = (re.match(r"[0-9]{1,3}\b", text) for text in (table.rows[-1].cells[0], following))
    return not (last and next_roll and int(next_roll[0]) > int(last[0]))


def name_clauses(document: Document) -> None:
    """Give ids: `siege.3`, `siege.modifier.1`, `siege.note`; an event table's rows go by their roll."""
    sheet = _sheet_of(document)
    for position, table in enumerate(document.tables, 1):
        words = re.findall(r"[^\W_]+", _TITLE.sub("", _BRACKETS.sub("", table.title)).lower())
        name = "_".join(words) or f"table{position}"
        if sheet is not None:
            name = f"{sheet.prefix}.{_short_name(sheet, table) or name}"
        rolls = {row: ranges[0].low for row, ranges in rolled_rows(table)} if "event" in name else {}
        for stem, rows in ((name, table.rows), (f"{name}.modifier", table.modifiers)):
            for number, row in enumerate(rows, 1):
                row.block.id = f"{stem}.{max(rolls.get(row, number), 0)}"
                for index, bullet in enumerate(row.bullets, 1):
                    bullet.id = row.block.id + letter(index)
        for number, note in enumerate(table.notes, 1):
            note.id = f"{name}.note" if number == 1 else f"{name}.note.{number}"


def _short_name(sheet: Sheet, table: Table) -> str | None:
    written = fold(_BRACKETS.sub("", table.title))
    return next((name for name, title in sheet.tables.items() if within(written, fold(title), 2)), None)


def _sheet_of(document: Document) -> Sheet | None:
    for sheet in sheets():
        titled = any(fold(sheet.title) in fold(block.text) for block in document.preamble[:5])
        known = sum(_short_name(sheet, table) is not None for table in document.tables)
        if (titled and known) or 2 * known > len(sheet.tables):
            return sheet
    return None
