"""What a search looks for, and what it finds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from validator.logic.formula import Answer
from validator.logic.terms import Fn, Term, as_fn, asp
from validator.search.trails import Trail
from validator.search.unrolling import Unrolling


@dataclass(eq=False)
class Goal:
    """An atom to reach. Runs may have a reading off: only `off`, or any but those in `on`."""

    atom: Fn
    off: Term | None = None
    on: set[Term] = field(default_factory=set)
    attempts: int = 0
    hint: Trail = ()  # a run to it is likely to have these steps, among others

    @property
    def is_hearing(self) -> bool:
        """Whether it only asks that a clause applies."""
        return as_fn(self.atom.args[0]).name == "heard"

    @property
    def is_absurdity(self) -> bool:
        return self.atom.name == "audit_absurdity" or as_fn(self.atom.args[0]).name == "absurd"

    def conditions(self, runs: Unrolling, step: int) -> list[int]:
        """They all hold if a run meets it at this step."""
        readings = [runs.off[self.off]] if self.off else [-runs.off[name] for name in sorted(self.on, key=asp)]
        conditions = [runs.frames[step].reached, runs.at(step, self.atom), *readings]
        if step and self.is_absurdity:
            # A game master who states the impossible has made a slip, and the rules have not.
            conditions += [-x for x, atom in runs.choices(step - 1).items() if atom.name == "audit_drift"]
        return conditions


def by_topic(goals: Iterable[Goal]) -> list[list[Goal]]:
    """Goals of one topic are mostly all easy or all hard, and one hard proof must not hide an easy example."""
    topics: dict[Term, list[Goal]] = {}
    for goal in goals:
        topics.setdefault(as_fn(goal.atom.args[0]).args[-1], []).append(goal)
    return list(topics.values())


@dataclass(frozen=True)
class Hit:
    goal: Goal
    step: int
    target: int
    model: Answer
