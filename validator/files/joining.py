"""Several documents read as one. A problem is still placed in the part that it concerns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from validator.core.errors import InputError, Problem
from validator.files.documents import Document
from validator.files.memory import KeyPath


@dataclass(frozen=True)
class _Joined(Document):
    parts: Sequence[Document] = ()

    def problem(self, path: KeyPath, message: str) -> Problem:
        return max(self.parts, key=lambda part: _depth(part.data, path)).problem(path, message)


def joined(parts: Sequence[Document], name: str) -> Document:
    """Mappings merge, and lists add up. Any other value may be repeated, but not changed."""
    if len(parts) < 2:
        return parts[0] if parts else Document(None, name)
    data = None
    for part in parts:
        data = _merged(data, part.data, part, ())
    return _Joined(data, parts[0].name, parts=parts)


def _merged(old: object, new: object, part: Document, path: KeyPath) -> object:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value, part, (*path, key)) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        return old + [each for each in new if each not in old]
    if old is not None and new is not None and old != new:
        raise InputError(part.problem(path, "this is given before, and differently: keep one of the two"))
    return old if new is None else new


def _depth(data: object, path: KeyPath) -> int:
    """How much of the path leads through the data's mappings."""
    return 1 + _depth(data[path[0]], path[1:]) if path and isinstance(data, dict) and path[0] in data else 0
