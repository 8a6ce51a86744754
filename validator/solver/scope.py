"""Which names a program mentions. Stand-ins speak for all the others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import filterfalse, product

from validator.logic.terms import ANY, Key, Term, asp, stand_in
from validator.rulebook.declarations import MOST_VALUES_TRIED, Fact, ValueType
from validator.solver.pruning import Rules
from validator.solver.selection import Selection, Topic
from validator.state.cells import Cell, Unknown, alternatives
from validator.state.position import Position

_CROWD = 40
_MOST_BESIDE = 3  # for each fact and name


class Scope:
    """Three widening circles, by type.

    `core`: named by the loaded rules or by the step. `near`: reached from those through the facts that the
    rules read. `names`: those, and all of a type that some loaded rule surveys.
    """

    def __init__(self, position: Position, selection: Selection, topic: Topic, rules: Rules) -> None:
        self.position, self.rules = position, rules
        rulebook = position.rulebook
        read = {*rules.predicates, *rules.about}
        read |= {fact.row.name for fact in rulebook.facts.values() if fact.row and fact.name in read}
        self.facts = [fact for fact in rulebook.facts.values() if fact.name in read]
        self._found: dict[str, set[Term]] = {name: set() for name in (*rulebook.vocabularies, "event")}
        self._waiting: list[tuple[str, Term]] = []
        self._witnesses: set[Term] = set()
        self._index()

        named = topic.names.union(*(module.strings.union(module.events) for module in selection.modules))
        for type_name, vocabulary in rulebook.vocabularies.items():
            brought = named.intersection(position.names.brought[type_name].values())
            spare = [stand_in(type_name, n) for n in range(1, rulebook.types[type_name].stand_ins + 1)]
            members: list[Term] = [*(named & vocabulary.names), *brought, *spare]
            for member in members:
                self._add(type_name, member)
        for name in named:
            if name in rulebook.events or (name not in rulebook.clauses and rulebook.event_id(name) == name):
                self._add("event", name)
        self.core = self._sorted()
        self._named = {name for names in self.core.values() for name in names}
        for fact in self.facts:
            for key, cell in () if fact.attached else position.stored(fact.name).items():
                self._reach(fact, key, cell)
        self._close()
        self.near = {name for names in self._found.values() for name in names}
        for type_name in selection.surveyed.intersection(rulebook.vocabularies):
            for name in position.names.all(type_name):
                self._add(type_name, name)
        for fact in self.facts:
            for key, cell in position.stored(fact.name).items() if fact.name in selection.surveyed else ():
                if cell != fact.default:
                    self._reach(fact, key, cell)
        self._close()
        self.names = self._sorted()

    def _index(self) -> None:
        self._described: dict[tuple[str, Term], list[tuple[Fact, Key, Cell]]] = defaultdict(list)
        self._holders: dict[tuple[str, Term], list[tuple[Fact, Term, bool]]] = defaultdict(list)
        for fact in self.facts:
            for key, cell in self.position.stored(fact.name).items() if fact.attached else ():
                self._described[fact.keys[0].type.name, key[0]].append((fact, key, cell))
                for value in (alternatives(cell) or ()) if fact.inverse else ():
                    self._holders[fact.type.name, value].append((fact, key[0], isinstance(cell, Unknown)))

    def _add(self, type_name: str, name: Term) -> None:
        found = self._found.get(type_name)
        if found is not None and name not in found:
            found.add(name)
            self._waiting.append((type_name, name))

    def _reach(self, fact: Fact, key: Key, cell: Cell) -> None:
        for parameter, part in zip(fact.keys, key, strict=True):
            if isinstance(part, str):
                self._add(parameter.type.name, part)
        for value in (cell.options or cell.sides) if isinstance(cell, Unknown) else (cell,):
            if isinstance(value, str):
                self._add(fact.type.name, value)

    def _close(self) -> None:
        while self._waiting:
            subject = self._waiting.pop()
            for fact, key, cell in self._described.get(subject, ()):
                self._reach(fact, key, cell)
            # "Does it have any other?" needs one other in sight, and all that are in doubt.
            others = [each for each in self._holders.get(subject, ()) if each[1] not in self._named]
            sure = [each for each in others if not each[2]]
            witness = [min(sure, key=lambda each: str(each[1]))] if sure else others
            for fact, holder, _ in witness:
                self._add(fact.keys[0].type.name, holder)
                if subject[1] in self._named:
                    self._witnesses.add(holder)

    def _sorted(self) -> dict[str, list[Term]]:
        return {type_name: sorted(names, key=asp) for type_name, names in self._found.items()}

    def values(self, value_type: ValueType) -> Sequence[Term]:
        """What an unknown of this type is tried as."""
        position = self.position
        if value_type.kind == "turn":
            return range(max(1, position.now - MOST_VALUES_TRIED), position.now + 1)
        if value_type.kind == "event":
            return sorted({*self.names["event"], *(key[0] for key in position.stored("status"))}, key=asp)
        return self.names.get(value_type.name, value_type.values)

    @cached_property
    def prominent(self) -> set[Term]:
        """The core, and some of the names that stand beside one of it in a fact, or in a fact of the whole game."""
        beside: dict[tuple[str, Term], list[Term]] = defaultdict(list)
        for fact in self.facts:
            for key, cell in self.position.stored(fact.name).items():
                for anchor in self._named.intersection(key) if key else [ANY]:
                    beside[fact.name, anchor] += (
                        each for each in (*key, cell) if isinstance(each, str) and each != anchor
                    )
        return self._named.union(*(sorted(names, key=asp)[:_MOST_BESIDE] for names in beside.values()))

    def is_in_a_crowd(self, value_type: ValueType, key: Key) -> bool:
        """Whether the key is one of many, and the values that it could have are many too."""
        return len(self.names.get(value_type.name, ())) > _CROWD and not self._named.issuperset(key)

    def stated_keys(self, fact: Fact) -> list[Key]:
        """The keys in scope that have a cell of their own."""
        keys = (key for key in self.position.stored(fact.name) if ANY not in key)
        return [key for key in keys if not fact.attached or key[0] in self._found[fact.keys[0].type.name]]

    def unstated_keys(self, fact: Fact) -> Iterator[Key]:
        """The keys to try for a fact. Only one part of a key ranges beyond the core, lest they multiply."""
        wide = [self.names.get(p.type.name, p.type.values) for p in fact.keys]
        core = [self.core.get(p.type.name, p.type.values) for p in fact.keys]
        alike = fact.attached and len({parameter.type for parameter in fact.keys}) == 1
        if alike and fact.default is not None:
            # A list of names that is unknown, or that may be doubted, could hold any of them.
            unknown = {key[0] for key, cell in self.position.stored(fact.name).items() if isinstance(cell, Unknown)}
            yield from product([n for n in wide[0] if n in self.near or {n, ANY} & unknown], *wide[1:])
        if alike:
            # Every pair of a map is too many. For the second, one name of each holder will do beside the core.
            witnesses = sorted(self._witnesses.intersection(wide[0]), key=asp)
            core[1:] = [[*names, *witnesses] for names in core[1:]]
        yield from product(*core)
        for at in range(1 if alike else len(fact.keys)):
            if len(wide[at]) > len(core[at]):
                beyond = filterfalse(set(core[at]).__contains__, wide[at])
                yield from product(*core[:at], beyond, *core[at + 1 :])

    def hides_exceptions(self, fact: Fact) -> bool:
        """Whether a name out of scope has something other than the fact's default."""
        found = self._found[fact.keys[0].type.name]
        cells = self.position.stored(fact.name).items()
        return any(key[0] not in found and cell != fact.default for key, cell in cells)
