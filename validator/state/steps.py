"""Steps: reading them from a turn file, and writing them back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from validator.core.errors import InputError, Problem
from validator.core.spelling import fold, suggestion
from validator.files.documents import Document
from validator.files.limits import MAX_NUMBER, MAX_STEPS
from validator.logic.terms import NONE, TRUE, Fn, Term, fn, strings
from validator.rulebook.declarations import Action, Slot, ValueType
from validator.rulebook.names import Names
from validator.state.cells import alternatives
from validator.state.paths import key_text
from validator.state.position import Position
from validator.state.statements import Reader, Where, field_name, listed, mapping
from validator.state.values import (
    LAST_TURN,
    BadValueError,
    is_word,
    read_number,
    read_text,
    read_value,
    shown,
    write_value,
)

SlotValue: TypeAlias = "Term | list[Term] | dict[Term, Term]"
EVENT = "event"
MAX_ITEMS = 500  # in one slot
_ENTRIES = "entries"  # written by a campaign's export
AS_ROLLED = "as_rolled"
_COMMON_KEYS = ("do", "override", "clause", "note")


@dataclass(frozen=True, eq=False)
class Step:
    action: Action
    values: Mapping[str, SlotValue]
    override: str | None = None  # the game master's reason for letting it stand
    clause: str | None = None  # the clause that it is taken under, if several could grant it
    note: str | None = None
    source: tuple[Document, Where] | None = field(default=None, repr=False)
    names_known: Names | None = field(default=None, repr=False)  # if it brings new names: all, with those
    entries: tuple[int, ...] = ()  # the numbers for the journal entries that it makes
    as_rolled: bool = False  # an event that claims no outcome

    @property
    def verb(self) -> str:
        return self.action.verb

    @cached_property
    def term(self) -> Fn:
        arguments = [self.values.get(name, NONE) for name in self.action.term]
        return Fn(self.verb, tuple(each for each in arguments if not isinstance(each, list | dict)))

    @cached_property
    def givens(self) -> tuple[Fn, ...]:
        """The slots outside the term, as the rules see them. Users' free text never reaches the rules."""
        atoms: list[Fn] = []
        for name, value in self.values.items():
            slot = self.action.slots[name]
            if name in self.action.term:
                continue
            atoms.append(fn("mentions", Fn(name)))
            if slot.type.kind in ("text", "data"):
                continue
            if isinstance(value, dict):
                atoms += [fn("given", Fn(name), key, each) for key, each in value.items() if each != 0]
            elif isinstance(value, list) and slot.shape == "sequence":
                atoms += [fn("given", Fn(name), at, each) for at, each in enumerate(value, 1)]
            else:
                atoms += [fn("given", Fn(name), each) for each in (value if isinstance(value, list) else [value])]
        return tuple(atoms)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(name for atom in (self.term, *self.givens) for name in strings(atom))

    def problem(self, message: str) -> Problem:
        return self.source[0].problem(self.source[1], message) if self.source else Problem(message)


def write_step(step: Step, position: Position) -> dict[str, Any]:
    slots: dict[str, Any] = {}
    for name, slot in step.action.slots.items():
        value = step.values.get(name)
        if isinstance(value, dict):
            assert slot.keys
            pairs = value.items()
            slots[name] = {key_text(k, slot.keys, position): write_value(v, slot.type, position) for k, v in pairs}
        elif isinstance(value, list):
            slots[name] = [write_value(each, slot.type, position) for each in value]
        elif value is not None and value != NONE:
            slots[name] = write_value(value, slot.type, position)
    head = {"by": slots.pop("by")} if "by" in slots and step.verb != EVENT else {}
    verb = {} if step.verb == EVENT else {"do": step.verb}
    common = {"clause": step.clause, "override": step.override, "note": step.note}
    return {**head, **verb, **slots, **{key: value for key, value in common.items() if value is not None}}


def raw_steps(document: Document) -> list[tuple[Any, Where]]:
    """The steps of a turn file as they are written, each with its place."""
    data = document.data
    where: Where = ()
    if isinstance(data, Mapping):
        keys = {fold(str(key)): key for key in data}
        if "steps" not in keys:
            message = "expected a turn: a list of steps under `steps:`"
            if "game" in keys:
                message = "this looks like a state, where a turn is expected. The state comes first, then the turn."
            raise InputError(document.problem((), message))
        for folded, key in keys.items():
            if folded not in ("steps", "format", "note", "notes") or (folded == "format" and data[key] != 1):
                raise InputError(document.problem((str(key),), "a turn holds `steps`, and perhaps a `note`"))
        data, where = data[keys["steps"]] or [], (str(keys["steps"]),)
    if not isinstance(data, list | tuple):
        raise InputError(document.problem(where, f"expected a list of steps, found {shown(data)}"))
    if len(data) > MAX_STEPS:
        raise InputError(document.problem(where, f"a file may hold {MAX_STEPS} steps at most"))
    return [(raw, (*where, at)) for at, raw in enumerate(data)]


