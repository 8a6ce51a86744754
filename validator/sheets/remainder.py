"""The sheet that holds what no cell can: the journal, the details of events, and doubts.

Each row has a path, what the other sheets give there, and what the state has. It is applied only while they still give
that, so a cell that was edited wins. A path that ends in null is about one entry of a list.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from validator.core.errors import InputError
from validator.files.documents import parse_document
from validator.sheets.grids import Grid

NAME = "remainder"
HEADER = ("path", "in the sheets", "in full")
Held = list[Any]  # the one value, or none
Difference = tuple[list[str | None], Held, Held]


def remainder_rows(read: dict[str, Any], whole: dict[str, Any]) -> list[list[str]]:
    return [list(HEADER), *([json.dumps(part) for part in each] for each in _differences([], [read], [whole]))]


def _differences(path: list[str | None], read: Held, whole: Held) -> Iterator[Difference]:
    kinds = {type(each) for each in (*read, *whole)}
    if read == whole:
        return
    if kinds == {dict} and whole and whole[0]:
        old, new = read[0] if read else {}, whole[0]
        for key in {**new, **old}:
            yield from _differences([*path, key], *([each[key]] if key in each else [] for each in (old, new)))
    elif kinds == {list} and whole and whole[0] and all(isinstance(row, dict) for e in (*read, *whole) for row in e):
        rows = read[0] if read else []
        gone, added = [row for row in rows if row not in whole[0]], [row for row in whole[0] if row not in rows]
        for row in gone:
            alike = max(added, key=lambda other: sum(other.get(key) == row[key] for key in row), default=None)
            yield [*path, None], [row], [] if alike is None else [added.pop(added.index(alike))]
        yield from (([*path, None], [], [row]) for row in added)
    else:
        yield path, read, whole


def delimiter_of_remainder(grid: Grid) -> str | None:
    """None for any other sheet."""
    tops = grid.tops() if grid.name.casefold().endswith(NAME) else {}
    return next((mark for mark, rows in tops.items() if rows and tuple(rows[0].cells.values()) == HEADER), None)


def restore(grid: Grid, state: dict[str, Any]) -> list[str]:
    """Put the remainder into a state's data. Returns the paths at which the sheets have changed meanwhile."""
    outdated = []
    for row in grid.rows(delimiter_of_remainder(grid) or "")[1:]:
        try:
            cells = [parse_document(text, grid.file).data for text in row.cells.values()]
        except InputError:
            cells = []
        match cells:
            case [[str(), *_] as path, [] | [_] as read, [] | [_] as whole] if _is_a_path(path):
                if not _put(state, list(path), list(read), list(whole)):
                    outdated.append(".".join(str(part) for part in path if part))
            case _:
                raise InputError(grid.problem("this row was changed by hand: write the sheets out again", row.number))
    return list(dict.fromkeys(outdated))


def _is_a_path(path: Any) -> bool:
    return all(isinstance(part, str) for part in (path[:-1] if path[-1] is None else path))


def _put(state: Any, path: list[Any], read: Held, whole: Held) -> bool:
    for part, following in pairwise(path):
        kind = list if following is None else dict
        if not isinstance(state := state.get(part) if read else state.setdefault(part, kind()), kind):
            return False
    if path[-1] is None:
        if read and read[0] not in state:
            return False
        at = state.index(read[0]) if read else len(state)
        state[at : at + 1] = whole
    elif ([state[path[-1]]] if path[-1] in state else []) != read:
        return False
    elif whole:
        state[path[-1]] = whole[0]
    else:
        state.pop(path[-1], None)
    return True
