"""Sheets to start from: empty, or filled with a state's board."""

from __future__ import annotations

import csv
import functools
import io
import os
from collections import defaultdict
from pathlib import Path
from typing import Any

from validator.core.errors import InputError, Problem
from validator.files.atomic import write_file
from validator.files.documents import Document
from validator.logic.terms import ANY, FALSE, TRUE
from validator.rulebook.layout import Held
from validator.rulebook.rulebook import Rulebook
from validator.sheets.cells import write
from validator.sheets.results import TemplatesResult, Written
from validator.sheets.tables import Table, tables_of
from validator.state.cells import Unknown
from validator.state.new_names import is_odd
from validator.state.paths import path_of
from validator.state.position import Position
from validator.state.reading import read_state
from validator.state.sheet_places import FACTS, address, collection, everything, only_mirrored, plain

Rows = dict[tuple[str, ...], dict[str, Any]]


def write_templates(folder: str | os.PathLike[str], texts: dict[str, str]) -> TemplatesResult:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(Problem(f"cannot be made a folder: {cause}", os.fspath(folder))) from None
    paths = {Path(folder) / f"{name}.csv": text for name, text in texts.items()}
    backups = {str(path): write_file(path, text) for path, text in paths.items()}
    return TemplatesResult(files=tuple(Written(file=f, backup=str(b) if b else None) for f, b in backups.items()))


def template_texts(rulebook: Rulebook, state: Document | None) -> dict[str, str]:
    tables = tables_of(rulebook)
    sheets: dict[str, Rows] = defaultdict(lambda: defaultdict(dict))
    sheets[FACTS]["game",]["value"] = rulebook.game
    for name, node in rulebook.layout.root.fields.items():
        if isinstance(node, Held) and node.fact.shape != "table" and (name == "turn" or node.fact.is_on_the_board):
            sheets[FACTS][name,]["value"] = ""
    sheets[FACTS]["partial",]["value"] = ""
    if state is not None:
        _fill(sheets, tables, read_state(state, rulebook)[0])
        del tables["events"]
    return {name: _text(table, sheets[name]) for name, table in tables.items()}


def _fill(sheets: dict[str, Rows], tables: dict[str, Table], position: Position) -> None:
    for fact in position.rulebook.facts.values():
        stored = position.stored(fact.name) if fact.is_on_the_board or fact.name == "turn" else {}
        for key in dict.fromkeys(key[: fact.outer_keys] for key in stored) if fact.shape != "table" else ():
            if ANY in key or (fact.row and position.get(fact.row, key[: len(fact.row.keys)]) != TRUE):
                continue
            if only_mirrored(fact, key, position):
                continue
            value = plain(fact, stored[key], position) if fact.shape == "value" else collection(fact, key, position)
            # What a cell cannot hold is left empty, which in an update changes nothing.
            if (value == "unknown" and fact.default is None) or (fact.type.kind == "data" and not _is_text(value)):
                continue
            sheet, row, column = address(fact, key, position)
            if sheet != FACTS and all(each.name != column for each in tables[sheet].columns):
                sheet, row, column = FACTS, (path_of(fact, everything(fact, key), position),), "value"
            sheets[sheet][row][str(column)] = value
    for name, value in position.complete:
        fact = position.rulebook.facts[name]
        if fact.inverse[0] in tables:
            members = sorted(str(key[0]) for key, cell in position.stored(name).items() if cell == value)
            sheets[str(fact.inverse[0])][str(value),][".".join(map(str, fact.inverse[2:]))] = members
    for kind, names in position.names.brought.items():
        if odd := [name for name in names.values() if is_odd(name, functools.partial(position.names.find, kind))]:
            sheets[FACTS][f"names.{kind}",]["value"] = odd
    partial = []
    for table in tables.values():
        if table.fact:
            stored = position.stored(table.fact.name)
            for key in (key for key, cell in stored.items() if cell == TRUE and ANY not in key):
                sheets[table.name].setdefault(address(table.fact, key, position).row, {})
            rest = position.get(table.fact, everything(table.fact, ()))
            doubtful = any(isinstance(cell, Unknown) for cell in (rest, *stored.values()))
            if doubtful and (stored or sheets[table.name]):
                partial.append(table.name)
            elif rest == FALSE and stored and not sheets[table.name]:
                sheets[table.name][()] = {}
    sheets[FACTS]["partial",]["value"] = partial or ""


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value == value.strip()


def _text(table: Table, rows: Rows) -> str:
    used = {name for row in rows.values() for name in row}
    usual = [c for c in table.columns if not c.keys and c.name != "notes" and c.node.fact.is_on_the_board]
    usual = [c for c in table.columns if c.name != "notes"] if table.name == "events" else usual
    columns = ["value"] if table.name == FACTS else [c.name for c in table.columns if c in usual or c.name in used]
    keys = table.keys[:1] if table.name == FACTS else table.keys
    file = io.StringIO()
    # Quoted, a cell stays one cell in a program that splits at semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow([*(key.name for key in keys), *columns])
    for names, row in rows.items():
        cells = [write([name] if key.many else name) for key, name in zip(keys, names, strict=False)] or ["none"]
        writer.writerow([*cells, *(write(row.get(column, "")) for column in columns)])
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return "\ufeff" + file.getvalue()
