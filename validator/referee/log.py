"""What comes to light while a step is played."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from validator.core.results import Assumed, Caution, Citation, Effect, Missing, ReadingUsed, Referral
from validator.logic.terms import Key
from validator.rulebook.declarations import LITERAL, Fact, Reading
from validator.solver.facts import Presumption
from validator.solver.inquiry import Hinge
from validator.state.cells import Cell
from validator.state.position import Position
from validator.state.wording import Reason, Wording, sentence, series
from validator.state.writing import write_cell


@dataclass
class Caveats:
    """What an answer takes on trust."""

    assumed: dict[str, Assumed] = field(default_factory=dict)
    readings: dict[str, ReadingUsed] = field(default_factory=dict)
    warnings: dict[str, Caution] = field(default_factory=dict)

    def __contains__(self, name: object) -> bool:
        return name in self.assumed or name in self.readings

    def copy(self) -> Caveats:
        return Caveats({**self.assumed}, {**self.readings}, {**self.warnings})

    def warn(self, message: str, clause: str | None = None) -> None:
        self.warnings.setdefault(message, Caution(clause=clause, message=message))

    def rests_on(self, doubts: Iterable[Presumption | Reading], position: Position) -> None:
        for doubt in doubts:
            if isinstance(doubt, Reading):
                self.readings.setdefault(doubt.id, _reading_used(doubt, position))
            elif doubt.path not in self.assumed:
                self.assumed[doubt.path] = _assumed(doubt, position)

    def cites(self, clauses: Iterable[str], position: Position) -> None:
        """A reading that the rules do not test is built into its clauses, and so holds whenever they do."""
        cited = set(clauses)
        readings = position.rulebook.readings.values()
        self.rests_on((r for r in readings if not r.encoded and cited.intersection(r.clauses)), position)

    def fields(self) -> dict[str, Any]:
        return {name: tuple(getattr(self, name).values()) for name in ("assumed", "warnings", "readings")}


class Write(NamedTuple):
    """A value that a clause gave to a fact."""

    clause: str
    fact: Fact
    key: Key
    cell: Cell


@dataclass
class Log:
    caveats: Caveats
    effects: dict[Effect, None] = field(default_factory=dict)  # an ordered set
    lapsed: list[Effect] = field(default_factory=list)
    referrals: list[Referral] = field(default_factory=list)
    clashes: list[Citation] = field(default_factory=list)  # they leave the step undecided
    applied: set[str] = field(default_factory=set)
    writes: list[Write] = field(default_factory=list)
    automatic_steps: int = 0
    conditions: tuple[str, ...] = ()  # the unknown facts on which all that is now logged depends
    tentative: bool = False
    phase: str | None = None  # while the rules act by themselves, the phase that they act in

    def copy(self) -> Log:
        told = {**self.effects}, [*self.lapsed], [*self.referrals]
        return Log(self.caveats, *told, applied={*self.applied}, writes=[*self.writes])

    def effect(self, clause: str, what: Reason, *, certain: bool = True, fact: str | None = None) -> None:
        certain = certain and not self.tentative
        effect = what.perhaps(unless=certain).cited(Effect, clause, certain=certain, fact=fact, phase=self.phase)
        self.effects[effect] = None

    def refer(
        self, position: Position, clause: str, task: Reason, missing: Iterable[str] = (), awaits: tuple[str, ...] = ()
    ) -> None:
        paths = tuple(sorted({*missing, *self.conditions}))
        position.needed_by = {**dict.fromkeys(paths, clause), **position.needed_by}
        message = sentence(task.text) + (f" It depends on {series(paths)}." if paths else "")
        entry = position.record("referral", message, clause, awaits=awaits)
        referral = task._replace(text=message).cited(Referral, clause, id=entry.id, missing=paths)
        if referral not in self.referrals:
            self.referrals.append(referral)


def lasting(hinges: Iterable[Hinge]) -> list[str]:
    return sorted({hinge.path for hinge in hinges if hinge.lasting})


def missing_fact(hinge: Hinge, clause: str, position: Position) -> Missing:
    if hinge.behind and hinge.path not in position.needed_by:
        message = f"State `{hinge.behind}`, which an earlier step left in doubt for want of this."
        return Missing(fact=hinge.path, clause=clause, message=message)
    if hinge.fact is None:
        clause = position.needed_by[hinge.path] if hinge.behind else clause
        return Missing(fact=hinge.path, clause=clause, message=f"State `{hinge.path}`.")
    question = Wording(position).question(position.rulebook.facts[hinge.fact.name], hinge.fact.args)
    return Missing(fact=hinge.path, clause=clause, message=sentence(f"state {question}"))


def unique_missing(missing: Iterable[Missing]) -> tuple[Missing, ...]:
    return tuple({(each.fact, each.clause): each for each in missing}.values())


def _reading_used(reading: Reading, position: Position) -> ReadingUsed:
    choice = position.readings.get(reading.id, reading.default)
    message = f"{reading.flaw} {reading.choices.get(choice, 'It is taken as written.')}"
    others = tuple(each for each in reading.choices if each not in (choice, LITERAL.name))
    return ReadingUsed(id=reading.id, choice=choice, clauses=reading.clauses, message=message, alternatives=others)


def _assumed(doubt: Presumption, position: Position) -> Assumed:
    wording, fact = Wording(position), doubt.fact
    value, text = None, f"`{doubt.path}` is {'empty' if doubt.left_out else 'unchanged'}"
    if fact.shape == "value":
        cell = position.get(fact, doubt.key)
        value, text = write_cell(fact, cell, position), wording.statement(fact, doubt.key, cell)
    if doubt.left_out:
        message = f"{text}, as the state does not say otherwise"
        return Assumed(fact=doubt.path, value=value, because="left_out", message=sentence(message))
    message = f"{text}; it was stated before {wording.turn(position.now)}"
    return Assumed(fact=doubt.path, value=value, because="stated_earlier", message=sentence(message))
