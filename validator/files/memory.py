"""The limits of a file, applied to data that a program hands over."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from validator.files.limits import MAX_DIGITS, MAX_NESTING, MAX_NODES
from validator.files.scalars import TOO_MANY_DIGITS, text_fault
from validator.files.tree import TOO_DEEP, TOO_MANY_NODES

KeyPath = tuple[str | int, ...]
Fault = tuple[KeyPath, str]

_TOO_LARGE = 10**MAX_DIGITS


def first_fault(data: object) -> Fault | None:
    """Where this data first passes a limit or contains itself, and how."""
    nodes = 0
    enclosing: list[int] = []

    def visit(value: object) -> Fault | None:
        nonlocal nodes
        nodes += 1
        if nodes > MAX_NODES:
            return (), TOO_MANY_NODES
        if isinstance(value, str):
            message = text_fault(value)
            return ((), message) if message else None
        if isinstance(value, int):
            return ((), TOO_MANY_DIGITS) if abs(value) >= _TOO_LARGE else None
        if not isinstance(value, Mapping | Sequence):
            return None
        if id(value) in enclosing:
            return (), "this value contains itself"
        if len(enclosing) >= MAX_NESTING:
            return (), TOO_DEEP
        enclosing.append(id(value))
        is_mapping = isinstance(value, Mapping)
        entries: Iterable[tuple[object, object]] = value.items() if isinstance(value, Mapping) else enumerate(value)
        for key, child in entries:
            if is_mapping and (fault := visit(key)):
                return (), fault[1]
            if fault := visit(child):
                return (key if isinstance(key, int) else str(key), *fault[0]), fault[1]
        enclosing.pop()
        return None

    return visit(data)
