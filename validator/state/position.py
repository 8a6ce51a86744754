"""A position: all that is known of a game at one moment."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from itertools import product
from typing import NamedTuple

from validator.logic.terms import ANY, FALSE, Fn, Key, Term
from validator.rulebook.declarations import Fact
from validator.rulebook.names import Names
from validator.rulebook.rulebook import Rulebook
from validator.state.cells import UNKNOWN, Cell, Unknown, alternatives, is_blank, one_of

# Stands for the present turn when the state does not give it, so that "two turns ago" still works.
NOMINAL_TURN = 5000
UNPLAYED = Fn("unplayed")
_CHANGES_KEPT = 10  # of one fact: so many of the first, and of the last


class Entry(NamedTuple):
    """A line of the journal: a note, a referral or an override."""

    id: int
    kind: str
    turn: int
    text: str
    clause: str | None = None
    until: int | None = None
    settled: str | None = None  # how it was settled
    awaits: tuple[str, ...] = ()  # the paths of the facts that settle a referral, once all are stated


class LastChange(NamedTuple):
    """The last change that a clause made to a fact of the board."""

    clause: str
    turn: int
    was: str | int | bool  # as a state would write it
    earlier: tuple[LastChange, ...] = ()  # the changes that led up to it, oldest first

    def following(self, last: LastChange | None) -> LastChange:
        """A copy of the board may be from before any change of this turn or the one before."""
        history = [*last.earlier, last._replace(earlier=())] if last else []
        recent = [each for each in history if each.turn >= self.turn - 1]
        return self._replace(earlier=(*recent[:_CHANGES_KEPT], *recent[_CHANGES_KEPT:][-_CHANGES_KEPT:]))

    def undone_by(self, value: object) -> LastChange | None:
        """The latest change that this value would take back."""
        return next((each for each in (self, *reversed(self.earlier)) if each.was == value), None)


class Version:
    """Positions share one until a fact or a reading changes. It is a key for what is worked out from them."""


class Position:
    """Copy it before changing it: the referee keeps earlier positions to fall back on."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.names = Names(rulebook.vocabularies)
        self.now = NOMINAL_TURN
        self.as_of = NOMINAL_TURN  # the turn in which the board was stated
        self.restated: frozenset[str] = frozenset()  # paths that have been stated again in this turn
        self.complete: frozenset[tuple[str, Term]] = frozenset()  # (fact, value): all its keys are listed
        self.too_late: frozenset[str] = frozenset()  # hinges whose steps are past: stating them settles nothing
        self.written: frozenset[Fn] = frozenset()  # what the rules have set in this run, and so is not assumed
        self.needed_by: Mapping[str, str] = {}  # by hinge, the clause that first lacked it in this run
        self.packs: tuple[str, ...] = ()  # folders of house rules, from the working directory
        self.readings: Mapping[str, str] = {}
        self.changed_by: Mapping[str, LastChange] = {}  # by path, until the fact is stated again
        self.journal: tuple[Entry, ...] = ()
        self.reserved: tuple[int, ...] = ()  # the numbers for the present step's entries, if it gives them
        self.version = Version()
        self._cells: dict[str, dict[Key, Cell]] = {}
        self._unshared: set[str] = set()

    def copy(self) -> Position:
        twin = copy(self)
        twin._cells = dict(self._cells)
        twin._unshared, self._unshared = set(), set()
        return twin

    def touch(self) -> None:
        """Note a change that stored no cell, or only the phase."""
        self.version = Version()

    @property
    def dated(self) -> bool:
        """Whether `now` is the real turn number."""
        return isinstance(self.value("turn"), int)

    def stored(self, name: str) -> Mapping[Key, Cell]:
        """The cells that were stated, by key. A key may hold ANY."""
        return self._cells.get(name, {})

    def stored_names(self) -> list[str]:
        return list(self._cells)

    def value(self, name: str, *key: Term) -> Cell:
        return self.get(self.rulebook.facts[name], key)

    def get(self, fact: Fact, key: Key) -> Cell:
        cell = self.stored(fact.name).get(key)
        return self.fallback(fact, key) if cell is None else cell

    def lacks_row(self, fact: Fact, key: Key) -> bool:
        """Whether the fact is a field of a row that is surely not there."""
        return fact.row is not None and self.get(fact.row, key[: len(fact.row.keys)]) == FALSE

    def fallback(self, fact: Fact, key: Key) -> Cell:
        """What holds for a key that has no cell of its own."""
        if (covering := self.covering(fact, key)) is not None:
            return covering
        if fact.row and is_blank(self.get(fact.row, key[: len(fact.row.keys)])):
            return UNKNOWN
        if fact.default is not None:
            return fact.default
        if fact.initial is not None and self.value("status", fact.event or key[0]) == UNPLAYED:
            return fact.initial
        return UNKNOWN

    def covering(self, fact: Fact, key: Key) -> Cell | None:
        """The cell of the narrowest key with ANY in it that covers this one. A whole list speaks for both sides."""
        if fact.mutual and ANY not in key and self.stored(fact.name).get((key[1], ANY)) == FALSE:
            return FALSE
        cells = self._cells.get(fact.name)
        if not cells or not key:
            return None
        wider = [k for k in product(*((part, ANY) for part in key)) if k != key and k in cells]
        if len(wider) < 2:
            return cells[wider[0]] if wider else None
        narrowest = {k for k in wider if not any(o != k and covers(k, o) for o in wider)}
        return cells[narrowest.pop()] if len(narrowest) == 1 else one_of(cells[k] for k in narrowest)

    def store(self, name: str, key: Key, cell: Cell | None) -> None:
        """Write or remove exactly one cell."""
        if name not in self._unshared:
            self._cells[name] = dict(self._cells.get(name, {}))
            self._unshared.add(name)
        if cell is None:
            self._cells[name].pop(key, None)
        else:
            self._cells[name][key] = cell
        if name != "phase":
            self.version = Version()

    def put(self, fact: Fact, key: Key, cell: Cell, *, stated: bool = False) -> None:
        """LastChange a fact, for all the keys that `key` covers."""
        if is_blank(cell):
            self.reopen(fact, alternatives(self.get(fact, key)) or ())
        covered = self._clear(fact, key) if ANY in key else []
        if fact.shape == "table" and cell == FALSE:
            for column in self.rulebook.facts.values():
                if column.row is fact:
                    self._clear(column, key)
        pairs = [pair for k in (key, *covered) if fact.mutual and ANY not in k for pair in (k, k[::-1])]
        for each in dict.fromkeys((key, *pairs)):
            self.store(fact.name, each, cell)
            self.tidy(fact, each, stated=stated)

    def _clear(self, fact: Fact, pattern: Key) -> list[Key]:
        keys = [key for key in self.stored(fact.name) if covers(pattern, key)]
        for key in keys:
            self.store(fact.name, key, None)
        return keys

    def tidy(self, fact: Fact, key: Key, *, stated: bool = False) -> None:
        """Bring a cell into the form in which a saved state gives it back. A marker that a user has `stated` stays."""
        cell = self.stored(fact.name)[key]
        if fact.shape != "value" and set(key[fact.outer_keys :]) == {ANY} and isinstance(cell, Unknown):
            cell = UNKNOWN
            self.store(fact.name, key, cell)
        if cell != self.fallback(fact, key):
            return
        inside = fact.shape != "value" and set(key[fact.outer_keys :]) != {ANY}
        implied = fact.fixed and cell == fact.default and not (stated and fact.is_marker)
        if cell == UNKNOWN or (inside and cell == fact.absent) or implied:
            self.store(fact.name, key, None)

    def reopen(self, fact: Fact, values: Iterable[Term]) -> None:
        """Stop trusting that all the keys with these values are listed."""
        if fact.inverse:
            self.complete -= {(fact.name, value) for value in values}

    def links(self) -> set[int]:
        every = (cell for cells in self._cells.values() for cell in cells.values())
        return {cell.link for cell in every if isinstance(cell, Unknown) and cell.link is not None}

    def record(
        self, kind: str, text: str, clause: str | None = None, until: int | None = None, awaits: tuple[str, ...] = ()
    ) -> Entry:
        """Add a line to the journal, unless the same referral is already open in this turn."""
        used = {e.id for e in self.journal}
        number = next((each for each in self.reserved if each not in used), max(used, default=0) + 1)
        entry = Entry(number, kind, self.now, text, clause, until, None, awaits)
        for earlier in self.journal if kind == "referral" else ():
            if earlier._replace(id=entry.id) == entry:
                return earlier
        self.journal = (*self.journal, entry)
        return entry


def covers(pattern: Key, key: Key) -> bool:
    return all(part in (ANY, other) for part, other in zip(pattern, key, strict=False))


def order_of_writing(fact: Fact, key: Key) -> tuple[bool, int]:
    """A row comes before its fields, and "all of them" before the exceptions."""
    return fact.row is not None, -key.count(ANY)
