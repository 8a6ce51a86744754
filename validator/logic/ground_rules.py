"""The ground rules of a program, taken from the grounder."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from types import SimpleNamespace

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
