"""Playing a witness before the real referee. Nothing is reported on the search's word alone."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from validator.consistency.results import Kind
from validator.core.errors import InputError
from validator.core.results import Citation, StepResult
from validator.logic.terms import Fn, fn
from validator.questions.options import list_options
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook, natural_order
from validator.search.scenes import events_of
from validator.search.witness import Witness
from validator.solver.inquiry import ImpossiblePositionError
from validator.solver.selection import Topic
from validator.state.order_printing import order_text
from validator.state.wording import Wording, sentence, series
from validator.turns.table import open_state, step_from

END_TURN = {"do": "end_turn"}
_NOT_THE_BOARD = ("format", "game", "readings", "names")


@dataclass(frozen=True)
class Shown:
    """What the referee confirmed."""

    kind: Kind
    clauses: tuple[str, ...]
    message: str
    witness: Witness
    orders: tuple[str, ...]

    @property
    def causes(self) -> tuple[str, ...]:
        """A witness states no more than it needs, so all that it states or chooses leads to the flaw."""
        board = {key: value for key, value in self.witness.state.items() if key not in _NOT_THE_BOARD}
        steps = zip(self.witness.steps, self.orders, strict=False)
        return (*_facts(board), *(order for step, order in steps if step != END_TURN and step.keys() != {"event"}))


def _facts(data: Mapping[str, Any], above: str = "") -> Iterator[str]:
    for key, value in data.items():
        if isinstance(value, dict) and value:
            yield from _facts(value, f"{above}{key}.")
        else:
            yield f"{above}{key} is {json.dumps(value, ensure_ascii=False)}"


class Replay:
    """A witness, played as far as its steps are legal."""

    def __init__(self, rulebook: Rulebook, witness: Witness) -> None:
        self.rulebook = rulebook
        self._state = witness.state
        self._steps: list[dict[str, Any]] = []
        self._refusal: InputError | None = None
        self.referee: Referee = open_state(witness.state, rulebook=rulebook)
        self.referee.topic = Topic()  # what an answer presumes changes no verdict, and is slow to work out
        for step in witness.steps:
            self._play(step)
        self._whole = len(self._steps) == len(witness.steps)

    def _play(self, step: dict[str, Any]) -> None:
        if self.all_legal:
            self._steps.append(step)
            try:
                self.referee.play(step_from(self.referee, step))
            except InputError as error:
                self._refusal = error

    @property
    def all_legal(self) -> bool:
        return self._refusal is None and self.referee.verdict == "legal"

    def _closed_by(self, step: dict[str, Any]) -> StepResult | None:
        if not self.all_legal:
            return None
        self._play(step)
        return None if self._refusal else self.referee.steps[-1]

    def _shown(self, kind: Kind, clauses: Iterable[str], message: str) -> Shown:
        orders = tuple(step.text for step in self.referee.steps)
        return Shown(kind, tuple(clauses), sentence(message), Witness(self._state, tuple(self._steps)), orders)

    def clash(self, kind: Kind, clauses: tuple[str, ...], topic: str) -> Shown | None:
        """The last step is undecided, with no fact missing. A clash between phases needs the clock moved on."""
        self._play(END_TURN)
        last = self.referee.steps[-1] if self._whole and not self._refusal else None
        if last is None or last.verdict != "undecided" or last.missing or last.risks:
            return None
        clashing: dict[str, dict[str, Citation]] = {}
        for each in last.violations:
            if any(reason == topic for reason, _ in each.reasons()):
                clashing.setdefault(repr((each.reason, each.arguments)), {})[each.clause] = each
        shared = next((each for each in clashing.values() if each.keys() >= set(clauses)), None)
        if shared is None:
            return None
        cited = sorted(shared if kind == "conflict" else clauses, key=natural_order)
        return self._shown(kind, cited, shared[clauses[0]].message)

    def absurdity(self, clause: str) -> Shown | None:
        """The last step leaves a position that the referee refuses."""
        before = self.referee.position
        self._play(END_TURN)
        refusal = self._refusal
        if not self._whole or not isinstance(refusal, ImpossiblePositionError) or clause not in dict(refusal.reasons):
            return None
        shown = self._shown("broken", [clause], f"a legal step leaves a position that cannot be: {refusal.cause}")
        last = self._steps[-1]
        text = order_text(before.rulebook.actions[last.get("do", "event")], last)
        return Shown(shown.kind, shown.clauses, shown.message, shown.witness, (*shown.orders, text))

    def unmeetable(self, clause: str) -> Shown | None:
        """The clause's duty is open, no step meets it, and the turn cannot end."""
        if not self.all_legal:
            return None
        owed = [each for each in self.referee.observation.pending if each.clause == clause and each.certain]
        if not owed or any(option.clause == clause for option in list_options(self.referee, None, None).options):
            return None
        rival = self._rival_duty(clause)
        last = self._closed_by(END_TURN)
        if last is None or last.verdict != "illegal" or clause not in last.clauses:
            return None
        task = owed[0].message.rstrip(".")
        if rival:
            return self._shown("conflict", sorted([clause, rival]), f"{task}, but meeting {rival} leaves no way to")
        return self._shown("gap", [clause], f"{task}, but there is no legal way to")

    def _rival_duty(self, clause: str) -> str | None:
        """Another clause whose duty the last step met, if until then both were owed and this one could be met."""
        if not self._steps:
            return None
        before = Replay(self.rulebook, Witness(self._state, tuple(self._steps[:-1]))).referee
        owed = {each.clause for each in before.observation.pending if each.certain}
        rivals = sorted(owed.intersection(self.referee.steps[-1].clauses) - {clause})
        if clause in owed and rivals and any(o.clause == clause for o in list_options(before, None, None).options):
            return rivals[0]
        return None

    def endless(self, event: str, enders: Iterable[str]) -> Shown | None:
        """The event is under way. The clauses are those of its own that the witness sets in motion."""
        if not self.all_legal or self.referee.position.value("status", event) not in (Fn("running"), Fn("armed")):
            return None
        cited = sorted({clause for step in self.referee.steps for clause in (*step.clauses, *step.applied)} - {event})
        enders = sorted(set(enders) - {event})
        own = [clause for clause in cited if clause in enders] or [
            clause for clause in cited if event in events_of(self.rulebook, clause)
        ]
        why = f"nothing can bring about the end that {series(enders, 'or')} gives it" if enders else "no clause ends it"
        return self._shown("stuck", own or [event], f"{self._title(event)} is under way, and {why}")

    def locked_out(self, event: str) -> Shown | None:
        last = self._closed_by({"event": event, "outcome": "reroll"})
        if last is None or last.verdict != "legal":
            return None
        why = " ".join(dict.fromkeys(each.message for each in last.grounds))
        message = f"{self._title(event)} must be re-rolled for good, whatever becomes of the board. {why}"
        return self._shown("stuck", sorted(last.clauses), message)

    def _title(self, event: str) -> str:
        return Wording(self.referee.position).say(fn("title", event))
