"""What reading a mail returns."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from validator.core.models import Frozen

MASTER = "master"
"""The sender of the game master's mail."""
Kind: TypeAlias = Literal["order", "conditional", "withdrawn", "base_game", "chatter", "unclear"]
Steps: TypeAlias = tuple[dict[str, Any], ...]


class Condition(Frozen):
    """What an order waits for: a step, a fact, or the failure of an earlier line.

    If it names none of these it was not understood, and the game master must say whether it holds.
    """

    text: str
    step: dict[str, Any] | None = None
    """Part of a step: `do`, and some slots. A step meets it if it has those values; a list names members."""
    fact: str | None = None
    """A path into the state, which must have `value`."""
    value: Any = None
    negated: bool = False
    """The order is for the case that no such step is played, or that the fact has another value."""
    fallback_of: int | None = None
    """A place in `lines`, from 0. The order is for the case that that line's steps do not fire, or are illegal."""


class MailLine(Frozen):
    """One sentence of a mail, and what it means."""

    text: str
    kind: Kind
    steps: Steps = ()
    guesses: tuple[Steps, ...] = ()
    """For an unclear line: up to three readings, the best first."""
    condition: Condition | None = None
    """An unclear line may have one too. It then holds for each guess."""
    orders: tuple[str, ...] = ()
    """The steps in the strict wording."""
    guessed_orders: tuple[tuple[str, ...], ...] = ()
    """The guesses in the strict wording."""
    reason: str | None = None
    """Why the line is unclear. Of an order: the words that were left out of it."""
    withdraws: tuple[int, ...] = ()
    """The places, among the sender's earlier orders, of those that it takes back. If it is unclear: may take back."""
    line: int = 0
    """Where it starts in the body, from 1."""


class MailResult(Frozen):
    sender: str
    """A player as results spell it, or `master`."""
    lines: tuple[MailLine, ...] = ()
    warnings: tuple[str, ...] = ()
