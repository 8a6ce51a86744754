"""What a run is asked to bring about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from validator.core.errors import InputError, Problem
from validator.core.results import StepResult
from validator.core.spelling import suggestion
from validator.logic.terms import ANY, NONE, Fn, Key, Term
from validator.referee.referee import Referee
from validator.rulebook.declarations import Fact, ValueType
from validator.rulebook.rulebook import Rulebook
from validator.state.lookup import fact_at
from validator.state.position import Position
from validator.state.steps import Step
from validator.state.values import BadValueError, is_word, read_value, shown
from validator.turns.playing import open_turn, read_step

MOST_GOALS = 8
STEP = Fn("step")


@dataclass(frozen=True)
class FactGoal:
    fact: Fact
    key: Key
    value: Term

    @property
    def term(self) -> Fn:
        return Fn(self.fact.name, self.key)

    def holds_in(self, position: Position) -> bool:
        return position.get(self.fact, self.key) == self.value


@dataclass(frozen=True)
class Goals:
    clauses: tuple[str, ...]  # an event's id stands for its occurring
    facts: tuple[FactGoal, ...]
    step: Step | None

    def values(self) -> Iterator[tuple[ValueType, Term]]:
        """The names and numbers that the question brings."""
        for goal in self.facts:
            kinds = (*(key.type for key in goal.fact.keys), goal.fact.type)
            yield from zip(kinds, (*goal.key, goal.value), strict=True)
        for name, value in self.step.values.items() if self.step else ():
            assert self.step
            slot = self.step.action.slots[name]
            if isinstance(value, dict) and slot.keys:
                yield from ((slot.keys, key) for key in value)
            items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
            yield from ((slot.type, item) for item in items)

    def marks(self) -> list[Fn]:
        """The ways in which goals.lp may see them met."""
        return [*(Fn(way, (each,)) for each in self.clauses for way in ("applies", "shows")), *[STEP] * bool(self.step)]

    def met_by(self, referee: Referee) -> bool:
        applied = {clause for step in referee.steps for clause in _applied(step, referee.position.rulebook)}
        return applied >= set(self.clauses) and all(goal.holds_in(referee.position) for goal in self.facts)


def _applied(step: StepResult, rulebook: Rulebook) -> set[str]:
    told = (each for each in step.effects if each.certain)
    clauses = {*step.applied, *step.clauses, *(each.clause for each in (*told, *step.grounds))}
    occurred = step.outcome == "occurs" and step.step.get("outcome") != "offered"
    events = {step.step.get("event", "")} if occurred else set()
    if step.step.get("do") == "accept_event":
        events = {event.id for event in rulebook.events.values() if (event.clause or event.id) in clauses}
    return clauses.difference(rulebook.events) | events


def read_goals(referee: Referee, clauses: Sequence[str], facts: Mapping[str, Any], step: object) -> Goals:
    count = len(clauses) + len(facts) + (step is not None)
    if not 0 < count <= MOST_GOALS:
        raise InputError(f"give from one to {MOST_GOALS} goals: a clause, a fact with its value, or a step")
    position = referee.position
    return Goals(
        tuple(dict.fromkeys(_clause(each, position.rulebook) for each in clauses)),
        tuple(_fact(path, value, position) for path, value in facts.items()),
        None if step is None else _step(step, referee),
    )


def _clause(text: str, rulebook: Rulebook) -> str:
    if text in rulebook.clauses:
        return text
    if (event := rulebook.event_id(text)) in rulebook.events:
        return str(event)
    under = [each for each in rulebook.clauses if each.startswith(text)]
    hint = f" Did you mean one of {', '.join(under[:12])}?" if under else suggestion(text, rulebook.clauses)
    raise InputError(Problem(f"there is no clause {shown(text)}.{hint}", place="clause"))


def _fact(path: str, value: object, position: Position) -> FactGoal:
    try:
        fact, key = fact_at(position, path)
        if ANY in key or fact.type.kind in ("text", "data"):
            raise BadValueError("name one fact that the rules can read")
        none = fact.optional and (value is None or is_word(value, "none"))
        return FactGoal(fact, key, NONE if none else read_value(value, fact.type, position))
    except BadValueError as error:
        raise InputError(Problem(str(error), place=f"fact {path}")) from None


def _step(raw: object, referee: Referee) -> Step:
    steps = open_turn({"steps": [raw]}, referee.position)
    if len(steps) != 1:
        raise InputError(Problem("expected one order", place="step"))
    step = read_step(referee, steps[0])
    if step.override:
        raise InputError(Problem("an override makes any step stand, so there is nothing to ask", place="step"))
    return step
