"""clingo on ground rules: taking them from the grounder, and solving a program that is built of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from types import SimpleNamespace
from typing import Any

import clingo

from validator.logic.grounding import ground, to_symbol, to_term
from validator.logic.terms import Fn, Term, as_fn

Body = Sequence[int]
Sum = tuple[int, Sequence[tuple[int, int]]]  # a lower bound, and literals with their weights


class TooManySumsError(Exception):
    """The sums have more literals than there is room for."""


class GroundRules(clingo.Observer):
    """A program's ground rules by their heads, which are 0 for constraints. `functions` answer its `@` calls."""

    def __init__(self, text: str, functions: Mapping[str, Callable[[Term], Term]], room: float) -> None:
        self.bodies: dict[int, list[Body]] = defaultdict(list)
        self.sums: dict[int, list[Sum]] = defaultdict(list)
        self.guesses = False
        self._room = room
        self._shown: list[tuple[clingo.Symbol, int]] = []
        ground(text, self, SimpleNamespace(**{name: cache(partial(_call, each)) for name, each in functions.items()}))

    def shown(self) -> list[tuple[Fn, int]]:
        """With their numbers, which are 0 for facts. Sorted, since clingo's order depends on what it did before."""
        return [(as_fn(to_term(symbol)), atom) for symbol, atom in sorted(self._shown, key=lambda each: str(each[0]))]

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.guesses |= choice or len(head) > 1
        self.bodies[head[0] if head else 0].append(body)

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.guesses |= choice or len(head) > 1
        self._room -= len(body)
        if self._room < 0:
            raise TooManySumsError
        self.sums[head[0] if head else 0].append((lower_bound, body))

    def output_atom(self, symbol: clingo.Symbol, atom: int) -> None:
        self._shown.append((symbol, atom))


def _call(function: Callable[[Term], Term], symbol: clingo.Symbol) -> clingo.Symbol:
    term = to_term(symbol)
    return symbol if (result := function(term)) == term else to_symbol(result)


@dataclass(frozen=True)
class Answer:
    """A model's true literals, or else a core. With neither, the solver ran out of its budget."""

    true: frozenset[int] | None = None
    core: frozenset[int] | None = None

    @property
    def found(self) -> bool:
        return self.true is not None

    @property
    def refuted(self) -> bool:
        return self.core is not None

    def holds(self, literal: int) -> bool:
        return self.true is not None and (abs(literal) in self.true) == (literal > 0)


class GrowingProgram:
    """Ground rules that are added between solves."""

    def __init__(self, options: Sequence[str]) -> None:
        self._control = clingo.Control(options)
        self._control.enable_cleanup = False
        self._settings: Any = self._control.configuration.solve
        self.adding = self._control.backend

    def any_of(self, literals: Iterable[int]) -> int:
        return self.some([literal] for literal in literals)

    def all_of(self, literals: Iterable[int]) -> int:
        return self.some([list(literals)])

    def each_of(self, conjunctions: Iterable[Sequence[int]]) -> list[int]:
        """`all_of` for many at once."""
        bodies = list(conjunctions)
        with self._control.backend() as backend:
            atoms = [backend.add_atom() for _ in bodies]
            for atom, body in zip(atoms, bodies, strict=True):
                backend.add_rule([atom], body)
        return atoms

    def some(self, conjunctions: Iterable[Sequence[int]]) -> int:
        """A new literal that is true when all the literals of one of these are."""
        bodies = list(conjunctions)
        with self._control.backend() as backend:
            atom = backend.add_atom()
            for body in bodies:
                backend.add_rule([atom], body)
        return int(atom)

    @contextmanager
    def near_the_last_model(self) -> Iterator[None]:
        """Start each solve from the values of the one before. That suits small changes, and misleads a search."""
        solver: Any = self._control.configuration.solver
        solver.save_progress = "1"
        try:
            yield
        finally:
            solver.save_progress = "0"

    def solve(self, given: Sequence[int], among: Iterable[int] = (), budget: int | None = None) -> Answer:
        """`budget` counts the solver's conflicts, not seconds, so that an audit is the same on every machine."""
        self._settings.solve_limit = "umax" if budget is None else str(budget)
        with self._control.solve(given, yield_=True) as handle:
            if (model := handle.model()) is not None:
                return Answer(true=frozenset(filter(model.is_true, set(map(abs, among)))))
            return Answer(core=frozenset(handle.core())) if handle.get().unsatisfiable else Answer()
