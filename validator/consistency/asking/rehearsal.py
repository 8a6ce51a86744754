"""A run that the search proposes, played by the referee on the whole position with all its events.

The search knows one scene and a few names. So the run may leave another event's duty open, or turn on a fact that
nobody has given. The duty is met on the way, and the fact is supposed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import Any

from validator.consistency.asking.goals import Goals
from validator.consistency.asking.results import Supposed
from validator.core.errors import InputError
from validator.core.outlooks import Choice, Option
from validator.core.results import StepResult
from validator.logic.terms import ANY, FALSE, NONE, Key, Term
from validator.questions.options import list_options
from validator.referee.bookkeeping import set_facts
from validator.referee.log import Caveats, Log
from validator.referee.referee import Referee
from validator.rulebook.declarations import Fact
from validator.solver.selection import Topic
from validator.state.cells import Unknown, alternatives
from validator.state.lookup import fact_at
from validator.state.paths import cell_path, inverse_path, path_of
from validator.state.position import Position
from validator.state.steps import Step
from validator.state.values import BadValueError, write_value
from validator.state.wording import Wording, sentence
from validator.turns.table import step_from

Data = dict[str, Any]
_MOST_ROUNDS = 12  # of supposing more facts and starting again
_MOST_DUTIES = 8  # met on the way to one step
_MOST_TRIES = 12  # of ways to meet one duty


class _UnknownsError(Exception):
    """The paths of facts that a step turns on."""


class Rehearsal:
    """`hints` are values for unknown facts, by their paths, under which the search found the run."""

    def __init__(self, start: Position, goals: Goals, hints: Mapping[str, Term] | None = None) -> None:
        self.start, self.supposed = start.copy(), list[Supposed]()
        self.start.names = start.names.copy()
        self.objections: set[str] = set()  # the clauses that refused a step
        self._goals, self._hints = goals, hints or {}

    def suppose(self, fact: Fact, key: Key, value: Term) -> None:
        """Only what is unknown can be supposed."""
        start = self.start
        if not isinstance(start.get(fact, key), Unknown):
            return
        if fact.row and isinstance(start.get(fact.row, key[: len(fact.row.keys)]), Unknown):
            return
        self.learn(zip((*(each.type.name for each in fact.keys), fact.type.name), (*key, value), strict=True))
        if fact.name == "turn":  # other turns are counted from it
            stating = {"fact": "turn", "value": f"{write_value(value, fact.type, start)}"}
            self.start = set_facts(Step(start.rulebook.actions["set"], stating), start, Log(Caveats()))
        else:
            start.put(fact, key, value, stated=True)
        self._note(cell_path(fact, key, start), Wording(start).statement(fact, key, value))

    def learn(self, names: Iterable[tuple[str, Term]]) -> None:
        """Names, each after its type, that the search made up."""
        for kind, name in names:
            if kind in self.start.names.known and isinstance(name, str) and not self.start.names.find(kind, name):
                self.start.names.learn(kind, name)

    def _note(self, path: str, text: str) -> None:
        self.supposed.append(Supposed(fact=path, message=sentence(text)))

    def play(self, steps: Sequence[Data]) -> list[Data] | None:
        """The steps, with those that had to be put between them, if they are legal and meet the goals."""
        for _ in range(_MOST_ROUNDS):
            try:
                return self._play(steps)
            except _UnknownsError as unknowns:
                before = len(self.supposed)
                for path in unknowns.args:
                    self._settle(path)
                if len(self.supposed) == before:
                    break
            except InputError:  # what was supposed cannot be
                break
        return None

    def without(self, steps: Sequence[Data], at: int) -> list[Data] | None:
        """The other steps, if they do as well."""
        rest, referee = [*steps[:at], *steps[at + 1 :]], self._referee()
        with suppress(InputError):
            legal = all(referee.play(step_from(referee, step)).verdict == "legal" for step in rest)
            return rest if legal and self._goals.met_by(referee) else None
        return None

    def _referee(self) -> Referee:
        referee = Referee(self.start)
        referee.topic = Topic()  # what an answer presumes changes no verdict, and is slow to work out
        return referee

    def _play(self, steps: Sequence[Data]) -> list[Data] | None:
        referee = self._referee()
        for step in steps:
            if (after := self._through(referee, step)) is None:
                return None
            referee = after
        if self._goals.met_by(referee):
            return [each.step for each in referee.steps]
        cells = (referee.position.get(goal.fact, goal.key) for goal in self._goals.facts)
        hinges = [path for cell in cells if isinstance(cell, Unknown) for path in cell.hinges]
        raise _UnknownsError(*hinges, *(p for step in referee.steps for each in step.referrals for p in each.missing))

    def _through(self, referee: Referee, step: Data) -> Referee | None:
        """A referee who has played the step, and first whatever was owed."""
        for _ in range(_MOST_DUTIES):
            after, result = _tried(referee, step)
            if result.verdict == "legal":
                return after
            if result.missing:
                raise _UnknownsError(*(each.fact for each in result.missing))
            owed = {each.clause for each in result.violations if each.reason == "still_owed"}
            if not owed or (met := self._having_met(referee, owed)) is None:
                self.objections.update(result.clauses)
                return None
            referee = met
        return None

    def _having_met(self, referee: Referee, owed: set[str]) -> Referee | None:
        options = [each for each in list_options(referee.fork()).options if each.clause in owed]
        options.sort(key=lambda option: option.verdict != "legal")
        unknown: list[str] = []
        for step in islice((step for option in options for step in _ways(option)), _MOST_TRIES):
            after, result = _tried(referee, step)
            if result.verdict == "legal":
                return after
            unknown = unknown or [each.fact for each in result.missing]
        if unknown:
            raise _UnknownsError(*unknown)
        return None

    def _settle(self, path: str) -> None:
        """Suppose what the search did, or else the least: that a list has no more entries, that a flag is off."""
        start, wording = self.start, Wording(self.start)
        try:
            fact, key = fact_at(start, path)
        except BadValueError:
            for fact, key in _lists_at(path, start):
                start.store(fact.name, key, fact.absent)
                self._note(path, f"`{path}` has no other entries")
            for fact in (each for each in start.rulebook.facts.values() if each.inverse):
                for name in (n for n in start.names.all(fact.type.name) if inverse_path(fact, n) == path):
                    start.complete |= {(fact.name, name)}
                    start.touch()
                    self._note(path, f"`{path}` has no other entries")
            return
        options = alternatives(start.get(fact, key)) or (*[NONE] * fact.optional, *_some_values(fact, start))
        wishes = (self._hints.get(path), FALSE, NONE, 0, *options)
        if (value := next((each for each in wishes if each in options or each is wishes[0] is not None), None)) is None:
            return
        if ANY in key:
            start.store(fact.name, key, value)
            self._note(path, f"where the state does not say, {wording.statement(fact, key, value)}")
        else:
            self.suppose(fact, key, value)


def _some_values(fact: Fact, position: Position) -> Sequence[Term]:
    if fact.type.kind == "name":
        return position.names.all(fact.type.name)
    return [position.now] if fact.type.kind == "turn" else fact.type.values


def _lists_at(path: str, position: Position) -> Iterator[tuple[Fact, Key]]:
    """The collections that have this path, each with the key that stands for all its entries."""
    names: list[Term] = [*_names_in(path), ANY]
    for fact in position.rulebook.facts.values():
        if fact.shape != "value" and fact.absent is not None:
            for outer in product(names, repeat=fact.outer_keys):
                key = fact.everything(outer)
                if _reads_as(fact, key, position) == path and isinstance(position.get(fact, key), Unknown):
                    yield fact, key


def _names_in(path: str) -> list[str]:
    parts = path.split(".")
    return [".".join(parts[a:b]) for a in range(1, len(parts)) for b in range(a + 1, len(parts) + 1)]


def _reads_as(fact: Fact, key: Key, position: Position) -> str | None:
    named = all(part == ANY or each.type.kind in ("name", "event") for part, each in zip(key, fact.keys, strict=True))
    return path_of(fact, key, position) if named else None


def _tried(referee: Referee, step: Data) -> tuple[Referee, StepResult]:
    after = referee.fork()
    return after, after.play(step_from(after, step))


def _ways(option: Option) -> Iterator[Data]:
    """Steps that an option allows, with little in each slot that is free."""
    for values in islice(product(*map(_fillings, option.choices)), 4):
        yield {**option.step, **{c.slot: v for c, v in zip(option.choices, values, strict=True)}}


def _fillings(choice: Choice) -> list[Any]:
    pool = [*choice.pool, *choice.perhaps]
    if choice.limits:
        return [{key: ends[side] for key, ends in choice.limits.items()} for side in (0, 1)]
    if choice.range:
        return [sum(choice.range) // 2, *choice.range]
    return [pool[: choice.picks[0]], pool[: choice.picks[1]]] if choice.picks else pool
