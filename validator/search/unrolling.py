"""Runs of a scene as one growing program: a copy of the ground step for each step of the run."""

from __future__ import annotations

from dataclasses import dataclass, field

from validator.logic.ground_rules import GrowingProgram
from validator.logic.terms import FALSE, TRUE, Fn, Term
from validator.search.transition import Transition
from validator.search.world import Cell

_OPTIONS = ["--heuristic=Vsids,92", "--restarts=L,100", "--save-progress=0", "--sign-def=neg", "--eq=0"]


@dataclass
class Frame:
    """One step of the run, and the position before it."""

    literals: list[int]  # by the transition's atoms; a negative literal indexes from the end
    reached: int  # every step before this one is legal
    state: dict[Cell, dict[Term, int]] = field(default_factory=dict)


class Unrolling(GrowingProgram):
    def __init__(self, transition: Transition) -> None:
        self.transition = transition
        super().__init__(_OPTIONS)
        self.frames: list[Frame] = []
        self.false = self.any_of([])
        self.extend()
        self.off = {name: self.frames[0].literals[number] for name, number in transition.off.items()}
        self.from_start = self._open_the_position()

    def extend(self) -> None:
        """Add a step to the run."""
        transition, first = self.transition, not self.frames
        circuit = transition.circuit
        literals = [0] * (2 * circuit.size + 1) if first else self.frames[-1].literals.copy()
        reached = -self.false if first else self.all_of([self.frames[-1].reached, self.at(-1, Fn("audit_legal"))])
        atoms = transition.needed if first else transition.varying
        with self.adding() as backend:
            for atom in atoms[1:]:
                successor = None if first else transition.after.get(atom)
                literals[atom] = number = self.frames[-1].literals[successor] if successor else backend.add_atom()
                literals[-atom] = -number
            add, own = backend.add_rule, literals.__getitem__
            add([own(atom) for atom in transition.choices.values()], choice=True)
            if first:
                position = (number for numbers in transition.before.values() for number in numbers.values())
                add([own(atom) for atom in (*transition.off.values(), *position)], choice=True)
            for atom in atoms:
                head = [own(atom)] if atom else []
                for body in circuit.bodies.get(atom, ()):
                    add(head, list(map(own, body)))
                for bound, weighed in circuit.sums.get(atom, ()):
                    backend.add_weight_rule(head, bound, [(own(literal), weight) for literal, weight in weighed])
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
        with self.adding() as backend:
            start = backend.add_atom()
            backend.add_rule([start], choice=True)
            backend.add_rule([], [self.at(0, Fn("audit_absurd"))])
            backend.add_weight_rule([], 2, [(literal, 1) for literal in self.off.values()])
            for cell, literals in self.frames[0].state.items():
                if not cell.yes_or_no:
                    backend.add_rule([], [-literal for literal in literals.values()])
                    backend.add_weight_rule([], 2, [(literal, 1) for literal in literals.values()])
                if cell.start is not None:
                    backend.add_rule([], [start, -literals[cell.start]])
        return int(start)

    def at(self, step: int, atom: Fn) -> int:
        """The literal of a shown atom of step.lp at one step of the run."""
        number = self.transition.atoms.get(atom)
        return self.false if number is None else self.frames[step].literals[number]

    def choices(self, step: int) -> dict[int, Fn]:
        literals = self.frames[step].literals
        return {literals[number]: atom for atom, number in self.transition.choices.items()}
