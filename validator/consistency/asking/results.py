"""What `ask` returns."""

from __future__ import annotations

from typing import Literal

from validator.core.models import Frozen
from validator.core.results import Answer, Citation, State, Turn


class Supposed(Frozen):
    """An unknown fact to which a run had to give a value."""

    fact: str
    message: str


class Order(Frozen):
    """One step of a run."""

    text: str
    by: str | None
    """None for a roll of the dice, or another step of the game master's."""
    turn: int | None
    clauses: tuple[str, ...]


class Searched(Frozen):
    """The events and other rule files that were searched together, and how far."""

    events: tuple[str, ...]
    modules: tuple[str, ...]
    steps: int
    stopped: str
    """Why the search ended there."""


class AskResult(Answer):
    answer: Literal["possible", "impossible", "unknown"]
    clauses: tuple[str, ...] = ()
    """Those that the run uses, or those that bar it."""
    state: State | None = None
    """Where the run starts, with the facts that it supposes."""
    turn: Turn | None = None
    orders: tuple[Order, ...] = ()
    supposed: tuple[Supposed, ...] = ()
    reasons: tuple[Citation, ...] = ()
    """Why it is impossible."""
    bounds: tuple[Searched, ...] = ()
