"""What a rule file declares beside its rules: types, facts, actions, events, readings and wording."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from validator.logic.terms import ANY, FALSE, TRUE, Fn, Key, Term

Kind = Literal["flag", "number", "turn", "word", "name", "event", "text", "data"]

# An unknown number with more values than this is tried at its ends and samples only.
MOST_VALUES_TRIED = 64
PLACEHOLDER = re.compile(r"\{(\w+)\}")  # in the wording of a fact, an action or a phrase
RECORD = ("events", "turn", "phase", "excused")  # the parts of a state that steps keep


@dataclass(frozen=True, eq=False)
class ValueType:
    name: str
    kind: Kind
    low: int = 0
    high: int = 0
    samples: tuple[int, ...] = ()
    words: Mapping[Term, str] = field(default_factory=dict)  # constant -> how it is printed
    spellings: Mapping[str, tuple[Term, ...]] = field(default_factory=dict)  # folded -> what it may mean
    groups: Mapping[str, tuple[Term, ...]] = field(default_factory=dict)  # a word for "one of these"
    stand_ins: int = 1
    closed: bool = False  # the rules list all its names, and a state can add none

    @property
    def sampled(self) -> bool:
        return self.kind == "number" and self.high - self.low >= MOST_VALUES_TRIED

    @cached_property
    def values(self) -> tuple[Term, ...]:
        """The values that an unknown of a closed type is given in turn."""
        if self.kind == "flag":
            return (FALSE, TRUE)
        if self.sampled:
            tried = {self.low, 0, 1, *self.samples, self.high}
            return tuple(sorted(number for number in tried if self.low <= number <= self.high))
        return tuple(range(self.low, self.high + 1)) if self.kind == "number" else tuple(self.words)


class Parameter(NamedTuple):
    name: str
    type: ValueType


class Column(NamedTuple):
    """A field of a table's row that holds part of the row's key. `many` takes a list: a row for each."""

    name: str
    many: bool


@dataclass(frozen=True, eq=False)
class Fact:
    """A function from keys to a value, and where a state file keeps it."""

    name: str
    keys: tuple[Parameter, ...]
    type: ValueType
    path: tuple[str | int, ...]  # an int stands for that key; from the row, if the fact has one
    shape: Literal["value", "map", "set", "table"]
    label: str
    default: Term | None = None  # what leaving it out means; None: unknown
    absent: Term | None = None  # what a whole collection says of a key that it lacks
    initial: Term | None = None  # an event's detail when the event starts
    optional: bool = False  # may be `none`
    columns: tuple[Column, ...] = ()
    row: Fact | None = None
    event: str | None = None  # the event whose detail it is
    inverse: tuple[str | int, ...] = ()  # a list, under the value, of all keys that have that value
    mutual: bool = False  # a relation that holds both ways
    fixed: bool = False  # the base game does not change it unseen
    reported: bool = False  # the base game brings it about, so the runs of `ask` may state it
    quiet: bool = False  # a change is bookkeeping, not news
    opaque: bool = False  # too many possibilities to try: unknown, it holds nothing or something
    denial: str | None = None  # the wording of a flag that becomes false
    secret: bool = False
    keeper: int | None = None  # of a secret: the place of the key that names the one player who may know it

    @cached_property
    def yes_or_no(self) -> bool:
        """Whether its predicate simply holds or not, and so carries no value."""
        return self.type.kind == "flag" and not self.optional

    @cached_property
    def attached(self) -> bool:
        """Whether it describes one named thing of the board, and so matters only when that thing does."""
        if self.row:
            return self.row.attached
        return self.path[1:2] == (0,) and self.keys[0].type.kind in ("name", "event")

    @cached_property
    def is_marker(self) -> bool:
        """Whether its default may be a typist's oversight, as that of the rules' own counters and the clock is not."""
        detail = (self.row or self).path[0] == "events" and self.name not in ("status", "played")
        typed = detail or self.is_on_the_board or not self.fixed
        return self.default is not None and typed and self.type.kind not in ("text", "data")

    @property
    def is_on_the_board(self) -> bool:
        """Whether a group would keep it in a sheet. The rules' own counters are neither news nor changed unseen."""
        if (self.row or self).path[0] in RECORD:
            return False
        return not (self.quiet and self.fixed) or self.shape == "table" or self.type.kind in ("event", "data")

    @cached_property
    def outer_keys(self) -> int:
        """How many keys lead to its collection. For a plain value, all of them."""
        inner = {"value": 0, "map": 1, "set": 1, "table": len(self.columns)}[self.shape]
        return len(self.keys) - inner

    def everything(self, outer: Key = ()) -> Key:
        """The key that stands for all the entries under these outer keys."""
        return (*outer, *[ANY] * (len(self.keys) - len(outer)))


class Slot(NamedTuple):
    name: str
    type: ValueType
    shape: Literal["one", "set", "sequence", "map"] = "one"
    keys: ValueType | None = None
    optional: bool = False
    die: bool = False
    new: bool = False  # may bring a name that the state does not know yet
    length: int | None = None  # of a sequence
    help: str = ""


@dataclass(frozen=True, eq=False)
class Parlance:
    """One way in which mails speak of an action. docs/writing-rules.md explains each field."""

    phrases: tuple[str, ...] = ()
    if_open: tuple[str, ...] = ()
    in_conditions: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    new: tuple[str, ...] = ()
    cues: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    values: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    usual: Mapping[str, str] = field(default_factory=dict)
    spare: Mapping[str, Slot] = field(default_factory=dict)
    rates: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    through: Mapping[str, str] = field(default_factory=dict)
    subject: str | None = None
    refusal: Mapping[str, str] = field(default_factory=dict)
    then: Mapping[str, str] = field(default_factory=dict)
    traits: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Action:
    verb: str
    term: tuple[str, ...]  # the slots that are arguments of its ASP term
    slots: Mapping[str, Slot]
    phases: tuple[str, ...]  # none: at any time
    wording: str
    help: str
    clauses: tuple[str, ...]  # cited when nothing grants it
    ways: bool = False  # options lists every way to fill its slots


class Event(NamedTuple):
    id: str
    title: str
    times: int = 1
    example: str = ""  # its entry in a state, under way
    clause: str | None = None  # the clause that stands for it, if its id is not one
    called: tuple[str, ...] = ()  # what else players call it


LITERAL = Fn("literal")


@dataclass(frozen=True, eq=False)
class Reading:
    """A named choice where a text is unclear. The first of `choices` is the default."""

    id: str
    clauses: tuple[str, ...]
    flaw: str
    choices: Mapping[str, str]
    encoded: bool  # the rules test it, so it can be switched, and turned off

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    @property
    def settings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.choices, LITERAL.name))) if self.encoded else (self.default,)


class Phrase(NamedTuple):
    parameters: tuple[str, ...]
    template: str
