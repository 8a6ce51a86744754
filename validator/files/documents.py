"""A user's YAML, JSON or in-memory data, with the means to say where in it a problem lies."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from validator.core.errors import InputError, Problem
from validator.files.memory import first_fault
from validator.files.syntax import parse_tree
from validator.files.text import check_size, read_text, tidy
from validator.files.tree import TOO_MANY_NODES, Node, excerpt


@dataclass(frozen=True)
class Document:
    """Plain data and the name to show for it."""

    data: object
    name: str
    _tree: Node | None = field(default=None, repr=False, compare=False)

    def problem(self, path: tuple[str | int, ...], message: str) -> Problem:
        """A problem at a path of keys and list indexes (from 0). The path need not exist in full."""
        return Problem(message, self.name, self._line(path), self._place(path))

    def _line(self, path: tuple[str | int, ...]) -> int | None:
        node = self._tree
        if node is None:
            return None
        for part in path:
            if isinstance(node.value, dict) and str(part) in node.value:
                node = node.value[str(part)]
            elif isinstance(node.value, list) and isinstance(part, int) and 0 <= part < len(node.value):
                node = node.value[part]
            else:
                break
        return node.line

    def _place(self, path: tuple[str | int, ...]) -> str | None:
        place = ""
        data = self.data
        for part in path:
            # A number is a key where the data has a mapping: `events.13`.
            if isinstance(part, int) and not isinstance(data, Mapping):
                place += f"[{part + 1}]"
                data = data[part] if isinstance(data, Sequence) and 0 <= part < len(data) else None
            else:
                place += ("." if place else "") + excerpt(str(part))
                data = data.get(part, data.get(str(part))) if isinstance(data, Mapping) else None
        return place or None


def parse_document(text: str, name: str) -> Document:
    """Read YAML or JSON. An empty text gives `None` as its data."""
    check_size(len(text), name)
    tree = parse_tree(tidy(text), name)
    return Document(tree.data(), name, tree)


def load_document(
    source: str | os.PathLike[str] | Mapping[str, object] | Sequence[object], name: str = "input"
) -> Document:
    """Read a path (`-` is standard input), or wrap data in memory under `name` without copying it."""
    if isinstance(source, str | os.PathLike):
        return parse_document(*read_text(os.fspath(source)))
    document = Document(source, name)
    if fault := first_fault(source):
        path, message = fault
        raise InputError(document.problem(() if message == TOO_MANY_NODES else path, message))
    return document
