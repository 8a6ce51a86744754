"""Stating facts where they belong: a doubt passes on to later steps, so only an answer before the first clears it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from validator.campaigns.amending import Replay
from validator.campaigns.playing import Result, under_its_rules
from validator.campaigns.record import CampaignFile, Present, reading
from validator.campaigns.recorder import Recorder
from validator.campaigns.results import RecordedStep, RecordedTurn
from validator.files.documents import load_document
from validator.referee.bookkeeping import set_facts
from validator.referee.log import Caveats, Log
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook
from validator.state.restating import Restatement, step_for
from validator.turns.table import open_state, step_from


class PlacedStep(NamedTuple):
    step: dict[str, Any]
    before: int | None
    """The step that it goes before. None: it is played now."""


def ask_before(file: CampaignFile, step: int | None, question: Callable[[Referee], Result]) -> Result:
    """Put a question to the referee as things stood before a step, or else now. Only that turn is replayed."""
    with reading(file) as record:
        present = record.present()
        turn = None if step is None else record.turn(record.turn_of_step(step))
    return under_its_rules(present, partial(_asked, present, turn, step, question))


def _asked(
    present: Present,
    turn: RecordedTurn | None,
    step: int | None,
    question: Callable[[Referee], Result],
    rulebook: Rulebook,
) -> Result:
    if turn is None:
        return question(open_state(present.state, rulebook=rulebook))
    recorder = replayed(present, [turn], step, rulebook)
    return question(Referee(recorder.position))


def replayed(present: Present, turns: Sequence[RecordedTurn], until: int | None, rulebook: Rulebook) -> Recorder:
    """A recorder who has played these turns again, up to a step."""
    opening = load_document(turns[0].opening.model_dump(mode="json"), present.state.name)
    journal = open_state(present.state, rulebook=rulebook).position.journal
    replay = Replay(Recorder(opening, rulebook, turns[0].number, present.counters, journal))
    for step in (each for turn in turns for each in turn.steps):
        if step.id == until:
            break
        replay.again(step)
    return replay.recorder


def steps_that_lacked(file: CampaignFile, fact: str, until: int | None = None) -> list[RecordedStep]:
    """The first step of each turn that lacked the fact, since it was last stated."""
    with reading(file) as record:
        steps = [step for turn in record.turns() for step in turn.steps]
    firsts: dict[int, RecordedStep] = {}
    for step in steps:
        if step.result.step.get("do") == "set" and step.result.step.get("fact") == fact:
            firsts = {}
        if step.id == until:
            break
        if _lacks(step, [fact]):
            firsts.setdefault(step.turn, step)
    return list(firsts.values())


def statement(file: CampaignFile, change: Restatement, before: int | Literal["where_lacked"] | None) -> PlacedStep:
    """With `where_lacked`, it goes before the first step of the present turn that lacked any of it."""
    if before != "where_lacked":
        return PlacedStep(ask_before(file, before, partial(_stated, change))[0], before)
    step, facts = ask_before(file, None, partial(_stated, change))
    with reading(file) as record:
        return PlacedStep(step, next((each.id for each in record.present().steps if _lacks(each, facts)), None))


def _stated(change: Restatement, referee: Referee) -> tuple[dict[str, Any], list[str]]:
    step, log = step_for(change, referee.position), Log(Caveats())
    set_facts(step_from(referee, step, "the correction"), referee.position, log)
    return step, [each.fact for each in log.effects if each.fact]


def _lacks(step: RecordedStep, facts: Iterable[str]) -> bool:
    result = step.result
    lacking = [*(each.fact for each in result.missing), *(path for each in result.referrals for path in each.missing)]
    return any(f"{a}.".startswith(f"{b}.") or f"{b}.".startswith(f"{a}.") for a in facts for b in lacking)
