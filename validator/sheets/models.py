"""A change to the board, in a spreadsheet's terms."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict


class NetChange(BaseModel):
    """One cell that differs. Without a `column`, `old` and `new` say whether the whole row is there."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    sheet: str
    row: tuple[str, ...]
    """The names that identify the row."""
    column: str | None
    old: Any
    """None in a row that is new."""
    new: Any
    """As a state would write it, with `unknown` for any doubt."""
    fact: str
    """Its path in the state."""
