"""The shape of a state file, worked out from the paths of the declared facts."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from validator.core.errors import RuleError
from validator.logic.terms import NONE
from validator.rulebook.declarations import Fact, Parameter, ValueType

if TYPE_CHECKING:
    from validator.rulebook.rulebook import Rulebook

NOTE_FIELDS = ("note", "notes")


@dataclass
class Record:
    fields: dict[str, Node] = field(default_factory=dict)
    details: frozenset[str] = frozenset()  # the fields of one event alone, whose keys do not include it


class Keyed(NamedTuple):
    """A mapping from names to like entries."""

    type: ValueType
    entry: Node


@dataclass
class Held:
    """Where a fact is: a value, a map, a set or a table. `row` has a table's other fields."""

    fact: Fact
    row: Record = field(default_factory=Record)


class Inverse(NamedTuple):
    """The list of the keys for which a fact has one value."""

    fact: Fact


Node: TypeAlias = Record | Keyed | Held | Inverse


class Layout:
    def __init__(self, rulebook: Rulebook) -> None:
        self.root = Record()
        self.details = {event: Record() for event in rulebook.events}
        self.tables: dict[str, Held] = {}
        self._rulebook = rulebook
        for fact in list(rulebook.facts.values()):
            self._add(fact)
            if fact.inverse:
                _graft(self.root, fact.inverse, (Parameter("value", fact.type),), Inverse(fact), fact)
        self._add_notes(self.root, (), (), None)

    def _add(self, fact: Fact) -> None:
        held = Held(fact)
        if fact.shape == "table":
            self.tables[fact.name] = held
        if fact.row:
            _graft(self.tables[fact.row.name].row, fact.path, fact.keys, held, fact)
        elif fact.event:
            _graft(self.details.setdefault(fact.event, Record()), fact.path[2:], fact.keys, held, fact)
        else:
            _graft(self.root, fact.path, fact.keys, held, fact)

    def _add_notes(
        self, node: Node, path: tuple[str | int, ...], keys: tuple[Parameter, ...], row: Fact | None
    ) -> None:
        """Let users keep a note on any record. Each is a fact that no rule reads."""
        if isinstance(node, Keyed):
            self._add_notes(node.entry, (*path, len(keys)), (*keys, Parameter("key", node.type)), row)
        elif isinstance(node, Held) and node.fact.shape == "table":
            self._add_notes(node.row, (), node.fact.keys, node.fact)
        elif isinstance(node, Record):
            for name, child in list(node.fields.items()):
                self._add_notes(child, (*path, name), keys, row)
            for name in NOTE_FIELDS:
                unique = "/".join(map(str, (row.name if row else "", *path, name)))
                note = Fact(
                    unique, keys, self._rulebook.types["data"], (*path, name), "value", "a note",
                    default=NONE, optional=True, row=row, fixed=True, quiet=True,
                )  # fmt: skip
                self._rulebook.facts[unique] = note
                node.fields[name] = Held(note)

    def event_entry(self, event: str) -> Record:
        """The fields of one event's entry: those that every event has, and its own details."""
        events = self.root.fields["events"]
        assert isinstance(events, Keyed)
        assert isinstance(events.entry, Record)
        details = self.details.get(event, Record()).fields
        return Record({**events.entry.fields, **details}, frozenset(details))


def _graft(node: Node, path: tuple[str | int, ...], keys: tuple[Parameter, ...], end: Node, fact: Fact) -> None:
    for at, part in enumerate(path):
        rest = path[at + 1 :]
        if isinstance(part, str) and isinstance(node, Record) and (rest or part not in node.fields):
            node = node.fields.setdefault(part, _fresh(rest, keys, end))
        elif isinstance(part, int) and isinstance(node, Keyed) and node.type is keys[part].type:
            node = node.entry
        else:
            break
        if node is end:
            return
    raise RuleError(f"the path of the fact {fact.name} collides with that of another")


def _fresh(path: tuple[str | int, ...], keys: tuple[Parameter, ...], end: Node) -> Node:
    if not path:
        return end
    return Record() if isinstance(path[0], str) else Keyed(keys[path[0]].type, _fresh(path[1:], keys, end))
