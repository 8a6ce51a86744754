"""How two positions differ, value by value, and which clause made each change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from validator.campaigns.results import FactChange
from validator.logic.terms import FALSE, Key, key_order
from validator.referee.log import Write
from validator.rulebook.declarations import Fact
from validator.state.paths import cell_path
from validator.state.position import Position, covers
from validator.state.sheet_places import plain


def differences(
    before: Position, after: Position, writes: Sequence[Write] = (), otherwise: str | None = None
) -> Iterator[FactChange]:
    """A value that several clauses changed has a change for each. `otherwise` is cited for what no rule wrote."""
    written = {write.fact for write in writes}
    for fact in after.rulebook.facts.values():
        old_cells, new_cells = before.stored(fact.name), after.stored(fact.name)
        if old_cells == new_cells and fact not in written:
            continue
        keys = {key for key in (*old_cells, *new_cells) if old_cells.get(key) != new_cells.get(key)}
        for key in sorted(keys | {write.key for write in writes if write.fact is fact}, key=key_order):
            own = [write for write in writes if _reaches(write, fact, key)]
            values = [(write.clause, plain(fact, write.cell, after)) for write in own[:-1] if write.fact is fact]
            old = value_in(before, fact, key)
            for clause, new in (*values, (own[-1].clause if own else otherwise, value_in(after, fact, key))):
                if new != old:
                    yield FactChange(fact=cell_path(fact, key, after), old=old, new=new, clause=clause)
                old = new


def value_in(position: Position, fact: Fact, key: Key) -> Any:
    return None if position.lacks_row(fact, key) else plain(fact, position.get(fact, key), position)


def _reaches(write: Write, fact: Fact, key: Key) -> bool:
    if write.fact is fact.row:
        return write.cell == FALSE and covers(write.key, key)
    return write.fact is fact and (covers(write.key, key) or (fact.mutual and covers(write.key, key[::-1])))
