"""The finite world of a scene: its names, the cells of its positions, and the values that are tried."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from string import ascii_uppercase

from validator.logic.terms import FALSE, NONE, TRUE, Fn, Term, as_int
from validator.rulebook.declarations import Fact, Slot, ValueType
from validator.rulebook.rulebook import Rulebook
from validator.search.numbers import Numbers
from validator.search.outline import changed_words
from validator.search.scenes import Scene, modules_of, own_statements, serving, verbs_of
from validator.state.position import NOMINAL_TURN
from validator.state.values import LAST_TURN

PLENTY = 1000  # stands for the far end of a type of numbers that has no near one
_LEADING = 5
_KINDS = 4  # of a narrow world's collections, and as many small counts of each
_CROWD = 12  # names of one type
_FEW = 8  # a setting with more values than this, such as a calendar, keeps its default


@dataclass(frozen=True, eq=False)
class Cell:
    """One fact for one key. The search's own cells, such as the clock, have no `fact`."""

    term: Fn
    values: tuple[Term, ...]
    fact: Fact | None = None
    start: Term | None = None  # its value when a run starts; None: any

    @property
    def yes_or_no(self) -> bool:
        return self.values == (FALSE, TRUE)

    @property
    def is_clock(self) -> bool:
        return self.fact is None and not self.yes_or_no

    @property
    def blank(self) -> Term | None:
        """The value that says least, and so makes the smallest witness."""
        if self.fact is None:
            return None
        choices = (self.fact.default, self.fact.absent, FALSE, NONE)
        return next((value for value in choices if value in self.values), None)


