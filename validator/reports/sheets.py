"""Reports on sheets: what was imported, and what to copy back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from validator.reports.page import Page
from validator.state.wording import counted

if TYPE_CHECKING:
    from validator.core.results import NetChange
    from validator.sheets.results import ImportResult, TemplatesResult

_MOST_NAMES = 20


def changes_lines(
    page: Page, changes: Sequence[NetChange], heading: str = "To copy back to the sheet", *, by_row: bool = False
) -> None:
    changes = page.section(heading, changes)
    for _, alike in groupby(changes, lambda change: (change.sheet, change.row, by_row or change.column)):
        first, *others = alike
        place = f"{first.sheet}, {' / '.join(first.row)}{', ' if first.column else ': '}"
        page.item(place + "; ".join(map(_change, (first, *others))))


def _change(change: NetChange) -> str:
    if change.column is None:
        return {True: "a new row", False: "the row is gone"}.get(change.new, "the row may or may not be there")
    old = "" if change.old is None else f"{_cell(change.old)} -> "
    return f"{change.column}: {old}{_cell(change.new)}"


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) or "none" if isinstance(value, list) else str(value)


def import_report(result: ImportResult) -> Page:
    import json

    page = Page()
    page.heading(f"Read for the game {result.game}")
    for sheet in result.read:
        extent = {True: " (there may be others)", False: " (taken to be all there are)", None: ""}[sheet.partial]
        rows = f"{counted(sheet.rows, 'row')} of {sheet.table}{extent}"
        page.item(f"{sheet.source}: {rows}, with {', '.join(sheet.columns)}")
    for part in page.section("Left out", result.left_out):
        page.item(f"{part.source}, {part.what}: {part.reason}")
    if any(part.reason.endswith("no such column") for part in result.left_out):
        page.item("To have a column read, write `column HEADER in SHEET: COLUMN` in a mapping.")
    for kind, names in page.section("New names", result.new_names.items()):
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        page.item(f"{kind}: {', '.join(names[:_MOST_NAMES])}{more}")
    changes_lines(page, result.changes, "What the steps change")
    if result.turn is not None and not result.turn.steps:
        page.heading("There is no step to take.")
    for warning in page.section("Warnings", result.warnings):
        page.item(warning.message, clause=warning.clause)
    for question in page.section("Questions", result.questions):
        page.item(question.message)
        if question.step:
            page.code(f"- {json.dumps(question.step, ensure_ascii=False)}")
    return page


def mapping_report(mapping: Mapping[str, str]) -> Page:
    """It can be saved as a mapping."""
    from validator.sheets.mapping import typed

    page = Page()
    for key, meant in mapping.items():
        page.text(typed(key, meant))
    if not mapping:
        page.text("The campaign keeps no mapping.")
    return page


def wrote(file: object, backup: object) -> str:
    return f"Wrote {file}." + (f" The file that it replaces is kept as {backup}." if backup else "")


def templates_report(result: TemplatesResult) -> Page:
    page = Page()
    for each in result.files:
        page.text(wrote(each.file, each.backup))
    return page
