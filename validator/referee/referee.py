"""Playing steps one after another, from a position to a verdict for each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Self

from validator.core.errors import Problem
from validator.core.results import CheckResult, Citation, Effect, Quoted, State, StepResult, Verdict
from validator.logic.terms import as_str
from validator.referee.bookkeeping import keep_books
from validator.referee.clock import advance, next_turn, phase_for
from validator.referee.consequences import carry_out, perhaps
from validator.referee.log import Caveats, Log, Write, lasting, unique_missing
from validator.referee.observation import Observation, observe, tell_news
from validator.referee.ruling import NO_RIGHT, Ruling
from validator.solver.inquiry import ImpossiblePositionError
from validator.solver.program import step_facts
from validator.solver.selection import Topic
from validator.state.net_changes import net_changes
from validator.state.order_printing import order_text
from validator.state.position import Position
from validator.state.steps import Step, write_step
from validator.state.wording import sentence
from validator.state.writing import write_state

_BOOKKEEPING = ("set", "note", "settle")


class Referee:
    """Holds the position as it stands after the steps so far."""

    def __init__(self, position: Position, *, source: str = "state", whole: bool = False) -> None:
        self.caveats = Caveats()
        self.steps: list[StepResult] = []
        self.writes: list[Write] = []  # by the last step that stood
        self.topic = Topic(frozenset({"doubts"}), whole=whole, told=self.caveats)
        self.position = self._start = position
        # What the turn's first phase does by itself is told with the first step that stands.
        self._opening = Log(self.caveats)
        self._told: set[tuple[object, ...]] = set()  # what this turn's phases have done
        with self._refusing_the_impossible(Problem("impossible position", source)):
            self._inspect(position)
            self.position = advance(position, None, self.topic, self._opening).position

    def fork(self) -> Self:
        """A referee who stands where this one does. What either plays from here leaves the other as it is."""
        twin = copy(self)
        twin.caveats, twin.steps, twin._opening = self.caveats.copy(), [*self.steps], self._opening.copy()
        twin._opening.caveats = twin.caveats
        if self.topic.told is self.caveats:
            twin.topic = self.topic._replace(told=twin.caveats)
        return twin

    @property
    def observation(self) -> Observation:
        return observe(self.position, self.topic)

    def prepare(self, step: Step, log: Log) -> tuple[Position, Topic, list[str]]:
        """The position with the clock moved to the step's phase, and the question to put."""
        start = self.position
        if step.names_known is not None:
            start = start.copy()
            start.names = step.names_known
        if step.entries != start.reserved:
            start = start.copy()
            start.reserved = step.entries
        phase = phase_for(step.action, start)
        arrival = advance(start, phase, self.topic, log, excusing=bool(step.override))
        topic = self.topic.including("step", step.verb, names=step.names)
        return arrival.position, topic, step_facts(step, phase, arrival.position)

    def foresee(self, step: Step) -> Ruling:
        """The ruling on a step that is not played, and leaves no caveats."""
        return Ruling(*self.prepare(step, Log(Caveats())))

    def play(self, step: Step, source: str | None = None) -> StepResult:
        with self._refusing_the_impossible(step.problem("the position is impossible at this step")):
            result = self._play(step, source)
        self.caveats.cites({*result.clauses, *result.applied}, self.position)
        self.steps.append(result)
        return result

    def _play(self, step: Step, source: str | None) -> StepResult:
        before, log = self.position, self._opening.copy()
        ruling = Ruling(*self.prepare(step, log))
        self.caveats.rests_on(ruling.doubts(), ruling.position)
        data = write_step(step, ruling.position)
        if step.as_rolled and ruling.outcome() not in (None, "occurs", "undecided"):
            data["outcome"] = ruling.outcome()  # so that the step, as written, is the same step
        result = StepResult(
            step=data,
            text=order_text(step.action, data),
            verdict=ruling.verdict,
            outcome=ruling.outcome() if ruling.results() or step.verb == "event" else None,
            total=ruling.total(),
            grounds=ruling.grounds(),
            source=source,
        )
        if ruling.verdict == "illegal":
            faults = ruling.faults()
            applied = tuple(as_str(atom.args[0]) for atom in ruling.outlook.surely("applies"))
            return result.model_copy(update={"violations": faults, "clauses": _ids(faults), "applied": applied})

        def take(_: Position) -> Position:
            return self._take(step, ruling, log)

        update: dict[str, object] = {}
        if ruling.verdict == "undecided":
            hinges = ruling.hinges()
            risks = ruling.possible_faults()
            update = {"missing": ruling.missing(hinges), "risks": risks}
            # A turn's number is never in doubt: an end of turn that may be wrong still ends it.
            moves_on = step.verb == "end_turn"
            self.position = take(before) if moves_on else perhaps(before, take, lasting(hinges), log)
            own = {hinge.path: clause for hinge, clause in hinges.items() if not hinge.behind}
            self.position.needed_by = {**self.position.needed_by, **own, **before.needed_by}
            if not moves_on:
                tell_news(ruling.position, self.position, self.topic, log)
            clauses = _ids((*log.clashes, *risks))
        elif step.as_rolled and result.outcome == "undecided":
            hinges = ruling.result_hinges()
            update = {"missing": ruling.missing(hinges)}
            log.tentative, log.conditions = True, tuple(lasting(hinges))
            self.position, clauses = carry_out(ruling, log, log.conditions), tuple(dict.fromkeys(hinges.values()))
            self.position.needed_by = {**{hinge.path: each for hinge, each in hinges.items()}, **before.needed_by}
            tell_news(ruling.position, self.position, self.topic, log)
        else:
            self.position = take(before)
            deciding = ruling.outlook.maybe("grounds") if step.verb == "event" else ruling.outlook.maybe("under")
            clauses = tuple(dict.fromkeys(as_str(atom.args[0]) for atom in deciding))
        if step.override:
            update["overridden"] = ruling.possible_faults()
            self._record_override(result.text, next(iter(clauses), None), ruling, log)
        self._opening, self.writes = Log(self.caveats), log.writes
        return result.model_copy(
            update={
                **update,
                "verdict": "undecided" if log.clashes or "missing" in update else ruling.verdict,
                "clauses": tuple(dict.fromkeys((*_ids(tuple(log.clashes)), *clauses))),
                "violations": tuple(dict.fromkeys(log.clashes)),
                "effects": self._untold(log.effects, step),
                "lapsed": tuple(log.lapsed),
                "referrals": tuple(log.referrals),
                "applied": tuple(sorted(log.applied)),
            }
        )

    def _record_override(self, text: str, clause: str | None, ruling: Ruling, log: Log) -> None:
        """The step stands, so whatever keeps it from its full effects is a warning."""
        for table in ruling.tables_following_the_die:
            self.caveats.warn(f"The effects of {table} follow the die, whatever outcome is claimed.", table)
        while log.clashes:
            clash = log.clashes.pop(0)
            self.caveats.warn(clash.message, clash.clause)
        idle = self.position.version is ruling.position.version and all(each.phase for each in log.effects)
        if idle and not log.referrals and any(each.reason in NO_RIGHT for each in ruling.possible_faults()):
            self.caveats.warn(f"The rules give `{text}` no effect here: state what it changes with `set`.", clause)
        self.position = self.position.copy()
        self.position.record("override", text, clause)

    def _untold(self, effects: Iterable[Effect], step: Step) -> tuple[Effect, ...]:
        """After an undecided step the clock may pass a phase again. What the phase does is told once."""
        keys = {each: (each.phase, each.clause, each.reason, each.fact) for each in effects}
        news = tuple(each for each, key in keys.items() if each.certain or not each.phase or key not in self._told)
        self._told = set() if step.verb == "end_turn" else {*self._told, *keys.values()}
        return news

    def _take(self, step: Step, ruling: Ruling, log: Log) -> Position:
        position = carry_out(ruling, log)
        if step.verb in _BOOKKEEPING:
            position = keep_books(step, position, log)
            self._inspect(position)
        if step.verb == "end_turn":
            position = next_turn(position)
        if not log.tentative:
            tell_news(ruling.position, position, self.topic, log)
        return advance(position, None, self.topic, log).position if step.verb == "end_turn" else position

    def _inspect(self, position: Position) -> None:
        """Refuse a position that cannot be, and warn of what should have left the board."""
        for each in observe(position, self.topic, "checking").leftovers:
            self.caveats.warn(each.message, each.clause)

    @contextmanager
    def _refusing_the_impossible(self, where: Problem) -> Iterator[None]:
        try:
            yield
        except ImpossiblePositionError as error:
            raise ImpossiblePositionError.of(error.reasons, where) from None

    def result(self) -> CheckResult:
        referrals = [*(each for step in self.steps for each in step.referrals), *self._opening.referrals]
        settled = {entry.id for entry in self.position.journal if entry.settled is not None}
        result = CheckResult(
            verdict=self.verdict,
            steps=tuple(self.steps),
            missing=unique_missing(each for step in self.steps for each in step.missing),
            pending=self.observation.pending,
            referrals=tuple({each.id: each for each in referrals if each.id not in settled}.values()),
            changes=net_changes(self._start, self.position),
            state=State(**write_state(self.position)),
            **self.caveats.fields(),
        )
        rulebook = self.position.rulebook
        quoted = (
            Quoted(clause=each, text=rulebook.clauses[each].summary, line=rulebook.sentences[each], reworded=False)
            for each in result.cited()
            if each in rulebook.sentences
        )
        return result.model_copy(update={"quotations": tuple(quoted)}) if rulebook.sentences else result

    @property
    def verdict(self) -> Verdict:
        verdicts = {step.verdict for step in self.steps}
        return "illegal" if "illegal" in verdicts else "undecided" if "undecided" in verdicts else "legal"

    def warn_of_faulty_steps(self) -> None:
        """For answers that are about what comes after a turn, and do not list its steps."""
        for number, step in enumerate(self.steps, 1):
            if step.verdict == "illegal":
                why = " ".join(each.message for each in step.violations)
                message = f"step {number} ({step.text}) is illegal and had no effect. {why}"
            elif step.verdict == "undecided":
                message = f"step {number} ({step.text}) is undecided, and so is whatever depends on it"
            else:
                continue
            self.caveats.warn(sentence(message), next(iter(step.clauses), None))


def _ids(citations: tuple[Citation, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.clause for each in citations))
