"""From what a user hands in as a turn to its steps: checked for form, then played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from validator.core.effort import tracked
from validator.core.errors import InputError, Problem
from validator.core.explanations import Why
from validator.core.results import StepResult
from validator.files.limits import MAX_STEPS
from validator.referee.bookkeeping import set_facts
from validator.referee.clock import next_turn
from validator.referee.log import Caveats, Log
from validator.referee.referee import Referee
from validator.state.position import Position
from validator.state.statements import MAX_PROBLEMS
from validator.state.steps import Step, StepReader
from validator.state.values import BadValueError, shown
from validator.turns.sources import Line, RawStep, Read, Source, TurnInput, cautioned, origin, sources_of

Rest: TypeAlias = Literal["error", "note"]
"""What becomes of a line that is no order."""
Explainer: TypeAlias = Callable[[Sequence[tuple[Position, Step]], Sequence[StepResult]], Why]
"""Explains the last of some steps, each of which comes with the position before it and its result."""


def open_turn(
    turn: TurnInput | None,
    position: Position,
    *,
    rest: Rest | None = None,
    sort: bool = False,
    last_dice_left_out: bool = False,
) -> list[RawStep]:
    """A turn's steps, checked for form before any is played, so that one run reports every slip."""
    if rest not in (None, "error", "note"):
        raise InputError(f"rest: expected note or error, found {shown(rest)}")
    if turn is None:
        return []
    sources = sources_of(turn)
    if sum(len(source.steps) for source in sources) > MAX_STEPS:
        raise InputError(f"a run may hold {MAX_STEPS} steps at most")
    reading = _Reading(position, rest, one_turn=sort)
    files = reading.files(sources, last_dice_left_out)
    if sort and reading.problems:
        # One file may use a name that a later one brings.
        start = position.copy()
        start.names = reading.position.names
        reading = _Reading(start, rest, one_turn=True)
        files = reading.files(sources, last_dice_left_out)
    if reading.problems:
        raise InputError(*reading.problems[:MAX_PROBLEMS])
    if len(files) > 1 and any(isinstance(raw[0], Line) and raw[0].quoted for steps in files for raw, _ in steps):
        from validator.turns.orders.replies import without_echoes

        files = without_echoes(files)
    if rest == "note":
        files = [[(_if_quoted(raw_step, step), step) for raw_step, step in steps] for steps in files]
    if sort:
        from validator.turns.sorting import sort_steps

        return sort_steps(files, position)
    return [raw_step for steps in files for raw_step, _ in steps]


def _if_quoted(raw_step: RawStep, step: Step) -> RawStep:
    is_quoted = isinstance(raw_step[0], Line) and raw_step[0].quoted and step.verb != "note"
    return cautioned(raw_step, "this order is quoted from another mail, and was played") if is_quoted else raw_step


class _Reading:
    """One pass over a turn's files, which follows the names and the turn number that their steps bring."""

    def __init__(self, position: Position, rest: Rest | None, *, one_turn: bool) -> None:
        self.position = position
        self.problems: list[Problem] = []
        self._rest = rest
        self._one_turn = one_turn
        self._lines: list[Read] = []  # of the present file

    def files(self, sources: Sequence[Source], last_dice_left_out: bool) -> list[list[tuple[RawStep, Step]]]:
        files: list[list[tuple[RawStep, Step]]] = []
        for source in sources:
            self.problems += source.problems
            files.append([])
            for raw_step in source.steps:
                if len(self.problems) >= MAX_PROBLEMS:
                    break
                last = source is sources[-1] and raw_step is source.steps[-1]
                read = self._from_line(raw_step) if isinstance(raw_step[0], Line) else raw_step
                if read and (step := self._check(read, dice_left_out=last and last_dice_left_out)):
                    files[-1].append((read, step))
            if any(each.step is None for each in self._lines):
                from validator.turns.orders.neighbours import dependent_orders

                self.problems += dependent_orders(self._lines, self.position)
            self._lines = []
        return files

    def _from_line(self, raw_step: RawStep) -> RawStep | None:
        from validator.turns.orders.reading import NoOrderError, read_order

        line, text, _ = raw_step
        assert isinstance(line, Line)
        try:
            raw = read_order(text, self.position)
        except BadValueError as error:
            if self._rest != "note" or not isinstance(error, NoOrderError):
                self.problems.append(line.problem((), str(error)))
                return None
            self._lines.append(Read(line, text, None))
            return cautioned((line, {"do": "note", "text": text}, ()), f"not checked, and kept as a note: {text}")
        self._lines.append(Read(line, text, raw))
        return replace(line, data=raw), raw, ()

    def _check(self, raw_step: RawStep, *, dice_left_out: bool) -> Step | None:
        document, raw, where = raw_step
        reader = StepReader(document, self.position)
        step = reader.step(raw, where, dice_left_out=dice_left_out)
        self.problems += reader.problems
        self.position = reader.position
        if step and step.verb == "end_turn" and not self._one_turn:
            self.position = next_turn(self.position)
        elif step and step.verb == "set":
            try:
                self.position = set_facts(step, self.position, Log(Caveats()))
            except InputError as error:
                self.problems += error.problems
        return step


def read_step(referee: Referee, raw_step: RawStep, *, dice_left_out: bool = False) -> Step:
    """A step, read against the position in which it is played."""
    document, raw, where = raw_step
    reader = StepReader(document, referee.position)
    step = reader.step(raw, where, dice_left_out=dice_left_out)
    if step is None:
        raise InputError(*reader.problems)
    for warning in (*reader.warnings(), *getattr(document, "cautions", ())):
        referee.caveats.warn(warning)
    return step


def play_turn(
    referee: Referee, steps: Sequence[RawStep], *, explain: Explainer | None = None, sourced: bool = True
) -> None:
    """Play the steps. Lines that are silent on a right which their player holds are asked about, all at once."""
    questions: list[Problem] = []
    played: list[tuple[Position, Step]] = []
    for raw_step in tracked("Playing steps", steps):
        step = read_step(referee, raw_step)
        if isinstance(raw_step[0], Line):
            from validator.turns.orders.questions import open_question

            if question := open_question(referee, step, raw_step[1]):
                questions.append(step.problem(question))
        if explain:
            played.append((referee.position, step))
        result = referee.play(step, origin(raw_step) if sourced else None)
        if explain and result.verdict == "illegal" and not questions:
            referee.steps[-1] = result.model_copy(update={"why": explain(played, referee.steps[-len(played) :])})
    if questions:
        raise InputError(*questions[:MAX_PROBLEMS])
