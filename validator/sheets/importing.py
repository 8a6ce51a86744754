"""`import`: a state from sheets, or the steps that bring a state up to date with them."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from validator.core.errors import InputError, Problem
from validator.core.results import Caution, State, Turn
from validator.core.spelling import fold, suggestion
from validator.files.atomic import write_file
from validator.files.documents import Document, dump_yaml
from validator.rulebook.rulebook import Rulebook, games, load_rulebook
from validator.sheets.gathering import Gathering
from validator.sheets.grids import HEADER_WITHIN, Grid, read_grids
from validator.sheets.headers import Header, find_header, named_table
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


def _table(name: str, tables: dict[str, Table], kind: str) -> Table:
    for table in tables.values():
        if fold(name) in table.names:
            return table
    hint = suggestion(name, tables) or f" Expected one of {', '.join(tables)}."
    raise InputError(f"there is no {kind} {shown(name)}.{hint}")


def _header(grid: Grid, tables: dict[str, Table], chosen: str | None) -> Header | None:
    """None for a sheet of a workbook that is about something else."""
    named = _table(chosen, tables, "table") if chosen else named_table(grid.name, tables.values())
    header = find_header(grid, [named] if named else tables.values())
    if header is None and named and not chosen and named.name == FACTS:
        named, header = None, find_header(grid, tables.values())  # `game.csv` may be about anything
    if header or (grid.tab is not None and (chosen or not (named and grid.cells))):
        return header
    wanted = [named] if named else tables.values()
    keys = "; ".join(f"{table.name} needs {' and '.join(key.name for key in table.keys)}" for table in wanted)
    message = f"no header in the first {HEADER_WITHIN} filled rows. It names at least two known columns: {keys}"
    way_out = "" if grid.tab is None else ". To leave the sheet out, put # in front of its name"
    raise InputError(grid.problem(message + way_out))


def likeliest_game(grids: Sequence[Grid], table: str | None) -> str:
    """The game that the sheets name, or else the one that knows most of their columns."""
    scores, problems = dict.fromkeys(games(), 0), list[Problem]()
    for game in scores:
        tables, facts = tables_of(load_rulebook(game)), set(map(fold, load_rulebook(game).layout.root.fields))
        for grid in grids:
            try:
                header = None if _is_set_aside(grid) else _header(grid, tables, table)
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
    return grid.hidden or (grid.tab or "").startswith("#")


def _gather(grids: Sequence[Grid], tables: dict[str, Table], chosen: str | None, gathering: Gathering) -> None:
    found = []
    for grid in grids:
        try:
            header = None if _is_set_aside(grid) else _header(grid, tables, chosen)
        except InputError as error:
            gathering.complain(error.problems[0])
            continue
        if header and header.rival:
            message = f"this could be {header.table.name} or {header.rival.name}: name the sheet so, or give --table"
            gathering.complain(grid.problem(message, header.row.number))
        elif header:
            found.append((grid, header))
        else:
            reason = "hidden, or marked with #" if _is_set_aside(grid) else "no header that this game knows"
            gathering.leave_out(grid, "the whole sheet", reason)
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
) -> ImportResult:
    tables = tables_of(rulebook)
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
            outcome = _new_state(gathering, incomplete, name, packs)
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
        **outcome,
    )


def _new_state(gathering: Gathering, partial: set[Table], name: str, packs: tuple[str, ...]) -> dict[str, Any]:
    rulebook = gathering.position.rulebook
    for table, filled in gathering.lists.items():
        if filled:
            gathering.close_list(table, partial=table in partial)
        elif table.fact and table.fact.default is None:
            message = f"The sheet of {table.name} has no rows, so they are unknown. If there are none, write `none`."
            gathering.warnings.append(Caution(message=message))
    if rulebook.events and "events" not in gathering.data:
        gathering.warnings.append(Caution(message="No sheet gives the event record, so no event counts as played."))
    gathering.data["game"] = rulebook.game
    document = gathering.document(name)
    position, warnings = read_state(document, rulebook)
    if not gathering.problems:
        open_state(document, rulebook=rulebook)  # refuses an impossible position
    gathering.warnings += [Caution(message=warning) for warning in warnings]
    gathering.position.names, position.packs = position.names, packs
    return {"verdict": "legal", "state": State(**write_state(position))}


def _update(gathering: Gathering, partial: set[Table], name: str, state: Document, before: Position) -> dict[str, Any]:
    position = before.copy()
    position.names = before.names.copy()
    stated = Statements(gathering.document(name), position, piece=True)
    stated.read(gathering.data)
    if stated.problems or gathering.problems:
        raise InputError(*stated.problems)
    gathering.position.names = position.names
    update = Update(stated, gathering, partial)
    gathering.warnings += [*(Caution(message=warning) for warning in stated.warnings()), *update.warnings]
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
        told = [f"Until the questions are answered, {problem.message}." for problem in problems]
        gathering.warnings += [Caution(message=message) for message in told]
    referee.warn_of_faulty_steps()
    gathering.warnings += referee.result().warnings
    return {
        "verdict": "undecided" if update.questions and referee.verdict == "legal" else referee.verdict,
        "turn": turn,
        "questions": tuple(update.questions),
        "changes": net_changes(start, referee.position),
    }
