"""A position as ASP facts: what is known, what is open, and what is only presumed."""

from __future__ import annotations

from collections.abc import Container, Iterable
from itertools import product
from typing import Literal, NamedTuple

from validator.logic.terms import ANY, FALSE, NONE, TRUE, Fn, Key, Term, asp, is_stand_in, key_order
from validator.rulebook.declarations import Fact, Reading
from validator.solver.pruning import READING, KeyTest, everything, nothing
from validator.solver.scope import Scope
from validator.state.cells import UNKNOWN, Unknown, alternatives, is_blank, may_be
from validator.state.event_record import FINISHED
from validator.state.paths import path_of
from validator.state.position import UNPLAYED
from validator.state.values import is_numbered

_MOST_SAMPLES = 4  # of the numbers or turns that a marker is tried as, besides the ends


class Presumption(NamedTuple):
    """A fact that the program takes on trust, and can be asked to doubt."""

    path: str
    fact: Fact
    key: Key
    left_out: bool  # a marker that was left out; otherwise it was stated in an earlier turn


def bridge(fact: Fact) -> str:
    """The rule that gives a fact its own predicate, which is how rule files read it."""
    keys = [f"Key{at}" for at in range(len(fact.keys))]
    term = _atom(fact.name, keys)
    row = f", {_atom(fact.row.name, keys[: len(fact.row.keys)])}" if fact.row else ""
    if fact.yes_or_no:
        return f"{term} :- value({term},true){row}."
    definite = ", Value != something" if fact.opaque else ""
    return f"{_atom(fact.name, [*keys, 'Value'])} :- value({term},Value), Value != none{definite}{row}."


def _atom(name: str, arguments: list[str]) -> str:
    return f"{name}({','.join(arguments)})" if arguments else name


def pool(values: Iterable[Term]) -> str:
    return f"({';'.join(map(asp, values))})"


