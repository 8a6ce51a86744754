"""Ground rules as clauses, for a SAT solver. A search asks thousands of small questions of one growing formula."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from operator import itemgetter

from pysat.solvers import Minisat22

from validator.logic.ground_rules import Body, Sum

ALWAYS = 1  # the variable that always holds; its negation is the literal that never does
Loop = dict[int, list[tuple[int, list[int]]]]  # by atom: each body's literal, with those of its atoms that are in loops


@dataclass(frozen=True)
class Answer:
    """A model, or else a core. With neither, the solver ran out of its budget."""

    model: Sequence[int] | None = None
    core: frozenset[int] | None = None

    @property
    def found(self) -> bool:
        return self.model is not None

    @property
    def refuted(self) -> bool:
        return self.core is not None

    def holds(self, literal: int) -> bool:
        if self.model is None:
            return False
        return (abs(literal) <= len(self.model) and self.model[abs(literal) - 1] > 0) == (literal > 0)


class Gates:
    """Defines new variables in terms of others, by handing clauses to `add`. Equal conjunctions share a variable."""

    def __init__(self, size: int, add: Callable[[list[int]], object]) -> None:
        self.size, self.add = size, add
        self._conjunctions: dict[tuple[int, ...], int] = {(): ALWAYS}

    def new(self) -> int:
        self.size += 1
        return self.size

    def all_of(self, literals: Iterable[int]) -> int:
        body = tuple(literals)
        if len(body) == 1:
            return body[0]
        if body not in self._conjunctions:
            self._conjunctions[body] = self.new()
            self.equate(self.size, body)
        return self._conjunctions[body]

    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of(-literal for literal in literals)

    def each_of(self, conjunctions: Iterable[Iterable[int]]) -> list[int]:
        return [self.all_of(each) for each in conjunctions]

    def some(self, conjunctions: Iterable[Iterable[int]]) -> int:
        return self.any_of(self.each_of(conjunctions))

    def equate(self, head: int, body: Sequence[int]) -> None:
        for literal in body:
            self.add([-head, literal])
        self.add([head, *(-literal for literal in body)])

    def at_most_one(self, literals: Iterable[int]) -> None:
        earlier = -ALWAYS
        for literal in literals:
            self.add([-earlier, -literal])
            earlier = self.any_of([earlier, literal])


class Template(Gates):
    """The clauses of some atoms' rules, to be copied many times. Constraints have the head 0."""

    def __init__(
        self, size: int, atoms: Iterable[int], bodies: Mapping[int, Sequence[Body]], sums: Mapping[int, Sequence[Sum]]
    ) -> None:
        self.clauses: list[list[int]] = []
        super().__init__(size, self.clauses.append)
        self._rules: dict[int, Sequence[Body]] = {}
        self._diagrams: dict[tuple[tuple[int, int], ...], list[list[tuple[float, float, int]]]] = {}
        for atom in atoms:
            self._rules[atom] = [*bodies.get(atom, ()), *((self._at_least(*each),) for each in sums.get(atom, ()))]
        self.clauses += ([-literal for literal in body] for body in self._rules.pop(0, ()))
        for atom, own in self._rules.items():
            if len(own) == 1:
                self.equate(atom, own[0])
            else:
                self.equate(-atom, [-literal for literal in self.each_of(own)])
        looping = self._looping()
        self.loop: Loop = {
            atom: [(self.all_of(body), [x for x in body if x in looping]) for body in self._rules[atom]]
            for atom in sorted(looping)
        }
        self.helpers = range(size + 1, self.size + 1)

    def _at_least(self, bound: int, weighed: Sequence[tuple[int, int]]) -> int:
        """A decision diagram. Each node serves a span of bounds, and sums of the same literals share their nodes."""
        pairs = tuple(sorted(weighed, key=lambda pair: -pair[1]))
        if pairs not in self._diagrams:
            total, self._diagrams[pairs] = sum(weight for _, weight in pairs), []
            for _, weight in (*pairs, (0, 0)):
                self._diagrams[pairs].append([(-math.inf, 0, ALWAYS), (total + 1, math.inf, -ALWAYS)])
                total -= weight
        levels = self._diagrams[pairs]

        def node(level: int, needed: int) -> tuple[float, float, int] | None:
            span = levels[level][bisect_left(levels[level], needed, key=itemgetter(1))]
            return span if span[0] <= needed else None

        waiting = [(0, bound)]
        while not (root := node(0, bound)):
            level, needed = waiting[-1]
            literal, weight = pairs[level]
            if not (with_it := node(level + 1, needed - weight)):
                waiting.append((level + 1, needed - weight))
            elif not (without := node(level + 1, needed)):
                waiting.append((level + 1, needed))
            else:
                waiting.pop()
                if (atom := without[2]) != with_it[2]:
                    atom = self.new()
                    first = (literal,) if with_it[2] == ALWAYS else (literal, with_it[2])
                    self._rules[atom] = [first] if without[2] == -ALWAYS else [first, (without[2],)]
                span = max(with_it[0] + weight, without[0]), min(with_it[1] + weight, without[1]), atom
                levels[level].insert(bisect_left(levels[level], span), span)
        return root[2]

    def _looping(self) -> set[int]:
        """The atoms that might support themselves, and any that lie between two such."""
        rules = self._rules
        needs = {atom: {x for body in own for x in body if x in rules} for atom, own in rules.items()}
        for _ in ("from below", "from above"):
            order = TopologicalSorter(needs)
            try:
                order.prepare()
                return set()
            except CycleError:
                while ready := order.get_ready():
                    order.done(*ready)
                    for atom in ready:
                        del needs[atom]
            users: dict[int, set[int]] = defaultdict(set, {atom: set() for atom in needs})
            for atom, others in needs.items():
                for other in others & needs.keys():
                    users[other].add(atom)
            needs = users
        return set(needs)