class World:
    """Rules that add up counts of many kinds ground to every possible sum. Their world is *narrow*: it has only the
    names of the scene's own clauses, and its collections have a few kinds at a time. `sample` says which.
    A `tight` one has a single kind."""

    def __init__(
        self, rulebook: Rulebook, scene: Scene, sample: int = 0, *, tight: bool = False, numbers: Numbers | None = None
    ) -> None:
        self.rulebook, self.scene, self._sample = rulebook, scene, sample
        self.modules = modules_of(rulebook, scene)
        quoted = frozenset().union(*(module.strings for module in self.modules))
        self.words = frozenset().union(*(module.words for module in self.modules))
        self.readings = [each for each in rulebook.readings.values() if each.encoded and each.id in self.words]
        named = {name for name in quoted if name not in rulebook.clauses and rulebook.event_id(name) == name}
        self.rollable = (*scene.events, *sorted(named - rulebook.events.keys()))
        self.events = (*self.rollable, *sorted(named.difference(self.rollable)))
        clauses = (clause for module in self.modules for clause in module.clauses)
        self.enforced = [c.id for c in clauses if c.status == "enforced" and not rulebook.is_general(c)]
        self.facts = self._facts()
        self._actions = [rulebook.actions[verb] for verb in verbs_of(rulebook, self.modules)]
        self.numbers = numbers or Numbers(rulebook, self.modules, self._actions)
        # Two forces in one step are compared, which squares the number of sums.
        self.tight = tight or any(sum(map(_counts_kinds, each.slots.values())) > 1 for each in self._actions)
        self._kinds = 1 if self.tight else _KINDS
        self.samples = max((-(-len(kinds.values) // self._kinds) for kinds in self._counted_kinds()), default=0)
        self.narrow = self.samples > 0
        own = own_statements(rulebook, scene)
        self._own_words = frozenset(Fn(word) for each in own for word in each.words)
        if self.narrow:
            quoted &= frozenset().union(*(each.strings for each in own))
        self._left_out = self._only_refused(quoted)
        quoted -= self._left_out
        self.invented: dict[str, tuple[str, ...]] = {}
        self.names: dict[str, tuple[str, ...]] = {}
        for type_name, vocabulary in rulebook.vocabularies.items():
            kind = rulebook.types[type_name]
            known = sorted(vocabulary.names if kind.closed else quoted & vocabulary.names)
            count = 0 if kind.closed else max(kind.stand_ins, 1 + (type_name == rulebook.actor) - len(known))
            title = type_name.replace("_", " ").capitalize()
            self.invented[type_name] = tuple(f"{title} {letter}" for letter in ascii_uppercase[:count])
            self.names[type_name] = (*known, *self.invented[type_name])
        self.cells = [cell for fact in self.facts for cell in self._cells(fact)]

    def _only_refused(self, quoted: frozenset[str]) -> frozenset[str]:
        """A step costs the cube of its names, so a crowded board lacks those that rules name only to refuse them."""
        rules = (each for module in self.modules for each in module.statements if each.gives != ("invalid",))
        needed = frozenset[str]().union(*(each.strings for each in rules))
        types = (quoted & vocabulary.names for vocabulary in self.rulebook.vocabularies.values())
        return frozenset[str]().union(*(names - needed for names in types if len(names) > _CROWD))

    @cached_property
    def extras(self) -> frozenset[str]:
        """All actors but one stand-in, and those whom each subject's rules name most."""
        actors = self.names[self.rulebook.actor]
        leading = set(self.invented[self.rulebook.actor][:1])
        for event in self.scene.subjects:
            rules = (each for module in serving(self.rulebook, [event]) for each in module.statements)
            counts = Counter(name for each in rules for name in sorted(each.strings) if name in actors)
            leading.update(name for name, _ in counts.most_common(_LEADING))
        return frozenset(actors).difference(leading) if len(leading) > 2 else frozenset()

    @cached_property
    def inexact(self) -> tuple[str, ...]:
        """What was only sampled. Unless there is nothing, the search may miss what the rules allow."""
        if self.narrow:
            return ("the kinds and numbers of units",)
        settings = {
            fact.name
            for cell in self.cells
            if (fact := cell.fact) and cell.start is not None and not fact.quiet and not is_recorded(fact)
        }
        return (
            *self.numbers.inexact(self.facts),
            *([f"names (not {', '.join(sorted(self._left_out))})"] if self._left_out else []),
            *sorted(each for each in settings if Fn(each) in self._own_words),
        )

    def _counted_kinds(self) -> Iterator[ValueType]:
        maps = [(slot.keys, slot.type) for action in self._actions for slot in action.slots.values() if slot.keys]
        maps += [(fact.keys[-1].type, fact.type) for fact in self.facts if fact.shape == "map"]
        return (keys for keys, values in maps if values.kind == "number" and has_many_kinds(keys))

    def keys(self, value_type: ValueType) -> tuple[Term, ...]:
        """What a key of a fact, or of a slot's map, is tried as."""
        if self.narrow and has_many_kinds(value_type):
            return value_type.values[self._sample % self.samples :: self.samples]
        if self.narrow and value_type.kind == "word" and len(value_type.values) > _FEW:
            return tuple(word for word in value_type.values if word in self._own_words)
        return self.events if value_type.kind == "event" else self.values(value_type)

    def _facts(self) -> list[Fact]:
        """Those that a rule reads, and the numbers that a rule could push out of their range."""
        facts = self.rulebook.facts.values()
        wanted = frozenset().union(*(module.predicates for module in self.modules))
        changed = frozenset().union(*map(changed_words, self.modules))
        wanted |= {f.name for f in facts if f.name in changed and f.type.kind == "number" and f.type.low > -PLENTY}
        wanted |= {f.row.name for f in facts if f.row and f.name in wanted}
        return [f for f in facts if f.name in wanted and f.name != "phase" and f.type.kind not in ("text", "data")]

    def _cells(self, fact: Fact) -> Iterator[Cell]:
        values = self.values(fact.type)
        if self.narrow and fact.type.kind == "number" and fact.keys and not fact.type.sampled:
            values = values[:_FEW]
        if fact.type.kind == "number" and not (self.narrow and (fact.shape == "map" or fact.fixed)):
            values = tuple(sorted({*map(as_int, values), *self.numbers.of_fact(fact)}))
        if fact.name == "turn":  # the last one that a state can hold cannot end
            values = tuple(each for each in values if each != LAST_TURN)
        if self.tight and fact.type.kind == "number" and fact.shape == "map":
            values = values[:2]
        values = (*values, *([NONE] if fact.optional else []))
        recorded = is_recorded(fact)
        setting = fact.fixed and fact.default is not None and (len(values) > _FEW or fact.type.kind == "event")
        # A marker that is never told and that only the rules change is their own bookkeeping, like the record.
        setting |= fact.fixed and fact.quiet and fact.default is not None
        start = (fact.default if fact.initial is None else fact.initial) if recorded or setting else None
        if start is not None and start not in values:
            values = (*values, start)
        changed = fact.quiet or any(fact.name in changed_words(module) for module in self.modules) or not setting
        keys = (self.keys(key.type) for key in fact.keys)
        for key in product(*keys):
            idle = (fact.event or key[0]) not in self.rollable if recorded else not changed
            if values:
                yield Cell(Fn(fact.name, key), (start,) if idle and start is not None else values, fact, start)

    def values(self, value_type: ValueType) -> tuple[Term, ...]:
        match value_type.kind:
            case "name":
                return self.names[value_type.name]
            case "event":
                return self.rollable
            case "turn":
                return tuple(range(NOMINAL_TURN - self.numbers.oldest, NOMINAL_TURN + 1))
            case "number" if value_type.sampled and self.narrow and value_type.low == 0:
                return (0, 1, _KINDS - 1) if self.tight else tuple(sorted({*range(_KINDS), *value_type.samples}))
            case "number" if value_type.sampled:
                ends = (end for end in (value_type.low, min(value_type.high, PLENTY)) if end > -PLENTY)
                tried = {0, 1, 2, *ends, *value_type.samples}
                return tuple(sorted(number for number in tried if value_type.low <= number <= value_type.high))
            case _:
                return value_type.values

    def drifts(self, cell: Cell) -> bool:
        """Whether a run may have the game master change it, as the base game would."""
        return cell.fact is not None and not cell.fact.fixed and not cell.fact.keys


def is_recorded(fact: Fact) -> bool:
    """Whether it is part of the event record."""
    return fact.event is not None or (fact.row or fact).path[0] == "events"


def _counts_kinds(slot: Slot) -> bool:
    return slot.keys is not None and slot.type.kind == "number" and has_many_kinds(slot.keys)


def has_many_kinds(value_type: ValueType) -> bool:
    return value_type.kind == "word" and len(value_type.values) > 2 * _FEW