class Facts:
    def __init__(self, scope: Scope, readings: Iterable[Reading], *, doubting: bool, told: Container[str] = ()) -> None:
        self.scope = scope
        self.position = scope.position
        self.lines: list[str] = []
        self.opened: dict[Fn, tuple[Fact, Unknown]] = {}
        self.doubts: list[Presumption | Reading] = []  # by the number that the program knows them by
        self._doubting, self._told = doubting, told
        self._stale = doubting and self.position.as_of != self.position.now
        self._numbers: dict[str, int] = {}
        self._rows: dict[str, dict[Key, bool]] = {}  # by table: the rows that may exist, and if they surely do
        self._bridged: set[str] = set()
        self._domains: set[str] = set()
        self._tied = self._tied_to_unknowns() if doubting else set()
        self._heard: KeyTest = everything  # of the fact in hand
        for type_name in self.position.rulebook.vocabularies:
            if scope.names[type_name] and scope.rules.uses(type_name):
                self.lines.append(f"{type_name}({pool(scope.names[type_name])}).")
        for fact in scope.facts:
            if fact.type.kind not in ("text", "data"):
                self._fact(fact)
        self._readings(readings)

    def _tied_to_unknowns(self) -> set[str]:
        """The facts that can bear on an answer through an invariant, by ruling out values of unknown ones."""
        facts, tied = self.position.rulebook.facts, set[str]()
        for reads in self.scope.rules.invariants:
            unknown = {name for name in reads if name in facts and self._may_be_unknown(facts[name])}
            tied.update(name for name in reads if unknown - {name} or (unknown and reads.count(name) > 1))
        return tied

    def _may_be_unknown(self, fact: Fact) -> bool:
        cells = (self.position.get(fact, (ANY,) * len(fact.keys)), *self.position.stored(fact.name).values())
        return any(isinstance(cell, Unknown) for cell in cells) or bool(fact.row) or self._has_exceptions(fact)

    def _has_exceptions(self, fact: Fact) -> bool:
        return fact.attached and fact.default is not None and self.scope.hides_exceptions(fact)

    def _fact(self, fact: Fact) -> None:
        rules = self.scope.rules
        read, asked_about = rules.reads(fact), fact.name in rules.about
        self._heard = read if fact.name in self._tied else rules.hears(fact)
        if fact.shape == "table":
            self._rows[fact.name] = {}
        stored = self.position.stored(fact.name)
        exceptions = self._has_exceptions(fact)
        undated = fact.type.kind == "turn" and not self.position.dated
        for key in filter(everything if asked_about else read, self._keys(fact, exceptions)):
            cell = UNKNOWN if exceptions and is_stand_in(key[0]) else self.position.get(fact, key)
            if undated and any(map(is_numbered, alternatives(cell) or ())):
                cell = Unknown(hinges=("turn",))  # nobody can tell how long ago that was
            if fact.opaque and isinstance(cell, Unknown) and is_blank(cell):
                self._veil(fact, key if key in stored else key[: fact.outer_keys], cell)
                continue
            term = Fn(fact.name, key)
            if isinstance(cell, Unknown):
                self._open(fact, term, cell)
                trusted = False
            else:
                trusted = not self._presume(fact, term, cell, key in stored)
                if trusted and cell != (FALSE if fact.yes_or_no else NONE):
                    self._known(fact, term, cell)
            if fact.shape == "table" and (may_be(cell, TRUE) or not trusted):
                self._rows[fact.name][key] = trusted

    def _keys(self, fact: Fact, exceptions: bool) -> Iterable[Key]:
        if fact.row:
            own = [self.scope.values(parameter.type) for parameter in fact.keys[len(fact.row.keys) :]]
            return [(*row, *rest) for row in self._rows[fact.row.name] for rest in product(*own)]
        stated = self.scope.stated_keys(fact)
        keys = self.scope.unstated_keys(fact)
        if (len(fact.keys) > 1 or fact.default is not None) and not exceptions and self._lists_all(fact):
            # Those without a cell say nothing, unless they are doubted.
            doubtful = (
                self._doubting and self._heard is not nothing and (fact.is_marker or (self._stale and not fact.fixed))
            )
            keys = filter(self._heard, keys if doubtful else ())
        tried = dict.fromkeys(keys)
        return [*tried, *sorted((key for key in stated if key not in tried), key=key_order)]

    def _lists_all(self, fact: Fact) -> bool:
        """Whether every key without a cell is known to say nothing."""
        stored = self.position.stored(fact.name)
        rest = self.position.get(fact, (ANY,) * len(fact.keys))
        return {rest, *(cell for key, cell in stored.items() if ANY in key)} <= {FALSE if fact.yes_or_no else NONE}

    def _known(self, fact: Fact, term: Fn, value: Term) -> None:
        if fact.row and not self._rows[fact.row.name][term.args[: len(fact.row.keys)]]:
            self._bridge(fact)
            self.lines.append(f"value({asp(term)},{asp(value)}).")
        else:
            self.lines.append(f"{asp(term if fact.yes_or_no else Fn(term.name, (*term.args, value)))}.")

    def _open(self, fact: Fact, term: Fn, cell: Unknown) -> None:
        self._bridge(fact)
        self.opened[term] = (fact, cell)
        if cell.options is None:
            self.lines.append(f"open({asp(term)},{self._domain(fact)}).")
        else:
            self.lines.append(f"open({asp(term)},listed). possible({asp(term)},{pool(cell.options)}).")
        for side, value in enumerate(cell.sides):
            if value is not None:
                self.lines.append(f"linked({asp(term)},{cell.link},{side},{asp(value)}).")

    def _veil(self, fact: Fact, key: Key, cell: Unknown) -> None:
        """One open question for an unknown entry, or for all the unknown entries of a collection."""
        term = Fn(fact.name, (*key, *[ANY] * (len(fact.keys) - len(key))))
        if term not in self.opened:
            self.opened[term] = (fact, cell)
            self.lines.append(f"unknown({asp(term)}).")

    def _presume(self, fact: Fact, term: Fn, value: Term, stated: bool) -> bool:
        """Export the fact so that it can be doubted, if it is one that deserves doubt."""
        if not self._doubting or (fact.fixed and not fact.is_marker) or not self._heard(term.args):
            return False
        key = term.args
        subject = key[:1] if fact.attached and fact.shape == "set" and not fact.row else key
        near = all(part in self.scope.near for part in subject if isinstance(part, str))
        if not (near or stated) or (fact.attached and is_stand_in(key[0])):
            return False
        left_out = not stated and self.position.covering(fact, key) is None
        if not (left_out or self._stale) or (fact.fixed and not (left_out and self._may_be_forgotten(fact, key))):
            return False
        if fact.row and self.position.get(fact.row, key[: len(fact.row.keys)]) == FALSE:
            return False
        path = path_of(fact, key, self.position)
        if path in self._told or (not left_out and path in self.position.restated):
            return False
        if path not in self._numbers:
            self._numbers[path] = len(self.doubts)
            self.doubts.append(Presumption(path, fact, key, left_out))
        self._bridge(fact)
        few = fact.fixed and fact.type.kind in ("number", "turn")
        if fact.type.kind == "name" and not near:
            domain = self._domain(fact, "far")
        else:
            domain = self._domain(fact, "few" if few or self.scope.is_in_a_crowd(fact.type, key) else None)
        self.lines.append(f"presumed({asp(term)},{asp(value)},{self._numbers[path]},{domain}).")
        return True

    def _may_be_forgotten(self, fact: Fact, key: Key) -> bool:
        """Whether a marker that only the rules change could have been left out by whoever typed the state."""
        origins = [Fn(fact.name, key), Fn(fact.name, (ANY,) * len(key))]
        if fact.row:
            origins.append(Fn(fact.row.name, key[: len(fact.row.keys)]))
        elif fact.path[0] == "events":
            event = fact.event or key[0]
            status = self.position.value("status", event)
            if status == UNPLAYED or (fact.name == "marked_off" and status != FINISHED):
                return False
            origins.append(Fn("since", (event,)))
        return self.position.written.isdisjoint(origins)

    def _bridge(self, fact: Fact) -> None:
        if fact.name not in self._bridged:
            self._bridged.add(fact.name)
            self.lines.append(bridge(fact))

    def _domain(self, fact: Fact, sample: Literal["far", "few"] | None = None) -> str:
        """The values to try. A doubt may make do with a `sample`: the stand-ins, or a few."""
        name, kind, scope = f"{sample}({fact.name})" if sample else fact.name, fact.type.kind, self.scope
        if name not in self._domains:
            self._domains.add(name)
            values = [v for v in scope.values(fact.type) if (fact.name, v) not in self.position.complete]
            if kind in ("name", "event"):
                alike = [v for v in values if not is_stand_in(v) and not scope.rules.tells_apart(fact, v)]
                values = sorted(set(values).difference(alike[1:]), key=asp)
            if sample == "far":
                values = list(filter(is_stand_in, values))
            elif sample and kind == "turn":
                values = values[-_MOST_SAMPLES:]
            elif sample and kind == "number":
                values = [*values[:2], *values[:: max(1, len(values) // _MOST_SAMPLES)], values[-1]]
            elif sample:
                values = [value for value in values if value in scope.prominent]
            if fact.optional or not values:
                values.append(NONE)
            self.lines.append(f"domain({name},{pool(values)}).")
        return name

    def _readings(self, readings: Iterable[Reading]) -> None:
        for reading in readings:
            name, choice = reading.id, self.position.readings.get(reading.id, reading.default)
            heard = READING in self._tied or self.scope.rules.hears_reading(name)
            if self._doubting and heard and name not in self._told:
                self.lines.append(f"presumed(reading({name}),{choice},{len(self.doubts)},reading({name})).")
                self.lines.append(f"domain(reading({name}),({';'.join(reading.settings)})).")
                self.doubts.append(reading)
            else:
                self.lines.append(f"reading({name},{choice}).")
