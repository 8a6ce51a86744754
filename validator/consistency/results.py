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
    causes: tuple[str, ...] = ()
    """What leads to it: the facts that the witness cannot do without, and the choices and rolls in its steps."""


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
    proved: bool = False
    """No run of any length on these boards has a clash, gap or breakage other than those reported."""
    sampled: tuple[str, ...] = ()
    """Numbers and settings of which only some values were tried, though others might be ruled on differently."""


class Unsettled(Frozen):
    """What the search says of some clauses, such as that it could neither show a flaw nor rule it out."""

    clauses: tuple[str, ...]
    message: str


class Skipped(Frozen):
    """A scene that was not searched."""

    events: tuple[str, ...]
    modules: tuple[str, ...] = ()
    why: str


class Bounds(Frozen):
    max_steps: int
    readings_off: tuple[str, ...] = ()
    """The readings that were turned off, one at a time."""
    scenes: tuple[SceneBounds, ...] = ()
    unsettled: tuple[Unsettled, ...] = ()
    proved: tuple[Unsettled, ...] = ()
    """Flaws that some event record would allow, and that no run of any length reaches."""
    skipped: tuple[Skipped, ...] = ()
    complete: bool = True
    """False if the audit was stopped, or a scene was too large. What it left is under `skipped`."""


class AuditResult(Frozen):
    game: str
    literal: bool
    findings: tuple[Finding, ...]
    bounds: Bounds


def finding_id(kind: Kind, clauses: tuple[str, ...], topic: str | None, reading: str | None) -> str:
    return ":".join(part for part in (kind, "+".join(clauses), topic) if part) + (f"@{reading}" if reading else "")
