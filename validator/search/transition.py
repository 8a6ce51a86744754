"""A scene's step, grounded once. Copies of the ground rules make a run, so no counter can ground for ever."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from validator.core.errors import RuleError
from validator.logic.formula import ALWAYS, Template
from validator.logic.ground_rules import GroundRules
from validator.logic.terms import FALSE, TRUE, Fn, Term, as_fn, asp, fn
from validator.search.circuit import Circuit, Reducer
from validator.search.encoding import clock_cells, offers, one_step_program
from validator.search.world import Cell, World

CHOICES = ("step", "given", "audit_drift")
_VERDICTS = (Fn("audit_legal"), Fn("audit_absurd"), Fn("automatic"))
_MOST_SUMMANDS = 60_000
_UNUSED = 1 << 30  # above the number of any atom that the grounder gives


def _name(term: Term) -> Term:
    return Fn(term.name) if isinstance(term, Fn) else term


def _topic(reason: Term) -> Term:
    """What a reason is about, without its particulars: two flaws with the same topic are one."""
    while isinstance(reason, Fn) and reason.name in ("two_answers", "no_answer", "label") and reason.args:
        reason = reason.args[0]
    return reason.name if isinstance(reason, Fn) else str(reason)


def ground(text: str, room: float = math.inf) -> GroundRules:
    """With the @-functions of step.lp."""
    return GroundRules(text, {"name": _name, "topic": _topic}, room)


class GroundStep:
    """The one-step program as the grounder gives it, with a rule for the next value of each cell that can change."""

    def __init__(self, world: World, readings: Mapping[str, str], switchable: Iterable[str], extra: str = "") -> None:
        self.world = world
        room = _MOST_SUMMANDS if world.narrow and not world.tight else math.inf
        program = one_step_program(world, readings, switchable, extra)
        rules = ground(f"{program}\n{offers(world)}", room)
        if rules.guesses:
            # To the grounder, a step that is offered by the rules which judge it is recursion, and it makes a guess of
            # a sum within that. So the offers are now listed.
            found = (term for term, _ in rules.shown() if term.name in (*CHOICES, "audit_queued"))
            rules = ground(program + "".join(f"\n#external {asp(term)}. [free]" for term in found), room)
        if rules.guesses:
            raise RuleError(f"a rule of {world.scene.title} makes a choice of its own, which an audit cannot follow")
        self.circuit = circuit = Circuit(rules.bodies, rules.sums, _UNUSED)
        true = circuit.atom([()])
        self.atoms: dict[str, dict[Fn, int]] = defaultdict(dict)
        for term, atom in rules.shown():
            self.atoms[term.name][term] = atom or true
        self.before: dict[Cell, dict[Term, int]] = {}
        self.after: dict[int, int] = {}
        self._link_cells()

    def _link_cells(self) -> None:
        landings: dict[Term, dict[Term, int]] = defaultdict(dict)
        for atom, number in self.atoms["audit_lands"].items():
            landings[atom.args[0]][atom.args[1]] = number
        for cell in (*self.world.cells, *clock_cells(self.world.rulebook)):
            if len(cell.values) == 1:
                continue
            values = (TRUE,) if cell.yes_or_no else cell.values
            self.before[cell] = {value: self.atoms["value"][fn("value", cell.term, value)] for value in values}
            if lands := landings.get(cell.term):
                moves = self.circuit.atom([number] for number in lands.values())
                for value, old in self.before[cell].items():
                    self.after[old] = self.circuit.atom([[old, -moves], *([[lands[value]]] if value in lands else [])])
        for atom, number in self.atoms["audit_queued"].items():
            self.before[Cell(atom, (FALSE, TRUE), start=FALSE)] = {TRUE: number}
            requeued = self.atoms["audit_requeued"].get(Fn("audit_requeued", atom.args))
            self.after[number] = requeued or self.circuit.atom()


class Transition:
    """As much of a ground step as the `wanted` atoms depend on, now or at a later step. The `never` atoms are false."""

    def __init__(self, step: GroundStep, wanted: Iterable[Fn], never: Iterable[Fn] = ()) -> None:
        self.world, self.wanted = step.world, tuple(wanted)
        self.circuit = circuit = Circuit()
        circuit.bodies[circuit.size].append(())
        shown = step.atoms
        free = [*(n for name in (*CHOICES, "audit_off") for n in shown[name].values())]
        free += [number for numbers in step.before.values() for number in numbers.values()]
        inputs = {number: circuit.atom() for number in free}
        self.choices = {atom: inputs[number] for name in CHOICES for atom, number in shown[name].items()}
        self.off = {atom.args[0]: inputs[number] for atom, number in shown["audit_off"].items()}
        # The masks rest on the constraints, so those are copied without them.
        Reducer(step.circuit, circuit, inputs, {}).constraints()
        false = {shown[atom.name][atom]: -ALWAYS for atom in never}
        reducer = Reducer(step.circuit, circuit, {**inputs, **false}, self._masks())
        outputs = [atom for atom in (*_VERDICTS, *self.wanted) if atom in shown[atom.name]]
        self.atoms = {atom: reducer.literal(shown[atom.name][atom]) for atom in outputs}
        self.before: dict[Cell, dict[Term, int]] = {}
        self.after: dict[int, int] = {}  # for each atom of the position that can change, its successor
        cells = {inputs[number]: cell for cell, numbers in step.before.items() for number in numbers.values()}
        waiting = [0, ALWAYS, *self.choices.values(), *self.off.values(), *map(abs, self.atoms.values())]
        needed: set[int] = set()
        while waiting:
            if (atom := waiting.pop()) in needed:
                continue
            needed.add(atom)
            waiting += circuit.depends_on(atom)
            if (cell := cells.get(atom)) and cell not in self.before:
                self.before[cell] = {value: inputs[number] for value, number in step.before[cell].items()}
                for number in step.before[cell].values():
                    old, new = inputs[number], reducer.literal(step.after.get(number, number))
                    self.after |= {old: new} if new != old else {}
                    waiting += (old, abs(new))
        self.before = {cell: self.before[cell] for cell in step.before if cell in self.before}
        self.needed = sorted(needed)
        self._inputs = {ALWAYS, *inputs.values()}
        self.weight = sum(len(circuit.bodies.get(atom, ())) for atom in needed)

    def _masks(self) -> dict[int, int]:
        """For each atom of the step, the steps in which it can hold."""
        steps = [(as_fn(atom.args[0]), number) for atom, number in self.choices.items() if atom.name == "step"]
        masks = {number: 1 << at for at, (_, number) in enumerate(steps)}
        slots: dict[Term, int] = defaultdict(int)
        for term, number in steps:
            action = self.world.rulebook.actions.get(term.name)
            for name in action.slots if action else ():
                slots[Fn(name)] |= masks[number]
        for atom, number in self.choices.items():
            if atom.name != "step":
                masks[number] = slots[atom.args[0] if atom.name == "given" else Fn("fact")]
        return masks

    @cached_property
    def varying(self) -> list[int]:
        """The atoms that can differ from step to step. One copy of the others serves a whole run."""
        heads: dict[int, list[int]] = defaultdict(list)
        for atom in self.needed:
            for other in self.circuit.depends_on(atom):
                heads[other].append(atom)
        found: set[int] = set()
        waiting = [0, *self.choices.values(), *self.after]
        while waiting:
            if (atom := waiting.pop()) not in found:
                found.add(atom)
                waiting += heads.get(atom, ())
        return sorted(found)

    @cached_property
    def templates(self) -> list[Template]:
        """The clauses that a run needs once, and those that it needs for each step."""
        circuit, varying = self.circuit, set(self.varying) - self._inputs
        parts = set(self.needed) - varying - self._inputs, varying
        return [Template(circuit.size, sorted(atoms), circuit.bodies, circuit.sums) for atoms in parts]
