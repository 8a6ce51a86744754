"""Playing one position and step under both rule sets. Nothing is reported on the search's word alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from validator.consistency.diff_changes import RuleSet
from validator.consistency.diff_results import Difference, SideRuling
from validator.core.errors import InputError
from validator.core.results import State, Turn
from validator.search.witness import Witness
from validator.solver.selection import Topic
from validator.state.position import Position
from validator.state.wording import Wording, sentence
from validator.state.writing import write_state
from validator.turns.table import open_state, step_from

_END_TURN = {"do": "end_turn"}


@dataclass(frozen=True)
class _View:
    """One side's answer, as far as one clause has a part in it."""

    ruling: SideRuling
    orders: tuple[str, ...] = ()
    cited: bool = False
    deeds: frozenset[str] = frozenset()
    after: object = None
    lacks_facts: bool = False

    def differs_from(self, other: _View) -> bool:
        one, two = self.ruling, other.ruling
        answers = (one.verdict, one.outcome, one.total, self.after), (two.verdict, two.outcome, two.total, other.after)
        return self.deeds != other.deeds or ((self.cited or other.cited) and answers[0] != answers[1])


def confirm(clause: str, witnesses: Iterable[Witness], lead: RuleSet, old: RuleSet, new: RuleSet) -> Difference | None:
    """The first of the run's witnesses that shows the difference, if possible with no fact missing."""
    fallback = None
    for witness in witnesses:
        for position, steps in _moments(witness, lead):
            before, after = (_view(clause, side, position, steps, (old, new)) for side in (old, new))
            if not before.differs_from(after):
                continue
            difference = Difference(
                clause=clause,
                change=_change(clause, old, new),
                state=State(**_written(position, [lead], None)),
                turn=Turn(steps=steps),
                orders=before.orders or after.orders,
                old=before.ruling,
                new=after.ruling,
            )
            if not (before.lacks_facts or after.lacks_facts):
                return difference
            fallback = fallback or difference
    return fallback


def _change(clause: str, old: RuleSet, new: RuleSet) -> Literal["added", "dropped", "changed"]:
    had, has = (clause in side.rulebook.clauses or clause in side.rulebook.events for side in (old, new))
    return "changed" if had and has else "dropped" if had else "added"


def _moments(witness: Witness, lead: RuleSet) -> Iterator[tuple[Position, tuple[dict[str, Any], ...]]]:
    """The end of the run alone: the two sides might part at an earlier step, over another clause."""
    try:
        referee = open_state(witness.state, rulebook=lead.rulebook)
        referee.topic = Topic()
        before = referee.position
        for step in witness.steps:
            before = referee.position
            referee.play(step_from(referee, step))
    except InputError:
        return
    # What the rules do by themselves shows when the clock is moved on.
    yield from ((before, witness.steps[-1:]), (referee.position, (_END_TURN,)), (before, ()), (referee.position, ()))


def _written(position: Position, sides: Iterable[RuleSet], readings: RuleSet | None) -> dict[str, Any]:
    """The state, with only the facts of the board that all these sides declare."""
    position = position.copy()
    position.journal, position.readings = (), readings.readings if readings else {}
    position.as_of, position.restated = position.now, frozenset()
    for side in sides:
        for name in position.stored_names():
            fact = position.rulebook.facts[name]
            if name not in side.rulebook.facts and (fact.event is None or fact.event in side.rulebook.events):
                for key in list(position.stored(name)):
                    position.store(name, key, None)
    return write_state(position)


def _view(
    clause: str, side: RuleSet, position: Position, steps: tuple[dict[str, Any], ...], both: tuple[RuleSet, RuleSet]
) -> _View:
    state = _written(position, [side], side)
    try:
        referee = open_state(state, rulebook=side.rulebook)
        referee.topic = Topic()  # what an answer presumes changes no verdict, and is slow to work out
        last = referee.play(step_from(referee, steps[0])) if steps else None
    except InputError as error:
        says = tuple(sentence(problem.message) for problem in error.problems)
        return _View(SideRuling(state=State(**state), verdict="refused", says=says))
    if last is None:
        wording, observation = Wording(referee.position), referee.observation
        held = [sentence(each.reason(wording).text) for each in observation.in_force if each.clause == clause]
        held += [each.message for each in observation.pending if each.clause == clause]
        doubtful = [each for each in observation.in_force if each.clause == clause and not each.certain]
        ruling = SideRuling(state=State(**state), verdict="legal", says=tuple(held))
        return _View(ruling, deeds=frozenset(held), lacks_facts=bool(doubtful))
    deeds = [each.message for each in (*last.effects, *last.referrals) if each.clause == clause]
    deeds += [each.message for each in referee.caveats.warnings.values() if each.clause == clause]
    reasons = [each.message for each in (*last.grounds, *last.violations, *last.risks) if each.clause == clause]
    says = tuple(dict.fromkeys((*reasons, *deeds)))
    return _View(
        SideRuling(state=State(**state), verdict=last.verdict, outcome=last.outcome, total=last.total, says=says),
        orders=(last.text,),
        cited=bool(says) or clause in (*last.clauses, *last.applied),
        deeds=frozenset(deeds),
        after=_written(referee.position, both, None),
        lacks_facts=bool(last.missing) or not all(each.certain for each in last.effects if each.clause == clause),
    )
