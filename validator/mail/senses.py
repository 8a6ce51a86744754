"""What is made of a stretch of a sentence."""

from __future__ import annotations

from dataclasses import dataclass, field

from validator.mail.completing import Meaning
from validator.mail.match import Match
from validator.mail.results import Kind


@dataclass(frozen=True)
class Clause:
    match: Match
    meaning: Meaning
    cost: float
    is_denial: bool = False  # it says that its steps are not taken


@dataclass(frozen=True)
class Sense:
    kind: Kind
    meaning: Meaning = field(default_factory=Meaning)
    denied: tuple[Clause, ...] = ()
    clauses: tuple[Clause, ...] = ()
    remark: str | None = None  # of an order: the words that were left out of it
