"""What one question touches, found by running the rules on shapes in place of a board.

A shape says of each argument how it may begin: with which constants or functions. It is a bit mask, for speed.
Going forward from the question shows which rules can fire. Going back from the goals shows which of those matter, and
what they read. Both passes err on the side of keeping.

A shape's last mask is the worlds in which the atom can hold. A fact that holds of nothing has a world of its own, in
which it is doubted. As only one thing is doubted at a time, a rule that needs two such facts never fires.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple, TypeAlias

from validator.logic.syntax import Skeleton, Use

Shape: TypeAlias = tuple[int, ...]
Shapes: TypeAlias = Mapping[str, Sequence[Shape]]  # by predicate
ANYTHING = -1
UNNAMED, ASKED = 1, 2  # the bits of what no rule names; and of what only the question does
AS_STATED = 1  # the world in which every empty fact stays empty

_BITS: dict[str, int] = {}


def bit(beginning: str) -> int:
    return _BITS.get(beginning) or _BITS.setdefault(beginning, ASKED << len(_BITS) + 1)


def mask_of(beginning: str) -> int:
    return _BITS.get(beginning, UNNAMED)


class Rule(NamedTuple):
    """A skeleton with masks for its blanks, and one more blank for the worlds."""

    blanks: Shape
    heads: tuple[Use, ...]
    needs: tuple[tuple[Use, ...], ...]  # on other rules
    awaits: frozenset[str]  # the predicates of those
    takes: frozenset[str]  # the supplied predicates that it needs
    reads: tuple[Use, ...]
    chooses: bool

    @classmethod
    def of(cls, skeleton: Skeleton, supplied: frozenset[str], asked: Container[str] = ()) -> Rule:
        blanks = (*[_mask(blank, asked) if blank else ANYTHING for blank in skeleton.blanks], ANYTHING)
        names = frozenset([need[0][0] for need in skeleton.needs])
        needs = tuple([need for need in skeleton.needs if need[0][0] not in supplied])
        return cls(blanks, skeleton.heads, needs, names - supplied, names & supplied, skeleton.reads, skeleton.chooses)


def _mask(beginnings: Iterable[str], asked: Container[str]) -> int:
    return reduce(or_, [ASKED if each in asked else bit(each) for each in beginnings])


def _covers(wide: Shape, narrow: Shape) -> bool:
    return len(wide) == len(narrow) and tuple(map(and_, wide, narrow)) == narrow


def _firing(rule: Rule, derived: Mapping[str, Iterable[Shape]], worlds: Mapping[str, int]) -> list[int] | None:
    """What the blanks can be when the rule fires."""
    blanks = list(rule.blanks)
    for name in rule.takes:
        blanks[-1] &= worlds.get(name, ANYTHING)
    for need in rule.needs:
        fitting = []
        for name, numbers in need:
            wanted = [blanks[number] for number in numbers]
            fitting += [shape for shape in derived[name] if len(shape) == len(wanted) and all(map(and_, shape, wanted))]
        if not fitting:
            return None
        if len(need) == 1:
            for number, masks in zip(numbers, zip(*fitting, strict=True), strict=True):
                blanks[number] &= reduce(or_, masks)
    return blanks if blanks[-1] else None


def _firings(rules: Sequence[Rule], worlds: Mapping[str, int]) -> dict[int, list[int]]:
    """The rules that can fire, by their place, each with what its blanks can be."""
    derived: dict[str, set[Shape]] = {}
    found: dict[int, list[int]] = {}
    readers: dict[str, list[int]] = defaultdict(list)
    lacking = [len(rule.awaits) for rule in rules]
    for at, rule in enumerate(rules):
        for name in rule.awaits:
            readers[name].append(at)
    waiting = {at: None for at, count in enumerate(lacking) if not count}
    while waiting:
        for at in list(waiting):
            del waiting[at]
            if (blanks := _firing(rules[at], derived, worlds)) is None or blanks == found.get(at):
                continue
            found[at] = blanks
            for name, numbers in rules[at].heads:
                first, shape = name not in derived, tuple([blanks[number] for number in numbers])
                if first or shape not in derived[name]:
                    derived.setdefault(name, set()).add(shape)
                    for reader in readers.get(name, ()):
                        lacking[reader] -= first
                        if not lacking[reader]:
                            waiting[reader] = None
    return found


class Demand:
    """The rules on which some predicates depend, and the shapes of all that those rules read."""

    def __init__(self, rules: Sequence[Rule], worlds: Mapping[str, int]) -> None:
        """`worlds` are those of the empty facts. Of any other supplied predicate, any atom may hold."""
        self.kept: set[int] = set()
        self._rules, self._firings = rules, _firings(rules, worlds)
        self._read: dict[str, set[Shape]] = defaultdict(set)
        self._done: set[int] = set()  # the rules of which every instance is needed
        self.givers: dict[str, list[tuple[int, tuple[int, ...]]]] = defaultdict(list)  # constraints under ""
        for at in self._firings:
            for name, numbers in rules[at].heads or [("", (-1,))]:
                self.givers[name].append((at, numbers))

    def add(self, goals: Iterable[str], worlds: int = ANYTHING, but: str | None = None) -> Shapes:
        """All that is read so far. `but` is a predicate that is not to be followed yet."""
        widths = {(name, len(head)) for name in goals for _, head in self.givers.get(name, ())}
        wanted = [(name, (*[ANYTHING] * (width - 1), worlds)) for name, width in widths]
        while wanted:
            name, shape = wanted.pop()
            known = self._read[name]
            if shape in known or name == but or (known and any(_covers(each, shape) for each in known)):
                continue
            known.add(shape)
            for at, numbers in self.givers.get(name, ()):
                if at not in self._done and len(numbers) == len(shape):
                    wanted += self._reads(at, numbers, shape)
        return {name: tuple(shapes) for name, shapes in self._read.items()}

    def _reads(self, at: int, numbers: tuple[int, ...], shape: Shape) -> list[tuple[str, Shape]]:
        """What a rule reads to give atoms of this shape."""
        rule, firing = self._rules[at], self._firings[at]
        blanks = firing.copy()
        for number, mask in zip(numbers, shape, strict=True):
            blanks[number] &= mask
        if 0 in blanks:
            return []
        self.kept.add(at)
        if rule.chooses or blanks == firing:
            self._done.add(at)
            blanks = firing
        return [(name, tuple([blanks[number] for number in numbers])) for name, numbers in rule.reads]

    def sources(self, goal: str) -> Iterator[list[str]]:
        """For each rule that can give the goal as things are stated: all that it reads, however indirectly."""
        for at, _ in self.givers.get(goal, ()):
            names, seen = [name for name, _ in self._rules[at].reads], set()
            for name in names:
                if name not in seen:
                    seen.add(name)
                    names += [each for giver, _ in self.givers.get(name, ()) for each, _ in self._rules[giver].reads]
            if self._firings[at][-1] & AS_STATED:
                yield names
