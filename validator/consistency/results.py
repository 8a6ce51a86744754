"""What an audit returns. `model_dump(mode="json")` is what `--json` prints."""

from __future__ import annotations

from typing import Literal

from validator.core.models import Frozen
from validator.core.results import State, Turn

Kind = Literal["conflict", "gap", "broken", "stuck", "dead"]
Origin = Literal["derived", "declared"]


class Finding(Frozen):
    id: str
    """The kind, the clauses, the topic and the reading. It does not depend on the witness."""
    kind: Kind
    clauses: tuple[str, ...]
    message: str
    reading: str | None = None
    """The reading that settles it, and was turned off. None: it holds with every reading on."""
    origin: Origin = "derived"
    """`derived`: general checks found it. `declared`: a rule states the flaw, and the search only reached it."""
    state: State | None = None
    """With `turn`, the witness: `check` on the two names the clauses. A dead clause has none."""
    turn: Turn | None = None
    orders: tuple[str, ...] = ()
    """The witness's steps, as lines of orders."""


class SceneBounds(Frozen):
    """How far one part of the game was searched."""

    events: tuple[str, ...]
    modules: tuple[str, ...] = ()
    names: dict[str, int]
    """By type, how many names the board had."""
    steps: int
    """The longest run that was searched. What the rules do by themselves counts as steps too."""
    exhaustive_steps: int
    """Up to this length, the solver never gave up."""


class Unsettled(Frozen):
    """Something that the search could neither show nor rule out."""

    clauses: tuple[str, ...]
    message: str


class Bounds(Frozen):
    max_steps: int
    readings_off: tuple[str, ...] = ()
    """The readings that were turned off, one at a time."""
    scenes: tuple[SceneBounds, ...] = ()
    unsettled: tuple[Unsettled, ...] = ()


class AuditResult(Frozen):
    game: str
    literal: bool
    findings: tuple[Finding, ...]
    bounds: Bounds


def finding_id(kind: Kind, clauses: tuple[str, ...], topic: str | None, reading: str | None) -> str:
    return ":".join(part for part in (kind, "+".join(clauses), topic) if part) + (f"@{reading}" if reading else "")
