"""From the rows of sheets to the data of a state, in which each value remembers its cell."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from typing import Any, NamedTuple

from validator.core.errors import InputError, Problem
from validator.core.results import Caution
from validator.core.spelling import fold
from validator.files.documents import Document
from validator.files.memory import first_fault
from validator.files.tree import excerpt
from validator.logic.terms import TRUE, Key, Term
from validator.rulebook.layout import Held, Inverse, Record
from validator.rulebook.names import slips_from
from validator.sheets.cells import CellReader, is_blank, is_comment, is_total, unguarded
from validator.sheets.grids import Grid, Row
from validator.sheets.headers import Header, heads_another, misspelt, own_lines
from validator.sheets.mapping import IGNORE, line
from validator.sheets.meanings import Meanings, line_for
from validator.sheets.results import LeftOut, SheetRead
from validator.sheets.tables import Column, KeyColumn, Table, ValueColumn
from validator.state.paths import descend, key_text, resolve
from validator.state.position import Position
from validator.state.sheet_places import FACTS
from validator.state.statements import MAX_PAIRS_IN_A_ROW, MAX_PROBLEMS, Where
from validator.state.values import EVERY, BadValueError, is_word, read_value, shown, write_value
from validator.state.writing import write_cell

MAX_ROWS = 5_000  # in one import; a row that stands for several counts for each
_MOST_ROWS_NAMED = 10
_CODE = re.compile(r"#[0-9a-fA-F]+")


class Origin(NamedTuple):
    grid: Grid
    row: int | None = None
    column: str | None = None
    cell: tuple[str, Column] | None = None

    def problem(self, message: str) -> Problem:
        if self.cell and shown(self.cell[0]) in message and (mend := line_for(*self.cell)):
            message = f"{message}{'.' * (message[-1] not in '.?')} To say what it means, write in a mapping {mend}"
        return self.grid.problem(message, self.row, self.column)

    def __str__(self) -> str:
        return f"{self.grid.source}, row {self.row}" + (f", column {self.column}" if self.column else "")


@dataclass(frozen=True)
class SheetDocument(Document):
    origins: Mapping[Where, Origin] = field(default_factory=dict)

    def problem(self, path: Where, message: str) -> Problem:
        for length in range(len(path), 0, -1):
            if origin := self.origins.get(path[:length]):
                return origin.problem(message)
        return super().problem(path, message)


class Gathering:
    """`position` is the state that is being updated, or an empty one."""

    def __init__(self, position: Position, *, updating: bool) -> None:
        self.position = position.copy()
        self.position.names = position.names.copy()
        self.data: dict[str, Any] = {}
        self.read: list[SheetRead] = []
        self.left_out: list[LeftOut] = []
        self.warnings: list[Caution] = []
        self.problems: list[Problem] = []
        self.partial: list[tuple[str, Origin]] = []
        self.lists: dict[Table, bool] = {}  # those that have a sheet, and whether it says anything
        self.blanks: list[tuple[Held, Key, Origin]] = []  # the empty cells of markers
        self.mapping: dict[str, str] = {}  # the lines that describe the sheets that were read
        self._updating = updating
        self._origins: dict[Where, Origin] = {}
        self._rows = 0

    def document(self, name: str) -> SheetDocument:
        document = SheetDocument(self.data, name, origins=self._origins)
        if fault := first_fault(self.data):
            raise InputError(*self.problems, document.problem(*fault))
        return document

    def complain(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MAX_PROBLEMS:
            raise InputError(*self.problems)

    @contextmanager
    def _at(self, origin: Origin) -> Iterator[None]:
        try:
            yield
        except BadValueError as error:
            self.complain(origin.problem(str(error)))

    def warn(self, *messages: str) -> None:
        self.warnings += [Caution(message=message) for message in messages]

    def leave_out(self, grid: Grid, what: str, reason: str) -> None:
        self.left_out.append(LeftOut(source=grid.source, what=what, reason=reason))

    def add(self, grid: Grid, header: Header, tables: Collection[Table]) -> None:
        table, rows = header.table, grid.rows(header.delimiter)
        body = [row for row in rows if row.number > header.row.number]
        self._count(len(body), grid)
        skipped = {"above the header": [row.number for row in rows if row.number < header.row.number]}
        header = self._without_remarks(grid, header, body)
        self._check_columns(grid, header, body)
        cells, seen, count = CellReader(self.position.names, header.delimiter), dict[Key, int](), 0
        meanings = Meanings(header, grid.words)
        self.mapping |= own_lines(header, grid.words)
        if table.fact:
            self.lists.setdefault(table, False)
        for row in body:
            reason = self._reason_to_skip(header, row, meanings)
            if not reason and (other := heads_another(row, header, tables)):
                message = f"a table of {other.name} starts here, but a sheet holds one table: move it to its own"
                self.complain(grid.problem(message, row.number))
                break
            if not reason:
                with self._at(Origin(grid, row.number)):
                    if header.row.width and max(row.cells) >= header.row.width:
                        raise BadValueError(f"more cells than the header: quote any that holds {header.delimiter!r}")
                    if table.name == FACTS:
                        reason = self._fact(grid, header, row, cells)
                    elif header.across:
                        self._grid_row(grid, header, row, cells, meanings, seen)
                    else:
                        self._row(grid, header, row, cells, meanings, seen)
            for at in () if reason else header.columns.keys() & row.merged:
                place = Origin(grid, row.number, header.label(at))
                self.warn(f"The cell in {place} counts as empty: a value that is merged across is read only once.")
            if reason:
                skipped.setdefault(reason, []).append(row.number)
            count += not reason
        for reason, numbers in skipped.items():
            if numbers:
                more = f" and {len(numbers) - _MOST_ROWS_NAMED} more" if len(numbers) > _MOST_ROWS_NAMED else ""
                listed = ", ".join(map(str, numbers[:_MOST_ROWS_NAMED]))
                self.leave_out(grid, f"row{'s' * (len(numbers) > 1)} {listed}{more}", reason)
        read = [*header.columns.values(), *([header.top_key] if header.across else [])]
        names = tuple(dict.fromkeys(column.name for column in read))
        self.read.append(
            SheetRead(source=grid.source, table=table.name, header_row=header.row.number, rows=count, columns=names)
        )

    def _count(self, rows: int, grid: Grid) -> None:
        self._rows += rows
        if self._rows > MAX_ROWS:
            raise InputError(grid.problem(f"too many rows: the limit is {MAX_ROWS:,} in one import"))

    def _without_remarks(self, grid: Grid, header: Header, body: list[Row]) -> Header:
        """A grid's column with no known name above it and no figure in it is an extra column like any other."""
        remarks = {
            at
            for at, name in header.across.items()
            if not self._is_known(header.top_key, name)
            and not grid.words.value(unguarded(header.row.cells[at]), [header.top_key.name])
            and not any(re.fullmatch(r"[-+\d.,? ]*[\d?]", row.cells.get(at, "")) for row in body)
        }
        columns = {at: column for at, column in header.columns.items() if at not in remarks}
        across = {at: name for at, name in header.across.items() if at in columns}
        return replace(header, columns=columns, across=across) if across else header

    def _check_columns(self, grid: Grid, header: Header, body: list[Row]) -> None:
        for first, second in header.repeated:
            message = f"this is the same column as {header.label(first)}"
            self.complain(grid.problem(message, header.row.number, header.label(second)))
        unread = sorted({at for row in (header.row, *body) for at in row.cells} - header.columns.keys())
        for at, meant in misspelt(header, grid.words).items():
            message = f"unknown column. Did you mean {meant}? If not, put # in front of its name"
            message += f". Or write in a mapping {line('column', header.row.cells[at], grid.words.name, meant)}"
            self.complain(grid.problem(message, header.row.number, header.label(at)))
        for at in unread:
            text = unguarded(header.row.cells.get(at, ""))
            reason = f"{header.table.name} has no such column" if text else "it has no header"
            if (said := grid.words.about("column", text)) == IGNORE:
                reason = "the mapping ignores it"
            elif said and grid.words.here("column", text) and not header.table.column(said):
                message = f"the mapping says that this is {shown(said)}, but {reason}"
                self.complain(grid.problem(message, header.row.number, header.label(at)))
            self.leave_out(grid, f"column {header.label(at)}", reason)
            if text and not said and not is_comment(text) and self._names_players(at, body):
                mends = " or ".join(line("column", text, grid.words.name, meant) for meant in ("COLUMN", IGNORE))
                place = f"{grid.source}, column {header.label(at)}"
                self.warn(f"In {place} is not read, though it may matter. Map it: {mends}.")
        for at, name in header.across.items():
            top, text = header.top_key, unguarded(header.row.cells[at])
            if not self._is_known(top, name) and not grid.words.value(text, [top.name]):
                mends = f"{line('value', text, top.name, 'NAME')} or {line('column', text, grid.words.name, IGNORE)}"
                message = f"no {top.type.name} of this name is known. In a mapping, write {mends}"
                self.complain(grid.problem(message, header.row.number, header.label(at)))
        if grid.opaque:
            message = (
                f"In {grid.file}, failed formulas and merged cells look empty. Save it as .xlsx to have them read."
            )
            self.warn(message)
        spread = {c.path[-2] for c in header.columns.values() if isinstance(c, ValueColumn) and c.member}
        for name in sorted(spread) if not self._updating else ():
            message = f"In {grid.source}, {name} that have no column count as 0"
            mend = f", and an empty cell as unknown. For 0, write in a mapping {line('blank', name, None, '0')}"
            message += "." if grid.words.about("blank", name) else f"{mend}."
            self.warn(message)

    def _names_players(self, at: int, body: list[Row]) -> bool:
        actor = KeyColumn("", self.position.rulebook.types[self.position.rulebook.actor])
        filled = [row.cells[at] for row in body if not is_blank(row.cells.get(at, ""))]
        return bool(filled) and all(self._is_known(actor, text) for text in filled)

    def _reason_to_skip(self, header: Header, row: Row, meanings: Meanings) -> str | None:
        table = header.table
        first = row.cells[min(row.cells)]
        filled = {at: row.cells[at] for at in header.columns if not is_blank(row.cells.get(at, ""))}
        # A column that is not read may hold numbers or colours: #12, #ff0000.
        if is_comment(first) and (min(row.cells) in header.columns or not _CODE.fullmatch(first)):
            return "a comment"
        if is_total(first) or any(is_total(text) for at, text in filled.items() if header.columns[at] in table.keys):
            return "a total"
        if all(fold(row.cells.get(at, "")) == fold(header.row.cells.get(at, "")) for at in header.columns):
            return "the header again"
        only_a_name = len(filled) == 1 and not table.fact and header.columns[min(filled)] is table.keys[0]
        only_a_name = only_a_name and not meanings.blanks
        # In an update, the empty cells of a known row may be markers that have gone.
        if not filled or (only_a_name and not (self._updating and self._is_known(table.keys[0], *filled.values()))):
            return "no value in the columns that were read"
        return None

    def _is_known(self, column: KeyColumn, text: str) -> bool:
        return column.type.kind == "name" and bool(self.position.names.find(column.type.name, unguarded(text)))

    def _key(self, column: KeyColumn, text: str, cells: CellReader) -> list[Term]:
        if is_blank(text) or text == "?":
            raise BadValueError(f"the row needs its {column.name}")
        items = cells.items(text, column.type) if column.many else [cells.single(text, column.type)]
        return [read_value(item, column.type, self.position, lambda *_: None) for item in items]

    def _grid_row(
        self, grid: Grid, header: Header, row: Row, cells: CellReader, meanings: Meanings, seen: dict[Key, int]
    ) -> None:
        """Each filled cell is a row of the list. An empty one, or 0, says that there is no such row."""
        self.lists[header.table] = True
        down = {at: column for at, column in header.columns.items() if at not in header.across}
        for at in header.across:
            text = meanings.of(row.cells.get(at, ""), header.columns[at])
            if not is_blank(text) and not re.fullmatch(r"0+([.,]0+)?|none", text.lower()):
                self._count(1, grid)
                columns = {**down, ~at: header.top_key, at: header.columns[at]}
                entry = row._replace(cells={**row.cells, ~at: header.row.cells[at]})
                self._row(grid, replace(header, columns=columns), entry, cells, meanings, seen)

    def _row(
        self, grid: Grid, header: Header, row: Row, cells: CellReader, meanings: Meanings, seen: dict[Key, int]
    ) -> None:
        table = header.table
        typed = {column: row.cells.get(at, "") for at, column in header.columns.items()}
        if table.fact and {text.lower() for text in typed.values() if not is_blank(text)} == {"none"}:
            self.lists[table] = True
            return
        texts = {column: meanings.of(typed.get(column, ""), column) for column in (*typed, *meanings.blanks)}
        labels = {column: header.label(at) for at, column in header.columns.items()}
        origins = {c: Origin(grid, row.number, labels.get(c), (typed.get(c, ""), c)) for c in texts}
        parts: list[list[Term]] = []
        for key_column in table.keys:
            with self._at(origins[key_column]):
                parts.append(self._key(key_column, texts[key_column], cells))
        if len(parts) < len(table.keys):
            return
        if prod(map(len, parts)) > MAX_PAIRS_IN_A_ROW:
            raise BadValueError(f"one row may stand for {MAX_PAIRS_IN_A_ROW} pairs at most")
        keys = list(dict.fromkeys(product(*parts)))
        self._count(len(keys) - 1, grid)
        for key in keys:
            if seen.setdefault(key, row.number) != row.number:
                raise BadValueError(f"{' and '.join(map(str, key))} is already given in row {seen[key]}")
        entry, where = self._entry(table, parts, Origin(grid, row.number))
        values = [column for column in texts if isinstance(column, ValueColumn)]
        for column in values:
            if not is_blank(texts[column]):
                with self._at(origins[column]):
                    value = cells.value(texts[column], column.node, member=column.member)
                    self._put(entry, where, column.path, value, origins[column])
        if table.name == "events" and "since" in entry and "status" not in entry:
            self._tell_status(grid, header, entry, str(keys[0][0]))
        for column in values:
            if column.member:
                self._complete_map(entry, table, column, keys[0])
            elif is_blank(texts[column]) and isinstance(column.node, Held) and column.node.fact.default is not None:
                self.blanks += [(column.node, (*key, *column.keys), origins[column]) for key in keys]

    def _tell_status(self, grid: Grid, header: Header, entry: dict[str, Any], event: str) -> None:
        """`since` means that it runs. The turn in which it was played does not say so."""
        if "since" in map(fold, header.row.cells.values()):
            return
        if event in self.position.rulebook.events:
            mend = line("blank", "status", grid.words.name, "finished")
            raise BadValueError(f"is {event} running or finished? Say so in a column `status`, or in a mapping: {mend}")
        entry["status"] = "finished"
        self.warn(f"In {grid.source}, an event that has a turn and is not among the loaded rules counts as finished.")

    def _entry(self, table: Table, parts: list[list[Term]], origin: Origin) -> tuple[dict[str, Any], Where]:
        """The mapping that takes a row's values, and its path."""
        position = self.position
        path = [p if isinstance(p, str) else key_text(parts[p][0], table.keys[p].type, position) for p in table.path]
        if not table.fact:
            self._origins.setdefault(tuple(path), origin)
            return descend(self.data, path), tuple(path)
        self.lists[table] = True
        rows = descend(self.data, path[:-1]).setdefault(path[-1], [])
        entry = {}
        for column, terms in list(zip(table.keys, parts, strict=True))[table.fact.outer_keys :]:
            written = [write_value(term, column.type, position) for term in terms]
            entry[column.name] = written if column.many else written[0]
        self._origins[(*path, len(rows))] = origin
        rows.append(entry)
        return entry, (*path, len(rows) - 1)

    def _put(self, entry: dict[str, Any], where: Where, path: tuple[str, ...], value: Any, origin: Origin) -> None:
        first = self._origins.setdefault((*where, *path), origin)
        if descend(entry, path[:-1]).setdefault(path[-1], value) != value:
            raise BadValueError("this is already given another value" + (f" in {first}" if first != origin else ""))

    def _complete_map(self, entry: dict[str, Any], table: Table, column: ValueColumn, key: Key) -> None:
        """A map that is spread over columns: an empty cell is unknown, or in an update stays as it was."""
        fact, position, outer = column.node.fact, self.position, (*key, *column.keys[:-1])
        members = descend(entry, column.path[:-1])
        if self._updating and (not table.fact or position.get(table.fact, key) == TRUE):
            for old in {*(k for k in position.stored(fact.name) if k[:-1] == outer), fact.everything(outer)}:
                name = key_text(old[-1], fact.keys[-1].type, position)
                members.setdefault(name, write_cell(fact, position.get(fact, old), position))
        else:
            members.setdefault(column.path[-1], "unknown")

    def _fact(self, grid: Grid, header: Header, row: Row, cells: CellReader) -> str | None:
        """A row of the sheet of paths and values. Returns the reason if it is left out."""
        columns = {column.name: at for at, column in header.columns.items()}
        path, text = (row.cells.get(columns[name], "") for name in ("fact", "value"))
        origin, rulebook = Origin(grid, row.number, header.label(columns["value"])), self.position.rulebook
        start, fields = path.partition(".")[0][:100], rulebook.layout.root.fields
        if is_blank(text):
            return "no value in the columns that were read"
        if not path:
            raise BadValueError("the row needs its fact")
        if is_word(path, "game"):
            if not is_word(text, rulebook.game):
                raise BadValueError(f"the game is {rulebook.game}, and the sheet says {shown(text)}")
        elif is_word(path, "partial"):
            self.partial += [(name, origin) for name in cells.items(text, rulebook.types["text"])]
        elif is_word(start, "names"):
            names = cells.items(text, rulebook.types["text"])
            self._put(self.data, (), ("names", path.partition(".")[2]), names, origin)
        elif fold(start) in map(fold, fields) or slips_from(fold(start), map(fold, fields)):
            place = resolve(path, self.position)
            node, way = place.node, _way(place.wrap(None))
            if isinstance(node, Record) and way[0] == "events":
                node, way = node.fields["status"], (*way, "status")
            if place.rows_of or not isinstance(node, Held | Inverse) or node.fact.shape == "table":
                raise BadValueError(f"{excerpt(path)} does not fit in a cell: give it on a sheet of its own")
            with self._at(origin):
                self._put(self.data, (), way, cells.value(text, node), origin)
        else:
            return "not a fact of this game"
        return None

    def close_list(self, table: Table, *, partial: bool) -> None:
        """Say of a new state's list whether its rows are all there are."""
        assert table.fact
        path = [part if isinstance(part, str) else EVERY for part in table.path]
        if not partial:
            descend(self.data, path[:-1]).setdefault(path[-1], [])
            return
        found: list[Any] = [self.data]
        for part in path:
            found = [child for each in found for name, child in each.items() if part in (name, EVERY)]
        for rows in found:
            rows.append({**{column.name: EVERY for column in table.fact.columns}, "exists": "unknown"})


def _way(nested: object) -> tuple[str, ...]:
    """The keys that lead to the one value of nested mappings."""
    return next(((key, *_way(inner)) for key, inner in nested.items()), ()) if isinstance(nested, dict) else ()
