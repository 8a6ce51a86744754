"""A program in which something is left free, searched for the cheapest way to make its step legal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from validator.logic.grounding import Grounding
from validator.logic.terms import Fn, fn, has_stand_in
from validator.solver.program import Program

MOST_SUGGESTIONS = 6  # of one kind
_MOST_CANDIDATES = 60
_MOST_CONFLICTS = 5_000  # in one optimisation


@cache
def _rules(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


class Search(Grounding):
    """`rules` derive altered(What) and alters(What, How), and minimise them."""

    def __init__(self, program: Program, rules: str) -> None:
        super().__init__(f"{program.text(())}\n{_rules(rules)}")
        self._settings.opt_mode = "ignore"
        self.legal = self.literal(fn("verdict", Fn("legal")))
        self.altered = self.atoms("altered", 1)
        self.alters = self.atoms("alters", 2)

    def candidates(self, given: Sequence[int] = ()) -> Iterator[tuple[list[Fn], list[int]]]:
        """Changes under which the step is legal if the unknown facts allow, with their costs, cheapest first."""
        named = [-literal for atom, literal in self.alters.items() if has_stand_in(atom)]
        for _ in range(_MOST_CANDIDATES):
            if (best := self._optimum([*given, *named, self.legal])) is None:
                return
            yield best
            self.forbid(self.exactly(best[0]))

    def _optimum(self, given: Sequence[int]) -> tuple[list[Fn], list[int]] | None:
        self._settings.enum_mode, self._settings.models = "auto", 0
        solver: Any = self._control.configuration.solver
        solver.opt_strategy = "usc"
        self._settings.opt_mode, self._settings.solve_limit = "opt", str(_MOST_CONFLICTS)
        best = None
        with self._control.solve(given, yield_=True) as handle:
            for model in handle:
                best = [atom for atom, literal in self.alters.items() if model.is_true(literal)], model.cost
                if not model.cost:
                    break
            proven = handle.get().exhausted
        self._settings.opt_mode, self._settings.solve_limit = "ignore", "umax"
        self._mode = ("", 0)
        return best if proven else None

    def exactly(self, changes: Iterable[Fn]) -> list[int]:
        chosen = set(changes)
        return [literal if atom in chosen else -literal for atom, literal in self.alters.items()]

    def true_among(self, name: str, arity: int, changes: Iterable[Fn]) -> list[int]:
        """The literals of one predicate that these changes make true."""
        return sorted(self.example(self.exactly(changes), self.atoms(name, arity).values()) or ())

    def forbid(self, literals: Sequence[int]) -> None:
        with self._control.backend() as backend:
            backend.add_rule([], literals)

    def forbid_altering(self, changes: Iterable[Fn]) -> None:
        """No other values for the same things."""
        self.forbid([self.altered[fn("altered", atom.args[0])] for atom in changes])

    def fewest(self, given: Sequence[int], assumptions: Sequence[int]) -> list[int]:
        """Some assumptions that leave no answer set, if all of them do. The first are dropped first."""
        core = self.core([*given, *assumptions]) or set()
        return [each for (each,) in self.needed(given, [[each] for each in assumptions if each in core])]


def nearest(old: int, new: int, works: Callable[[int], bool]) -> int:
    """The solver tries only some values of a long range. Close in on `old` from one that works."""
    while abs(new - old) > 1:
        middle = (old + new) // 2
        old, new = (old, middle) if works(middle) else (middle, new)
    return new
