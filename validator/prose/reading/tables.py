"""Read the lines of a table: column heads, rows, modifiers and notes."""

from __future__ import annotations

import re

from validator.prose.dice import NAMED_DIE, is_range
from validator.prose.document import Block, BlockKind, Row, Table
from validator.prose.formats.lines import Line
from validator.prose.passage import Passage
from validator.prose.reading.shapes import BRACKETS, is_note
from validator.prose.reading.tree import Tree

MODIFIERS = re.compile(r"\b(?:modifiers?|modifications?|drms?)\b", re.I)
_CLAUSE_MARKER = re.compile(r"\(?(?:[0-9]{1,3}|[a-z])[.:)]\t")
_BULLET = re.compile(r"(?<=[.:;)])(?: [-•]){1,2} (?=[^\W\d_])")
_WORDS_IN_A_HEADING = 5


def is_row(text: str) -> bool:
    return "\t" in text and not _CLAUSE_MARKER.match(text)


def is_subheading(text: str) -> bool:
    bare = BRACKETS.sub("", text[:200])
    short = 0 < len(bare.split()) <= _WORDS_IN_A_HEADING and len(text) < 200 and "\t" not in text
    return short and bare[0].isupper() and not bare.endswith(".") and not is_note(bare)


class TableReader:
    """Takes the lines of one table."""

    def __init__(self, tree: Tree, title: Passage | None) -> None:
        self._tree = tree
        tree.close()
        document, section = tree.document, tree.section
        above = document.blocks[-1] if document.blocks else None
        introduction = above if (above and above.kind == "prose") or above in section.blocks[-1:] else None
        self.table = Table(title.text if title else "", section, introduction=introduction)
        if title:
            self.table.headings.append(self._add(title, "title"))
        elif section.heading and section.kind in ("heading", "rule") and not section.has_table:
            self.table.title = section.title
            self.table.headings.append(section.heading)
        # Below a table that stands amid a section's paragraphs, they go on.
        self._takes_notes = bool(title) or not section.blocks or section.kind == "text"
        self._in_modifiers = False
        self._at_start = True
        section.has_table = True
        document.tables.append(self.table)

    def ends_before(self, line: Line, following: str) -> bool:
        table, text = self.table, line.text
        if not table.rows or (MODIFIERS.search(text) and (is_subheading(text) or is_row(text))):
            return False
        if is_row(text):
            return not self._at_start and ((bool(table.notes) and line.opens) or self._starts_afresh(line))
        if is_subheading(text):
            return line.opens and not (is_row(following) and self._goes_on(following))
        return line.opens and not (self._takes_notes or is_note(text) or line.bullet)

    def _starts_afresh(self, line: Line) -> bool:
        cells = line.text.split("\t")
        if _are_column_heads(cells) and NAMED_DIE.fullmatch(cells[0]):
            return True
        return line.opens and not self._goes_on(line.text) and (is_range(cells[0]) or _are_column_heads(cells))

    def _goes_on(self, row: str) -> bool:
        last, next_roll = (re.match(r"[0-9]{1,3}\b", text) for text in (self.table.rows[-1].cells[0], row))
        return bool(last and next_roll and int(next_roll[0]) > int(last[0]))

    def read(self, line: Line) -> None:
        table, cells = self.table, line.text.split("\t")
        of_modifiers = bool(table.rows and MODIFIERS.match(cells[0]))
        if len(cells) > 1 and (self._at_start or of_modifiers) and _are_column_heads(cells):
            self._in_modifiers |= bool(table.rows and MODIFIERS.search(line.text))
            self._at_start = False
            table.headings.append(self._add(line.passage, "heading"))
            table.columns = table.columns or Row(table.headings[-1], cells)
        elif len(cells) > 1 or is_range(line.text):
            self._add_row(line.passage)
        elif is_subheading(line.text) and not line.bullet:
            self._in_modifiers |= bool(MODIFIERS.search(line.text))
            self._at_start = True
            table.headings.append(self._add(line.passage, "heading"))
        else:
            self._add_prose(line)

    def _add(self, passage: Passage, kind: BlockKind = "clause") -> Block:
        block = Block(passage, kind, self.table.section, self.table.title)
        self._tree.document.blocks.append(block)
        return block

    def _add_row(self, line: Passage) -> None:
        bullets = list(_BULLET.finditer(line.text, line.text.rfind("\t") + 1))
        starts = [0, *(bullet.end() for bullet in bullets)]
        ends = [*(bullet.start() for bullet in bullets), len(line.text)]
        first, *rest = (self._add(line.slice(start, end)) for start, end in zip(starts, ends, strict=True))
        (self.table.modifiers if self._in_modifiers else self.table.rows).append(
            Row(first, first.text.split("\t"), rest)
        )
        self._at_start = False

    def _add_prose(self, line: Line) -> None:
        table, above = self.table, self._tree.document.blocks[-1:]
        if line.bullet not in ("", "*") and table.rows and not self._in_modifiers and not table.notes:
            table.rows[-1].bullets.append(self._add(line.passage))
        elif (
            not line.opens
            and line.text[0].islower()
            and above
            and above[0].kind == "clause"
            and len(above[0].text) < 2000
        ):
            above[0].passage = Passage.join((above[0].passage, line.passage))
        else:
            mark = [Passage.on_line(line.passage.line, "*")] * (line.bullet == "*")
            table.notes.append(self._add(Passage.join((*mark, line.passage))))


def _are_column_heads(cells: list[str]) -> bool:
    if is_range(cells[0]):
        return False
    if NAMED_DIE.fullmatch(cells[0]) or not cells[0]:
        return True
    if re.search(r"\b(?:die|dice|roll|dr)\b", cells[0], re.I) and not re.fullmatch(r"[+-] ?\d+", "\t".join(cells[1:])):
        return True
    worded = all(not cell or re.search(r"[^\W\d_]", cell) for cell in cells)
    return worded and not any(re.search(r"\d", NAMED_DIE.sub("", cell)) for cell in cells)
