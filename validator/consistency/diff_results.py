"""What a comparison of two rule sets returns. `model_dump(mode="json")` is what `--json` prints."""

from __future__ import annotations

from typing import Literal

from validator.consistency.results import Unsettled
from validator.core.models import Frozen
from validator.core.results import State, Turn, Verdict


class SideRuling(Frozen):
    """What one rule set makes of a position and a turn."""

    state: State
    """The position as it was replayed: with this side's readings, and without facts that only the other declares."""
    verdict: Verdict | Literal["refused"]
    """`refused`: it is bad input under these rules, as an event that they lack is."""
    outcome: str | None = None
    total: int | None = None
    says: tuple[str, ...] = ()
    """What the clause says here, or why the input is refused."""


class Difference(Frozen):
    clause: str
    change: Literal["added", "dropped", "changed"]
    state: State
    turn: Turn
    """One step; or none, if the two differ in what the position owes or has in force."""
    orders: tuple[str, ...]
    old: SideRuling
    new: SideRuling


class DiffResult(Frozen):
    game: str
    differences: tuple[Difference, ...]
    alike: tuple[str, ...]
    """Clauses that a change may touch, but that are proved to rule alike in runs of any length."""
    unsettled: tuple[Unsettled, ...]
    max_steps: int
    spare_names: int
    """How many countries, provinces and so on a board had at least, besides those that the rules mention."""
