"""The difference between sheets and a state, as a game master's steps and as questions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from validator.core.results import Caution
from validator.logic.terms import ANY, FALSE, NONE, TRUE, Key
from validator.rulebook.declarations import RECORD, Fact
from validator.sheets.cells import write
from validator.sheets.gathering import Gathering
from validator.sheets.results import Question
from validator.sheets.tables import Table
from validator.state.cells import UNKNOWN, Cell, Unknown, alternatives
from validator.state.paths import cell_path, descend, inverse_segments, key_text, path_of, segments
from validator.state.sheet_places import collection, only_mirrored, plain
from validator.state.statements import Statements
from validator.state.values import EVERY, write_value
from validator.state.wording import Wording, sentence
from validator.state.writing import write_cell, write_row_key

Data = dict[str, Any]


class Update:
    """A row that has a step of its own is reported by it. All else goes into one `set`, so that it changes at once."""

    def __init__(self, stated: Statements, gathering: Gathering, partial: set[Table]) -> None:
        self.steps: list[Data] = []
        self.questions: list[Question] = []
        self.warnings: list[Caution] = []
        self._position = stated.position
        self._wording = Wording(self._position)
        self._cells: dict[Fact, dict[Key, Cell]] = defaultdict(dict)
        for (fact, key), cell in stated.cells.items():
            self._cells[fact][key] = cell
        self._piece: Data = {}
        self._rows: dict[tuple[Fact, Key], Data] = {}
        self._partial_paths: list[str] = []
        self._whole: set[Fact] = set()  # lists whose sheet has all their rows
        self._reported: set[Fact] = set()  # lists that a step has changed
        for table, filled in gathering.lists.items():
            self._compare_list(table, whole=table not in partial, filled=filled)
        for fact, cells in self._cells.items():
            if fact.shape == "value":
                self._compare_values(fact, cells)
            elif fact.shape != "table":
                self._compare_collections(fact, cells)
        self._compare_inverses(stated)
        self._ask_about_blanks(gathering)
        if self._piece:
            lists = {"partial": sorted(self._partial_paths)} if self._partial_paths else {}
            self.steps.append({"do": "set", "facts": {**self._piece, **lists}})

    def _ask(self, path: str, message: str, step: Data | None = None) -> None:
        if all(question.fact != path for question in self.questions):
            self.questions.append(Question(fact=path, message=sentence(message), step=step))

    def _warn(self, message: str, clause: str | None = None) -> None:
        self.warnings.append(Caution(message=sentence(message), clause=clause))

    def _old_rows(self, fact: Fact) -> list[Key]:
        return [key for key, cell in self._position.stored(fact.name).items() if cell != FALSE and ANY not in key]

    def _compare_list(self, table: Table, *, whole: bool, filled: bool) -> None:
        fact, position = table.fact, self._position
        assert fact
        old = self._old_rows(fact)
        if table.hints.get("either_order"):
            self._turn_round(fact, set(old))
        rows = {key: None for key in self._cells[fact] if ANY not in key}
        new = [key for key in rows if position.get(fact, key) != TRUE]
        vanished = [key for key in old if key not in rows and whole]
        self._whole |= {fact} if whole and filled else set()
        if "new_row" in table.hints:
            new = [key for key in new if not self._report_new(table, key)]
        for key in vanished:
            self._vanish(table, key, filled)
        for key in new:
            self._row(fact, key)
        if fact in self._whole and isinstance(position.get(fact, fact.everything()), Unknown):
            if old or fact in self._reported:
                self._warn(f"the state's list of {table.name} may lack entries, and stays so")
            else:
                path = [part if isinstance(part, str) else EVERY for part in fact.path]
                descend(self._piece, path[:-1]).setdefault(path[-1], [])

    def _turn_round(self, table: Fact, old: set[Key]) -> None:
        """Take a row that the state has with its sides swapped for that row."""
        width, rows = len(table.keys), self._cells[table]
        swapped = {key for key in rows if key not in old and key[::-1] in old}
        for fact, cells in self._cells.items():
            for key in [key for key in cells if table in (fact, fact.row) and key[:width] in swapped]:
                cells[(*key[:width][::-1], *key[width:])] = cells.pop(key)

    def _step(self, table: Table, kind: str, key: Key) -> Data:
        """The hinted step, with `{column}` filled in from the row. A field that it takes needs no `set`."""
        values = {c.name: write_value(part, c.type, self._position) for c, part in zip(table.keys, key, strict=True)}
        template = table.hints[kind]["step"]
        for column in table.columns:
            cells = self._cells[column.node.fact]
            if f"{{{column.name}}}" in template.values() and not isinstance(cells.get(key, UNKNOWN), Unknown):
                cell = cells.pop(key)
                values |= {} if cell == NONE else {column.name: write_cell(column.node.fact, cell, self._position)}

        def filled(part: Any) -> Any:
            if isinstance(part, list):
                return [filled(each) for each in part]
            return values.get(part[1:-1]) if part.startswith("{") else part

        return {slot: filled(part) for slot, part in template.items() if filled(part) is not None}

    def _report(self, table: Table, key: Key, step: Data, now: bool) -> None:
        assert table.fact
        self.steps.append(step)
        self._reported.add(table.fact)
        self._warn_if_undone(table, key, now)

    def _warn_if_undone(self, table: Table, key: Key, now: bool) -> None:
        """`set` warns of this by itself. Other steps and questions do not."""
        assert table.fact
        for each in (key, key[::-1]) if table.hints.get("either_order") else (key,):
            path = cell_path(table.fact, each, self._position)
            if (last := self._position.changed_by.get(path)) and (change := last.undone_by(now)):
                when = self._wording.turn(change.turn)
                self._warn(f"the sheet has {path} as it was before {change.clause} changed it in {when}", change.clause)

    def _report_new(self, table: Table, key: Key) -> bool:
        assert table.fact
        if self._position.get(table.fact, key) == FALSE:
            self._report(table, key, self._step(table, "new_row", key), now=True)
            return True
        label, verb = self._wording.label(table.fact, key), table.hints["new_row"]["step"]["do"]
        self._warn(f"the state did not know whether {label}, so that is only stated. If it is new, use {verb}")
        return False

    def _vanish(self, table: Table, key: Key, filled: bool) -> None:
        fact, hint = table.fact, table.hints.get("vanished_row", {})
        assert fact
        path, label = cell_path(fact, key, self._position), self._wording.label(fact, key)
        step = self._step(table, "vanished_row", key) if hint else None
        if "ask" in hint:
            self._ask(path, f"the state says that {label}, and the sheet no longer does. {hint['ask']}", step)
            self._warn_if_undone(table, key, now=False)
        elif not filled:
            self._ask(path, f"the state says that {label}, and the sheet is empty. If there are none, write `none`")
        elif step and self._position.get(fact, key) == TRUE:
            self._report(table, key, step, now=False)
        else:
            self._row(fact, key)["exists"] = False

    def _row(self, table: Fact, key: Key) -> Data:
        if (table, key) not in self._rows:
            position, outer = self._position, key[: table.outer_keys]
            *parents, last = segments(table, key, position)
            home = descend(self._piece, parents)
            if last not in home:
                all_there_is = table in self._whole or position.get(table, table.everything(outer)) == FALSE
                others = table in self._reported or any(old[: len(outer)] == outer for old in self._old_rows(table))
                self._partial_paths += [path_of(table, key, position)] if others or not all_there_is else []
            row = self._rows[table, key] = write_row_key(table, key, position)
            home.setdefault(last, []).append(row)
        return self._rows[table, key]

    def _state(self, fact: Fact, key: Key, value: Any) -> None:
        home = self._row(fact.row, key[: len(fact.row.keys)]) if fact.row else self._piece
        *parents, last = segments(fact, key, self._position)
        descend(home, parents)[last] = value

    def _differs(self, fact: Fact, key: Key, cell: Cell) -> bool:
        """A value that only says less than the state is no news, unless it is `unknown` for a known one."""
        old = self._position.get(fact, key)
        if not isinstance(cell, Unknown):
            return cell != old
        if cell.options is None:
            return not isinstance(old, Unknown)
        return not set(alternatives(old) or [ANY]) <= set(cell.options)

    def _is_the_record(self, fact: Fact, key: Key, cell: Cell) -> bool:
        """The clock and the event record move by steps alone. A sheet may only fill in what is unknown."""
        position = self._position
        if (fact.row or fact).path[0] not in RECORD or fact.type.kind == "data":
            return False
        old, path = position.get(fact, key), path_of(fact, key, position)
        event = (fact.event or key[0]) if fact.path[0] == "events" else None
        asked = any(question.fact == f"events.{event}" for question in self.questions)
        if isinstance(old, Unknown) and not asked:
            return False
        told = f"{path} is {plain(fact, old, position)} in the state and {plain(fact, cell, position)} in the sheet"
        if event is None:
            self._warn(f"{told}. Only steps move the clock. Is the sheet up to date?")
        else:
            self._ask(f"events.{event}", f"{told}. Play the event's steps, or correct the record with `set`")
        return True

    def _compare_values(self, fact: Fact, cells: Mapping[Key, Cell]) -> None:
        for key, cell in cells.items():
            if self._differs(fact, key, cell) and not self._is_the_record(fact, key, cell):
                self._state(fact, key, write_cell(fact, cell, self._position))

    def _compare_collections(self, fact: Fact, cells: Mapping[Key, Cell]) -> None:
        position = self._position
        groups: dict[Key, dict[Key, Cell]] = defaultdict(dict)
        for key, cell in cells.items():
            groups[key[:-1]][key] = cell
        changed = {
            key[:-1]
            for key in {*cells, *position.stored(fact.name)}
            if key[:-1] in groups and self._differs(fact, key, cells.get(key, cells[(*key[:-1], ANY)]))
        }
        for outer, members in groups.items():
            rest = members[(*outer, ANY)]
            if outer not in changed or self._is_the_record(fact, (*outer, ANY), rest):
                continue
            named = {
                key_text(key[-1], fact.keys[-1].type, position): write_cell(fact, cell, position)
                for key, cell in sorted(members.items(), key=lambda item: str(item[0]))
                if key[-1] != ANY or cell != fact.absent
            }
            value = named if fact.shape == "map" else list(named)
            self._state(fact, outer, "unknown" if named == {EVERY: "unknown"} else value)

    def _compare_inverses(self, stated: Statements) -> None:
        position = self._position
        for (fact, value), (_, members) in stated.complete.items():
            old = {key[0] for key, cell in position.stored(fact.name).items() if cell == value}
            if old != members or (fact.name, value) not in position.complete:
                *parents, last = inverse_segments(fact, value)
                descend(self._piece, parents)[last] = sorted(map(str, members))

    def _ask_about_blanks(self, gathering: Gathering) -> None:
        """People remove a marker by emptying its cell, and also leave cells empty that they do not keep up."""
        position = self._position
        for held, key, origin in gathering.blanks:
            fact = held.fact
            if fact.type.kind == "data" or (fact.row or fact).path[0] in RECORD or fact.default is None:
                continue
            if fact.shape == "value":
                old, gone = (plain(fact, cell, position) for cell in (position.get(fact, key), fact.default))
            else:
                old, gone = collection(fact, key, position) or "none", "none"
            if old not in (gone, "unknown") and not only_mirrored(fact, key, position):
                path = path_of(fact, fact.everything(key), position)
                message = f"the cell in {origin} is empty, and the state has {write(old)} for {path}. "
                step = {"do": "set", "fact": path, "value": {} if fact.shape == "map" else gone}
                self._ask(path, f"{message}If that has ended, write `{write(gone)}`", step)
