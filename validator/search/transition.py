"""A scene's step, grounded once. Copies of the ground rules make a run, so no counter can ground for ever."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from validator.core.errors import RuleError
from validator.logic.formula import ALWAYS, Template
from validator.logic.ground_rules import GroundRules
from validator.logic.terms import FALSE, TRUE, Fn, Term, as_fn, asp, fn, strings
from validator.rulebook.rulebook import Rulebook
from validator.search.circuit import Circuit, Reducer
from validator.search.encoding import clock_cells, offers, one_step_program
from validator.search.world import Cell, World

CHOICES = ("step", "given", "audit_drift")
LEGAL = Fn("audit_legal")
_VERDICTS = (LEGAL, Fn("audit_absurd"), Fn("automatic"))
_HEAVY = 40_000  # rules in one step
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
        self._reductions: dict[frozenset[Fn], Reduction] = {}

    def reduced(self, never: Iterable[Fn], absent: frozenset[str]) -> Reduction:
        if absent:
            return Reduction(self, never, absent)
        if (key := frozenset(never)) not in self._reductions:
            self._reductions = {key: Reduction(self, key, absent)}
        return self._reductions[key]

    def without(self, names: frozenset[str]) -> dict[int, int]:
        """The inputs that are constant if these names take no part: no step or fact has them, and theirs are blank."""
        choices = (each for name in CHOICES for each in self.atoms[name].items())
        constants = {number: -ALWAYS for atom, number in choices if names.intersection(strings(atom))}
        for cell, numbers in self.before.items():
            blank = cell.blank if cell.start is None else cell.start
            if blank is not None and names.intersection(strings(cell.term)):
                constants |= {number: ALWAYS if value == blank else -ALWAYS for value, number in numbers.items()}
            else:
                constants |= {number: -ALWAYS for value, number in numbers.items() if value in names}
        return constants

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


class Reduction:
    """A small copy of a ground step, in which the `never` atoms are false. It grows as atoms are asked for."""

    def __init__(self, step: GroundStep, never: Iterable[Fn], absent: frozenset[str]) -> None:
        self.circuit = circuit = Circuit()
        circuit.bodies[circuit.size].append(())
        shown = step.atoms
        free = [*(n for name in (*CHOICES, "audit_off") for n in shown[name].values())]
        free += [number for numbers in step.before.values() for number in numbers.values()]
        constants = step.without(absent) if absent else {}
        self.inputs = inputs = {number: constants.get(number) or circuit.atom() for number in free}
        self.choices = {atom: inputs[n] for name in CHOICES for atom, n in shown[name].items() if n not in constants}
        self.off = {atom.args[0]: inputs[number] for atom, number in shown["audit_off"].items()}
        # The masks rest on the constraints, so those are copied without them.
        Reducer(step.circuit, circuit, inputs, {}).constraints()
        known = inputs | {shown[atom.name][atom]: -ALWAYS for atom in never}
        reducer = Reducer(step.circuit, circuit, known, self._masks(step.world.rulebook))
        self.literal = reducer.literal
        # Most hooks do nothing in most positions. A run that may pass those by is shorter by several steps a turn.
        at_rest = {inputs[number]: -ALWAYS for number in shown["audit_queued"].values() if number not in constants}
        for atom, number in shown["audit_would_stir"].items():
            stirs = reducer.literal(shown["audit_stirs"][Fn("audit_stirs")])
            reducer.define(number, reducer.in_step(self.choices[fn("step", atom.args[1])], at_rest).literal(stirs))

    def _masks(self, rulebook: Rulebook) -> dict[int, int]:
        """For each atom of the step, the steps in which it can hold."""
        steps = [(as_fn(atom.args[0]), number) for atom, number in self.choices.items() if atom.name == "step"]
        masks = {number: 1 << at for at, (_, number) in enumerate(steps)}
        slots: dict[Term, int] = defaultdict(int)
        for term, number in steps:
            action = rulebook.actions.get(term.name)
            for name in action.slots if action else ():
                slots[Fn(name)] |= masks[number]
        for atom, number in self.choices.items():
            if atom.name != "step":
                masks[number] = slots[atom.args[0] if atom.name == "given" else Fn("fact")]
        return masks


class Transition:
    """As much of a ground step as the `wanted` atoms depend on, now or at a later step. The `never` atoms are false.

    It has the given `cells` in any case. A step that would give the `absent` names a part is not legal.
    """

    def __init__(
        self,
        step: GroundStep,
        wanted: Iterable[Fn],
        never: Iterable[Fn] = (),
        absent: frozenset[str] = frozenset(),
        cells: Iterable[Cell] = (),
    ) -> None:
        self.world, self.wanted = step.world, tuple(wanted)
        shown, reduced = step.atoms, step.reduced(never, absent)
        circuit, inputs = reduced.circuit, reduced.inputs
        self.circuit, self.choices, self.off = circuit, reduced.choices, reduced.off
        outputs = [atom for atom in (*_VERDICTS, *self.wanted) if atom in shown[atom.name]]
        self.atoms = {atom: reduced.literal(shown[atom.name][atom]) for atom in outputs}
        self.after: dict[int, int] = {}  # for each atom of the position that can change, its successor
        holders = {inputs[number]: cell for cell, numbers in step.before.items() for number in numbers.values()}
        waiting = [0, *self.choices.values(), *self.off.values(), *map(abs, self.atoms.values())]
        needed, held, unchanged = {ALWAYS}, set[Cell](), set[int]()

        def hold(cell: Cell) -> None:
            held.add(cell)
            for number in step.before[cell].values():
                old, new = inputs[number], reduced.literal(step.after.get(number, number))
                waiting.extend((abs(old), abs(new)))
                if new != old and abs(old) == ALWAYS:
                    unchanged.add(new if old == ALWAYS else -new)
                elif new != old:
                    self.after[old] = new

        for each in cells:
            hold(each)
        while waiting:
            if (atom := waiting.pop()) not in needed:
                needed.add(atom)
                waiting += circuit.depends_on(atom)
                if (cell := holders.get(atom)) and cell not in held:
                    hold(cell)
        if unchanged:
            self.atoms[LEGAL] = circuit.atom([(self.atoms[LEGAL], *sorted(unchanged))])
            needed.add(self.atoms[LEGAL])
        self.before = {c: {v: inputs[n] for v, n in numbers.items()} for c, numbers in step.before.items() if c in held}
        self.needed = sorted(needed)
        self._inputs = {ALWAYS, *inputs.values()}
        self.weight = sum(len(circuit.bodies.get(atom, ())) for atom in needed)
        self.is_heavy = self.weight > _HEAVY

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
