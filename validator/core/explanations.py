"""What `check --why` adds to an illegal step."""

from typing import Any, Literal

from validator.core.models import Frozen


class Premise(Frozen):
    """A fact that a fault rests on."""

    fact: str
    value: Any
    message: str
    step: int | None = None
    """The number of the step that made it so. None: it was so in the state."""
    clause: str | None = None
    """The clause under which that step did."""


class Link(Frozen):
    """One fault: its clause, what the clause says, and facts that are enough to bring it about."""

    clause: str
    rule: str
    message: str
    facts: tuple[Premise, ...] = ()


class Change(Frozen):
    """A slot of the step, or a fact, with the value that it has and the one that it would need."""

    slot: str | None = None
    fact: str | None = None
    old: Any = None
    new: Any = None


class Suggestion(Frozen):
    """A checked way to make the step legal."""

    kind: Literal["value", "order", "step", "fact"]
    message: str
    size: int
    """How many slots it changes, steps it moves or adds, or known facts it changes."""
    smallest: bool = True
    """Whether the search has ruled out a smaller one of its kind."""
    first: int
    """The number of the first step that it replaces, counted from 1. The last is the illegal one."""
    steps: tuple[dict[str, Any], ...]
    """What to play in place of those."""
    mended: int
    """Which of `steps` is the mended one, counted from 1."""
    changes: tuple[Change, ...] = ()


class Why(Frozen):
    chain: tuple[Link, ...]
    suggestions: tuple[Suggestion, ...]
    complete: bool = True
    """False if a search ran out of time, so that there may be other suggestions."""
