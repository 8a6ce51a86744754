"""The `set` step that turns a part of a state, as somebody saw it, into what they have made of it."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

from validator.core.errors import InputError
from validator.rulebook.layout import Held, Inverse, Keyed, Node, Record
from validator.state.paths import resolve
from validator.state.position import Position
from validator.state.statements import field_name, listed, mapping
from validator.state.values import EVERY, BadValueError
from validator.state.writing import write_cell, write_state

Data = dict[str, Any]


class Restatement(NamedTuple):
    """`old` and `new` may be just the entries or rows in question. What is in neither stays as it is."""

    fact: str
    new: Any
    old: Any = None
    whole: bool | None = None
    """Given for a list of which `new` is all that is known: whether there are no others."""


def step_for(change: Restatement, position: Position) -> Data:
    try:
        place = resolve(change.fact, position)
        node = place.node
        single = isinstance(node, Held) and len(place.keys) == len(node.fact.keys)
        if single or change.whole or change.new == "unknown":
            return {"do": "set", "fact": place.path, "value": change.new}
        pieces = _Pieces(position, place.rows_of)
        if change.whole is False and change.old is not None:
            pieces.open_ends.add(place.path)
        piece = mapping(place.wrap(pieces.of(node, change.old, change.new, place.path, listing=change.whole is False)))
    except BadValueError as error:
        raise InputError(str(error)) from None
    return {"do": "set", "facts": {**piece, **({"partial": pieces.partial} if pieces.partial else {})}}


class _Pieces:
    def __init__(self, position: Position, partial: tuple[str, ...]) -> None:
        self.position, self.partial = position, list(partial)
        self._incomplete = set(write_state(position).get("partial", ()))
        self.open_ends: set[str] = set()  # the lists that are to have others

    def of(self, node: Node, old: Any, new: Any, path: str, *, listing: bool = False) -> Any:
        if isinstance(node, Record | Keyed):
            olds, news = mapping(old or {}), mapping(new or {})
            keys = [key for key in {**olds, **news} if olds.get(key) != news.get(key)]
            return {k: self.of(self._child(node, k, path), olds.get(k), news.get(k), f"{path}.{k}") for k in keys}
        if isinstance(node, Inverse):
            self.partial += [path] * listing
            return new or []
        if node.fact.shape == "table":
            return self._rows(node, listed(old or []), listed(new or []), path)
        if node.fact.shape == "value":
            blank = "unknown" if node.fact.default is None else write_cell(node.fact, node.fact.default, self.position)
            return blank if new is None else new
        if node.fact.shape == "map":
            return {**mapping(new or {}), **({EVERY: "unknown"} if listing else {})}
        if not listing and path not in self._incomplete:
            return new or []
        self.partial.append(path)
        gone = [each for each in listed(old or []) if isinstance(each, str) and each not in (new or [])]
        others = [{"name": EVERY, "exists": "unknown"}] * self._opens(path)
        return [*others, *listed(new or []), *({"name": each, "exists": False} for each in gone)]

    def _opens(self, path: str) -> bool:
        """Whether a whole list ceases to be so. That clears it, so all of it must be stated again."""
        return path in self.open_ends and path not in self._incomplete

    def _child(self, node: Record | Keyed, key: str, path: str) -> Node:
        if isinstance(node, Record):
            return node.fields[field_name(key, node.fields)]
        return self.position.rulebook.layout.event_entry(key) if path == "events" else node.entry

    def _rows(self, table: Held, old: list[Any], new: list[Any], path: str) -> list[Data]:
        self.partial.append(path)
        columns = [column.name for column in table.fact.columns]
        olds, news = (_by_key(rows, columns) for rows in (old, new))
        gone = [{**dict(zip(columns, key, strict=True)), "exists": False} for key in olds if key not in news]
        if self._opens(path):
            return [{**dict.fromkeys(columns, EVERY), "exists": "unknown"}, *gone, *new]
        changed = []
        for key, fields in news.items():
            if fields != olds.get(key):
                was, now = ({k: v for k, v in each.items() if k != "exists"} for each in (olds.get(key, {}), fields))
                exists = {"exists": fields["exists"]} if "exists" in fields else {}
                stated = self.of(table.row, was, now, ".".join([path, *map(str, key)]))
                changed.append({**dict(zip(columns, key, strict=True)), **stated, **exists})
        return [*gone, *changed]


def _by_key(rows: list[Any], columns: list[str]) -> dict[tuple[Any, ...], Mapping[str, Any]]:
    """A row with lists in its key stands for a row for each."""
    found: dict[tuple[Any, ...], Mapping[str, Any]] = {}
    for row in map(mapping, rows):
        if lacking := [name for name in columns if not row.get(name)]:
            raise BadValueError(f"`{lacking[0]}` is missing")
        for key in product(*(map(str, listed(row[name])) for name in columns)):
            found[key] = {name: value for name, value in row.items() if name not in columns}
    return found
