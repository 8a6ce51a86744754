"""Giving a name of the board another, or taking it off the board."""

from __future__ import annotations

from collections.abc import Callable

from validator.core.spelling import fold
from validator.logic.terms import Key, Term
from validator.rulebook.declarations import Fact, ValueType
from validator.state.cells import UNKNOWN, alternatives, mapped
from validator.state.position import Position
from validator.state.values import BadValueError, read_name, shown


def rename(position: Position, kind: ValueType, old: str, typed: object) -> str:
    """All that is known of `old` now holds of the new name, which is returned."""
    _drop_name(position, kind, old)
    new = read_name(typed, kind, position, lambda *_: None)
    if new != old and any(_names(fact, key, kind, new) for fact, key in _stated(position)):
        raise BadValueError(f"there is already a {kind.name} {shown(new)}")

    def changed(part_type: ValueType) -> Callable[[Term], Term]:
        return lambda part: new if part_type is kind and part == old else part

    for fact, key in _stated(position):
        cell = position.stored(fact.name)[key]
        position.store(fact.name, key, None)
        renamed = tuple(changed(each.type)(part) for each, part in zip(fact.keys, key, strict=True))
        position.store(fact.name, renamed, mapped(cell, changed(fact.type)))
    facts = position.rulebook.facts
    position.complete = frozenset((name, changed(facts[name].type)(value)) for name, value in position.complete)
    return new


def remove(position: Position, kind: ValueType, name: str) -> None:
    """Its own facts go. A fact that had it for its value becomes unknown."""
    _drop_name(position, kind, name)
    for fact, key in _stated(position):
        if _names(fact, key, kind, name):
            position.store(fact.name, key, None)
        elif fact.type is kind and name in (alternatives(position.stored(fact.name)[key]) or ()):
            position.put(fact, key, UNKNOWN)
    facts = position.rulebook.facts
    position.complete = frozenset(each for each in position.complete if (facts[each[0]].type, each[1]) != (kind, name))


def _drop_name(position: Position, kind: ValueType, name: str) -> None:
    position.names.brought[kind.name].pop(fold(name), None)
    position.names.vouched -= {(kind.name, name)}
    position.changed_by = {path: each for path, each in position.changed_by.items() if f".{name}." not in f"{path}."}


def _stated(position: Position) -> list[tuple[Fact, Key]]:
    return [(fact, key) for fact in position.rulebook.facts.values() for key in position.stored(fact.name)]


def _names(fact: Fact, key: Key, kind: ValueType, name: str) -> bool:
    return any(each.type is kind and part == name for each, part in zip(fact.keys, key, strict=True))
