"""Sheets to start from: empty, or holding a whole state."""

from __future__ import annotations

import csv
import functools
import io
import os
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from validator.core.errors import InputError, Problem
from validator.files.atomic import write_file
from validator.files.documents import Document
from validator.logic.terms import ANY, FALSE, TRUE
from validator.rulebook.layout import Held
from validator.rulebook.rulebook import Rulebook
from validator.sheets import remainder
from validator.sheets.grids import Grid
from validator.sheets.importing import check_mapping, import_grids
from validator.sheets.layouts import Lines, Rows, laid_out
from validator.sheets.mapping import Words
from validator.sheets.results import TemplatesResult, Written
from validator.sheets.tables import Table, tables_of
from validator.state.cells import Unknown
from validator.state.new_names import is_odd
from validator.state.paths import path_of
from validator.state.position import Position
from validator.state.reading import read_state
from validator.state.sheet_places import FACTS, address, collection, only_mirrored, plain
from validator.state.writing import write_state

_RECORD = ("turn", "status", "played", "since")  # what sheets show of the parts that steps keep


def write_templates(folder: str | os.PathLike[str], texts: dict[str, str]) -> TemplatesResult:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(Problem(f"cannot be made a folder: {cause}", os.fspath(folder))) from None
    paths = {Path(folder) / f"{name}.csv": text for name, text in texts.items()}
    backups = {str(path): write_file(path, text) for path, text in paths.items()}
    return TemplatesResult(files=tuple(Written(file=f, backup=str(b) if b else None) for f, b in backups.items()))


def template_texts(rulebook: Rulebook, state: Document | None, mapping: Mapping[str, str]) -> dict[str, str]:
    tables = tables_of(rulebook)
    check_mapping(mapping, tables)
    sheets: dict[str, Rows] = defaultdict(lambda: defaultdict(dict))
    sheets[FACTS]["game",]["value"] = rulebook.game
    for name, node in rulebook.layout.root.fields.items():
        if isinstance(node, Held) and node.fact.shape != "table" and (name == "turn" or node.fact.is_on_the_board):
            sheets[FACTS][name,]["value"] = ""
    sheets[FACTS]["partial",]["value"] = ""
    position = Position(rulebook) if state is None else read_state(state, rulebook)[0]
    if state is not None:
        _fill(sheets, tables, position)
    listed = {(t.keys[0].type.name, row[0]) for t in tables.values() if not t.fact for row in sheets[t.name]}

    def is_known(kind: str, name: str) -> bool:
        return name in rulebook.vocabularies[kind].names or (kind, name) in listed

    laid = (laid_out(table, sheets[name], Words(mapping), is_known) for name, table in tables.items())
    texts = {name: _text(lines) for each in laid for name, lines in each.items()}
    if state is None:
        return texts
    grids = [Grid(f"{name}.csv", text.removeprefix("\ufeff")) for name, text in texts.items()]
    read = import_grids(
        rulebook, grids, None, turn=None, partial=[], table=None, packs=(), mapping=mapping, judged=False
    )
    assert read.state
    position.packs = ()
    rows = remainder.remainder_rows(read.state.model_dump(mode="json"), write_state(position))
    return {**texts, remainder.NAME: _text(rows)}


def _fill(sheets: dict[str, Rows], tables: dict[str, Table], position: Position) -> None:
    for fact in position.rulebook.facts.values():
        stored = position.stored(fact.name) if fact.is_on_the_board or fact.name in _RECORD else {}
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
                sheet, row, column = FACTS, (path_of(fact, fact.everything(key), position),), "value"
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
            rest = position.get(table.fact, table.fact.everything())
            doubtful = any(isinstance(cell, Unknown) for cell in (rest, *stored.values()))
            if doubtful and (stored or sheets[table.name]):
                partial.append(table.name)
            elif rest == FALSE and stored and not sheets[table.name]:
                sheets[table.name][()] = {}
    sheets[FACTS]["partial",]["value"] = partial or ""


def _is_text(value: object) -> bool:
    return isinstance(value, str) and value == value.strip()


def _text(lines: Lines) -> str:
    file = io.StringIO()
    # Quoted, a cell stays one cell in a program that splits at semicolons.
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(lines)
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return "\ufeff" + file.getvalue()
