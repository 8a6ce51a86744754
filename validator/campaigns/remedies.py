"""Why a step on record was bounced, with each way to mend it as an edit."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from validator.campaigns.playing import under_its_rules
from validator.campaigns.record import CampaignFile, Present, reading
from validator.campaigns.results import RecordedStep, RecordedTurn
from validator.campaigns.stating import replayed
from validator.core.errors import InputError
from validator.core.explanations import Link, Suggestion
from validator.core.models import Frozen
from validator.questions.why.explaining import explain_last
from validator.rulebook.rulebook import Rulebook


class Remedy(Frozen):
    suggestion: Suggestion
    before: int
    """The step before which `added` goes."""
    added: tuple[dict[str, Any], ...]
    """Steps that are missing are examples: their dice and choices are for the players to give."""
    replaces: bool
    """Whether the bounced step goes."""


class Remedies(Frozen):
    steps: tuple[int, ...]
    """The ids of the steps that the chain and the suggestions count, from 1."""
    chain: tuple[Link, ...]
    remedies: tuple[Remedy, ...]


def remedies(file: CampaignFile, step: int) -> Remedies:
    """The search sees the step's turn and the one before, where a lapsed right would lie."""
    with reading(file) as record:
        present, place = record.present(), record.place_of(record.turn_of_step(step))
        turns = record.turns()[max(place - 1, 0) : place + 1]
    return under_its_rules(present, partial(_remedies, present, turns, step), len(turns))


def _remedies(present: Present, turns: Sequence[RecordedTurn], step: int, rulebook: Rulebook) -> Remedies:
    steps = [each for turn in turns for each in turn.steps]
    count = [each.id for each in steps].index(step) + 1
    recorder = replayed(present, turns, next((each.id for each in steps[count:]), None), rulebook)
    if recorder.steps[-1].verdict != "illegal":
        raise InputError("this step is not illegal")
    why = explain_last(recorder.played(), recorder.steps)
    found = tuple(_remedy(each, steps[:count]) for each in why.suggestions)
    return Remedies(steps=tuple(each.id for each in steps[:count]), chain=why.chain, remedies=found)


def _remedy(suggestion: Suggestion, steps: Sequence[RecordedStep]) -> Remedy:
    replaces = suggestion.kind in ("value", "order")
    added = suggestion.steps[: 1 if replaces else -len(steps[suggestion.first - 1 :])]
    return Remedy(suggestion=suggestion, before=steps[suggestion.first - 1].id, added=added, replaces=replaces)
