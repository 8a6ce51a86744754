"""From what a user hands in as a turn to its steps, checked for form."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from pydantic import BaseModel

from validator.errors import InputError, Problem
from validator.files.documents import Document, load_document
from validator.play.bookkeeping import set_facts
from validator.play.clock import next_turn
from validator.play.log import Footing, Log
from validator.state.position import Position
from validator.state.statements import MAX_PROBLEMS, Where
from validator.state.steps import StepReader, raw_steps

StateInput: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | BaseModel
TurnInput: TypeAlias = StateInput | Sequence[Mapping[str, Any]]
RawStep: TypeAlias = tuple[Document, Any, Where]


def document_of(source: TurnInput, name: str) -> Document:
    return load_document(source.model_dump(mode="json") if isinstance(source, BaseModel) else source, name)


def open_turn(turn: TurnInput | None, position: Position, *, last_dice_left_out: bool = False) -> list[RawStep]:
    """A turn's steps, checked for form before any is played, so that one run reports every slip."""
    if turn is None:
        return []
    document = document_of(turn, "turn")
    steps = [(document, raw, where) for raw, where in raw_steps(document)]
    problems: list[Problem] = []
    for number, (document, raw, where) in enumerate(steps, 1):
        reader = StepReader(document, position)
        step = reader.step(raw, where, dice_left_out=last_dice_left_out and number == len(steps))
        problems += reader.problems
        position = reader.position
        if step and step.verb == "end_turn":
            position = next_turn(position)
        elif step and step.verb == "set":
            try:
                position = set_facts(step, position, Log(Footing()))
            except InputError as error:
                problems += error.problems
        if len(problems) >= MAX_PROBLEMS:
            break
    if problems:
        raise InputError(*problems)
    return steps
