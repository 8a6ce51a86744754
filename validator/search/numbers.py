"""Which values of a large range are worth trying, read off the rules, and whether those stand for all the others.

Places that hand a number on unchanged form a *family*: the value of a fact, a slot, an argument, a variable. If rules
only compare a family with known values, trying each with its neighbours misses nothing. If they reckon with it first,
or compare two such families, the values that are tried are a guess, and nothing may be called impossible.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from validator.logic.grounding import evaluated
from validator.logic.syntax import RELATIONS, Node, Row, Run, Statement, choices, split, variables, walk
from validator.rulebook.declarations import MOST_VALUES_TRIED, Action, Fact, Slot, ValueType
from validator.rulebook.modules import Clause, Module
from validator.rulebook.rulebook import Rulebook, is_kernel
from validator.rulebook.vocabulary import SPEECH
from validator.search.outline import written
from validator.search.scenes import is_judging

_FEWEST_TURNS = 12  # that a date is counted back
_CLOCK = (("now", 1, 0), ("age", 2, 1))


@dataclass(eq=False)
class _Family:
    places: list[Hashable]
    constants: set[int] = field(default_factory=set)
    types: set[ValueType] = field(default_factory=set)  # of the facts and slots in it
    tests: list[tuple[Statement, Hashable]] = field(default_factory=list)  # each against a place, or None: constants
    feeds: list[tuple[Statement, Hashable, list[int]]] = field(default_factory=list)  # with the sum's constants
    reckoned: list[Hashable] = field(default_factory=list)  # not empty: arithmetic gives it values

    @property
    def known_values(self) -> set[int] | None:
        if self.reckoned or any(each.sampled or each.kind == "turn" for each in self.types):
            return None
        return self.constants.union(*(range(each.low, each.high + 1) for each in self.types))


class Numbers:
    def __init__(
        self,
        rulebook: Rulebook,
        modules: Sequence[Module],
        actions: Iterable[Action],
        changed: Iterable[Statement] = (),
    ) -> None:
        """In the `changed` rules any arithmetic is a guess, even if nothing tests its result."""
        self._rulebook, self._changed = rulebook, set(changed)
        self._families: dict[Hashable, _Family] = {}
        self._counted: set[str] = set()
        self._own: set[Statement] = set()  # a game's general rules come with the samples that they need
        for module in (each for each in modules if not is_judging(each)):
            for statement in (each for each in written(module) if each.gives):
                self._read(statement)
            general = module.clauses and all(_is_general(rulebook, clause) for clause in module.clauses)
            if not general and not is_kernel(module):
                self._own.update(module.statements)
        self._sources: dict[Hashable, ValueType] = {("fact", f.name): f.type for f in rulebook.facts.values()}
        self._sources |= dict.fromkeys(_CLOCK, rulebook.types["turn"])
        slots = [(_place_of(action, slot), slot.type) for action in actions for slot in action.slots.values()]
        for place, value_type in (*self._sources.items(), *slots):
            if value_type.kind in ("number", "turn"):
                self._family(place).types.add(value_type)
        self._family(("fact", "played")).constants.update(event.times for event in rulebook.events.values())
        self._slots = dict(slots)

    def of_fact(self, fact: Fact) -> list[int]:
        tried = self._thresholds(("fact", fact.name), fact.type)
        if tried and (fact.name == "played" or (fact.event and self._counts(fact))):
            # A counter must be able to pass each value on its way.
            near = [0, *(each for each in tried if abs(each) <= MOST_VALUES_TRIED)]
            tried = sorted({*tried, *range(min(near), max(near))})
        return [each for each in tried if fact.type.low <= each <= fact.type.high]

    def of_slot(self, action: Action, slot: Slot) -> list[int]:
        return self._thresholds(_place_of(action, slot), slot.type)

    @property
    def oldest(self) -> int:
        """How many turns back a date is told from an earlier one."""
        if self._mixes_dates():  # then the marks are turns' numbers, and no count back is exact
            return _FEWEST_TURNS
        return max(_FEWEST_TURNS, min(self._longest_wait() + 1, MOST_VALUES_TRIED))

    def inexact(self, facts: Iterable[Fact]) -> tuple[str, ...]:
        """The numbers on which the text's own rules hang in ways that the values tried may miss."""
        named = {fact.name: ("fact", fact.name) for fact in facts if fact.type.sampled}
        found = [name for name, place in named.items() if self._is_inexact(place)]
        for place, value_type in self._slots.items():
            if value_type.sampled and self._is_inexact(place):
                found.append(str(place[1]))
        waits = self._longest_wait() >= MOST_VALUES_TRIED or self._mixes_dates()
        return (*sorted(set(found)), *(["the age of a date"] if waits else []))

    def _is_inexact(self, place: Hashable) -> bool:
        family, *derived = self._downstream([place])
        doubtful = [rule for rule, other in family.tests if other and self._family(other).known_values is None]
        doubtful += [rule for each in derived for rule, _ in each.tests]
        fact = self._rulebook.facts.get(place[1]) if isinstance(place, tuple) and place[0] == "fact" else None
        if (fact and fact.fixed and self._counts(fact)) or len(self._marks(family)) > MOST_VALUES_TRIED:
            doubtful += [rule for rule, _ in family.tests]
        reckoning = (rule for each in (family, *derived) for rule, _, _ in each.feeds)
        return not self._changed.isdisjoint(reckoning) or not self._own.isdisjoint(doubtful)

    def _counts(self, fact: Fact) -> bool:
        family = self._family(("fact", fact.name))
        fed = (self._family(place) for each in self._downstream(family.places[:1]) for _, place, _ in each.feeds)
        return fact.name in self._counted or family in fed

    def _marks(self, family: _Family) -> set[int]:
        """The values at which a test of the family can turn."""
        others = (self._family(other) for _, other in family.tests if other)
        return family.constants.union(*(each.known_values or each.constants for each in others))

    def _thresholds(self, place: Hashable, value_type: ValueType) -> list[int]:
        family = self._family(place)
        tests = (rule for each in self._downstream([place]) for rule, _ in each.tests)
        if self._own.isdisjoint(tests) and place != ("fact", "played"):
            return []
        marks = self._marks(family)
        for _, target, steps in family.feeds:
            for mark in (mark for each in self._downstream([target]) if each.tests for mark in self._marks(each)):
                marks.add(mark)
                marks.update(x for by in steps if by for x in (mark - by, mark + by, mark * by, mark // by))
        near = {mark + by for mark in sorted(marks, key=abs)[:MOST_VALUES_TRIED] for by in (-1, 0, 1)}
        return sorted(each for each in near if value_type.low <= each <= value_type.high)

    def _dates(self) -> list[_Family]:
        return self._downstream([place for place, each in self._sources.items() if each.kind == "turn"])

    def _mixes_dates(self) -> bool:
        dates = self._dates()
        return any(each.sampled for family in dates for each in family.types) and any(each.tests for each in dates)

    def _longest_wait(self) -> int:
        dates = self._dates()
        steps = [abs(by) for family in dates for _, _, each in family.feeds for by in each]
        spans = [each.known_values or () for each in (self._family(x) for family in dates for x in family.reckoned)]
        marks = [abs(mark) for each in (*map(self._marks, dates), *spans) for mark in each]
        return max(marks, default=0) + max(steps, default=0)

    def _downstream(self, places: Iterable[Hashable]) -> list[_Family]:
        found = list(dict.fromkeys(map(self._family, places)))
        for family in found:
            fed = dict.fromkeys(self._family(place) for _, place, _ in family.feeds)
            found += [each for each in fed if each not in found]
        return found

    def _family(self, place: Hashable) -> _Family:
        if place not in self._families:
            self._families[place] = _Family([place])
        return self._families[place]

    def _join(self, one: Hashable, other: Hashable) -> None:
        small, large = sorted(map(self._family, (one, other)), key=lambda each: len(each.places))
        if small is not large:
            self._families |= dict.fromkeys(small.places, large)
            large.constants |= small.constants
            large.places += small.places
            large.tests += small.tests
            large.feeds += small.feeds
            large.reckoned += small.reckoned

    def _read(self, rule: Statement) -> None:
        bound: dict[str, int] = defaultdict(int)
        for atoms, is_read in ((rule.defines, False), (rule.reads, True)):
            for atom in atoms:
                for place, argument in self._arguments(rule, atom.node.text, atom.arguments):
                    for term in choices(argument):
                        self._put(rule, place, term)
                        if is_read and _is_variable(term):
                            bound[term[0].text] += 1
                        elif is_read and (len(term) > 1 or term[0].kind == "number"):
                            self._compare(rule, place, term)
        for name in (name for name, uses in bound.items() if uses > 1):
            self._family((rule, name)).tests.append((rule, (rule, name)))
        for literal in _literals(rule.body):
            signs = [node.text for node in literal if node.text in RELATIONS]
            sides = split([node for node in literal if node.text != "not"], *RELATIONS)
            for sign, (left, right) in zip(signs, pairwise(sides), strict=True):
                free = [each for each in (left, right) if _is_variable(each) and each[0].text not in bound]
                if sign == "=" and free:
                    for term in choices(right if free[0] is left else left):
                        self._put(rule, (rule, free[0][0].text), term)
                    continue
                for one, other in ((left, right), (right, left)):
                    for term in choices(other) if variables(one) else ():
                        self._compare(rule, self._place(rule, one), term)

    def _arguments(self, rule: Statement, name: str, row: Row) -> Iterator[tuple[Hashable, Run]]:
        """The places at which an atom has numbers."""
        facts, kinds = self._rulebook.facts, SPEECH.get((name, len(row)), ())
        if name in ("sets", "presets", "adds") and kinds:
            for fact in (facts[each[0].text] for each in choices(row[1]) if each[0].text in facts):
                self._counted.update([fact.name] if name == "adds" else [])
                # A proof lets the board's numbers be anything, so what becomes of them is of no account.
                yield ("fact", fact.name) if fact.fixed else (rule, fact), row[2]
        elif name == "range" and kinds:
            for slot, end in ((slot, end) for slot in choices(row[2]) for end in row[-2:]):
                self._compare(rule, ("slot", slot[0].text), end)
                if variables(end):
                    self._family(self._place(rule, end)).tests.append((rule, ("slot", slot[0].text)))
        elif (name == "given" and len(row) > 1) or (name == "pool" and kinds):
            yield from ((("slot", slot[0].text), row[-1]) for slot in choices(row[0 if name == "given" else 2]))
        elif name in ("answers", "answer") and len(row) > 1:
            yield ("answer", row[-2][0].text), row[-1]
        elif name in facts and len(row) > len(facts[name].keys):
            yield ("fact", name), row[-1]
        else:
            for at, argument in enumerate(row):
                if not kinds or kinds[at] != "wording":
                    yield (name, len(row), at), argument

    def _put(self, rule: Statement, place: Hashable, term: Run) -> None:
        """The term stands at the place."""
        if _is_variable(term):
            self._join(place, (rule, term[0].text))
        elif len(term) == 1 and term[0].kind != "number" and not (term[0].kind == "tuple" and len(term[0].rows[0]) < 2):
            for row in term[0].rows:
                for at, part in ((at, part) for at, argument in enumerate(row) for part in choices(argument)):
                    self._put(rule, ("term", term[0].text, len(row), at), part)
        elif (constants := _constants(term)) is not None:
            self._family(place).constants.update(constants)
        else:
            steps = [int(node.text) for node in walk(term) if node.text.isdecimal()]
            operands = [(rule, name) for name in sorted(variables(term))]
            self._family(place).reckoned += operands or [rule]
            for operand in operands:
                self._family(operand).feeds.append((rule, place, steps))

    def _place(self, rule: Statement, term: Run) -> Hashable:
        if _is_variable(term):
            return rule, term[0].text
        self._put(rule, (rule, term), term)
        return rule, term

    def _compare(self, rule: Statement, place: Hashable, term: Run) -> None:
        if term:
            other = self._place(rule, term)
            self._family(place).tests.append((rule, other))
            self._family(other).tests += [(rule, place)] if variables(term) else []


def _is_general(rulebook: Rulebook, clause: Clause) -> bool:
    return rulebook.is_general(clause) and clause.id not in rulebook.pack_clauses


def _place_of(action: Action, slot: Slot) -> tuple[Hashable, ...]:
    if slot.name in action.term:
        return "term", action.verb, len(action.term), action.term.index(slot.name)
    return "slot", slot.name


def _is_variable(term: Run) -> bool:
    return len(term) == 1 and term[0].kind == "variable" and term[0].text != "_"


def _constants(term: Run) -> list[int] | None:
    """Of a number or an interval, if it is written out."""
    if any(node.kind not in ("number", "sign") or not node.text.isascii() for node in term):
        return None
    ends = [evaluated(" ".join(node.text for node in end)) for end in split(term, "..")]
    numbers = [end for end in ends if isinstance(end, int)]
    return numbers if numbers == ends else None


def _literals(run: Sequence[Node]) -> Iterator[Run]:
    """Those within conditions and aggregates too."""
    for literal in split(run, ",", ";", ":"):
        yield literal
        for row in (row for node in literal if node.kind == "braces" for row in node.rows):
            for part in row:
                yield from _literals(part)
