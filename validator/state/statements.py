"""Reading the facts of a state file, or of a piece of one, along the layout."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import product
from math import prod
from typing import Any

from validator.core.errors import Problem
from validator.core.spelling import fold, suggestion
from validator.files.documents import Document
from validator.logic.terms import ANY, FALSE, NONE, TRUE, Key, Term
from validator.rulebook.declarations import Fact, ValueType
from validator.rulebook.layout import Held, Inverse, Keyed, Node, Record
from validator.state.cells import UNKNOWN, Cell, Unknown, linked, one_of
from validator.state.event_record import complete_entry
from validator.state.new_names import is_odd, names_in, why_no_name
from validator.state.paths import inverse_path, path_of, resolve
from validator.state.position import Position
from validator.state.values import (
    EVERY,
    PLAIN_DIGITS,
    BadValueError,
    is_word,
    read_meanings,
    read_name,
    read_number,
    read_text,
    read_value,
    shown,
)

Where = tuple[str | int, ...]
MAX_PROBLEMS = 50
MAX_PAIRS_IN_A_ROW = 2500
_MOST_TOLD = 5


class Reader:
    """Collects problems with their places, so that one run reports them all."""

    def __init__(self, document: Document, position: Position) -> None:
        self.document = document
        self.position = position
        self.problems: list[Problem] = []
        self.saved = False  # The tool may have written it, and what it wrote must open whatever names it holds.
        self.vouched: set[tuple[str, str]] = set()
        self._new_names: dict[str, list[str]] = {}

    def complain(self, where: Where, message: str) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(self.document.problem(where, message))

    @property
    def overwhelmed(self) -> bool:
        return len(self.problems) >= MAX_PROBLEMS

    @contextmanager
    def at(self, where: Where) -> Iterator[None]:
        try:
            yield
        except BadValueError as error:
            self.complain(where, str(error))

    def on_new_name(self, type_name: str, name: str) -> None:
        if not self.saved and (advice := why_no_name(name, partial(self.position.names.find, type_name))):
            raise BadValueError(f"{shown(name)} is no {type_name}: {advice}. If it is one, list it under `names`")
        self._new_names.setdefault(type_name, []).append(name)

    def read_names(self, raw: object) -> None:
        """Names that are meant as they stand."""

        def on_new(type_name: str, name: str) -> None:
            self._new_names.setdefault(type_name, []).append(name)
            self.vouched.add((type_name, name))

        rulebook = self.position.rulebook
        for typed, names in mapping(raw or {}).items():
            for name in listed(names):
                read_name(name, rulebook.types[field_name(typed, rulebook.vocabularies)], self.position, on_new)

    def names_listed(self, raw: object, value_type: ValueType) -> list[Any]:
        """A list, whose brackets may have been left out."""
        is_known = partial(self.position.names.find, value_type.name)
        if value_type.kind != "name" or not isinstance(raw, str) or is_known(raw):
            return listed(raw)
        return [name for part in re.split("[,;](?: and )?", raw.rstrip(", ")) for name in names_in(part, is_known)]

    def warnings(self) -> list[str]:
        """Of the new names that may be slips, now that all are read. One that is vouched for is remembered instead."""
        names, found = self.position.names, {}
        for type_name, new in self._new_names.items():
            is_known, doubts = partial(names.find, type_name), dict[tuple[str, ...], str]()
            for name in new:
                if is_odd(name, is_known):
                    doubts[name,] = f"{shown(name)} is taken as the name of one new {type_name}. Is that meant?"
            for name, other in names.lookalikes(type_name, new):
                pair = tuple(sorted((name, other)))
                both = f"{name} and {other} are each taken as a {type_name}. Is one of them a slip?"
                doubts[pair] = (
                    both if pair in doubts else f"{name} is taken as a new {type_name}. Did you mean {other}?"
                )
            for doubted, message in doubts.items():
                meant = self.vouched.intersection((type_name, name) for name in doubted)
                names.vouched |= meant
                found[message] = not meant
        return [message for message, wanted in found.items() if wanted]


def mapping(raw: object) -> Mapping[Any, Any]:
    if not isinstance(raw, Mapping):
        raise BadValueError(f"expected a mapping of keys to values, found {shown(raw)}")
    return raw


def listed(raw: object) -> list[Any]:
    """A list; a lone value is a list of one."""
    if isinstance(raw, list | tuple):
        return list(raw)
    if raw is None or isinstance(raw, Mapping | bool):
        raise BadValueError(f"expected a list, found {shown(raw)}")
    return [raw]


def field_name(key: object, names: Mapping[str, object]) -> str:
    """The field that a key means, whatever its letter case."""
    if isinstance(key, str) and key in names:
        return key
    for name in names:
        if fold(name) == fold(str(key)[:100]):
            return name
    hint = suggestion(str(key), names) or f" Expected one of {', '.join(names)}."
    hint = f" If it is the end of a number, {PLAIN_DIGITS}." if str(key).isdecimal() else hint
    raise BadValueError(f"unknown key {shown(key)}.{hint}")


class Statements(Reader):
    """The cells that a document states. A `piece` says nothing about what it leaves out."""

    def __init__(self, document: Document, position: Position, *, piece: bool = False) -> None:
        super().__init__(document, position)
        self.cells: dict[tuple[Fact, Key], Cell] = {}
        self.complete: dict[tuple[Fact, Term], tuple[Where, set[Term]]] = {}
        self.partial: set[str] = set()
        self._piece = piece
        self._one_sided: list[str] = []

    def read(self, data: Mapping[Any, Any], where: Where = ()) -> None:
        data = dict(data)
        with self.at((*where, "names")):
            self.read_names(data.pop("names", None))
        with self.at((*where, "partial")):
            for at, text in enumerate(listed(data.pop("partial", None) or [])):
                with self.at((*where, "partial", at)):
                    self._read_partial(text)
        self._node(self.position.rulebook.layout.root, data, (), where)
        for (fact, key), cell in self.cells.items() if self.complete else ():
            if fact.inverse and not isinstance(cell, Unknown) and (fact, cell) in self.complete:
                place, members = self.complete[fact, cell]
                if key[0] not in members:
                    path = path_of(fact, key, self.position)
                    self.complain(place, f"this list lacks {key[0]}, although {path} is {cell}")
        self._match_sides()

    def _match_sides(self) -> None:
        """Where both sides of a mutual relation are given, it holds if either says so."""
        for (fact, key), cell in list(self.cells.items()):
            if not fact.mutual or ANY in key or cell == FALSE:
                continue
            other = self.cells.get((fact, key[::-1]), self.cells.get((fact, (key[1], ANY))))
            if other is not None and other != TRUE and (cell == TRUE or other == FALSE):
                self.cells[fact, key[::-1]] = cell
                if cell == TRUE and other == FALSE:
                    there, here = (path_of(fact, each, self.position) for each in (key[::-1], key))
                    self._one_sided.append(f"{there} lacks {key[0]}, although {here} has {key[1]}")

    def warnings(self) -> list[str]:
        told = "; ".join(self._one_sided[:_MOST_TOLD]) + "; and more" * (len(self._one_sided) > _MOST_TOLD)
        return [*super().warnings(), *([f"What one side lists is taken to hold for both: {told}."] if told else [])]

    def _read_partial(self, text: object) -> None:
        place = resolve(read_text(text), self.position)
        node = place.node
        if not isinstance(node, Inverse | Keyed) and not (isinstance(node, Held) and node.fact.shape != "value"):
            raise BadValueError(f"{shown(text)} is not a list")
        if place.path == "events":
            raise BadValueError("the event record cannot be partial: set each event in doubt to `unknown`")
        self.partial.add(fold(place.path))

    def state(self, fact: Fact, key: Key, cell: Cell) -> None:
        if self.cells.setdefault((fact, key), cell) != cell:
            raise BadValueError(f"{path_of(fact, key, self.position)} is already given another value")

    def _node(self, node: Node, raw: Any, key: Key, where: Where) -> None:
        if self.overwhelmed or raw is None:
            return
        try:
            if isinstance(node, Held):
                self._held(node, raw, key, where)
            elif isinstance(node, Record):
                self._record(node, raw, key, where)
            elif isinstance(node, Keyed):
                self._keyed(node, raw, key, where)
            else:
                self._inverse(node.fact, raw, key[0], where)
        except BadValueError as error:
            self.complain(where, str(error))

    def _record(self, record: Record, raw: Any, key: Key, where: Where) -> None:
        for typed, value in mapping(raw).items():
            try:
                child = record.fields[name := field_name(typed, record.fields)]
            except BadValueError as error:
                self.complain((*where, str(typed)), str(error))
                continue
            self._node(child, value, () if name in record.details else key, (*where, str(typed)))

    def _keyed(self, keyed: Keyed, raw: Any, key: Key, where: Where) -> None:
        events = keyed is self.position.rulebook.layout.root.fields["events"]
        if is_word(raw, "unknown"):
            raw = dict.fromkeys(self.position.rulebook.events, "unknown") if events else {}
        seen: dict[Term, object] = {}
        for typed, value in mapping(raw).items():
            here = (*where, str(typed))
            try:
                name = self._key(typed, keyed.type)
                if seen.setdefault(name, typed) != typed:
                    raise BadValueError(f"{shown(typed)} and {shown(seen[name])} are the same {keyed.type.name}")
                if events and isinstance(name, str):
                    self._event(name, value, here)
                else:
                    self._node(keyed.entry, value, (*key, name), here)
            except BadValueError as error:
                self.complain(here, str(error))

    def _event(self, event: str, raw: Any, where: Where) -> None:
        entry = self.position.rulebook.layout.event_entry(event)
        before = len(self.cells)
        short = not isinstance(raw, Mapping)
        if raw is not None:
            self._record(entry, {"status": raw} if short else raw, (event,), where)
        stated = dict(list(self.cells.items())[before:])
        if not self._piece or short or (event,) not in self.position.stored("status"):
            self.cells |= complete_entry(event, stated, self.position.rulebook)

    def _key(self, raw: object, value_type: ValueType) -> Term:
        return ANY if raw == EVERY else read_value(raw, value_type, self.position, self.on_new_name)

    def _held(self, held: Held, raw: Any, key: Key, where: Where) -> None:
        fact = held.fact
        if fact.shape == "value":
            self.state(fact, key, self.cell(fact, raw))
            return
        everything = fact.everything(key)
        if is_word(raw, "unknown"):
            self.state(fact, everything, UNKNOWN)
            return
        if fact.shape == "map":
            for typed, value in mapping(raw).items():
                with self.at((*where, str(typed))):
                    self.state(fact, (*key, self._key(typed, fact.keys[-1].type)), self.cell(fact, value))
        else:
            items = self.names_listed(raw, fact.keys[-1].type) if fact.shape == "set" else listed(raw)
            for at, item in enumerate([] if is_word(raw, "none") else items):
                with self.at((*where, at)):
                    if fact.shape == "set":
                        self._member(fact, item, key)
                    else:
                        self._row(held, item, key, (*where, at))
        if not (self.partial and fold(self._typed_path(fact, everything)) in self.partial):
            self.cells.setdefault((fact, everything), FALSE if fact.absent is None else fact.absent)
        elif not self._piece:
            self.cells.setdefault((fact, everything), UNKNOWN)

    def _typed_path(self, fact: Fact, key: Key) -> str:
        if not fact.row:
            return path_of(fact, key, self.position)
        with_row = self.position.copy()
        with_row.store(fact.row.name, key[: len(fact.row.keys)], TRUE)
        return path_of(fact, key, with_row)

    def _member(self, fact: Fact, raw: Any, key: Key) -> None:
        exists: Cell = TRUE
        if isinstance(raw, Mapping):
            if set(raw) != {"name", "exists"}:
                raise BadValueError("expected a name, or a mapping with `name` and `exists`")
            raw, exists = raw["name"], self.cell(fact, raw["exists"])
        self.state(fact, (*key, self._key(raw, fact.keys[-1].type)), exists)

    def _row(self, table: Held, raw: Any, key: Key, where: Where) -> None:
        fact = table.fact
        names = {**{column.name: None for column in fact.columns}, "exists": None, **table.row.fields}
        row = {field_name(typed, names): value for typed, value in mapping(raw).items()}
        parts = []
        for column, parameter in zip(fact.columns, fact.keys[len(key) :], strict=True):
            if column.name not in row:
                raise BadValueError(f"`{column.name}` is missing")
            typed = row.pop(column.name)
            values = self.names_listed(typed, parameter.type) if column.many else [typed]
            if not values:
                raise BadValueError(f"`{column.name}` is empty")
            parts.append(dict.fromkeys(self._key(value, parameter.type) for value in values))
        if prod(map(len, parts)) > MAX_PAIRS_IN_A_ROW:
            raise BadValueError(f"one entry may stand for {MAX_PAIRS_IN_A_ROW} pairs at most")
        exists = self.cell(fact, row.pop("exists", True))
        for own in product(*parts):
            if (fact, (*key, *own)) in self.cells and not any(column.many for column in fact.columns):
                raise BadValueError(f"there is already an entry for {' and '.join(map(str, own))}")
            self.state(fact, (*key, *own), exists)
            problems = len(self.problems)
            self._record(table.row, row, (*key, *own), where)
            if len(self.problems) > problems:
                break

    def _inverse(self, fact: Fact, raw: Any, value: Term, where: Where) -> None:
        if is_word(raw, "unknown"):
            return
        members = set()
        for at, item in enumerate([] if is_word(raw, "none") else self.names_listed(raw, fact.keys[0].type)):
            with self.at((*where, at)):
                members.add(name := read_value(item, fact.keys[0].type, self.position, self.on_new_name))
                self.state(fact, (name,), value)
        if fold(inverse_path(fact, value)) not in self.partial:
            self.complete[fact, value] = (where, members)

    def cell(self, fact: Fact, raw: Any) -> Cell:
        if fact.type.kind == "data":
            return read_value(raw, fact.type, self.position)
        if isinstance(raw, str):
            if is_word(raw, "unknown"):
                return UNKNOWN
            if fact.optional and is_word(raw, "none"):
                return NONE
            if fact.type.kind == "word":
                return one_of(read_meanings(raw, fact.type))
        elif isinstance(raw, Mapping) and "turns_from_now" not in raw:
            return self._doubt(fact, raw)
        value = read_value(raw, fact.type, self.position, self.on_new_name)
        if fact.type.kind == "turn" and isinstance(value, int) and value > self.position.now:
            raise BadValueError("this turn is still to come")
        return value

    def _doubt(self, fact: Fact, raw: Mapping[Any, Any]) -> Cell:
        if "one_of" not in raw:
            raise BadValueError("expected a single value, `unknown`, or a mapping with `one_of`")
        for typed in raw:
            if typed not in ("one_of", "hinges_on", "link"):
                raise BadValueError(f"unknown key {shown(typed)}. Expected one_of, hinges_on or link.")
        hinges = tuple(sorted({read_text(each) for each in listed(raw.get("hinges_on", []))}))
        cells = [self.cell(fact, each) for each in listed(raw["one_of"])]
        if not cells:
            raise BadValueError("`one_of` is empty")
        cell = one_of(cells, hinges)
        if "link" in raw:
            if len(cells) != 2:
                raise BadValueError("a linked `one_of` has exactly two values")
            cell = linked(cells[0], cells[1], hinges, read_number(raw["link"], 1, 100_000))
        self.position.too_late |= set(hinges)
        return cell
