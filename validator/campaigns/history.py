"""How a fact came to be what it is. It is read from the record, and nothing is replayed."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from validator.campaigns.differences import value_in
from validator.campaigns.playing import under_its_rules
from validator.campaigns.record import CampaignFile, Present, reading
from validator.campaigns.results import FactChange, HistoricChange, HistoryResult, RecordedStep
from validator.core.errors import InputError
from validator.core.results import State
from validator.files.documents import load_document
from validator.rulebook.layout import Held, Inverse
from validator.rulebook.rulebook import Rulebook
from validator.state.lookup import fact_at
from validator.state.paths import Place, cell_path, resolve
from validator.state.reading import read_state
from validator.state.values import EVERY, BadValueError


def history(file: CampaignFile, path: str) -> HistoryResult:
    with reading(file) as record:
        present, turns = record.present(), record.turns()
    steps = [step for turn in turns for step in turn.steps if step.stands]
    return under_its_rules(present, partial(_history, present, turns[0].opening, steps, path))


def _history(present: Present, start: State, steps: list[RecordedStep], path: str, rulebook: Rulebook) -> HistoryResult:
    now = read_state(present.state, rulebook)[0]
    try:
        place = resolve(path, now)
        single = fact_at(now, path) if _is_single(place) else None
    except BadValueError as error:
        raise InputError(str(error)) from None
    value: Any = None
    if single:
        first = read_state(load_document(start.model_dump(mode="json"), "start"), rulebook)[0]
        value = value_in(first, *single)
    path = cell_path(*single, now) if single else place.path
    concerns = _owned(place.node, place.keys[-1]) if isinstance(place.node, Inverse) else partial(_is_within, path)
    changes = []
    for step in steps:
        found = [each for each in step.changes if (each.fact == path if single else concerns(each))]
        if single and not found:
            # A list that was stated anew speaks for all that it leaves out.
            wide = (each for each in step.changes if each.old == value and _covers(each.fact, path))
            found = [each.model_copy(update={"fact": path}) for each in wide][:1]
        value = found[-1].new if found else value
        changes += [_told(each, step, rulebook) for each in found]
    return HistoryResult(fact=path, changes=tuple(changes))


def _is_single(place: Place) -> bool:
    return isinstance(place.node, Held) and len(place.keys) == len(place.node.fact.keys)


def _is_within(path: str, change: FactChange) -> bool:
    return change.fact == path or change.fact.startswith(f"{path}.")


def _covers(pattern: str, path: str) -> bool:
    return re.fullmatch(re.escape(pattern).replace(re.escape(EVERY), ".+"), path) is not None


def _owned(node: Inverse, owner: str) -> Callable[[FactChange], bool]:
    """For a list such as a country's provinces: the changes that add to it or take from it."""
    pattern = ".".join(part if isinstance(part, str) else EVERY for part in node.fact.path)
    return lambda change: owner in (change.old, change.new) and _covers(pattern, change.fact)


def _told(change: FactChange, step: RecordedStep, rulebook: Rulebook) -> HistoricChange:
    result = step.result
    said = (each.message for each in result.effects if (each.fact, each.clause) == (change.fact, change.clause))
    clause = rulebook.clauses.get(change.clause or "")
    rule = clause.summary if clause and not rulebook.is_general(clause) else None
    return HistoricChange(
        **dict(change),
        rule=rule,
        turn=step.turn,
        step=result.step,
        text=result.text,
        step_id=step.id,
        why=next(said, None),
    )
