"""Say which blocks are clauses, and give them their ids."""

from __future__ import annotations

from collections import Counter

from validator.core.spelling import fold, nearly
from validator.prose.dice import rolled_rows
from validator.prose.document import PARTS, Document, Section, Table
from validator.prose.formats.lines import letter
from validator.prose.reading.shapes import BRACKETS, slug, table_name
from validator.prose.reading.tree import DEPTHS
from validator.prose.vocabulary import Sheet, sheets

_SHORT_CHAPTER = 5000


def name_clauses(document: Document) -> None:
    for event in document.events:
        _in_event(event, document.period)
    bare = title_sections(document)
    stems: dict[Section, str] = {}
    taken: Counter[str] = Counter()
    for section in document.sections:
        if section.within("event"):
            continue
        if section.kind in ("clause", "item") and section.parent:
            stem = ".".join(filter(None, (stems[section.parent], section.name)))
        elif section.label or section in bare:
            stem = section.name
        else:
            stem = slug(section.title) or "section"
            taken[stem] += 1
            stem += f"_{taken[stem]}" * (taken[stem] > 1)
        stems[section] = stem
        titled = next((each.title for each in section.lineage() if each.kind == "heading"), "")
        for block in filter(None, (section.heading, *section.blocks)):
            block.context = titled
        # Beside events, only what is numbered is a rule: the rest introduces them.
        if section not in bare and (not document.events or section.kind == "rule"):
            for number, block in enumerate(section.blocks, 1):
                block.kind, block.id = "clause", stem if section.label and number == 1 else f"{stem}.p{number}"
    _in_tables(document)


def title_sections(document: Document) -> set[Section]:
    """The text itself and its title, which give what stands under them no place. Markup may head one short chapter."""
    headings = [each for each in document.sections if each.kind in ("heading", "rule", "event")]
    lone = [each for each in headings if len(headings) == 1 and not each.label]
    short = sum(len(block.text) for each in lone for block in each.blocks) <= _SHORT_CHAPTER
    return {document.root, *(each for each in lone if not (short and each.depth < DEPTHS["rule"]))}


def _in_event(event: Section, period: str | None) -> None:
    """`V.3.second.peace.2b`."""
    for section in event.walk():
        lineage = list(section.lineage())[::-1]
        parts = [each.name for each in lineage if each.kind in PARTS]
        for block in filter(None, (section.heading, *section.blocks, *section.footnotes)):
            block.context = (
                event.title if section is event and block is event.heading else f"{event.title} {'.'.join(parts)}"
            )
        if section.kind in ("clause", "item"):
            phase = section.within("phase")
            label = "".join(each.name for each in lineage if each.kind in ("clause", "item"))
            names = (period, str(event.number), *parts, phase.name if phase else "pre", label)
            section.blocks[0].kind, section.blocks[0].id = "clause", ".".join(filter(None, names))


def _in_tables(document: Document) -> None:
    """`siege.3`, `siege.modifier.1`, `siege.note`; an event table's rows go by their roll."""
    sheet = _sheet_of(document)
    for position, table in enumerate(document.tables, 1):
        name = table_name(table.title) or f"table{position}"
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
    written = fold(BRACKETS.sub("", table.title))
    return next((name for name, title in sheet.tables.items() if nearly(written, [fold(title)], 2)), None)


def _sheet_of(document: Document) -> Sheet | None:
    for sheet in sheets():
        titled = any(fold(sheet.title) in fold(block.text[:200]) for block in document.preamble[:5])
        known = sum(_short_name(sheet, table) is not None for table in document.tables)
        if (titled and known) or 2 * known > len(sheet.tables):
            return sheet
    return None
