"""An illegal step with the steps before it, and the trial that every suggestion must pass."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from validator.core.effort import Budget
from validator.core.errors import InputError
from validator.core.results import StepResult
from validator.files.documents import Document
from validator.referee.log import Caveats, Log
from validator.referee.referee import Referee
from validator.solver.inquiry import ImpossiblePositionError
from validator.solver.selection import Topic
from validator.state.order_printing import order_text
from validator.state.position import Position
from validator.state.steps import EVENT, Step, StepReader

Raw: TypeAlias = dict[str, Any]


class Case:
    budget: Budget  # of the search in hand

    def __init__(self, played: Sequence[tuple[Position, Step]], results: Sequence[StepResult]) -> None:
        self.positions = [position for position, _ in played]
        self.results = results
        self.index = len(played) - 1
        self.position, self.step = played[-1]
        self.raw: Raw = results[-1].step

    @cached_property
    def question(self) -> tuple[Position, Topic, list[str]]:
        """The step as the referee puts it to the solver, with nothing in doubt."""
        position, topic, lines = Referee(self.position).prepare(self.step, Log(Caveats()))
        return position, Topic(topic.occasions - {"doubts"}, topic.names), lines

    @cached_property
    def turn_start(self) -> int:
        """The index of this turn's first step."""
        return next(at for at, position in enumerate(self.positions) if position.now == self.position.now)

    def text(self, raw: Mapping[str, Any]) -> str:
        return order_text(self.position.rulebook.actions[raw.get("do", EVENT)], raw)

    def between(self, first: int) -> list[Raw]:
        return [result.step for result in self.results[first : self.index]]

    def replayed(self, position: Position, first: int, *, quickly: bool = False) -> Position | None:
        """The position after the steps from `first` up to the illegal one, unless one of them fares worse."""
        for result in self.results[first : self.index]:
            if quickly and result.verdict == "illegal":
                continue
            verdict, position = attempt(position, result.step)
            if verdict not in ("legal", result.verdict):
                return None
        return position


def attempt(position: Position, raw: Raw, *, only_legal: bool = False) -> tuple[str, Position]:
    """The verdict that `check` gives a step, and the position after it."""
    step = StepReader(Document(raw, "suggestion"), position).step(raw, ())
    if step is None:
        return "unreadable", position
    try:
        referee = Referee(position.copy())
        referee.topic = Topic()  # what a ruling presumes changes no verdict, and takes most of its time
        if only_legal and (verdict := referee.foresee(step).verdict) != "legal":
            return verdict, position
        return referee.play(step).verdict, referee.position
    except (InputError, ImpossiblePositionError):
        return "unreadable", position


def after_legal(position: Position, steps: Sequence[Raw]) -> Position | None:
    """The position after these steps, if each of them is legal."""
    for raw in steps:
        verdict, position = attempt(position, raw, only_legal=True)
        if verdict != "legal":
            return None
    return position
