"""One way in which a stretch of a sentence fills a frame, and what counts against it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from validator.mail.lexicon import Frame, Tier
from validator.mail.mentions import Mention

# Two readings that are nearer than MARGIN are equally good.
MARGIN, LOOSE, VAGUE, MISSING, STRANGE, LEFT_OVER = 0.3, 0.4, 0.7, 1.5, 2.0, 3.0


class Setting(NamedTuple):
    """Who speaks: a player, or for the game master nobody."""

    speaker: str | None
    actor: str  # the type of the players


@dataclass(frozen=True)
class Match:
    frame: Frame
    tier: Tier
    places: range
    keywords: tuple[int, ...]  # the places of the phrase's words; the first may lie outside, if it is borrowed
    filled: tuple[tuple[str, Mention], ...] = ()
    strange: tuple[int, ...] = ()
    negators: tuple[int, ...] = ()
    cost: float = 0
    colour: tuple[int, ...] = ()  # unexplained, and passed over

    @cached_property
    def slots(self) -> dict[str, list[Mention]]:
        slots: dict[str, list[Mention]] = {}
        for name, mention in self.filled:
            slots.setdefault(name, []).append(mention)
        return slots

    @cached_property
    def used(self) -> frozenset[int]:
        return self.filled_places.union(self.keywords)

    @cached_property
    def filled_places(self) -> frozenset[int]:
        return frozenset(at for _, mention in self.filled for at in mention.places)

    @property
    def verb(self) -> int | None:
        """The place of the phrase's first word, unless that is borrowed."""
        return self.keywords[0] if self.keywords and self.keywords[0] in self.places else None

    @property
    def missing(self) -> list[str]:
        """The required slots that it does not fill, but for its subject."""
        slots = self.frame.slots.values()
        return [s.name for s in slots if not s.optional and s.name not in self.slots and s.name != self.frame.subject]
