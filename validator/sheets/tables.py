"""The sheets that a game can be kept in, worked out from its declared layout."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from validator.core.resources import FACTS as FACTS_FOLDER
from validator.core.spelling import fold
from validator.logic.terms import Key
from validator.rulebook.declarations import Fact, ValueType
from validator.rulebook.layout import Held, Inverse, Keyed, Node, Record
from validator.rulebook.rulebook import Rulebook
from validator.state.sheet_places import FACTS, sheet_name


@dataclass(frozen=True)
class KeyColumn:
    """A column that says which row this is."""

    name: str
    type: ValueType
    many: bool = False

    @property
    def is_text(self) -> bool:
        return self.type.kind == "text"


@dataclass(frozen=True, eq=False)
class ValueColumn:
    path: tuple[str, ...]  # from the row's entry in a state
    node: Held | Inverse
    keys: Key = ()  # those of the fact's keys that the header gives
    member: bool = False  # it holds one key of a map

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def type(self) -> ValueType:
        """Of the things that its cells name."""
        fact = self.node.fact
        return fact.keys[-1].type if isinstance(self.node, Inverse) or fact.shape == "set" else fact.type

    @property
    def many(self) -> bool:
        return isinstance(self.node, Inverse) or self.node.fact.shape == "set"

    @property
    def is_text(self) -> bool:
        return self.type.kind in ("text", "data")


Column = KeyColumn | ValueColumn


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    path: tuple[str | int, ...]  # to a row's entry, or to its list; an int stands for that key
    keys: tuple[KeyColumn, ...]
    columns: tuple[ValueColumn, ...]
    fact: Fact | None = None  # for a list, the fact that a row is there
    hints: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What its sheet may be called, folded."""
        return tuple(map(fold, (self.name, *self.hints.get("names", ()))))

    @cached_property
    def headers(self) -> dict[str, tuple[int, Column]]:
        """By folded spelling, each with its rank: a column's own name, 0, beats another word for it."""
        columns: list[Column] = [*self.keys, *self.columns]
        aliases = self.hints.get("headers", {})
        spellings = [(0, column.name, column) for column in columns]
        spellings += [(1, alias, column) for column in columns for alias in aliases.get(column.name, ())]
        spellings += [(1, text.removesuffix("s") if text.endswith("s") else f"{text}s", c) for _, text, c in spellings]
        if len(self.keys) == 1:
            spellings += [(2, text, self.keys[0]) for text in (f"{self.keys[0].name} name", "name", self.name)]
        for column in self.columns:
            if column.member and column.path[0] == self.hints.get("spread"):
                words = column.node.fact.keys[-1].type.spellings.items()
                spellings += [(1, text, column) for text, meant in words if meant == column.keys[-1:]]
        return {fold(text): (rank, column) for rank, text, column in reversed(spellings)}

    def column(self, name: str) -> Column | None:
        return self.headers.get(fold(name), (0, None))[1]

    def grid_column(self, said: str | None) -> ValueColumn | None:
        """What the cells hold, if the list is kept as a grid of one key by the other."""
        if not self.fact or [(key.type.kind, key.many) for key in self.keys] != [("name", False)] * 2:
            return None
        counts = [c for c in self.columns if c.type.kind == "number" and c.node.fact.shape == "value"]
        fitting = [c for c in self.columns if c is self.column(said)] if said else counts
        return fitting[0] if len(fitting) == 1 else None


def tables_of(rulebook: Rulebook) -> dict[str, Table]:
    """`facts/GAME/sheets.json` adds other words for sheets and headers, and the steps that report a row."""
    file = FACTS_FOLDER / rulebook.game / "sheets.json"
    hints = json.loads(file.read_text("utf-8")) if file.is_file() else {}
    text = rulebook.types["text"]
    words = {"names": ["game", "general"], "headers": {"fact": ["key", "setting"]}}
    tables = {FACTS: Table(FACTS, (), (KeyColumn("fact", text), KeyColumn("value", text)), (), hints=words)}
    for name, node in rulebook.layout.root.fields.items():
        if isinstance(node, Keyed) and isinstance(node.entry, Record):
            key = KeyColumn(node.type.name, node.type)
            tables[name] = Table(name, (name, 0), (key,), tuple(_columns(node.entry)), hints=hints.get(name, {}))
    for held in rulebook.layout.tables.values():
        fact = held.fact
        if fact.event or fact.row:
            continue
        outer = [KeyColumn(key.name, key.type) for key in fact.keys[: fact.outer_keys]]
        own = [KeyColumn(c.name, k.type, c.many) for c, k in zip(fact.columns, fact.keys[len(outer) :], strict=True)]
        name = fact.name if sheet_name(fact) in tables else sheet_name(fact)
        tables[name] = Table(name, fact.path, (*outer, *own), tuple(_columns(held.row)), fact, hints.get(name, {}))
    return tables


def _columns(node: Node, path: tuple[str, ...] = (), keys: Key = ()) -> Iterator[ValueColumn]:
    if isinstance(node, Record):
        for name, child in node.fields.items():
            yield from _columns(child, (*path, name), keys)
    elif isinstance(node, Keyed):
        for term, word in node.type.words.items():
            yield from _columns(node.entry, (*path, word), (*keys, term))
    elif isinstance(node, Inverse) or node.fact.shape != "table":
        yield ValueColumn(path, node, keys)
        for term, word in node.fact.keys[-1].type.words.items() if node.fact.shape == "map" else ():
            yield ValueColumn((*path, word), node, (*keys, term), member=True)
