"""The rules that a question needs, and the facts that they read. clingo spends time even on a rule that cannot fire."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from operator import and_, or_
from typing import TypeAlias

from validator.logic.syntax import Statement, statements
from validator.logic.terms import ANY, FALSE, NONE, Fn, Key, Term, asp
from validator.rulebook.declarations import Fact
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook
from validator.rulebook.vocabulary import SPEECH, SUPPLIED
from validator.solver.demand import ANYTHING, AS_STATED, ASKED, UNNAMED, Demand, Rule, Shape, Shapes, bit, mask_of
from validator.solver.selection import Topic
from validator.state.position import Position

KeyTest: TypeAlias = Callable[[Key], bool]
READING = "reading"
_INVARIANT = "impossible"
_SAYINGS = {name for name, _ in SPEECH} - {_INVARIANT, "leftover"}
_ALWAYS = ("", "value", "doubting")  # the constraints, and what an inquiry asks of every program


def everything(_: Key) -> bool:
    return True


def nothing(_: Key) -> bool:
    return False


@dataclass(frozen=True, eq=False)
class Rules:
    statements: Mapping[Module, Sequence[Statement]]
    read: Shapes | None = None  # None: everything
    heard: Shapes | None = None  # by the predicates that are watched, where the fact itself is doubted
    invariants: Sequence[Sequence[str]] = ()  # for each, the facts and readings that it reads, with repeats
    asked: frozenset[str] = frozenset()  # the names that only the question has

    def within(self, modules: Iterable[Module]) -> Rules:
        return replace(self, statements={module: self.statements[module] for module in modules})

    @cached_property
    def _all(self) -> list[Statement]:
        return [each for statements in self.statements.values() for each in statements]

    @property
    def text(self) -> str:
        return "\n".join([each.text for each in self._all])

    @cached_property
    def predicates(self) -> set[str]:
        return {name for each in self._all for name in each.mentions}

    @cached_property
    def about(self) -> set[str]:
        """Among them are the facts of which a rule asks whether they are known."""
        return {name for each in self._all for name in each.skeleton.about}

    @cached_property
    def words(self) -> set[str]:
        return {word for each in self._all if READING in each.mentions for word in each.words}

    @property
    def speakers(self) -> set[Module]:
        """The modules that have a say in the answer."""
        return {module for module, own in self.statements.items() if any(_SAYINGS.intersection(s.gives) for s in own)}

    def uses(self, predicate: str) -> bool:
        return self.read is None or predicate in self.predicates

    def reads(self, fact: Fact) -> KeyTest:
        return self._among(self.read, fact)

    def hears(self, fact: Fact) -> KeyTest:
        return self._among(self.heard, fact)

    def hears_reading(self, name: str) -> bool:
        return self.heard is None or any(shape[0] & mask_of(name) for shape in self.heard.get(READING, ()))

    def tells_apart(self, fact: Fact, value: Term) -> bool:
        """Whether a rule may read this value. All those that none reads are alike."""
        shapes = () if self.read is None else self.read.get(fact.name, ())
        mask = _Masks(self.asked)[value]
        return self.read is None or fact.yes_or_no or any(shape[-2] & mask for shape in shapes)

    def _among(self, shapes: Shapes | None, fact: Fact) -> KeyTest:
        if shapes is None:
            return everything
        keys = {shape[: len(fact.keys)] for shape in shapes.get(fact.name, ())}
        if not keys or (ANYTHING,) * len(fact.keys) in keys:
            return everything if keys else nothing
        masks = _Masks(self.asked)
        return lambda key: any(all(map(and_, each, map(masks.__getitem__, key))) for each in keys)


class _Masks(dict[object, int]):
    def __init__(self, asked: frozenset[str]) -> None:
        self._asked = asked

    def __missing__(self, part: Term) -> int:
        text = part.name if isinstance(part, Fn) else asp(part)
        self[part] = mask = ASKED | UNNAMED if text in self._asked else mask_of(text)
        return mask


def all_rules(modules: tuple[Module, ...]) -> Rules:
    return Rules({module: module.statements for module in modules})


def live_rules(
    modules: tuple[Module, ...],
    position: Position,
    topic: Topic,
    question: Sequence[str],
    goals: Iterable[str],
    watched: Iterable[str],
) -> Rules:
    """Without `goals`, every predicate is one. Without `watched`, every goal is."""
    rulebook = position.rulebook
    skeletons = [each.skeleton for line in question for each in statements(line)]
    # The names that no rule knows are all alike, so that such questions share their answer.
    names = {each for skeleton in skeletons for blank in skeleton.blanks for each in blank if each[0] == '"'}
    asked = frozenset(name for name in names if name not in _named(modules))
    own = tuple(dict.fromkeys(Rule.of(each, _supplied(rulebook), asked) for each in skeletons))
    facts = () if topic.any_facts else _facts_taken(modules, rulebook)
    empty = frozenset(fact.name for fact in facts if _is_empty(fact, position))
    doubted = tuple(watched) if "doubts" in topic.occasions else None
    return replace(_live_rules(modules, rulebook, empty, own, tuple(goals), doubted), asked=asked)


def _is_empty(fact: Fact, position: Position) -> bool:
    """Whether it is known to hold of nothing."""
    stored, silence = position.stored(fact.name), FALSE if fact.yes_or_no else NONE
    rest = stored.get((ANY,) * len(fact.keys), fact.default)
    return rest == silence and all(cell == silence for cell in stored.values())


@lru_cache(maxsize=256)
def _facts_taken(modules: tuple[Module, ...], rulebook: Rulebook) -> list[Fact]:
    """The facts without which some rule cannot fire. For a field it is the row."""
    names = frozenset().union(*(rule.takes for module in modules for rule in _rules(module, rulebook).values()))
    facts = (rulebook.facts[name] for name in names if name in rulebook.facts)
    return list(dict.fromkeys(fact.row or fact for fact in facts))


@lru_cache(maxsize=32)
def _supplied(rulebook: Rulebook) -> frozenset[str]:
    return frozenset({*(name for name, _ in SUPPLIED), *rulebook.facts, *rulebook.vocabularies})


@lru_cache(maxsize=256)
def _named(modules: tuple[Module, ...]) -> frozenset[str]:
    return frozenset(f'"{text}"' for module in modules for text in module.strings)


@lru_cache(maxsize=1024)
def _rules(module: Module, rulebook: Rulebook) -> dict[Statement, Rule]:
    own = (each for each in module.statements if not each.text.startswith("#defined"))
    return {each: Rule.of(each.skeleton, _supplied(rulebook)) for each in own}


@lru_cache(maxsize=512)
def _live_rules(
    modules: tuple[Module, ...],
    rulebook: Rulebook,
    empty: frozenset[str],
    question: tuple[Rule, ...],
    goals: tuple[str, ...],
    watched: tuple[str, ...] | None,
) -> Rules:
    facts = rulebook.facts
    rules = [*question, *(rule for module in modules for rule in _rules(module, rulebook).values())]
    wholes = {name: (fact.row or fact).name for name, fact in facts.items()}
    worlds = {name: 0 if watched is None else bit(whole) for name, whole in wholes.items() if whole in empty}
    demand = Demand(rules, worlds)
    goals = goals or tuple(name for name in demand.givers if name != _INVARIANT)
    heard = {} if watched is None else demand.add((*_ALWAYS, *(watched or goals)), but=_INVARIANT)
    checked = demand.add((*_ALWAYS, _INVARIANT), AS_STATED)
    # An invariant that only a doubt can break is needed only if that doubt may matter.
    demand.add([_INVARIANT], reduce(or_, (world for name, world in worlds.items() if name in checked), AS_STATED))
    read = demand.add(goals, AS_STATED)
    invariants = [[n for n in sources if n in facts or n == READING] for sources in demand.sources(_INVARIANT)]
    places = iter(range(len(question), len(rules)))
    kept = {m: [each for each in _rules(m, rulebook) if next(places) in demand.kept] for m in modules}
    heard = {
        name: [each for each in own if each[-1] & worlds.get(name, AS_STATED)]
        for name, own in _with_rows(heard, facts).items()
    }
    return Rules(kept, _with_rows(read, facts), heard, invariants)


def _with_rows(shapes: Shapes, facts: Mapping[str, Fact]) -> dict[str, list[Shape]]:
    """Those of the facts and the readings. To read a field is to read its row."""
    found = {name: [*shapes[name]] for name in shapes if name in facts or name == READING}
    for name in list(found):
        if name in facts and (row := facts[name].row):
            found.setdefault(row.name, []).extend(shapes[name])
    return found
