"""What a position holds at a path."""

from __future__ import annotations

from typing import Any

from validator.logic.terms import Key
from validator.rulebook.declarations import Fact
from validator.rulebook.layout import Held
from validator.state.cells import Unknown
from validator.state.paths import resolve
from validator.state.position import Position
from validator.state.values import BadValueError, read_value, shown, write_value


def fact_at(position: Position, path: str) -> tuple[Fact, Key]:
    """The one value that a path names. The path of a row, or of a set's member, names whether it is there."""
    place = resolve(path, position)
    if not isinstance(place.node, Held) or len(place.keys) != len(place.node.fact.keys):
        raise BadValueError(f"{shown(path)} is not a single value: go on to one entry or member, as in `{path}.NAME`")
    fact = place.node.fact
    return fact, tuple(read_value(text, p.type, position) for text, p in zip(place.keys, fact.keys, strict=True))


def value_at(position: Position, path: str) -> Any:
    """The value as a state would write it, with `unknown` for any doubt."""
    fact, key = fact_at(position, path)
    cell = position.get(fact, key)
    return "unknown" if isinstance(cell, Unknown) else write_value(cell, fact.type, position)
