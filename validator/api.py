"""The questions of play, as functions. Inputs are paths, mappings or models."""

from __future__ import annotations

import os
from pathlib import Path

from validator.errors import InputError
from validator.play.agenda import list_agenda
from validator.play.events import list_events
from validator.play.export import export_program
from validator.play.options import list_options
from validator.play.referee import Referee
from validator.play.table import StateInput, TurnInput, open_state, open_turn, read_step, replay, step_from
from validator.results import AgendaResult, CheckResult, EventsResult, OptionsResult
from validator.state.statements import field_name
from validator.state.values import BadValueError, read_value


def check(state: StateInput, turn: TurnInput) -> CheckResult:
    """Judge every step of a turn."""
    return replay(state, turn).result()


def apply(state: StateInput, turn: TurnInput, output: str | os.PathLike[str] | None = None) -> CheckResult:
    """Check a turn and, only if all of it is legal, write the new state to `output`."""
    result = check(state, turn)
    if result.verdict == "legal" and output is not None:
        from validator.state.saving import save_state

        save_state(result.state, Path(output))
    return result


def events(state: StateInput, turn: TurnInput | None = None) -> EventsResult:
    """What each event would do if it were rolled now."""
    return list_events(replay(state, turn))


def options(
    state: StateInput,
    turn: TurnInput | None = None,
    *,
    event: str | int | None = None,
    by: str | None = None,
    do: str | None = None,
) -> OptionsResult:
    """The steps that a clause grants or demands. `event` supposes that it has just been rolled."""
    referee = replay(state, turn)
    try:
        verb = None if do is None else field_name(do, referee.position.rulebook.actions)
    except BadValueError as error:
        raise InputError(f"do: {error}".replace("unknown key", "there is no action")) from None
    actor = _actor(referee, by)
    if event is not None:
        referee.play(step_from(referee, {"event": event}, "--event"))
    return list_options(referee, actor, verb)


def agenda(state: StateInput, turn: TurnInput | None = None, *, by: str | None = None) -> AgendaResult:
    """What is running, armed, owed and about to expire, for the table or for one player."""
    referee = replay(state, turn)
    return list_agenda(referee, _actor(referee, by))


def export(state: StateInput, turn: TurnInput | None = None, *, facts: bool = False) -> str:
    """The game's rules and the position, as a program that judges the turn's last step."""
    referee = open_state(state)
    steps = open_turn(turn, referee.position)
    for raw_step in steps[:-1]:
        referee.play(read_step(referee, raw_step))
    return export_program(referee, read_step(referee, steps[-1]) if steps else None, facts_only=facts)


def _actor(referee: Referee, by: str | None) -> str | None:
    rulebook = referee.position.rulebook
    try:
        return None if by is None else str(read_value(by, rulebook.types[rulebook.actor], referee.position))
    except BadValueError as error:
        raise InputError(f"by: {error}") from None
