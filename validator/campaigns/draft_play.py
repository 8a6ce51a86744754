"""Playing a draft: its sure orders in phase order, and each conditional one when its time comes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from validator.campaigns.conditions import fits, has_value, is_understood, verb_of, was_played
from validator.campaigns.recorder import Origin, Recorder, ends_turn
from validator.campaigns.results import DraftLine, Left, Preview, RecordedStep
from validator.core.errors import Problem
from validator.core.results import StepResult
from validator.files.documents import Document
from validator.logic.terms import Fn
from validator.mail.results import MASTER, Condition
from validator.referee.clock import phase_for, phase_indexes
from validator.state.statements import Where
from validator.turns.orders.questions import open_question
from validator.turns.playing import open_turn, read_step
from validator.turns.sources import RawStep

END_TURN = "end_turn"
_OFFERED = "offered"
_BOOKKEEPING = ("set", "note", "settle")


class _Item(NamedTuple):
    """One step of a line."""

    line: int
    place: int
    data: dict[str, Any]


@dataclass(frozen=True)
class _Steps(Document):
    """Steps from several lines. A problem with one names its line."""

    items: Sequence[_Item] = ()

    def problem(self, path: Where, message: str) -> Problem:
        at = next((part for part in path if isinstance(part, int)), 0)
        return Problem(message, place=f"line {self.items[at].line} of the draft")


class DraftPlay:
    """`lines` follows what becomes of each. `earlier` are the steps that this turn has had already."""

    def __init__(self, referee: Recorder, lines: Sequence[DraftLine], earlier: Sequence[RecordedStep]) -> None:
        self.referee = referee
        self.lines = {line.id: line for line in lines}
        self.judged = [Preview(line=step.line, result=step.result) for step in earlier]
        self._held: dict[int, str] = {}  # by line, the duty that stands in its way
        self.questions: dict[int, str] = {}  # by line, the right that it may have meant to use
        self._armed: set[int] = set()  # conditional lines whose condition holds
        self._at_end = referee.position

    def play(self, *, end_turn: bool = False) -> None:
        ends = [item for item in self._due() if verb_of(item.data) == END_TURN]
        self._arm()
        while self._pass() or ((end_turn or ends) and self._arm(passing=len(self._phases) - 1)):
            pass
        if ends and not self._held:
            self._try(ends[0], self._sorted(ends[:1])[0], bounce=True)
            for repeat in ends[1:] if self.ended else ():
                self._done(repeat)
        elif ends:
            self._held |= dict.fromkeys((item.line for item in ends), next(iter(self._held.values())))
        if end_turn and not self.ended:
            self.referee.origin, self._at_end = Origin(), self.referee.position
            step = read_step(self.referee, open_turn([{"do": END_TURN}], self.referee.position)[0])
            self.judged.append(Preview(line=None, result=self.referee.play(step)))

    def take_in(self, results: Sequence[StepResult]) -> None:
        """Learn of steps that were played past the draft."""
        self.judged += (Preview(line=None, result=each) for each in results)

    @property
    def ended(self) -> bool:
        return any(ends_turn(each.result) for each in self.judged)

    @property
    def _phases(self) -> Sequence[str]:
        return self.referee.position.rulebook.phases

    def _pass(self) -> bool:
        """Play on until an order fires. Then what is left must be sorted anew, and this returns True."""
        self._held, self.questions = {}, {}
        items = [item for item in self._due() if verb_of(item.data) != END_TURN]
        by_data = {id(item.data): item for item in items}
        queue = [(by_data[id(raw_step[1])], raw_step) for raw_step in self._sorted(items)]
        # A step that fails may need one that has yet to fire, or an answer. Then it has until its phase closes.
        offering = self._offers() or any(item.data.get("outcome") == _OFFERED for item in items)
        patient = offering or any(map(self._waits, self.lines.values()))
        failed: list[tuple[_Item, RawStep]] = []
        for item, raw_step in queue:
            phase = self._phase_of(item)
            if any(self._phase_of(each) < phase for each, _ in failed) and self._bounce(failed, phase):
                return True
            if self._arm(passing=phase):
                return True
            if not self._is_due(self.lines[item.line]):
                continue
            if not self._try(item, raw_step, bounce=not patient):
                failed.append((item, raw_step))
            if self._arm():
                return True
        return self._bounce(failed, None)

    def _bounce(self, failed: list[tuple[_Item, RawStep]], passing: int | None) -> bool:
        while failed and not self._arm(passing):
            self._try(*failed.pop(0), bounce=True)
        return bool(failed) or self._arm()

    def _try(self, item: _Item, raw_step: RawStep, *, bounce: bool) -> bool:
        """False if the step is illegal, and was not to be bounced yet."""
        referee, line = self.referee, self.lines[item.line]
        step = read_step(referee, raw_step)
        if question := open_question(referee, step, item.data):
            self.questions[line.id] = question
            return True
        referee.origin, self._at_end = Origin(line.sender, line.id), referee.position
        result = referee.play(step, f"line {line.id}")
        if result.verdict == "illegal" and (not bounce or (why := self._waits_for(result))):
            referee.take_back()
            if bounce and why:
                self._held[line.id] = why
            return bounce
        self.judged.append(Preview(line=line.id, result=result))
        self._done(item)
        for place in _second_halves(line).get(item.place, ()):
            half = _Item(line.id, place, dict(line.steps[place]))
            if result.verdict == "illegal":
                referee.caveats.warn(f"`{line.orders[place]}` was not played, since `{result.text}` was bounced.")
                self._done(half)
            else:
                self._try(half, self._sorted([half])[0], bounce=True)
        return True

    def _waits_for(self, result: StepResult) -> str | None:
        """An order is not at fault if someone's choice or roll stops the clock, or an event has yet to be accepted."""
        for owed in (each for each in result.violations if each.reason == "still_owed"):
            return f"{owed.message.rstrip('.')} ({owed.clause})."
        for task in self.referee.observation.pending:
            if task.certain and task.by != result.step.get("by") and result.clauses == (task.clause,):
                return f"It waits for another player. {result.violations[0].message.rstrip('.')} ({task.clause})."
        offers = self._offers()
        return f"It is illegal so far, but event {offers[0]} still waits for an answer." if offers else None

    def _offers(self) -> list[str]:
        statuses = self.referee.position.stored("status").items()
        return [str(key[0]) for key, status in statuses if status == Fn(_OFFERED)]

    def _others_owe(self, line: DraftLine, before: int) -> bool:
        pending = self.referee.observation.pending
        return any(
            each.certain and each.by != line.sender and self._phases.index(each.phase) < before for each in pending
        )

    def _done(self, item: _Item) -> None:
        line = self.lines[item.line]
        done = (*line.done, item.place)
        status = "played" if len(done) == len(line.steps) else "open"
        self._change(line, done=done, status=status, fired=True if line.kind == "conditional" else None)

    def _change(self, line: DraftLine, **fields: object) -> None:
        self.lines[line.id] = line.model_copy(update=fields)

    def _due(self) -> list[_Item]:
        lines = filter(self._is_due, self.lines.values())
        return [
            _Item(line.id, at, dict(step))
            for line in lines
            for at, step in enumerate(line.steps)
            if at not in line.done
            and not any(at in later for first, later in _second_halves(line).items() if first not in line.done)
        ]

    def _is_due(self, line: DraftLine) -> bool:
        ready = line.kind == "order" or line.fired or line.id in self._armed
        return line.status == "open" and bool(ready) and not self._doubting(line)

    def _waits(self, line: DraftLine) -> bool:
        return line.status == "open" and line.kind == "conditional" and not line.fired and line.id not in self._armed

    def _doubting(self, line: DraftLine) -> DraftLine | None:
        """An unclear line that may take this one back."""
        others = (each for each in self.lines.values() if each.status == "open" and each.kind == "unclear")
        return next((each for each in others if line.id in each.takes_back), None)

    def _sorted(self, items: Sequence[_Item]) -> list[RawStep]:
        """Each mail is a file to the sorter. The master's are one, since the dice have fixed the order of events."""

        def file_of(item: _Item) -> tuple[int, int]:
            line = self.lines[item.line]
            if line.mail is None and verb_of(item.data) in _BOOKKEEPING:
                return 0, 0  # an answer to a missing fact comes before all else
            return (1, 0) if line.sender == MASTER else (2, line.mail or 0)

        files = [list(group) for _, group in groupby(sorted(items, key=file_of), file_of)]
        documents = [_Steps({"steps": [item.data for item in file]}, "draft", items=file) for file in files]
        return open_turn(documents, self.referee.position, sort=True)

    def _phase_of(self, item: _Item) -> int:
        position = self.referee.position
        phase = phase_for(position.rulebook.actions[verb_of(item.data)], position)
        return self._phases.index(phase) if phase else phase_indexes(position)[0]

    def _last_phase(self, *steps: Mapping[str, Any]) -> int:
        """The last in which all these steps can still be played."""
        actions, latest = self.referee.position.rulebook.actions, len(self._phases) - 2
        phases = (actions[verb_of(step)].phases for step in steps)
        return min((max(map(self._phases.index, each), default=latest) for each in phases), default=latest)

    def _arm(self, passing: int | None = None) -> bool:
        """Whether more orders are due. `passing` is the phase to which the clock is about to move."""
        before = set(self._armed)
        for line in list(self.lines.values()):
            if line.status != "open" or line.kind != "conditional" or line.fired:
                continue
            closing = (
                passing is not None and passing > self._last_phase(*line.steps) and not self._others_owe(line, passing)
            )
            fallen_back = any(each.stands_in_for == line.id and each.fired for each in self.lines.values())
            if not fallen_back and self._holds(line, closing=closing or line.id in before):
                self._armed.add(line.id)
            else:
                self._armed.discard(line.id)
        return bool(self._armed - before)

    def _holds(self, line: DraftLine, *, closing: bool) -> bool:
        """That something has not happened counts only at the order's last chance, when its phase is `closing`."""
        condition = line.condition
        if condition is None or self._undecidable(line):
            return False
        if line.stands_in_for is None:
            return self._happened(condition) is not condition.negated and (closing or not condition.negated)
        first = self.lines[line.stands_in_for]
        if first.status == "played":
            return all(each.result.verdict == "illegal" for each in self.judged if each.line == first.id)
        return closing and self._waits(first) and not self._undecidable(first)

    def _happened(self, condition: Condition) -> bool | None:
        if condition.step is not None:
            return was_played(condition.step, (each.result for each in self.judged))
        return has_value(condition, self._at_end if self.ended else self.referee.position)

    def _undecidable(self, line: DraftLine) -> str | None:
        """Why only the game master can say whether the order is to be played."""
        condition = line.condition
        if condition is None or not is_understood(condition):
            return "Its condition names no step or fact that the rules know."
        if condition.fallback_of is not None:
            first = self.lines.get(line.stands_in_for or 0)
            if first is None or first.status not in ("open", "played", "lapsed") or first.kind == "unclear":
                return "It is a fallback for a line that is no sure order."
            if self._waits(first) and first.condition and first.condition.step and not first.condition.negated:
                return self._undecidable(first) or self._may_yet_come(first.condition.step, line)
            return self._undecidable(first) if self._waits(first) else None
        if self._happened(condition) is None:
            return f"The state does not give {condition.fact}."
        if condition.step is None or self._happened(condition):
            return None
        return self._may_yet_come(condition.step, line) if condition.negated else None

    def _may_yet_come(self, named: Mapping[str, Any], line: DraftLine) -> str | None:
        if self._last_phase(named) > self._last_phase(*line.steps):
            return "It is for the case that a step is not played, which can come later in the turn than this order."
        for other in self.lines.values():
            readings = (*other.guesses, other.steps if self._doubting(other) else ())
            if other.status == "open" and any(fits(step, named) for steps in readings for step in steps):
                return f"It turns on line {other.id}, which is not settled."
        return None

    def left(self, *, for_good: bool = True) -> list[Left]:
        """What was not played. At the end of a turn an unsettled line moves on to the next draft."""
        for line in list(self.lines.values()) if self.ended and for_good else ():
            # A player's "end turn" has been met, and must not wait to end the next turn.
            if line.status == "open" and {verb_of(step) for guess in line.guesses for step in guess} == {END_TURN}:
                self._change(line, status="no_order", kind="chatter", guesses=(), guessed_orders=(), reason=None)
        left = list(self._left())
        for each in left if self.ended and for_good else ():
            if each.because == "lapsed":
                self._change(each.line, status="lapsed", fired=False)
            elif each.line.kind != "unclear":
                self.lines[each.line.id] = each.line.in_doubt(f"It was sent for turn {each.line.turn}, and not played.")
        return [each.model_copy(update={"line": self.lines[each.line.id]}) for each in left]

    def _left(self) -> Iterator[Left]:
        for line in self.lines.values():
            if line.status != "open":
                continue
            if line.kind == "unclear":
                yield Left(line=line, because="unclear", message=line.reason or "It may be an order.")
            elif line.id in self.questions:
                yield Left(line=line, because="unclear", message=self.questions[line.id])
            elif doubting := self._doubting(line):
                yield Left(line=line, because="held", message=f"Line {doubting.id} may take it back.")
            elif not self._waits(line):
                yield Left(line=line, because="held", message=self._held.get(line.id, "The turn ended without it."))
            elif why := self._undecidable(line):
                yield Left(line=line, because="undecidable", message=why)
            elif not self.ended:
                yield Left(line=line, because="waiting", message="Its condition has not come about yet.")
            elif self._holds(line, closing=True):
                yield Left(line=line, because="held", message="Its condition held, but the turn ended without it.")
            else:
                yield Left(line=line, because="lapsed", message="Its condition did not come about.")


def _second_halves(line: DraftLine) -> dict[int, list[int]]:
    """By place, the steps in another's name that stand or fall with a player's own, as a payment's receipt does."""
    halves: dict[int, list[int]] = {}
    for at, step in enumerate(line.steps):
        if step.get("by") == line.sender:
            halves[at] = []
        elif halves:
            halves[max(halves)].append(at)
    return halves
