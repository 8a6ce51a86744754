"""Runs of a scene as one growing formula: a copy of the ground step for each step of the run."""

from __future__ import annotations

from dataclasses import dataclass, field

from validator.logic.formula import ALWAYS, Formula
from validator.logic.terms import FALSE, TRUE, Fn, Term
from validator.search.transition import LEGAL, Transition
from validator.search.world import Cell


@dataclass
class Frame:
    """One step of the run, and the position before it."""

    literals: dict[int, int]  # by the transition's literals
    reached: int  # every step before this one is legal
    state: dict[Cell, dict[Term, int]] = field(default_factory=dict)


class Unrolling(Formula):
    def __init__(self, transition: Transition) -> None:
        self.transition = transition
        super().__init__()
        self.frames: list[Frame] = []
        self.false = -ALWAYS
        self.extend()
        self.off = {name: self.frames[0].literals[number] for name, number in transition.off.items()}
        self.from_start = self._open_the_position()

    def extend(self) -> None:
        """Add a step to the run."""
        transition, first = self.transition, not self.frames
        literals = {ALWAYS: ALWAYS, -ALWAYS: -ALWAYS} if first else self.frames[-1].literals.copy()
        reached = ALWAYS if first else self.all_of([self.frames[-1].reached, self.at(-1, LEGAL)])
        for atom in transition.needed[2:] if first else transition.varying[1:]:
            successor = None if first else transition.after.get(atom)
            literals[atom] = number = self.frames[-1].literals[successor] if successor else self.new()
            literals[-atom] = -number
        for template in transition.templates[not first :]:
            self.copy(template, literals)
        frame = Frame(literals, reached)
        for cell, numbers in transition.before.items():
            frame.state[cell] = {value: literals[atom] for value, atom in numbers.items()}
            if cell.yes_or_no:
                frame.state[cell][FALSE] = -frame.state[cell][TRUE]
        self.frames.append(frame)

    def grown_to(self, steps: int) -> Unrolling:
        while len(self.frames) < steps:
            self.extend()
        return self

    def _open_the_position(self) -> int:
        """Let the first position be any possible one. The literal returned empties its event record."""
        start = self.new()
        self.add([-self.at(0, Fn("audit_absurd"))])
        self.at_most_one(self.off.values())
        for cell, literals in self.frames[0].state.items():
            if not cell.yes_or_no:
                self.add(list(literals.values()))
                self.at_most_one(literals.values())
            if cell.start is not None:
                self.add([-start, literals[cell.start]])
        return start

    def at(self, step: int, atom: Fn) -> int:
        """The literal of a shown atom of step.lp at one step of the run."""
        number = self.transition.atoms.get(atom)
        return self.false if number is None else self.frames[step].literals[number]

    def choices(self, step: int) -> dict[int, Fn]:
        literals = self.frames[step].literals
        return {literals[number]: atom for atom, number in self.transition.choices.items()}
