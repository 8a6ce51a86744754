"""From a run that the solver has found to a state and a turn, with all left out that the run does not need."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from validator.logic.formula import Answer
from validator.logic.terms import ANY, TRUE, Fn, Term, as_fn, as_int, asp, strings
from validator.rulebook.declarations import LITERAL, Fact
from validator.search.unrolling import Unrolling
from validator.search.world import Cell
from validator.state.paths import path_of
from validator.state.position import NOMINAL_TURN, Position
from validator.state.steps import SlotValue, Step, write_step
from validator.state.values import write_value
from validator.state.writing import write_state

_BUDGET = 300  # conflicts for each attempt to leave something out


@dataclass(frozen=True)
class Witness:
    state: dict[str, Any]
    steps: tuple[dict[str, Any], ...]


class Run:
    """The least run, among those with the same steps as the model's, in which `target` holds at step `last`."""

    def __init__(self, unrolling: Unrolling, last: int, target: int, model: Answer) -> None:
        self._unrolling, self._target = unrolling, target
        self._world = unrolling.transition.world
        self._choices = [unrolling.choices(step) for step in range(last + 1)]
        self._automatic = [unrolling.at(step, Fn("automatic")) for step in range(last + 1)]
        self._board = {c: lits for c, lits in unrolling.frames[0].state.items() if c.fact and c.start is None}
        self._model = model
        self._simplify()
        off = [as_fn(name).name for name, literal in unrolling.off.items() if self._model.holds(literal)]
        self.reading = off[0] if off else None
        self._values = {cell: value_in(self._model, literals) for cell, literals in self._board.items()}

    def _simplify(self) -> None:
        """Turn on the readings, empty the slots and blank the facts, as far as the run allows."""
        unrolling, model = self._unrolling, self._model
        chosen = [(literal, atom) for step in self._choices for literal, atom in step.items()]
        given = [unrolling.from_start, self._target, *(x for x, a in chosen if a.name != "given" and model.holds(x))]
        given += [-x for x in unrolling.off.values() if not model.holds(x)]
        wishes = [-x for x in unrolling.off.values() if model.holds(x)]
        wishes += [-x for x, atom in chosen if atom.name == "given"]
        wishes += [literals[cell.blank] for cell, literals in self._board.items() if cell.blank is not None]
        dropped: list[int] = []
        while not (answer := unrolling.solve([*given, *wishes], _BUDGET)).found:
            unmet = [x for x in wishes if not model.holds(x) and (answer.core is None or x in answer.core)]
            if not unmet:
                return
            dropped += unmet if len(unmet) > 1 else []  # one alone is surely too much to ask
            wishes = [x for x in wishes if x not in unmet]
        self._model = answer
        for wish in dropped:
            answer = self._model
            if not answer.holds(wish):
                answer = unrolling.solve([*given, *wishes, wish], _BUDGET)
            if answer.found:
                self._model = answer
                wishes.append(wish)

    def _needed(self) -> set[Cell]:
        """Facts that make the run hold however the others are."""
        unrolling, model = self._unrolling, self._model
        steps = [*(x for step in self._choices for x in step), *unrolling.off.values()]
        literals = {self._board[cell][value]: cell for cell, value in self._values.items()}
        # A marker is known even if it is left out, and a collection is given whole or not at all.
        settled = [x for x, cell in literals.items() if cell.fact and _is_marked(cell.fact)]
        given = [unrolling.from_start, -self._target, *(x if model.holds(x) else -x for x in steps), *settled]
        others = [x for x, cell in literals.items() if cell.fact and not _is_marked(cell.fact)]
        core = unrolling.solve([*given, *others], budget=_BUDGET).core or frozenset(literals)
        for literal in others:
            if literal in core:
                rest = [x for x in others if x in core and x != literal]
                core = unrolling.solve([*given, *rest], budget=_BUDGET).core or core
        marks = {cell for x in settled if self._values[cell := literals[x]] != cell.blank}
        return marks | {cell for literal, cell in literals.items() if literal in core}

    def over(self, start: Position) -> tuple[dict[Cell, Term], list[dict[str, Any]]]:
        """For a run from a given position: the facts that it needs, and its steps."""
        needed = self._needed()
        return {cell: value for cell, value in self._values.items() if cell in needed}, list(self._steps(start))

    def start(self) -> dict[Cell, Term]:
        return {cell: value_in(self._model, each) for cell, each in self._unrolling.frames[0].state.items()}

    def witnesses(self, readings: Mapping[str, str]) -> Iterator[Witness]:
        """The smallest first. The referee also allows for names that the search lacks, so it may need more facts."""
        needed = self._needed()
        facts = {cell.fact.row or cell.fact for cell in needed if cell.fact}
        related = {cell for cell in self._board if cell.fact and (cell.fact.row or cell.fact) in facts}
        lists = {cell for cell in self._board if cell.fact and cell.fact.shape != "value"}
        lists = {cell for cell in lists if self._values[cell] == cell.blank}
        readings = {**readings, **({self.reading: LITERAL.name} if self.reading else {})}
        seen = []
        for cells, whole in (
            (needed, False),
            (needed | lists, False),
            (related | lists, True),
            (set(self._board), True),
        ):
            if (witness := self._witness(cells, readings, whole)) not in seen:
                seen.append(witness)
                yield witness

    def _witness(self, cells: set[Cell], readings: Mapping[str, str], whole: bool) -> Witness:
        position = Position(self._world.rulebook)
        position.readings = readings
        stated = {cell: value for cell, value in self._values.items() if cell in cells}
        turn = next((value for cell, value in stated.items() if cell.term == Fn("turn")), NOMINAL_TURN)
        position.now = position.as_of = as_int(turn)
        rows = {cell.term for cell, value in stated.items() if value == TRUE}
        used: list[Term] = [atom for step in self._choices for x, atom in step.items() if self._model.holds(x)]
        for cell, value in stated.items():
            fact, key = cell.fact, cell.term.args
            assert fact
            if value == fact.default or (fact.row and Fn(fact.row.name, key[: len(fact.row.keys)]) not in rows):
                continue
            if fact.shape != "value" and fact.absent is not None:
                outer = key[: fact.outer_keys]
                position.store(fact.name, (*outer, *[ANY] * (len(key) - len(outer))), fact.absent)
                used += outer
                if whole and fact.opaque and not fact.row:
                    position.store(fact.name, (ANY,) * len(key), fact.absent)
            if value != fact.absent:
                dated = fact.type.kind == "turn" and isinstance(value, int)
                position.store(fact.name, key, as_int(value) - NOMINAL_TURN + position.now if dated else value)
                used += (cell.term, value)
            if whole and fact.inverse:
                owners = [each for each in cell.values if isinstance(each, str)]
                position.complete |= {(fact.name, each) for each in owners}
                used += owners
        names = {name for term in used for name in strings(term)}
        for type_name, invented in self._world.invented.items():
            for name in names.intersection(invented):
                position.names.learn(type_name, name)
        return Witness(write_state(position), tuple(self._steps(position)))

    def _steps(self, position: Position) -> Iterator[dict[str, Any]]:
        rulebook = self._world.rulebook
        for choices, automatic in zip(self._choices, self._automatic, strict=True):
            atoms: dict[str, list[Fn]] = defaultdict(list)
            for literal, atom in choices.items():
                atoms[atom.name] += [atom] if self._model.holds(literal) else []
            if atoms["audit_drift"]:
                term, value = atoms["audit_drift"][0].args
                fact = rulebook.facts[as_fn(term).name]
                path = path_of(fact, as_fn(term).args, position)
                yield {"do": "set", "fact": path, "value": write_value(value, fact.type, position)}
            elif atoms["step"] and not self._model.holds(automatic):
                yield write_step(self._step(as_fn(atoms["step"][0].args[0]), atoms["given"]), position)

    def _step(self, term: Fn, givens: Sequence[Fn]) -> Step:
        action = self._world.rulebook.actions[term.name]
        values: dict[str, SlotValue] = dict(zip(action.term, term.args, strict=True))
        for name, slot in action.slots.items():
            given = [atom.args[1:] for atom in givens if atom.args[0] == Fn(name)]
            given.sort(key=lambda each: (each[0], "") if isinstance(each[0], int) else (0, asp(each[0])))
            if name in values or (not given and slot.optional):
                continue
            if slot.shape == "map":
                values[name] = {each[0]: each[1] for each in given}
            elif slot.shape == "one":
                values[name] = given[0][0] if given else '"text"' if slot.type.kind == "data" else "text"
            else:
                values[name] = [each[-1] for each in given]
        return Step(action, values)


def value_in(model: Answer, literals: Mapping[Term, int]) -> Term:
    return next(value for value, literal in literals.items() if model.holds(literal))


def _is_marked(fact: Fact) -> bool:
    return fact.default is not None or fact.shape != "value"
