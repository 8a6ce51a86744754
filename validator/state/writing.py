"""From a position to a state file that reads back as the same position."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from validator.logic.terms import ANY, FALSE, TRUE, Key, Term, asp, key_order
from validator.rulebook.declarations import Fact
from validator.state.cells import UNKNOWN, Cell, Unknown, one_of
from validator.state.event_record import implied_played, implied_status
from validator.state.paths import descend, inverse_segments, key_text, path_of, segments
from validator.state.position import UNPLAYED, Entry, LastChange, Position
from validator.state.reading import FORMAT
from validator.state.values import EVERY, write_turn, write_value

Data = dict[str, Any]


def write_state(position: Position) -> Data:
    return _Writer(position).write()


def write_cell(fact: Fact, cell: Cell, position: Position) -> Any:
    """A cell by itself, without its link."""
    if not isinstance(cell, Unknown):
        return write_value(cell, fact.type, position)
    for word, meant in fact.type.groups.items():
        if cell == one_of(meant):
            return word
    options = [write_value(each, fact.type, position) for each in cell.options or ()]
    if not options and not cell.hinges:
        return "unknown"
    return {"one_of": options or "unknown", **({"hinges_on": list(cell.hinges)} if cell.hinges else {})}


def write_row_key(table: Fact, key: Key, position: Position) -> Data:
    row: Data = {}
    for at, column in enumerate(table.columns, table.outer_keys):
        value = write_value(key[at], table.keys[at].type, position)
        row[column.name] = [value] if column.many else value
    return row


class _Writer:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.facts = [fact for fact in position.rulebook.facts.values() if position.stored(fact.name)]
        self.partial: list[str] = []
        self.written: set[tuple[str, Term | None]] = set()
        # Links are numbered afresh, so that equal positions are written alike.
        linked = sorted(
            (fact.name, key_order(key), cell.link)
            for fact in self.facts
            for key, cell in position.stored(fact.name).items()
            if isinstance(cell, Unknown) and cell.link is not None
        )
        sizes = Counter(link for _, _, link in linked)
        self.links = {link: at for at, link in enumerate((k for k, n in sizes.items() if n > 1), 1)}

    def write(self) -> Data:
        position = self.position
        body: Data = {}
        for fact in self.facts:
            if not fact.row:
                self._fact(fact, position.stored(fact.name), body)
        self._inverses(body)
        self._shorten_events(body)
        clock: Data = {key: body.pop(key) for key in ("turn", "phase") if key in body}
        events = {"events": body.pop("events")} if "events" in body else {}
        stale = position.as_of != position.now
        optional = {
            "partial": sorted(self.partial),
            "names": self._names_left_over(),
            "as_of": write_turn(position.as_of, position) if stale else None,
            "restated": sorted(position.restated) if stale else None,
            "readings": dict(position.readings),
            "changed_by": {path: self._change(each) for path, each in sorted(position.changed_by.items())},
            "journal": [self._entry(entry) for entry in position.journal],
        }
        header = {"format": FORMAT, "game": position.rulebook.game}
        header |= {"rules": list(position.packs)} if position.packs else {}
        return {**header, **clock, **body, **events, **{k: v for k, v in optional.items() if v}}

    def _cell(self, fact: Fact, cell: Cell) -> Any:
        if isinstance(cell, Unknown) and cell.link not in self.links:
            cell = one_of([cell])
        values = (cell.options or cell.sides) if isinstance(cell, Unknown) else (cell,)
        self.written.update((fact.type.name, value) for value in values)
        if not isinstance(cell, Unknown) or cell.link is None:
            return write_cell(fact, cell, self.position)
        sides = [write_cell(fact, UNKNOWN if side is None else side, self.position) for side in cell.sides]
        return {"one_of": sides, "hinges_on": list(cell.hinges), "link": self.links[cell.link]}

    def _fact(self, fact: Fact, cells: Mapping[Key, Cell], root: Data) -> None:
        groups: dict[Key, dict[Key, Cell]] = defaultdict(dict)
        for key, cell in cells.items():
            self.written.update((p.type.name, part) for p, part in zip(fact.keys, key, strict=True))
            groups[key[: fact.outer_keys]][key] = cell
        for outer, inside in groups.items():
            if fact.mutual and all(ANY not in k and (k[1], ANY) in cells and k[::-1] in cells for k in inside):
                continue  # The lists of the other sides say all that is known.
            value = self._cell(fact, inside[outer]) if fact.shape == "value" else self._collection(fact, outer, inside)
            *parents, last = segments(fact, outer, self.position)
            descend(root, parents)[last] = value

    def _collection(self, fact: Fact, outer: Key, cells: dict[Key, Cell]) -> Any:
        everything = fact.everything(outer)
        rest = self.position.get(fact, everything)
        cells.pop(everything, None)
        if rest == UNKNOWN and not cells:
            return "unknown"
        ordered = sorted(cells.items(), key=lambda item: key_order(item[0]))
        if rest == UNKNOWN and fact.shape != "map":
            self.partial.append(path_of(fact, everything, self.position))
        elif rest != fact.absent:
            ordered.append((everything, rest))
        if fact.shape == "table":
            return self._rows(fact, ordered)
        entries = {key_text(k[-1], fact.keys[-1].type, self.position): self._cell(fact, c) for k, c in ordered}
        if fact.shape == "map":
            return entries
        return [name if exists is True else {"name": name, "exists": exists} for name, exists in entries.items()]

    def _rows(self, table: Fact, cells: list[tuple[Key, Cell]]) -> list[Data]:
        fields: dict[Key, Data] = {key: {} for key, _ in cells}
        for fact in self.facts:
            if fact.row is table:
                by_row: dict[Key, dict[Key, Cell]] = defaultdict(dict)
                for key, cell in self.position.stored(fact.name).items():
                    by_row[key[: len(table.keys)]][key] = cell
                for key, cell in cells:
                    if key in by_row and cell != FALSE:
                        self._fact(fact, by_row[key], fields[key])
        rows = []
        for key, cell in cells:
            exists = {} if cell == TRUE else {"exists": self._cell(table, cell)}
            rows.append({**write_row_key(table, key, self.position), **fields[key], **exists})
        for column in reversed(table.columns):
            if column.many:
                rows = _gathered(rows, column.name)
        return rows

    def _inverses(self, body: Data) -> None:
        for name, value in sorted(self.position.complete, key=lambda each: (each[0], asp(each[1]))):
            fact = self.position.rulebook.facts[name]
            self.written.add((fact.type.name, value))
            *parents, last = inverse_segments(fact, value)
            cells = self.position.stored(name).items()
            descend(body, parents)[last] = sorted(str(key[0]) for key, cell in cells if cell == value)

    def _shorten_events(self, body: Data) -> None:
        """Leave out of each entry what the reader works out by itself."""
        rulebook = self.position.rulebook
        for event, entry in list(body.get("events", {}).items()):
            if event == EVERY:
                continue
            status, played = (self.position.value(name, event) for name in ("status", "played"))
            entry.setdefault("status", UNPLAYED.name)
            entry.setdefault("played", 0)
            if played == implied_played(event, status, rulebook):
                del entry["played"]
            elif set(entry) == {"status", "played"} and status == implied_status(played, under_way=False):
                del entry["status"]
            ordered = {key: entry[key] for key in ("status", "played") if key in entry} | entry
            short = list(entry) == ["status"] and isinstance(entry["status"], str)
            body["events"][event] = entry["status"] if short else ordered

    def _names_left_over(self) -> dict[str, list[str]]:
        needless = self.written - self.position.names.vouched
        left = {
            type_name: sorted(name for name in names.values() if (type_name, name) not in needless)
            for type_name, names in self.position.names.brought.items()
        }
        return {type_name: names for type_name, names in left.items() if names}

    def _change(self, change: LastChange) -> Data:
        earlier = {"earlier": list(map(self._change, change.earlier))} if change.earlier else {}
        return {"clause": change.clause, "turn": write_turn(change.turn, self.position), "was": change.was, **earlier}

    def _entry(self, entry: Entry) -> Data:
        data = {key: getattr(entry, key) for key in ("id", "kind", "turn", "clause", "text", "until", "settled")}
        data |= {key: write_turn(data[key], self.position) for key in ("turn", "until") if data[key] is not None}
        data["awaits"] = list(entry.awaits) or None
        return {key: value for key, value in data.items() if value is not None}


def _gathered(rows: list[Data], column: str) -> list[Data]:
    """Rows that differ in this column alone, as one."""
    gathered: dict[str, Data] = {}
    for row in rows:
        others = json.dumps({key: value for key, value in row.items() if key != column}, sort_keys=True)
        if others in gathered:
            gathered[others][column] += row[column]
        else:
            gathered[others] = row
    return list(gathered.values())
