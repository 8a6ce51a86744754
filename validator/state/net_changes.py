"""The net changes between two positions, to copy back to a group's sheet."""

from __future__ import annotations

from collections.abc import Iterator

from validator.core.results import NetChange
from validator.logic.terms import ANY
from validator.rulebook.declarations import Fact
from validator.state.cells import Unknown
from validator.state.paths import cell_path, path_of
from validator.state.position import Position
from validator.state.sheet_places import address, collection, plain


def net_changes(before: Position, after: Position) -> tuple[NetChange, ...]:
    """Board facts only, by sheet and row. A value that changed and changed back is not listed."""
    changes = [
        change
        for fact in after.rulebook.facts.values()
        if fact.is_on_the_board and before.stored(fact.name) != after.stored(fact.name)
        for change in _changes(fact, before, after)
    ]
    return tuple(sorted(changes, key=lambda change: (change.sheet, change.row, change.column or "")))


def _changes(fact: Fact, before: Position, after: Position) -> Iterator[NetChange]:
    keys = {*before.stored(fact.name), *after.stored(fact.name)}
    keys = {key for key in keys if before.get(fact, key) != after.get(fact, key)}
    for key in {key[:-1] for key in keys} if fact.shape == "set" else keys:
        if after.lacks_row(fact, key):
            continue
        if fact.shape == "set":
            old, new, path = collection(fact, key, before), collection(fact, key, after), path_of(fact, key, after)
        elif ANY in key and not isinstance(after.get(fact, key), Unknown):
            continue  # a list has become whole: no cell shows that
        else:
            old, new = (plain(fact, position.get(fact, key), position) for position in (before, after))
            path = cell_path(fact, key, after)
        if old != new:
            sheet, row, column = address(fact, key, after)
            old = None if before.lacks_row(fact, key) else old
            yield NetChange(sheet=sheet, row=row, column=column, old=old, new=new, fact=path)