class StepReader(Reader):
    """Reads steps against a position. Its own copy of it learns the names that the steps bring."""

    def step(self, raw: object, where: Where, *, dice_left_out: bool = False) -> Step | None:
        problems = len(self.problems)
        with self.at(where):
            step = self._step(mapping(raw), where, dice_left_out)
        return step if len(self.problems) == problems and not self.overwhelmed else None

    def _action(self, raw: Mapping[Any, Any]) -> Action:
        actions = self.position.rulebook.actions
        keys = {fold(str(key)): key for key in raw}
        if "do" not in keys:
            if EVENT not in keys:
                raise BadValueError("a step needs `do:` with a verb, or `event:` with an id")
            return actions[EVENT]
        verb = read_text(raw[keys["do"]])[:100]
        for action in actions.values():
            if fold(action.verb) == fold(verb):
                return action
        raise BadValueError(f"there is no action {shown(verb)}.{suggestion(verb, actions)}")

    def _step(self, raw: Mapping[Any, Any], where: Where, dice_left_out: bool) -> Step:
        action = self._action(raw)
        if action.verb == "end_turn" and LAST_TURN in (alternatives(self.position.value("turn")) or ()):
            raise BadValueError(f"turn {LAST_TURN} cannot end: it is the last that a state can hold")
        if brings_names := any(slot.new for slot in action.slots.values()):
            self.position = self.position.copy()
            self.position.names = self.position.names.copy()
        keys = {**dict.fromkeys(_COMMON_KEYS), **action.slots}
        entries: tuple[int, ...] = ()
        as_rolled = False
        values: dict[str, SlotValue] = {}
        common: dict[str, str] = {}
        seen = set()
        problems = len(self.problems)
        for typed, value in raw.items():
            with self.at((*where, str(typed))):
                if typed == _ENTRIES and typed not in keys:
                    entries = tuple(read_number(each, 1, MAX_NUMBER) for each in listed(value))
                    continue
                if typed == AS_ROLLED and action.verb == EVENT:
                    as_rolled = read_value(value, self.position.rulebook.types["flag"], self.position) == TRUE
                    continue
                name = field_name(typed, keys)
                if name in seen:
                    raise BadValueError(f"`{name}` is given twice")
                seen.add(name)
                slot = action.slots.get(name)
                if slot is None:
                    common[name] = self._common(name, value)
                elif slot.type.kind == "data" or not (value is None or self._says_none(slot, value)):
                    values[name] = self._slot(slot, value)
        for slot in action.slots.values() if len(self.problems) == problems else ():
            if slot.name not in values and not slot.optional and not (slot.die and dice_left_out):
                self.complain(where, f"{action.verb} needs `{slot.name}`")
        names = self.position.names if brings_names else None
        override, clause, note = (common.get(key) for key in ("override", "clause", "note"))
        # Only the rules' own events have an outcome to follow.
        as_rolled = as_rolled and "outcome" not in values and values.get(EVENT) in list(self.position.rulebook.events)
        return Step(action, values, override, clause, note, (self.document, where), names, entries, as_rolled)

    @staticmethod
    def _says_none(slot: Slot, raw: object) -> bool:
        return slot.optional and slot.type.kind != "text" and is_word(raw, "none") and NONE not in slot.type.words

    def _common(self, name: str, raw: object) -> str:
        if name == "override" and (not isinstance(raw, str) or not raw.strip()):
            raise BadValueError("an override needs its reason, in words")
        text, clauses = read_text(raw), self.position.rulebook.clauses
        if name == "clause" and text not in clauses:
            raise BadValueError(f"there is no clause {shown(text)}.{suggestion(text, clauses)}")
        return text

    def _slot(self, slot: Slot, raw: object) -> SlotValue:
        def one(item: object, value_type: ValueType = slot.type) -> Term:
            return read_value(item, value_type, self.position, self.on_new_name if slot.new else None)

        if slot.shape == "one":
            return one(raw)
        items = list(mapping(raw).items()) if slot.keys else self.names_listed(raw, slot.type)
        if len(items) > MAX_ITEMS:
            raise BadValueError(f"expected {MAX_ITEMS} entries at most")
        if slot.keys:
            entries = {one(key, slot.keys): one(value) for key, value in items}
            if len(entries) < len(items):
                raise BadValueError(f"one {slot.keys.name} is given twice")
            return entries
        values = [one(item) for item in items]
        if slot.shape == "set" and len(set(values)) < len(values):
            raise BadValueError(f"one {slot.type.name} is given twice")
        if slot.length is not None and len(values) != slot.length:
            raise BadValueError(f"expected {slot.length} values, found {len(values)}")
        return values
