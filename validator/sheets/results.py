"""What `import` returns."""

from __future__ import annotations

from typing import Any

from pydantic import Field

from validator.core.models import Frozen
from validator.core.results import Caution, NetChange, State, Turn, Verdict


class SheetRead(Frozen):
    source: str
    table: str
    header_row: int
    rows: int
    columns: tuple[str, ...]
    partial: bool | None = None
    """For a list, such as the wars: whether it may lack entries."""


class LeftOut(Frozen):
    """A sheet, row or column that was not read."""

    source: str
    what: str
    reason: str


class Question(Frozen):
    """A difference that no step was written for, because the sheets do not say enough."""

    fact: str
    message: str
    step: dict[str, Any] | None = None
    """The step that would answer it. A slot for the game master to fill holds `?`."""


class ImportResult(Frozen):
    game: str
    verdict: Verdict
    """Of an update's steps. It is `undecided` while a question is open."""
    read: tuple[SheetRead, ...]
    left_out: tuple[LeftOut, ...] = ()
    new_names: dict[str, tuple[str, ...]]
    """Names that only the sheets know, by type."""
    warnings: tuple[Caution, ...] = ()
    questions: tuple[Question, ...] = ()
    changes: tuple[NetChange, ...] = ()
    """What an update's steps do to the board."""
    state: State | None = None
    turn: Turn | None = None
    """An update has a turn, and no state."""
    mapping: dict[str, str] = Field(default={})
    """The lines that were given, and those that would write these sheets again under their own headers."""


class Written(Frozen):
    file: str
    backup: str | None = None


class TemplatesResult(Frozen):
    files: tuple[Written, ...]
