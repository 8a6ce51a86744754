"""A scene made ready for one question: its ground step, how it starts, and what meets the goals."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from validator.consistency.asking.goals import STEP, Goals
from validator.consistency.asking.stage import Stage
from validator.logic.formula import ALWAYS
from validator.logic.ground_rules import TooManySumsError
from validator.logic.terms import TRUE, Fn, Term, as_fn, asp, fn
from validator.referee.clock import phase_indexes
from validator.search.induction import ASTRAY
from validator.search.scenes import Scene
from validator.search.transition import GroundStep, Transition
from validator.search.unrolling import Frame
from validator.search.world import Cell
from validator.state.position import Position


def asked(what: str, *arguments: Term) -> Fn:
    """An atom of goals.lp."""
    return fn("ask", Fn(what, arguments))


class Staging:
    def __init__(
        self, scene: Scene, goals: Goals, start: Position, *, any_board: bool, concrete: bool, bare: bool = False
    ) -> None:
        stage = partial(Stage, scene, goals, start, any_board=any_board, concrete=concrete, bare=bare)
        try:
            self.stage = stage()
            step = _ground(self.stage)
        except TooManySumsError:
            self.stage = stage(tight=True)
            step = _ground(self.stage)
        watched = {*(goal.term for goal in goals.facts), *(fn("ask_met", mark) for mark in goals.marks())}
        values = [atom for atom in step.atoms["value"] if as_fn(atom.args[0]) in watched]
        self.transition = Transition(step, [ASTRAY, *step.atoms["ask"], *values], step.atoms["audit_dispute"])
        self.cells = {cell.term: cell for cell in self.transition.before}
        self.marks: dict[Term, Fn] = {clause: self._mark(clause) for clause in goals.clauses}
        """For each clause that is asked for, and for the step, what goals.lp says when it is met."""
        self.marks |= {STEP: STEP} if goals.step else {}

    def _mark(self, clause: str) -> Fn:
        can_apply = self.transition.atoms.get(asked("applies", clause), -ALWAYS) != -ALWAYS
        return fn("applies" if can_apply else "shows", clause)

    def met(self, frame: Frame, goal: Term) -> int:
        """The literal for: an earlier step has met this clause, or was the step."""
        return frame.state[self.cells[fn("ask_met", self.marks[goal])]][TRUE]

    def opening(self) -> Iterator[tuple[Cell, tuple[Term, ...]]]:
        """The values that each cell may start with, where that is not any."""
        stage, places = self.stage, phase_indexes(self.stage.start)
        clock = {Fn("audit_clock"): [3 * at + 1 for at in places], Fn("audit_seat"): [max(at, 1) for at in places]}
        for cell in self.cells.values():
            known = tuple(clock[cell.term]) if cell.is_clock and not stage.any_board else stage.known(cell)
            if known and set(known) <= set(cell.values):
                yield cell, known

    def fact_goals(self) -> dict[Cell, Term] | None:
        """None if one of them is beyond this scene, or two disagree."""
        wanted: dict[Cell, Term] = {}
        for goal in self.stage.goals.facts:
            cell, value = self.cells.get(goal.term), self.stage.as_searched(goal.fact, goal.value)
            if cell is None or value not in cell.values or wanted.setdefault(cell, value) != value:
                return None
        return wanted


def _ground(stage: Stage) -> GroundStep:
    text = Path(__file__).with_name("goals.lp").read_text(encoding="utf-8")
    return GroundStep(stage, stage.start.readings, (), "\n".join([text, *_lines(stage)]))


def _lines(stage: Stage) -> Iterator[str]:
    yield from (f"{asp(atom)} :- value(ask_outside({asp(atom)}), true)." for atom in stage.outside)
    yield from (f"{asp(atom)}." for atom in stage.amounts())
    for clause in stage.goals.clauses:
        yield f"ask_{'event' if clause in stage.rulebook.events else 'clause'}({asp(clause)})."
    if step := stage.goals.step:
        yield f"ask_step({asp(step.term)})."
        for given in (each for each in step.givens if each.name == "given"):
            yield f"ask_given({asp(given)}). {asp(fn('audit_tried', Fn(step.verb), *given.args))}."
