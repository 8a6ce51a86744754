"""The names, numbers and cells with which a scene is played for one question."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from validator.consistency.asking.casting import outside_input
from validator.consistency.asking.goals import Goals
from validator.logic.syntax import walk
from validator.logic.terms import ANY, FALSE, NONE, TRUE, Fn, Key, Term, fn
from validator.rulebook.declarations import Fact, ValueType
from validator.rulebook.rulebook import Rulebook
from validator.search.outline import changed_words
from validator.search.scenes import Scene, serving
from validator.search.world import Cell, World, is_recorded
from validator.state.cells import alternatives
from validator.state.position import NOMINAL_TURN, Position

_MANY_ACTORS = 8
_MORE_EXTRAS = 2  # beyond a type's stand-ins; but actors are too costly, as rules pair them


def is_crowded(scene: Scene, rulebook: Rulebook) -> bool:
    world = World(rulebook, scene)
    return bool(world.extras) and len(world.names[rulebook.actor]) > _MANY_ACTORS


class Stage(World):
    """A scene's world, with the names and numbers of a question and of the position that it starts from.

    Names that the rules, the goals or the event record give are *anchored*. A `concrete` stage is for finding runs:
    it gives the stand-ins' places to the position's own names, and leaves out what a run can do without. A `bare`
    one has only the leading actors, and no names beyond the anchored ones.
    """

    def __init__(
        self,
        scene: Scene,
        goals: Goals,
        start: Position,
        *,
        any_board: bool,
        concrete: bool,
        bare: bool = False,
        tight: bool = False,
    ) -> None:
        self.goals, self.start, self.any_board, self.bare = goals, start, any_board, bare
        self._concrete = False
        self._numbers: dict[ValueType, set[int]] = defaultdict(set)
        super().__init__(start.rulebook, scene, tight=tight)
        self.anchored = {kind: set(names) - set(self.invented[kind]) for kind, names in self.names.items()}
        stated = [each for fact in self.facts for each in self._stated(fact)]
        if concrete and scene.events:
            self._thin_out({value for _, _, named in stated for _, value in named})
        if bare:
            self.anchored[self.rulebook.actor] -= self.extras
            self.invented = dict.fromkeys(self.invented, ())
        record = (named for fact, key, named in stated if is_recorded(fact) and (fact.event or key[0]) in scene.events)
        for value_type, value in (*goals.values(), *(each for named in record for each in named)):
            if value_type.kind == "name" and isinstance(value, str):
                self.anchored[value_type.name].add(value)
        for value_type, value in goals.values():
            if value_type.kind == "number" and isinstance(value, int):
                self._numbers[value_type] |= {value - 1, value, value + 1}
        new = {slot.type.name for action in self._actions for slot in action.slots.values() if slot.new}
        for kind, extras in self._extras([named for _, _, named in stated if concrete and not bare]).items():
            self.invented[kind] = self.invented[kind][min(len(extras), len(self.invented[kind]) - (kind in new)) :]
            self.names[kind] = (*sorted(self.anchored[kind]), *extras, *self.invented[kind])
        cast = {name for names in self.names.values() for name in names}
        for fact, key, named in stated:
            staged = is_recorded(fact) or cast.issuperset(part for part in key if isinstance(part, str))
            if staged and fact.type.kind == "number":
                self._numbers[fact.type].update(v for kind, v in named if kind is fact.type and isinstance(v, int))
        self._concrete = concrete and not any_board
        self._changed = frozenset().union(*map(changed_words, self.modules))
        self.cells = [cell for fact in self.facts for cell in self._cells(fact)]
        self.outside = [] if concrete else list(dict.fromkeys(self._outside()))
        own = [*(fn("ask_met", mark) for mark in goals.marks()), *(fn("ask_outside", atom) for atom in self.outside)]
        self.cells += (Cell(term, (FALSE, TRUE), start=FALSE) for term in own)

    def _thin_out(self, stated: set[Term]) -> None:
        """Keep the names of the scene's own rules, and of those, if they are many, the ones that the position has."""
        own = [
            *serving(self.rulebook, self.scene.events),
            *(self.rulebook.modules[name] for name in self.scene.modules),
        ]
        for kind, names in self.anchored.items():
            names &= frozenset().union(*(each.strings for each in own))
            if kind == self.rulebook.actor and len(names) > _MANY_ACTORS and len(names & stated) > _MANY_ACTORS // 2:
                names &= stated

    def _outside(self) -> Iterator[Fn]:
        """The atoms that other events might derive for the scene's rules."""
        names = [name for each in self.names.values() for name in each]
        for _, atom in outside_input(self.rulebook, self.scene):
            nodes = walk([atom.node])[1:]
            given = [Fn(n.text) if n.kind == "word" else int(n.text) for n in nodes if n.kind in ("word", "number")]
            arguments = product([*names, *given], repeat=len(atom.arguments))
            yield from (Fn(atom.node.text, each) for each in arguments)

    def _facts(self) -> list[Fact]:
        asked = {each for goal in self.goals.facts for each in (goal.fact, goal.fact.row)}
        wanted = asked.union(super()._facts())
        return [fact for fact in self.rulebook.facts.values() if fact in wanted and fact.name != "phase"]

    def _stated(self, fact: Fact) -> Iterator[tuple[Fact, Key, list[tuple[ValueType, Term]]]]:
        """Each cell of the position that says something, with its keys and values."""
        for key, cell in self.start.stored(fact.name).items():
            if ANY not in key and cell != fact.absent:
                keys = zip((each.type for each in fact.keys), key, strict=True)
                yield fact, key, [*keys, *((fact.type, value) for value in alternatives(cell) or ())]

    def _extras(self, cells: list[list[tuple[ValueType, Term]]]) -> dict[str, list[str]]:
        """The position's other names that have most to do with the anchored ones."""
        ties: dict[str, Counter[str]] = defaultdict(Counter)
        for cell in cells:
            names = [(kind.name, value) for kind, value in cell if kind.kind == "name" and isinstance(value, str)]
            near = sum(name in self.anchored[kind] for kind, name in names)
            for kind, name in names:
                if name not in self.anchored[kind]:
                    ties[kind][name] += 1 + 4 * near
        actor = self.rulebook.actor
        room = {
            kind: len(self.invented[kind]) + _MORE_EXTRAS * (kind != actor and not self.narrow) for kind in self.names
        }
        return {kind: [name for name, _ in ties[kind].most_common(room[kind])] for kind in self.names}

    def values(self, value_type: ValueType) -> tuple[Term, ...]:
        return tuple(dict.fromkeys((*super().values(value_type), *self._more(value_type))))

    def _more(self, value_type: ValueType) -> list[int]:
        return sorted(each for each in self._numbers.get(value_type, ()) if value_type.low <= each <= value_type.high)

    def amounts(self) -> Iterator[Fn]:
        """Each slot of a number is also tried with what a goal's number lacks."""
        cells = ((goal.value, self.start.get(goal.fact, goal.key)) for goal in self.goals.facts)
        lacking = {abs(wanted - had) for wanted, had in cells if isinstance(wanted, int) and isinstance(had, int)}
        slots = ((action, slot) for action in self._actions for slot in action.slots.values() if slot.shape == "one")
        for (action, slot), amount in product(slots, sorted(lacking)):
            if slot.type.sampled and slot.type.low <= amount <= slot.type.high and slot.name not in action.term:
                yield fn("audit_tried", Fn(action.verb), Fn(slot.name), amount)

    def keys(self, value_type: ValueType) -> tuple[Term, ...]:
        asked = (value for kind, value in self.goals.values() if kind is value_type)
        return tuple(dict.fromkeys((*super().keys(value_type), *asked)))

    def _cells(self, fact: Fact) -> Iterator[Cell]:
        """A setting is as the position has it. The record of an event outside the scene may be anything."""
        for cell in super()._cells(fact):
            known = self.known(cell) if self._concrete else None
            if known and len(known) == 1 and self._stays(cell, fact, known[0]):
                yield replace(cell, values=known, start=known[0])
            elif len(cell.values) > 1 or cell.start is None:
                yield replace(cell, values=tuple(dict.fromkeys((*cell.values, *self._more(fact.type)))))
            elif is_recorded(fact):
                values = (*self.values(fact.type), *[NONE] * fact.optional, cell.start)
                yield replace(cell, values=tuple(dict.fromkeys(values)))
            else:
                value = next(iter(self.known(cell) or cell.values))
                yield replace(cell, values=(value,), start=value)

    def _stays(self, cell: Cell, fact: Fact, value: Term) -> bool:
        """Whether a run can do without changing it. If that is wrong, the run is missed or the referee refuses it."""
        if fact.name == "turn" or any(goal.term == cell.term for goal in self.goals.facts):
            return False
        if not is_recorded(fact):
            keys = set(cell.term.args)
            reported = fact.reported and any(keys & names for names in self.anchored.values())
            return not reported and self._changed.isdisjoint({fact.name, (fact.row or fact).name})
        event = str(fact.event or cell.term.args[0])
        if event not in self.scene.events:
            return event not in self.rollable and fact.type.kind != "turn"
        played = self.start.value("played", event)
        used_up = isinstance(played, int) and played >= self.rulebook.events[event].times
        over = used_up and self.start.value("status", event) == Fn("finished")
        return fact.type.kind != "turn" and (over or (used_up and fact.type.kind == "name" and value != fact.initial))

    def known(self, cell: Cell) -> tuple[Term, ...] | None:
        """The values that the cell may start with, as the search writes them. None: any."""
        if cell.fact is None or self.any_board:
            return None if cell.start is None else (cell.start,)
        values = alternatives(self.start.get(cell.fact, cell.term.args))
        return values and tuple(self.as_searched(cell.fact, value) for value in values)

    def as_searched(self, fact: Fact, value: Term) -> Term:
        if fact.type.kind != "turn" or not isinstance(value, int):
            return value
        return NOMINAL_TURN + max(value - self.start.now, -self.numbers.oldest)

    def drifts(self, cell: Cell) -> bool:
        return bool(cell.fact and cell.fact.reported) or (self.any_board and super().drifts(cell))
