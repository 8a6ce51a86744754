"""The questions of play, as functions.

Inputs are paths, mappings or models. `rules` names folders of house rules, which are laid over the game after
those that the state names itself.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from validator.core.errors import InputError
from validator.core.results import AgendaResult, CheckResult, EventsResult, OptionsResult
from validator.files.atomic import Snapshot
from validator.files.documents import Document
from validator.referee.referee import Referee
from validator.rulebook.asking import Packs, folders_of, under_rules
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import game_of, packs_of
from validator.state.statements import field_name
from validator.state.values import BadValueError, read_value
from validator.turns.playing import Rest, StateInput, TurnInput, document_of, open_turn, play_turn
from validator.turns.table import open_state, read_step, replay, step_from

if TYPE_CHECKING:
    from validator.questions.odds import OddsResult

Result = TypeVar("Result")
File = str | os.PathLike[str]


def ask(question: Callable[..., Result], state: StateInput, rules: Packs, *arguments: Any, **options: Any) -> Result:
    """Call `question(rulebook, state's document, ...)` under the state's game and packs."""
    document = document_of(state, "state")
    game = game_of(document)
    return under_rules(game, [*packs_of(document), *folders_of(rules)], question, document, *arguments, **options)


def check(
    state: StateInput,
    turn: TurnInput,
    *,
    why: bool = False,
    rest: Rest | None = None,
    sort: bool = False,
    rules: Packs = None,
    rules_text: File | None = None,
) -> CheckResult:
    """Judge every step of a turn, or of several turn files.

    `why` explains each illegal step. `rest="note"` keeps lines that are no orders as notes. `sort` puts one turn's
    steps in phase order. `rules_text` is a copy of the rules from which to quote the clauses.
    """
    result = ask(_check, state, rules, turn, why=why, rest=rest, sort=sort)
    if rules_text is not None:
        from validator.questions.quoting import with_quotations

        result = with_quotations(result, rules_text)
    return result


def _check(rulebook: Rulebook, state: Document, turn: TurnInput, *, why: bool, **options: Any) -> CheckResult:
    if why:
        from validator.questions.why.explaining import explain_last

        options["explain"] = explain_last
    return replay(state, turn, rulebook=rulebook, **options).result()


def apply(
    state: StateInput,
    turn: TurnInput,
    output: File | None = None,
    *,
    rest: Rest | None = None,
    sort: bool = False,
    rules: Packs = None,
) -> CheckResult:
    """Check a turn and, only if all of it is legal, write the new state to `output`."""
    seen = None if output is None else Snapshot(output)
    result = check(state, turn, rest=rest, sort=sort, rules=rules)
    if result.verdict == "legal" and output is not None:
        from validator.state.saving import save_state

        save_state(result.state, Path(output), folders_of(rules), seen)
    return result


def events(state: StateInput, turn: TurnInput | None = None, *, rules: Packs = None) -> EventsResult:
    """What each event would do if it were rolled now."""
    return ask(_events, state, rules, turn)


def _events(rulebook: Rulebook, state: Document, turn: TurnInput | None) -> EventsResult:
    from validator.questions.events import list_events

    return list_events(replay(state, turn, rulebook=rulebook))


def options(
    state: StateInput,
    turn: TurnInput | None = None,
    *,
    event: str | int | None = None,
    by: str | None = None,
    do: str | None = None,
    rest: Rest | None = None,
    sort: bool = False,
    rules: Packs = None,
) -> OptionsResult:
    """The steps that a clause grants or demands. `event` supposes that it has just been rolled."""
    return ask(_options, state, rules, turn, event=event, by=by, do=do, rest=rest, sort=sort)


def _options(
    rulebook: Rulebook,
    state: Document,
    turn: TurnInput | None,
    *,
    event: str | int | None,
    by: str | None,
    do: str | None,
    rest: Rest | None,
    sort: bool,
) -> OptionsResult:
    from validator.questions.options import list_options

    try:
        verb = None if do is None else field_name(do, rulebook.actions)
    except BadValueError as error:
        raise InputError(f"do: {error}".replace("unknown key", "there is no action")) from None
    referee = replay(state, turn, rulebook=rulebook, rest=rest, sort=sort)
    actor = _actor(referee, by)
    if event is not None:
        referee.play(step_from(referee, {"event": event}, "--event"))
    return list_options(referee, actor, verb)


def agenda(
    state: StateInput, turn: TurnInput | None = None, *, by: str | None = None, rules: Packs = None
) -> AgendaResult:
    """What is running, armed, owed and about to expire, for the table or for one player."""
    return ask(_agenda, state, rules, turn, by=by)


def _agenda(rulebook: Rulebook, state: Document, turn: TurnInput | None, *, by: str | None) -> AgendaResult:
    from validator.questions.agenda import list_agenda

    referee = replay(state, turn, rulebook=rulebook)
    return list_agenda(referee, _actor(referee, by))


def odds(state: StateInput, turn: TurnInput, *, rounds: int = 6, rules: Packs = None) -> OddsResult:
    """Exact odds of the last step, whose dice are left out. A step that repeats is followed for `rounds`."""
    from validator.questions.odds import odds_of_turn

    return ask(odds_of_turn, state, rules, turn, rounds=rounds)


def export(state: StateInput, turn: TurnInput | None = None, *, facts: bool = False, rules: Packs = None) -> str:
    """The game's rules and the position, as a program that judges the turn's last step."""
    return ask(_export, state, rules, turn, facts=facts)


def _export(rulebook: Rulebook, state: Document, turn: TurnInput | None, *, facts: bool) -> str:
    from validator.questions.export import export_program

    referee = open_state(state, rulebook=rulebook)
    steps = open_turn(turn, referee.position)
    play_turn(referee, steps[:-1])
    return export_program(referee, read_step(referee, steps[-1]) if steps else None, facts_only=facts)


def player(state: StateInput, by: str, *, rules: Packs = None) -> str:
    """A player's name as results spell it."""
    return ask(_player, state, rules, by)


def _player(rulebook: Rulebook, state: Document, by: str) -> str:
    return _actor(open_state(state, rulebook=rulebook), by) or by


def _actor(referee: Referee, by: str | None) -> str | None:
    rulebook = referee.position.rulebook
    try:
        return None if by is None else str(read_value(by, rulebook.types[rulebook.actor], referee.position))
    except BadValueError as error:
        raise InputError(f"by: {error}") from None
