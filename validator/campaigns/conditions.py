"""Whether what a conditional order waits for has come about."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from validator.core.results import StepResult
from validator.core.spelling import fold
from validator.mail.results import Condition
from validator.state.cells import alternatives
from validator.state.lookup import fact_at
from validator.state.position import Position
from validator.state.steps import EVENT
from validator.state.values import BadValueError, read_value


def verb_of(step: Mapping[str, Any]) -> str:
    return str(step.get("do", EVENT))


def is_understood(condition: Condition) -> bool:
    return (condition.step, condition.fact, condition.fallback_of) != (None, None, None)


def fits(step: Mapping[str, Any], named: Mapping[str, Any]) -> bool:
    """Whether a step has all that a condition names of it."""
    slots = (key for key in named if key != "do")
    return verb_of(step) == verb_of(named) and all(_includes(step.get(key), named[key]) for key in slots)


def _includes(value: Any, named: Any) -> bool:
    if isinstance(named, Mapping):
        return isinstance(value, Mapping) and all(_includes(value.get(key), each) for key, each in named.items())
    members, wanted = ([*each] if isinstance(each, list | tuple) else [each] for each in (value, named))
    return {fold(str(each)) for each in wanted} <= {fold(str(each)) for each in members}


def was_played(named: Mapping[str, Any], results: Iterable[StepResult]) -> bool:
    """A bounced step was not played, and neither was an event that came to nothing."""
    standing = (each.step for each in results if each.verdict != "illegal")
    played = (
        s for s in standing if verb_of(s) != EVENT or "outcome" in named or s.get("outcome", "occurs") == "occurs"
    )
    return any(fits(step, named) for step in played)


def has_value(condition: Condition, position: Position) -> bool | None:
    """None if the position does not say."""
    try:
        fact, key = fact_at(position, condition.fact or "")
        named = condition.value if isinstance(condition.value, list | tuple) else [condition.value]
        groups = [fact.type.groups.get(str(each)) or [read_value(each, fact.type, position)] for each in named]
    except BadValueError:
        return None
    wanted, possible = {value for group in groups for value in group}, alternatives(position.get(fact, key))
    answers = {value in wanted for value in possible or ()}
    return answers.pop() if len(answers) == 1 else None
