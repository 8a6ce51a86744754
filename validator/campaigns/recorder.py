"""A referee who also takes down what a campaign keeps of each step."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Any, NamedTuple, Self

from validator.campaigns.differences import differences
from validator.campaigns.record import Counters, Played
from validator.campaigns.results import RecordedStep, RecordedTurn
from validator.core.results import Answer, State, StepResult
from validator.files.documents import Document
from validator.files.text import check_size
from validator.mail.results import MASTER
from validator.referee.bookkeeping import SET
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook
from validator.state.position import Entry, Position
from validator.state.reading import read_state
from validator.state.saving import check_readable
from validator.state.steps import Step
from validator.state.writing import write_state
from validator.turns.playing import Explainer


class Origin(NamedTuple):
    """Where a step comes from. It has an `id` if it is on record already."""

    sender: str = MASTER
    line: int | None = None
    id: int | None = None


@dataclass
class _Taken:
    """What is known of a step beside its result, and the referee as it was before."""

    step: Step
    origin: Origin
    before: dict[str, Any]
    after: Position
    fields: dict[str, Any] = field(default_factory=dict)


class Recorder(Referee):
    """`earlier` are the journal's entries before an amendment: one that comes about again keeps its number."""

    def __init__(
        self, state: Document, rulebook: Rulebook, turn: int, counters: Counters, earlier: Iterable[Entry] = ()
    ) -> None:
        position, warnings = read_state(state, rulebook)
        super().__init__(position, source=state.name)
        for warning in warnings:
            self.caveats.warn(warning)
        self.origin = Origin()
        """That of the steps that are played next."""
        self.settled_position = position
        """After the last step that stood. What a turn's first phase does by itself counts with that step."""
        self._first, self._first_turn = position, turn
        self._counters, self._earlier = counters, tuple(earlier)
        self._taken: list[_Taken] = []

    def fork(self) -> Self:
        twin = super().fork()
        twin._taken = [*self._taken]
        return twin

    def play(self, step: Step, source: str | None = None) -> StepResult:
        before, known = vars(self).copy(), {name: len(each) for name, each in self.caveats.fields().items()}
        result = super().play(step, source)
        journal = before["position"].journal
        new = self.position.journal[len(journal) :]
        # Numbers out of sequence go with the step, so that the exported log gives them too.
        if (numbers := self._numbers(new, journal)) != tuple(entry.id for entry in new):
            self._restore(before)
            step = replace(step, entries=numbers)
            result = super().play(step, source)
        caveats = Answer(**{name: each[known[name] :] for name, each in self.caveats.fields().items()})
        fields: dict[str, Any] = {"caveats": caveats, "entries": step.entries, "as_rolled": step.as_rolled}
        if result.verdict != "illegal":
            cited = SET if step.verb == "set" else next(iter(result.clauses), None)
            fields["changes"] = tuple(differences(self.settled_position, self.position, self.writes, cited))
            self.settled_position = self.position
        self._taken.append(_Taken(step, self.origin, before, self.settled_position, fields))
        return result

    def played(self) -> list[tuple[Position, Step]]:
        """Each step, with the position before it."""
        return [(taken.before["position"], taken.step) for taken in self._taken]

    def explain(self, explainer: Explainer | None) -> None:
        """Give each illegal step its `why`."""
        played = self.played()
        for at, result in enumerate(self.steps):
            if explainer and result.verdict == "illegal":
                self.steps[at] = result.model_copy(update={"why": explainer(played[: at + 1], self.steps[: at + 1])})

    def take_back(self) -> None:
        """Forget the last step."""
        self._restore(self._taken.pop().before)

    def _restore(self, before: dict[str, Any]) -> None:
        self.steps.pop()
        vars(self).update(before)

    def _numbers(self, new: Iterable[Entry], journal: tuple[Entry, ...]) -> tuple[int, ...]:
        used = [entry.id for entry in journal]
        for entry in new:
            same = (e.id for e in self._earlier if _identity(e) == _identity(entry))
            used.append(next((n for n in same if n not in used), max([self._counters.entry, *used]) + 1))
        return tuple(used[len(journal) :])

    def outcome(self) -> Played:
        """The steps so far, turn by turn. The last turn is the present one, and may have none."""
        stored = cache(_storable)
        fresh = count(self._counters.step + 1)
        turns: list[RecordedTurn] = []
        steps: list[RecordedStep] = []
        opening = last = self._first

        def close() -> None:
            number = last.now if last.dated else turns[-1].number + 1 if turns else self._first_turn
            dated = tuple(step.model_copy(update={"turn": number}) for step in steps)
            turns.append(
                RecordedTurn(number=number, opening=stored(opening) if turns else _state(opening), steps=dated)
            )

        for result, taken in zip(self.steps, self._taken, strict=True):
            sender, line, known = taken.origin
            own = {"id": known or next(fresh), "sender": sender, "line": line, **taken.fields}
            steps.append(RecordedStep(turn=0, result=result, **own))
            if ends_turn(result):
                close()
                steps, opening = [], taken.after
            last = taken.after
        close()
        last_entry = max((entry.id for entry in self.settled_position.journal), default=0)
        return Played(turns, stored(self.settled_position), last_entry)


def _identity(entry: Entry) -> tuple[object, ...]:
    """A referral is the same task when it has ceased to depend on some fact."""
    text = entry.text.partition(" It depends on ")[0] if entry.kind == "referral" else entry.text
    return entry.kind, entry.turn, entry.clause, text


def ends_turn(result: StepResult) -> bool:
    return result.step.get("do") == "end_turn" and result.verdict != "illegal"


def _state(position: Position) -> State:
    """The campaign keeps the house rules itself, so its states name none."""
    return State(**{key: value for key, value in write_state(position).items() if key != "rules"})


def _storable(position: Position) -> State:
    """The state, if it could be opened again."""
    state = _state(position)
    check_size(len(state.model_dump_json()), "the new state")
    check_readable(state.model_dump(mode="json"), position.rulebook)
    return state