class Formula(Gates):
    """Clauses that are added between solves. Its models are the answer sets of the rules that were copied into it."""

    def __init__(self) -> None:
        self._solver = Minisat22()
        super().__init__(ALWAYS, self._solver.add_clause)
        self.add([ALWAYS])
        self._loops: list[Loop] = []
        self.solves = 0

    @property
    def work(self) -> int:
        """The solver's propagations so far. They measure its time, and are the same on every machine."""
        return int(self._solver.accum_stats()["propagations"])

    def copy(self, template: Template, literals: Mapping[int, int]) -> None:
        """`literals` gives ours for each of the template's, of either sign, but for its helpers."""
        renamed = dict(literals)
        for helper in template.helpers:
            renamed[helper], renamed[-helper] = self.new(), -self.size
        add, own = self.add, renamed.__getitem__
        for clause in template.clauses:
            add(map(own, clause))  # type: ignore[arg-type]
        if loop := template.loop:
            self._loops.append({own(a): [(own(b), [*map(own, on)]) for b, on in loop[a]] for a in loop})

    def solve(self, given: Sequence[int], budget: int = -1, work: int = -1) -> Answer:
        """`budget` counts conflicts and `work` propagations, not seconds, so that an audit is the same everywhere."""
        while True:
            self.solves += 1
            self._solver.conf_budget(-1)  # lifts both limits
            for limit, number in ((self._solver.conf_budget, budget), (self._solver.prop_budget, work)):
                if number >= 0:
                    limit(number)
            # Told to expect an interrupt, it leaves Ctrl-C to Python, and lets other threads run.
            verdict = self._solver.solve_limited(given, expect_interrupt=True)
            if not verdict:
                return Answer() if verdict is None else Answer(core=frozenset(self._solver.get_core() or ()))
            answer = Answer(model=self._solver.get_model())
            if not any(self._refutes(loop, answer) for loop in self._loops):
                return answer

    def _refutes(self, loop: Loop, answer: Answer) -> bool:
        """Clauses let atoms in a loop hold each other up, and rules do not. Forbid it where the model does so."""
        unfounded = set(filter(answer.holds, loop))
        while founded := [
            head for head in unfounded if any(answer.holds(x) and unfounded.isdisjoint(on) for x, on in loop[head])
        ]:
            unfounded.difference_update(founded)
        outside = [body for atom in unfounded for body, on in loop[atom] if unfounded.isdisjoint(on)]
        for atom in unfounded:
            self.add([-atom, *outside])
        return bool(unfounded)
