"""`import`: a state from sheets, or the steps that bring a state up to date with them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from validator.core.errors import InputError, Problem
from validator.core.results import State, Turn
from validator.core.spelling import fold, suggestion
from validator.files.atomic import write_file
from validator.files.documents import Document, load_document
from validator.files.writing import dump_yaml
from validator.rulebook.names import Names
from validator.rulebook.rulebook import Rulebook, games, load_rulebook
from validator.sheets.gathering import Gathering
from validator.sheets.grids import HEADER_WITHIN, Grid, read_grids
from validator.sheets.headers import Header, find_grid, find_header, lines_to_write, named_table
from validator.sheets.mapping import IGNORE, Words, line, overlaid
from validator.sheets.remainder import delimiter_of_remainder, restore
from validator.sheets.results import ImportResult
from validator.sheets.tables import Table, tables_of
from validator.sheets.updating import Update
from validator.state.net_changes import net_changes
from validator.state.position import Position
from validator.state.reading import read_state
from validator.state.saving import save_state, state_text
from validator.state.sheet_places import FACTS
from validator.state.statements import MAX_PROBLEMS, Statements
from validator.state.values import shown
from validator.state.writing import write_state
from validator.turns.playing import open_turn, play_turn
from validator.turns.table import open_state

File = str | os.PathLike[str]
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def refuse_to_replace(output: File, inputs: Sequence[object]) -> None:
    if Path(output).suffix.lower() in _SUFFIXES:
        raise InputError(Problem("the output is YAML or JSON, and this is the name of a sheet", os.fspath(output)))
    for each in inputs:
        with suppress(OSError, ValueError):
            if isinstance(each, str | os.PathLike) and Path(each).samefile(output):
                message = "this is one of the inputs. An update is a turn: write it elsewhere, then `apply` it"
                raise InputError(Problem(message, os.fspath(output)))


def outcome_text(result: ImportResult, *, as_json: bool = False) -> str:
    """The state, or the turn with its open questions as comments."""
    if result.turn is None:
        assert result.state
        return state_text(result.state, as_json=as_json)
    data = result.turn.model_dump(mode="json")
    if as_json:
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    lines = []
    for question in result.questions:
        lines += [f"Open question: {question.message}"]
        lines += [f"  - {json.dumps(question.step, ensure_ascii=False)}"] if question.step else []
    printable = ("".join(c if c.isprintable() else " " for c in line) for line in lines)
    return "".join(f"# {line}\n" for line in printable) + dump_yaml(data)


def save(result: ImportResult, path: Path) -> Path | None:
    """Returns the backup of the file that it replaced, if there was one."""
    if result.state is not None:
        return save_state(result.state, path)
    return write_file(path, outcome_text(result, as_json=path.suffix.lower() == ".json"))


def is_sheets(source: File) -> bool:
    """Whether a path that might name a state names a sheet, or a folder of them."""
    return Path(source).suffix.lower() in _SUFFIXES or (bool(os.fspath(source)) and os.path.isdir(source))  # noqa: PTH112


def sheet_files(sheets: Sequence[File]) -> list[File]:
    files: list[File] = []
    for each in sheets:
        inside: list[Path] = []
        with suppress(OSError, ValueError):
            # Spreadsheet programs keep lock files beside an open workbook.
            inside = sorted(p for p in Path(each).iterdir() if p.suffix.lower() in _SUFFIXES and p.name[0] not in ".~")
        files += inside if inside and each else [each]
    if not files:
        raise InputError("name the sheets to import: CSV or TSV files, a workbook, or a folder of them")
    return files


def read_sheets(files: Sequence[File]) -> list[Grid]:
    grids: list[Grid] = []
    problems: list[Problem] = []
    for file in files:
        try:
            grids += read_grids(os.fspath(file))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return grids


def mapped(grids: Sequence[Grid], mapping: Mapping[str, str]) -> list[Grid]:
    return [replace(grid, words=Words(mapping, grid.name)) for grid in grids]


def check_mapping(mapping: Mapping[str, str], tables: dict[str, Table]) -> None:
    """Refuse a line that names a table or a column which the game does not have."""
    problems = []
    columns = [column.name for table in tables.values() for _, column in table.headers.values()]
    for key, meant in mapping.items():
        kind = key.lower().partition(" ")[0]
        if kind == "sheet" and meant != IGNORE and all(fold(meant) not in table.names for table in tables.values()):
            problems.append(f"`{key}`: there is no table {shown(meant)}. Expected one of {', '.join(tables)}")
        elif kind == "column" and meant != IGNORE and not any(table.column(meant) for table in tables.values()):
            problems.append(f"`{key}`: there is no column {shown(meant)}.{suggestion(meant, columns)}")
        elif kind == "grid" and not any(table.grid_column(meant) for table in tables.values()):
            problems.append(f"`{key}`: no list with two keys has a column {shown(meant)}")
    if problems:
        raise InputError(*(Problem(message, place="mapping") for message in problems))


def _table(name: str, tables: dict[str, Table], kind: str) -> Table:
    for table in tables.values():
        if fold(name) in table.names:
            return table
    hint = suggestion(name, tables) or f" Expected one of {', '.join(tables)}."
    raise InputError(f"there is no {kind} {shown(name)}.{hint}")


def _header(grid: Grid, tables: dict[str, Table], chosen: str | None, names: Names) -> Header | None:
    """None for a sheet of a workbook that is about something else, and for one that is set aside."""
    if _is_set_aside(grid):
        return None
    chosen = grid.words.of_sheet("sheet") or chosen
    named = _table(chosen, tables, "table") if chosen else named_table(grid.name, tables.values())
    header = find_header(grid, [named] if named else tables.values())
    if header is None and named and not chosen and named.name == FACTS:
        named, header = None, find_header(grid, tables.values())  # `game.csv` may be about anything
    if not header or not header.table.fact:
        lists = [named] if named and (chosen or named.fact) else tables.values()
        wide = find_grid(grid, lists, names, named=bool(named and named.fact))
        header = wide if wide and (not header or len(wide.columns) > len(header.columns)) else header
    if header or (grid.tab is not None and not grid.words.of_sheet("sheet") and (chosen or not (named and grid.cells))):
        return header
    wanted = [named] if named else list(tables.values())
    keys = "; ".join(f"{table.name} needs {' and '.join(key.name for key in table.keys)}" for table in wanted)
    message = f"no header in the first {HEADER_WITHIN} filled rows. It names at least two known columns: {keys}"
    way_out = "" if grid.tab is None else ". To leave the sheet out, put # in front of its name"
    raise InputError(grid.problem(". ".join(filter(None, [message + way_out, lines_to_write(grid, wanted)]))))


def likeliest_game(grids: Sequence[Grid], table: str | None) -> str:
    """The game that the sheets name, or else the one that knows most of their columns."""
    scores, problems = dict.fromkeys(games(), 0), list[Problem]()
    for game in scores:
        rulebook = load_rulebook(game)
        tables, facts = tables_of(rulebook), set(map(fold, rulebook.layout.root.fields))
        for grid in grids:
            try:
                header = _header(grid, tables, table, Names(rulebook.vocabularies))
                for row in grid.rows(header.delimiter) if header and header.table.name == FACTS else ():
                    if {"game", game} <= {text.lower() for text in row.cells.values()}:
                        return game
                    scores[game] += any(fold(text.partition(".")[0]) in facts for text in row.cells.values())
            except InputError as error:
                problems += error.problems
                continue
            scores[game] += len(header.columns) if header else 0
    best = [game for game, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 and scores[best[0]]:
        raise InputError(f"these sheets would fit {' or '.join(best)}: give --game")
    if not scores[best[0]] and problems:
        raise InputError(*dict.fromkeys(problems))
    return best[0]


def _is_set_aside(grid: Grid) -> bool:
    return grid.hidden or (grid.tab or "").startswith("#") or _is_ignored(grid) or _is_remainder(grid)


def _is_ignored(grid: Grid) -> bool:
    return grid.words.of_sheet("sheet") == IGNORE


def _is_remainder(grid: Grid) -> bool:
    return delimiter_of_remainder(grid) is not None


def _gather(grids: Sequence[Grid], tables: dict[str, Table], chosen: str | None, gathering: Gathering) -> None:
    found = []
    for grid in grids:
        try:
            header = _header(grid, tables, chosen, gathering.position.names)
        except InputError as error:
            gathering.complain(error.problems[0])
            continue
        if header and header.rival:
            message = f"this could be {header.table.name} or {header.rival.name}: name the sheet so, or give --table"
            message += f", or write in a mapping {line('sheet', grid.words.name, None, header.table.name)}"
            gathering.complain(grid.problem(message, header.row.number))
        elif header:
            found.append((grid, header))
        elif not _is_remainder(grid):
            reason = "hidden, or marked with #" if _is_set_aside(grid) else "no header that this game knows"
            gathering.leave_out(grid, "the whole sheet", "the mapping ignores it" if _is_ignored(grid) else reason)
    if not found and not gathering.problems:
        raise InputError(f"no sheet has a header that this game knows. Its sheets are {', '.join(tables)}")
    # The order of the files must not matter, and a thing's own sheet spells its name.
    order = [*list(tables)[1:], FACTS]
    for grid, header in sorted(found, key=lambda pair: order.index(pair[1].table.name)):
        gathering.add(grid, header, tables.values())


def import_grids(
    rulebook: Rulebook,
    grids: Sequence[Grid],
    state: Document | None,
    *,
    turn: int | None,
    partial: list[str],
    table: str | None,
    packs: tuple[str, ...],
    mapping: Mapping[str, str],
    judged: bool = True,
) -> ImportResult:
    """Unless it is `judged`, a new state may be an impossible one."""
    tables = tables_of(rulebook)
    check_mapping(mapping, tables)
    grids = mapped(grids, mapping)
    before = Position(rulebook) if state is None else read_state(state, rulebook)[0]
    gathering = Gathering(before, updating=state is not None)
    _gather(grids, tables, table, gathering)
    lists = {name: each for name, each in tables.items() if each.fact}
    incomplete = {_table(name, lists, "list") for name in partial}
    for name, origin in gathering.partial:
        try:
            incomplete.add(_table(name, lists, "list"))
        except InputError as error:
            gathering.complain(origin.problem(str(error)))
    if turn is not None and str(gathering.data.setdefault("turn", turn)) != str(turn):
        gathering.complain(Problem(f"the turn is given as {turn}, and the sheet says {gathering.data['turn']}"))
    name = ", ".join(dict.fromkeys(grid.file for grid in grids))
    try:
        if state is None:
            outcome = _new_state(gathering, incomplete, name, packs, grids, judged=judged)
        else:
            outcome = _update(gathering, incomplete, name, state, before)
    except InputError as error:
        raise InputError(*list(dict.fromkeys([*gathering.problems, *error.problems]))[:MAX_PROBLEMS]) from None
    if gathering.problems:
        raise InputError(*gathering.problems)
    brought = gathering.position.names.brought
    new = {kind: tuple(sorted(set(n.values()) - {*before.names.brought[kind].values()})) for kind, n in brought.items()}
    whole = {each.name: each in incomplete for each, filled in gathering.lists.items() if filled}
    return ImportResult(
        game=rulebook.game,
        read=tuple(each.model_copy(update={"partial": whole.get(each.table)}) for each in gathering.read),
        left_out=tuple(gathering.left_out),
        new_names={kind: names for kind, names in new.items() if names},
        warnings=tuple(dict.fromkeys(gathering.warnings)),
        mapping=overlaid(mapping, gathering.mapping),
        **outcome,
    )


def _new_state(
    gathering: Gathering, partial: set[Table], name: str, packs: tuple[str, ...], grids: Sequence[Grid], *, judged: bool
) -> dict[str, Any]:
    rulebook = gathering.position.rulebook
    for table, filled in gathering.lists.items():
        if filled:
            gathering.close_list(table, partial=table in partial)
        elif table.fact and table.fact.default is None:
            message = f"The sheet of {table.name} has no rows, so they are unknown. If there are none, write `none`."
            gathering.warn(message)
    if rulebook.events and "events" not in gathering.data:
        gathering.warn("No sheet gives the event record, so no event counts as played.")
    if "turn" not in gathering.data and (turn := _turn_in_a_title(gathering, grids)):
        gathering.warn(f"The state has no turn. If the one in the title is the present one, give --turn {turn}.")
    gathering.data["game"] = rulebook.game
    document: Document = gathering.document(name)
    position, warnings = read_state(document, rulebook)
    for grid in filter(_is_remainder, grids):
        data = write_state(position)
        for path in restore(grid, data):
            gathering.warn(f"The sheets have changed at {path}, so what {grid.source} says of it is left out.")
        document = load_document(data, grid.source)
        position = read_state(document, rulebook)[0]
    if judged and not gathering.problems:
        open_state(document, rulebook=rulebook)  # refuses an impossible position
    gathering.warn(*warnings)
    gathering.position.names, position.packs = position.names, packs
    return {"verdict": "legal", "state": State(**write_state(position))}


def _turn_in_a_title(gathering: Gathering, grids: Sequence[Grid]) -> str | None:
    headers = {each.source: each.header_row for each in gathering.read}
    tops = ((grid, row) for grid in grids for rows in grid.tops().values() for row in rows)
    titles = [text for grid, row in tops if row.number < headers.get(grid.source, 0) for text in row.cells.values()]
    found = re.search(r"\bturn ([0-9]{1,3})\b", " ".join(titles), re.IGNORECASE)
    return found[1] if found else None


def _update(gathering: Gathering, partial: set[Table], name: str, state: Document, before: Position) -> dict[str, Any]:
    position = before.copy()
    position.names = before.names.copy()
    stated = Statements(gathering.document(name), position, piece=True)
    stated.read(gathering.data)
    if stated.problems or gathering.problems:
        raise InputError(*stated.problems)
    gathering.position.names = position.names
    update = Update(stated, gathering, partial)
    gathering.warn(*stated.warnings())
    gathering.warnings += update.warnings
    turn = Turn(steps=tuple(update.steps))
    referee = open_state(state, rulebook=before.rulebook)
    start = referee.position
    try:
        play_turn(referee, open_turn(turn, start))
    except InputError as error:
        problems = [Problem(problem.message, name) for problem in error.problems]
        if not update.questions:
            raise InputError(*problems) from None
        # The answers may be just what the steps lack.
        gathering.warn(*(f"Until the questions are answered, {problem.message}." for problem in problems))
    referee.warn_of_faulty_steps()
    gathering.warnings += referee.result().warnings
    return {
        "verdict": "undecided" if update.questions and referee.verdict == "legal" else referee.verdict,
        "turn": turn,
        "questions": tuple(update.questions),
        "changes": net_changes(start, referee.position),
    }
