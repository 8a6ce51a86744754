"""Facts as users name them: a dotted path into the state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from validator.core.spelling import fold, suggestion
from validator.logic.terms import ANY, Key, Term, is_stand_in
from validator.rulebook.declarations import Fact, ValueType
from validator.rulebook.layout import Held, Keyed, Node, Record
from validator.state.position import Position
from validator.state.values import EVERY, BadValueError, read_value, shown, write_value

_MOST_SEGMENTS = 16


def key_text(term: Term, value_type: ValueType, position: Position) -> str:
    return EVERY if is_stand_in(term) else str(write_value(term, value_type, position))


def segments(fact: Fact, key: Key, position: Position) -> list[str]:
    """The way to a value, or to the collection that holds it, from the top of the state or of its row."""
    return [p if isinstance(p, str) else key_text(key[p], fact.keys[p].type, position) for p in fact.path]


def path_of(fact: Fact, key: Key, position: Position) -> str:
    """The fact as a user knows it. A whole list is one fact."""
    if not fact.row:
        return ".".join(segments(fact, key, position))
    row, row_key = fact.row, key[: len(fact.row.keys)]
    table = path_of(row, row_key, position)
    if row_key not in position.stored(row.name) or ANY in row_key:
        return table
    which = [key_text(key[at], row.keys[at].type, position) for at in range(row.outer_keys, len(row.keys))]
    return ".".join([table, *which, *segments(fact, key, position)])


def cell_path(fact: Fact, key: Key, position: Position) -> str:
    """The path of one value, one row or one member, even inside a list."""
    outer = [cell_path(fact.row, key[: len(fact.row.keys)], position)] if fact.row else []
    inner = [key_text(key[at], fact.keys[at].type, position) for at in range(fact.outer_keys, len(fact.keys))]
    return ".".join([*outer, *segments(fact, key, position), *inner])


def inverse_segments(fact: Fact, value: Term) -> list[str]:
    return [part if isinstance(part, str) else str(value) for part in fact.inverse]


def inverse_path(fact: Fact, value: Term) -> str:
    return ".".join(inverse_segments(fact, value))


def descend(data: dict[str, Any], path: Sequence[str]) -> dict[str, Any]:
    """The mapping at a path of a state's data, which is made if need be."""
    for part in path:
        data = data.setdefault(part, {})
        if not isinstance(data, dict):
            raise BadValueError(f"`{part}` is already given as a whole")
    return data


class Place(NamedTuple):
    """Where a path leads. `wrap` builds the piece of a state that has a value there."""

    path: str
    node: Node
    wrap: Callable[[object], object]
    rows_of: tuple[str, ...] = ()  # the collections that it reaches into
    keys: tuple[str, ...] = ()  # the names on the way


def resolve(text: str, position: Position) -> Place:
    parts = text.strip().split(".")
    failures: list[tuple[int, str]] = []
    if len(parts) <= _MOST_SEGMENTS:
        for place in _descend(position.rulebook.layout.root, parts, (), position, failures):
            return place
    hint = min(failures)[1] if failures else ""
    raise BadValueError(f"{shown(text)} is not a fact of the state.{hint}")


def _descend(
    node: Node, parts: list[str], seen: tuple[str, ...], position: Position, failures: list[tuple[int, str]]
) -> Iterator[Place]:
    if not parts:
        yield Place(".".join(seen), node, lambda value: value)
    elif isinstance(node, Record):
        name = next((name for name in node.fields if fold(name) == fold(parts[0])), None)
        if name is None:
            failures.append((len(parts), suggestion(parts[0], node.fields)))
            return
        for place in _descend(node.fields[name], parts[1:], (*seen, name), position, failures):
            yield _under(name, place)
    elif isinstance(node, Keyed):
        for name, rest in _splits(parts, node.type, position):
            events = seen == ("events",)
            entry = position.rulebook.layout.event_entry(name) if events else node.entry
            for place in _descend(entry, rest, (*seen, name), position, failures):
                detail = events and isinstance(place.node, Held) and place.node.fact.event
                yield _under(name, place)._replace(keys=place.keys if detail else (name, *place.keys))
    elif isinstance(node, Held) and node.fact.shape == "table":
        yield from _descend_row(node, {}, parts, seen, position, failures)
    elif isinstance(node, Held) and node.fact.shape != "value":
        for name, rest in _splits(parts, node.fact.keys[-1].type, position):
            if not rest:
                yield _member(node, name, seen)


def _member(held: Held, name: str, seen: tuple[str, ...]) -> Place:
    def wrap(value: object) -> object:
        return {name: value} if held.fact.shape == "map" else [{"name": name, "exists": value}]

    return Place(".".join((*seen, name)), held, wrap, (".".join(seen),), (name,))


def _descend_row(
    table: Held,
    row: dict[str, str],
    parts: list[str],
    seen: tuple[str, ...],
    position: Position,
    failures: list[tuple[int, str]],
) -> Iterator[Place]:
    fact = table.fact
    if len(row) < len(fact.columns):
        column = fact.columns[len(row)].name
        key_type = fact.keys[fact.outer_keys + len(row)].type
        for name, rest in _splits(parts, key_type, position):
            yield from _descend_row(table, {**row, column: name}, rest, seen, position, failures)
    elif not parts:
        path, keys = ".".join((*seen, *row.values())), tuple(row.values())
        yield Place(path, table, lambda value: [{**row, "exists": value}], (".".join(seen),), keys)
    else:
        for place in _descend(table.row, parts, (*seen, *row.values()), position, failures):

            def wrap(value: object, place: Place = place) -> object:
                fields = place.wrap(value)
                assert isinstance(fields, dict)
                return [{**row, **fields}]

            yield Place(place.path, place.node, wrap, (".".join(seen), *place.rows_of), (*row.values(), *place.keys))


def _splits(parts: list[str], value_type: ValueType, position: Position) -> Iterator[tuple[str, list[str]]]:
    """Each way to take a name, which may itself hold dots, off the front of a path."""
    for count in range(1, len(parts) + 1):
        text = ".".join(parts[:count])
        if value_type.kind == "name" or text == EVERY:
            known = position.names.find(value_type.name, text) if value_type.kind == "name" else None
            # A name with a dot in it must be known, or a misspelt field would pass for one.
            if known or count == 1:
                yield known or text, parts[count:]
            continue
        try:
            term = read_value(text, value_type, position)
        except BadValueError:
            continue
        yield key_text(term, value_type, position), parts[count:]


def _under(name: str, place: Place) -> Place:
    return place._replace(wrap=lambda value: {name: place.wrap(value)})
