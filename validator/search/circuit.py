"""Making a ground program small. Every rule of a step is paid for again at each step of a run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from validator.logic.formula import ALWAYS
from validator.logic.ground_rules import Body, Sum

ANY_STEP = -1
_SHORT_SUM = 24
Weighed = list[tuple[int, int]]


@dataclass
class Circuit:
    """Ground rules by their heads. Constraints have the head 0, and an atom without rules is false or an input."""

    bodies: dict[int, list[Body]] = field(default_factory=lambda: defaultdict(list))
    sums: dict[int, list[Sum]] = field(default_factory=lambda: defaultdict(list))
    size: int = ALWAYS

    def atom(self, bodies: Iterable[Body] = ()) -> int:
        self.size += 1
        self.bodies[self.size] = list(bodies)
        return self.size

    def depends_on(self, atom: int) -> list[int]:
        plain = [abs(literal) for body in self.bodies.get(atom, ()) for literal in body]
        return plain + [abs(literal) for _, weighed in self.sums.get(atom, ()) for literal, _ in weighed]


class Reducer:
    """Copies what is asked for into `target`, folding constants and sharing equal definitions.

    One step is taken at a time, so each atom gets the set of steps in which it can hold, as a mask of bits. A rule
    whose literals have no step in common can never fire.
    """

    def __init__(self, source: Circuit, target: Circuit, inputs: Mapping[int, int], masks: Mapping[int, int]) -> None:
        self._source, self._target = source, target
        self._known, self._inputs = dict(inputs), list(map(abs, inputs.values()))
        self._masks = dict(masks)  # by the target's atoms
        self._open: dict[int, int] = {}  # atoms that are being copied, and their numbers if a loop has met them
        self._shared: dict[object, int] = {}

    def literal(self, literal: int) -> int:
        atom = abs(literal)
        found = self._known.get(atom) or self._copy(atom)
        return found if literal > 0 else -found

    def define(self, atom: int, literal: int) -> None:
        """Let an input of the source, which has not been copied yet, stand for a literal of the target."""
        self._known[atom] = literal

    def in_step(self, step: int, constants: Mapping[int, int]) -> Reducer:
        """One that copies the target's own atoms into it, as they are if this step is taken."""
        inputs = {atom: atom for atom in self._inputs}
        excluded = {atom: -ALWAYS for atom, mask in self._masks.items() if not mask & self._masks[step]}
        twin = Reducer(self._target, self._target, {**inputs, **excluded, **constants, step: ALWAYS}, {})
        twin._shared = self._shared
        return twin

    def constraints(self) -> None:
        bodies, sums, _ = self._definition(0)
        self._target.bodies[0], self._target.sums[0] = list(bodies), sums

    def _copy(self, atom: int) -> int:
        if atom in self._open:
            self._open[atom] = self._open[atom] or self._target.atom()
            return self._open[atom]
        self._open[atom] = 0
        bodies, sums, mask = self._definition(atom)
        found = self._open.pop(atom)
        if not found and () in bodies:
            found = ALWAYS
        elif not found and not sums and sum(map(len, bodies)) < 2:
            found = bodies[0][0] if bodies else -ALWAYS
        elif not found and not sums and (key := frozenset(bodies)) in self._shared:
            found = self._shared[key]
        else:
            found = found or self._target.atom()
            self._target.bodies[found] = list(bodies)
            self._masks[found] = mask
            if sums:
                self._target.sums[found] = sums
            else:
                self._shared[frozenset(bodies)] = found
        self._known[atom] = found
        return found

    def _definition(self, atom: int) -> tuple[list[tuple[int, ...]], list[Sum], int]:
        masks, copied = self._masks, self.literal
        bodies: dict[tuple[int, ...], None] = {}
        either = 0
        for body in self._source.bodies.get(atom, ()):
            mask, literals = ANY_STEP, set()
            for old in body:
                new = copied(old)
                if new == -ALWAYS or -new in literals or not (mask := mask & masks.get(new, ANY_STEP)):
                    break
                literals.add(new)
            else:
                either |= mask
                bodies[tuple(sorted(x for x in literals if x != ALWAYS and mask & masks.get(-x, ANY_STEP)))] = None
        sums: list[Sum] = []
        for bound, weighed in self._source.sums.get(atom, ()):
            pairs = [(copied(literal), weight) for literal, weight in weighed]
            bound -= sum(weight for literal, weight in pairs if literal == ALWAYS)
            pairs = [pair for pair in pairs if abs(pair[0]) != ALWAYS]
            once = twice = 0
            for literal, _ in pairs:
                twice |= once & masks.get(literal, ANY_STEP)
                once |= masks.get(literal, ANY_STEP)
            mask = once if any(weight >= bound for _, weight in pairs) else twice
            if bound <= 0:
                bodies[()], either = None, ANY_STEP
            elif mask and sum(weight for _, weight in pairs) >= bound:
                if len(parts := self._by_step(pairs)) > 1:
                    bodies |= dict.fromkeys(self._in_parts(bound, parts))
                else:
                    sums.append((bound, pairs))
                either |= mask
        return list(bodies), sums, either

    def _by_step(self, pairs: Weighed) -> list[Weighed]:
        """A long sum in parts, of which no two can have a true atom in the same step."""
        parts: dict[int, Weighed] = {}
        for pair in pairs if len(pairs) > _SHORT_SUM else ():
            mask = self._masks.get(abs(pair[0]), ANY_STEP)
            met = [each for each in parts if each & mask]
            parts[reduce(or_, met, mask)] = [*(old for each in met for old in parts.pop(each)), pair]
        return list(parts.values())

    def _in_parts(self, bound: int, parts: list[Weighed]) -> list[tuple[int, ...]]:
        """The bodies that say as much as the whole sum, whose diagram would be the product of those of its parts."""
        idle = [sum(weight for literal, weight in part if literal < 0) for part in parts]
        lack = bound - sum(idle)
        reached = []
        for part, own in zip(parts, idle, strict=True):
            if 0 < own + lack <= sum(weight for _, weight in part):
                reached.append(self._target.atom())
                self._target.sums[reached[-1]] = [(own + lack, part)]
        return [(each,) for each in reached] if lack > 0 else [tuple(reached)]
