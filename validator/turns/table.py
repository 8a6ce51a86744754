"""From what a user hands in to a referee who has played it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from validator.core.errors import InputError
from validator.files.documents import load_document
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook, load_rulebook
from validator.state.reading import game_of, read_state
from validator.state.steps import Step
from validator.turns.playing import Explainer, Rest, open_turn, play_turn, read_step
from validator.turns.sources import StateInput, TurnInput, document_of


def open_state(state: StateInput, *, rulebook: Rulebook | None = None, whole: bool = False) -> Referee:
    """A referee at a position. Rule packs come in through `rulebook` alone: no path in the state is followed."""
    document = document_of(state, "state")
    game = game_of(document, rulebook)
    if rulebook is not None and rulebook.game != game:
        raise InputError(document.problem(("game",), f"these rules are for the game {rulebook.game}"))
    position, warnings = read_state(document, rulebook or load_rulebook(game))
    if position.packs and rulebook is None:
        raise InputError(document.problem(("rules",), "a state cannot name rule packs here"))
    referee = Referee(position, source=document.name, whole=whole)
    for warning in warnings:
        referee.caveats.warn(warning)
    return referee


def step_from(referee: Referee, raw: Mapping[str, Any], name: str = "step", *, dice_left_out: bool = False) -> Step:
    return read_step(referee, (load_document(raw, name), raw, ()), dice_left_out=dice_left_out)


def replay(state: StateInput, turn: TurnInput | None, *, rulebook: Rulebook | None = None, **options: Any) -> Referee:
    """`options` are those of `resume`."""
    return resume(open_state(state, rulebook=rulebook), turn, **options)


def resume(
    earlier: Referee,
    turn: TurnInput | None,
    *,
    rest: Rest | None = None,
    sort: bool = False,
    explain: Explainer | None = None,
) -> Referee:
    """A referee who has also played this turn, at the cost of its steps alone. `earlier` stays as it was."""
    referee = earlier.fork()
    steps = open_turn(turn, referee.position, rest=rest, sort=sort)
    # The same steps give the same result, whatever form they came in.
    play_turn(referee, steps, explain=explain, sourced=sort or len({document.name for document, _, _ in steps}) > 1)
    return referee
