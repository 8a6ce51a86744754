"""What the questions about a position return: its events, its options and its agenda."""

from typing import Any

from pydantic import Field

from validator.core.models import Frozen
from validator.core.results import Answer, Citation, Missing, Pending, Verdict


class EventOutlook(Frozen):
    event: str
    title: str
    outcome: str
    clauses: tuple[str, ...]
    grounds: tuple[Citation, ...] = ()
    possible: tuple[str, ...] = ()
    """The outcomes among which an undecided event lies."""
    missing: tuple[Missing, ...] = ()
    violations: tuple[Citation, ...] = ()
    """Why it may not be rolled now, whatever it would do."""


class EventsResult(Answer):
    events: tuple[EventOutlook, ...]


class Choice(Frozen):
    """The freedom left in one slot of an option."""

    slot: str
    pool: tuple[Any, ...] = ()
    """The values to pick from."""
    perhaps: tuple[Any, ...] = ()
    """Further values, which depend on missing facts."""
    picks: tuple[int, int] | None = None
    """The fewest and the most to pick."""
    range: tuple[int, int] | None = None
    limits: dict[str, tuple[int, int]] = Field(default={})
    """A range for each key of a mapping."""

    def in_words(self) -> str:
        def span(bounds: tuple[int, int]) -> str:
            return str(bounds[0]) if bounds[0] == bounds[1] else f"{bounds[0]} to {bounds[1]}"

        values = [*map(str, self.pool), *(f"perhaps {each}" for each in self.perhaps)]
        values += [f"{key} ({span(bounds)})" for key, bounds in self.limits.items()]
        if self.range:
            return span(self.range)
        return f"{span(self.picks) if self.picks else 'any'} of {', '.join(values) or 'nothing'}"


class Option(Frozen):
    step: dict[str, Any]
    text: str
    verdict: Verdict
    clause: str
    mandatory: bool
    phase: str
    choices: tuple[Choice, ...] = ()
    missing: tuple[Missing, ...] = ()
    ahead: bool = False
    """A duty that only arises on the way to its phase, if no step before then forestalls it. It is not owed yet."""


class OptionsResult(Answer):
    options: tuple[Option, ...]
    pending: tuple[Pending, ...] = ()


class EventInPlay(Frozen):
    event: str
    title: str
    status: str
    since: int | None = None
    last_turn: int | None = None
    """The turn with which it ends at the latest, if that is known and the state gives the turn."""
    expiring: bool = False
    """It ends with this turn."""


class Standing(Citation):
    """A right, ban or bonus that is in force."""

    until: str
    last_turn: int | None = None
    expiring: bool = False
    """It ends with this turn."""
    certain: bool = True
    concerns: tuple[str, ...] = ()


class JournalEntry(Frozen):
    id: int
    kind: str
    turn: int | None
    text: str
    clause: str | None = None
    until: int | None = None
    expiring: bool = False


class AgendaResult(Answer):
    turn: int | None
    phase: str
    events: tuple[EventInPlay, ...]
    pending: tuple[Pending, ...]
    in_force: tuple[Standing, ...]
    notes: tuple[JournalEntry, ...]
    referrals: tuple[JournalEntry, ...]
    overrides: tuple[JournalEntry, ...]
