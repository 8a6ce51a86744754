"""Playing steps into a campaign. It costs those steps, however long the campaign is."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from validator.campaigns.record import CampaignFile, Present, reading, writing
from validator.campaigns.recorder import Played, Recorder
from validator.campaigns.results import PlayResult
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import Rulebook
from validator.turns.playing import Rest, open_turn, play_turn
from validator.turns.sources import TurnInput

Result = TypeVar("Result")
SECONDS_A_TURN = 120  # under house rules


def under_its_rules(present: Present, work: Callable[[Rulebook], Result], turns: int = 1) -> Result:
    return under_rules(present.overview.game, present.packs, work, seconds=SECONDS_A_TURN * turns)


def recorder_at(present: Present, rulebook: Rulebook) -> Recorder:
    return Recorder(present.state, rulebook, present.overview.turn, present.counters)


def play(file: CampaignFile, turn: TurnInput, *, rest: Rest | None, sort: bool, revision: int | None) -> PlayResult:
    with reading(file, revision) as record:
        present = record.present()
    result, played = under_its_rules(present, partial(_judge, present, turn, rest, sort))
    if played is None:
        return result
    with writing(file, present.overview.revision) as record:
        record.add_turns(present.place, *played)
        return result.model_copy(update={"stored": True, "revision": record.revision, "turn": played.turns[-1].number})


def _judge(
    present: Present, turn: TurnInput, rest: Rest | None, sort: bool, rulebook: Rulebook
) -> tuple[PlayResult, Played | None]:
    recorder = recorder_at(present, rulebook)
    steps = open_turn(turn, recorder.position, rest=rest, sort=sort)
    play_turn(recorder, steps, sourced=sort or len({document.name for document, _, _ in steps}) > 1)
    overview = present.overview
    result = PlayResult(**dict(recorder.result()), stored=False, revision=overview.revision, turn=overview.turn)
    storing = recorder.steps and all(step.verdict != "undecided" for step in recorder.steps)
    return result, recorder.outcome() if storing else None
