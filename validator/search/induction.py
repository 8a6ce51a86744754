"""Proofs for runs of any length, by building an inductive invariant one lemma at a time (IC3, also called PDR).

A *cube* is a set of positions, given by literals that all hold in them. A cube at level k holds no position that k
steps can reach. Once no cube stays behind at some level, no step leads into any cube above it, ever.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count

from validator.logic.formula import Answer
from validator.logic.terms import Fn, Term
from validator.search.transition import LEGAL, Transition
from validator.search.unrolling import Unrolling
from validator.search.world import Cell

ASTRAY = Fn("audit_astray")  # a prover's transition must be made with this among its wanted atoms
_BUDGET = 5000  # conflicts for each question
_MOST_LEVELS = 60

Cube = tuple[int, ...]


class _GivenUpError(Exception):
    pass


class Prover:
    """Runs start with the values of `start`, by default an empty event record, and with any value elsewhere.

    On a `restless` board, any fact that is not `fixed` may change between two steps. Such a proof says more, and is
    found sooner. The `loose` cells may change so on any board.
    Goals are literals of `runs`, whose first step is the one in question. Lemmas serve later goals too.
    """

    def __init__(
        self,
        transition: Transition,
        *,
        restless: bool,
        start: Mapping[Cell, Term] | None = None,
        loose: Collection[Cell] = (),
    ) -> None:
        assert ASTRAY in transition.wanted
        self.runs = runs = Unrolling(transition)
        frame = runs.frames[0]
        self._next = {literal: literal for literal in runs.off.values()}
        self._cell: dict[int, object] = dict(self._next)
        self._inputs = list(runs.choices(0))
        self._start: dict[int, None] = {}
        for cell, numbers in transition.before.items():
            if cell in loose or (restless and cell.fact and (not cell.fact.fixed or cell.term == Fn("turn"))):
                self._inputs += (frame.literals[number] for number in numbers.values())
                continue
            first = cell.start if start is None else start.get(cell)
            assert first is None or first in cell.values  # or there would be no run, and anything would be proved
            for value, number in numbers.items():
                literal = frame.literals[number]
                self._next[literal], self._cell[literal] = frame.literals[transition.after.get(number, number)], cell
                if first is not None:
                    self._start[literal if value == first else -literal] = None
        self._state = list(self._next)
        self._next |= {-literal: -after for literal, after in self._next.items()}
        self._legal = runs.at(0, LEGAL)
        self._levels: list[list[Cube]] = [[]]
        self._switches = [runs.new()]  # each turns on the lemmas of its level and above
        self._last_solve = 0
        self._faithful: bool | None = None

    def never(self, goal: Sequence[int], solves: int) -> bool:
        """Whether it is proved, within so many solves, that no run comes to a step at which all of `goal` hold."""
        self._last_solve = self.runs.solves + solves
        try:
            if self._faithful is None:
                self._faithful = self._excludes(self.runs.at(0, ASTRAY))
            return self._faithful and self._excludes(self.runs.all_of(goal))
        except _GivenUpError:
            return False

    def _excludes(self, goal: int) -> bool:
        if self._solve([*self._start, goal]).found:
            return False
        for top in range(1, _MOST_LEVELS):
            while len(self._levels) < top + 2:
                self._levels.append([])
                self._switches.append(self.runs.new())
                self.runs.add([-self._switches[-2], self._switches[-1]])
            while (answer := self._solve([self._switches[top], goal])).found:
                if not self._block(self._widened(answer, [goal]), top):
                    return False
            if self._push(top):
                return True
        return False

    def _block(self, cube: Cube, top: int) -> bool:
        """Learn that so many steps do not reach the cube. False if they do."""
        order = count()
        waiting = [(top, next(order), cube)]
        while waiting:
            level, _, cube = waiting[0]
            if not level or self._may_start(cube):
                return False
            answer = self._enter(cube, level)
            if answer.found:
                earlier = self._widened(answer, [self._legal, *map(self._next.__getitem__, cube)])
                heappush(waiting, (level - 1, next(order), earlier))
                continue
            heappop(waiting)
            lemma = self._generalised(self._needed(cube, answer), level)
            while level < top and self._enter(lemma, level + 1).refuted:
                level += 1
            self._learn(lemma, level)
            if level < top:
                heappush(waiting, (level + 1, next(order), cube))
        return True

    def _enter(self, cube: Cube, level: int) -> Answer:
        """A legal step into the cube, from a position outside it that the level below allows."""
        outside = self.runs.new()
        self.runs.add([-outside, *(-literal for literal in cube)])
        below = [self._switches[level - 1]] if level > 1 else self._start
        answer = self._solve([*below, outside, self._legal, *map(self._next.__getitem__, cube)])
        self.runs.add([-outside])
        return answer

    def _needed(self, cube: Cube, refutation: Answer) -> Cube:
        needed = tuple(literal for literal in cube if self._next[literal] in (refutation.core or ()))
        if not self._may_start(needed):
            return needed
        keeps_off = next(literal for literal in cube if -literal in self._start)
        return tuple(literal for literal in cube if literal in needed or literal == keeps_off)

    def _generalised(self, cube: Cube, level: int) -> Cube:
        """Without each cell that the cube can do without."""
        for cell in dict.fromkeys(self._cell[abs(literal)] for literal in cube):
            rest = tuple(literal for literal in cube if self._cell[abs(literal)] != cell)
            if rest != cube and not self._may_start(rest) and (answer := self._enter(rest, level)).refuted:
                cube = self._needed(rest, answer)
        return cube

    def _widened(self, model: Answer, outcome: Sequence[int]) -> Cube:
        """Positions like the model's, from which its step has the same outcome."""
        # Denials come first, so that the cube says "not unplayed" where it need not say "running".
        state = sorted(_as_in(model, self._state), key=lambda literal: literal > 0)
        otherwise = self.runs.new()
        self.runs.add([-otherwise, *(-literal for literal in outcome)])
        core = self._solve([otherwise, *_as_in(model, self._inputs), *state]).core
        self.runs.add([-otherwise])
        return tuple(literal for literal in state if core is None or literal in core)

    def _may_start(self, cube: Cube) -> bool:
        return not any(-literal in self._start for literal in cube)

    def _learn(self, lemma: Cube, level: int) -> None:
        for cubes in self._levels[: level + 1]:
            cubes[:] = [cube for cube in cubes if not set(lemma).issubset(cube)]
        self._levels[level].append(lemma)
        self.runs.add([-self._switches[level], *(-literal for literal in lemma)])

    def _push(self, top: int) -> bool:
        """Move up each lemma that holds a step longer. True if that empties a level."""
        for level in range(1, top + 1):
            for cube in list(self._levels[level]):
                if cube in self._levels[level] and self._enter(cube, level + 1).refuted:
                    self._learn(cube, level + 1)
            if not self._levels[level]:
                for cubes in self._levels[level:]:
                    while cubes:
                        self.runs.add([-literal for literal in cubes.pop()])
                return True
        return False

    def _solve(self, given: Sequence[int]) -> Answer:
        answer = self.runs.solve(given, _BUDGET) if self.runs.solves < self._last_solve else Answer()
        if not answer.found and not answer.refuted:
            raise _GivenUpError
        return answer


def _as_in(model: Answer, literals: Iterable[int]) -> list[int]:
    return [literal if model.holds(literal) else -literal for literal in literals]
