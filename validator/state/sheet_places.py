"""Where a sheet keeps a fact, and what its cell holds."""

from __future__ import annotations

from typing import Any, NamedTuple

from validator.logic.terms import ANY, TRUE, Key
from validator.rulebook.declarations import Fact
from validator.state.cells import Cell, Unknown
from validator.state.paths import key_text, segments
from validator.state.position import Position
from validator.state.values import write_value

FACTS = "facts"  # the sheet of paths and values, for whatever has no column elsewhere


class Address(NamedTuple):
    sheet: str
    row: tuple[str, ...]
    column: str | None


def sheet_name(table: Fact) -> str:
    return next(part for part in reversed(table.path) if isinstance(part, str))


def address(fact: Fact, key: Key, position: Position) -> Address:
    """A set is one cell. A map has a cell for each key, and one for the whole if `key` stops short."""
    names = tuple(key_text(part, p.type, position) for part, p in zip(key, fact.keys, strict=False))
    if fact.shape == "table":
        return Address(sheet_name(fact), names, None)
    path = [*segments(fact, key, position), *(names[fact.outer_keys :] if fact.shape == "map" else ())]
    if fact.row:
        return Address(sheet_name(fact.row), names[: len(fact.row.keys)], ".".join(path))
    if len(fact.path) > 2 and fact.path[1] == 0 and isinstance(fact.path[2], str):
        return Address(path[0], names[:1], ".".join(path[2:]))
    return Address(FACTS, (".".join(path),), "value")


def plain(fact: Fact, cell: Cell, position: Position) -> Any:
    if not isinstance(cell, Unknown):
        return write_value(cell, fact.type, position)
    return next((word for word, meant in fact.type.groups.items() if set(meant) == set(cell.options or ())), "unknown")


def only_mirrored(fact: Fact, outer: Key, position: Position) -> bool:
    """Whether all that is known of one side of a mutual relation comes from the whole lists of others."""
    cells = position.stored(fact.name)
    return fact.mutual and all(key[1] != ANY and (key[1], ANY) in cells for key in cells if key[:1] == outer)


def collection(fact: Fact, outer: Key, position: Position) -> Any:
    """A whole set as a list, or a whole map. One that is known only in part is `unknown`."""
    cells = {key[-1]: cell for key, cell in position.stored(fact.name).items() if key[:-1] == outer}
    cells[ANY] = position.get(fact, fact.everything(outer))
    if any(isinstance(cell, Unknown) for cell in cells.values()) or cells.pop(ANY) != fact.absent:
        return "unknown"
    named = {key_text(key, fact.keys[-1].type, position): cell for key, cell in cells.items()}
    if fact.shape == "set":
        return sorted(name for name, cell in named.items() if cell == TRUE)
    return {name: plain(fact, cell, position) for name, cell in sorted(named.items()) if cell != fact.absent}
