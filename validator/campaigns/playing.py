"""Playing files or the draft into a campaign. It costs those steps, however long the campaign is."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple, TypeVar

from validator.campaigns.draft_play import DraftPlay
from validator.campaigns.record import CampaignFile, Played, Present, reading, writing
from validator.campaigns.recorder import Recorder, ends_turn
from validator.campaigns.results import DraftLine, PlayResult
from validator.core.errors import InputError, Problem
from validator.core.results import Verdict
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import Rulebook
from validator.turns.playing import Explainer, Rest, open_turn, play_turn
from validator.turns.sources import TurnInput

Result = TypeVar("Result")
SECONDS_A_TURN = 120  # under house rules


class Move(NamedTuple):
    """What to play: `turn`, or else the draft."""

    turn: TurnInput | None = None
    end_turn: bool = False
    rest: Rest | None = None
    sort: bool = False
    explain: Explainer | None = None
    kept: Collection[Verdict] = ("legal", "illegal")
    """If a step has any other verdict, nothing is stored."""


def under_its_rules(present: Present, work: Callable[[Rulebook], Result], turns: int = 1) -> Result:
    return under_rules(present.overview.game, present.packs, work, seconds=SECONDS_A_TURN * turns)


def recorder_at(present: Present, rulebook: Rulebook) -> Recorder:
    return Recorder(present.state, rulebook, present.overview.turn, present.counters)


def play(file: CampaignFile, move: Move, revision: int | None = None) -> PlayResult:
    with reading(file, revision) as record:
        present = record.present()
    result, played, lines = under_its_rules(present, partial(_judge, present, move))
    if played is None:
        return result
    with writing(file, present.overview.revision) as record:
        record.add_turns(present.place, *played)
        record.put_lines(present, lines)
        return result.model_copy(update={"stored": True, "revision": record.revision, "turn": played.turns[-1].number})


def _judge(present: Present, move: Move, rulebook: Rulebook) -> tuple[PlayResult, Played | None, list[DraftLine]]:
    recorder = recorder_at(present, rulebook)
    draft = DraftPlay(recorder, present.lines, present.steps)
    if move.turn is None:
        draft.play(end_turn=move.end_turn)
        if draft.questions:
            raise InputError(*(Problem(text, place=f"line {at} of the draft") for at, text in draft.questions.items()))
    else:
        steps = open_turn(move.turn, recorder.position, rest=move.rest, sort=move.sort)
        sourced = move.sort or len({document.name for document, _, _ in steps}) > 1
        play_turn(recorder, steps, sourced=sourced)
        if move.end_turn and not (recorder.steps and ends_turn(recorder.steps[-1])):
            play_turn(recorder, open_turn([{"do": "end_turn"}], recorder.position), sourced=False)
        draft.take_in(recorder.steps)
    recorder.explain(move.explain)
    storing = bool(recorder.steps) and all(step.verdict in move.kept for step in recorder.steps)
    left = draft.left(for_good=storing)
    fired = [draft.lines[line.id] for line in present.lines if draft.lines[line.id].fired and not line.fired]
    result = PlayResult(
        **dict(recorder.result()),
        stored=False,
        fired=tuple(fired) if storing else (),
        left=tuple(left),
        revision=present.overview.revision,
        turn=present.overview.turn,
    )
    return result, recorder.outcome() if storing else None, list(draft.lines.values())
