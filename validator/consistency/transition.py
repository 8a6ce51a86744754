"""A scene's step, grounded once. Copies of the ground rules make a run, so no counter can ground for ever."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import clingo

from validator.consistency.encoding import clock_cells, one_step_program
from validator.consistency.world import Cell, World
from validator.errors import RuleError
from validator.solver.grounding import to_term
from validator.terms import FALSE, TRUE, Fn, Term, as_fn, asp, fn

Rule = tuple[int, Sequence[int]]  # a head, which is 0 in a constraint, and a body
WeightRule = tuple[int, int, Sequence[tuple[int, int]]]
CHOICES = ("step", "given", "audit_drift")


class Functions:
    """The @-functions of step.lp."""

    @staticmethod
    @cache
    def name(term: clingo.Symbol) -> clingo.Symbol:
        return clingo.Function(term.name) if term.type == clingo.SymbolType.Function else term

    @staticmethod
    @cache
    def topic(reason: clingo.Symbol) -> clingo.Symbol:
        """What a reason is about, without its particulars: two flaws with the same topic are one."""
        term = to_term(reason)
        if isinstance(term, Fn) and term.name == "right_meets_ban":
            return clingo.String(term.name)
        while isinstance(term, Fn) and term.name in ("two_answers", "no_answer", "label") and term.args:
            term = term.args[0]
        return clingo.String(term.name if isinstance(term, Fn) else str(term))


def ground(control_options: Sequence[str], text: str, observer: clingo.Observer | None = None) -> clingo.Control:
    messages: list[str] = []
    options = ["--warn=no-atom-undefined", *control_options]
    control = clingo.Control(options, lambda _, message: messages.append(message), 1000)
    if observer:
        control.register_observer(observer, replace=True)
    try:
        control.add("base", [], text)
        control.ground([("base", [])], context=Functions())
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        place, _, rest = messages[0].partition(" ")
        number = place.split(":")[1] if place.startswith("<block>:") else ""
        if number.isdecimal():
            raise RuleError(f"{rest.strip()}\n  at: {text.splitlines()[int(number) - 1].strip()[:200]}")
        raise RuleError(messages[0].strip())
    return control


class _Recorder(clingo.Observer):
    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self.weight_rules: list[WeightRule] = []
        self.shown: list[tuple[clingo.Symbol, int]] = []
        self.guesses = False

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.guesses |= choice or len(head) > 1
        self.rules.append((head[0] if head else 0, body))

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.guesses |= choice or len(head) > 1
        self.weight_rules.append((head[0] if head else 0, lower_bound, body))

    def output_atom(self, symbol: clingo.Symbol, atom: int) -> None:
        self.shown.append((symbol, atom))


class Transition:
    """Ground rules over numbered atoms, and the atoms through which a position goes in and the next comes out."""

    def __init__(self, world: World, readings: Mapping[str, str], switchable: Iterable[str], extra: str = "") -> None:
        self.world = world
        recorder = _Recorder()
        ground((), one_step_program(world, readings, switchable, extra), recorder)
        if recorder.guesses:
            raise RuleError(f"the rules of {world.scene.title} guess or recurse through an aggregate: no audit of them")
        self.rules, self.weight_rules = recorder.rules, recorder.weight_rules
        bodies = (abs(literal) for head, body in self.rules for literal in (head, *body))
        weighed = (abs(x) for head, _, body in self.weight_rules for x in (head, *(literal for literal, _ in body)))
        self.size = max((*bodies, *weighed, *(atom for _, atom in recorder.shown)), default=0)
        true = self._new_atom([()])
        self.atoms: dict[str, dict[Fn, int]] = defaultdict(dict)
        for symbol, atom in recorder.shown:
            term = as_fn(to_term(symbol))
            self.atoms[term.name][term] = atom or true
        for name, atoms in self.atoms.items():
            self.atoms[name] = dict(sorted(atoms.items(), key=lambda item: asp(item[0])))
        promised = {atom.args for atom in self.atoms["audit_promise"]}
        self.atoms["audit_keeps"] = {a: n for a, n in self.atoms["audit_keeps"].items() if a.args in promised}
        self.choices = {atom: number for name in CHOICES for atom, number in self.atoms[name].items()}
        self.before: dict[Cell, dict[Term, int]] = {}
        self.after: dict[int, int] = {}  # for each atom of the position that can change, its successor
        self._link_cells()
        self._simplify()

    def _new_atom(self, bodies: Iterable[Sequence[int]]) -> int:
        self.size += 1
        self.rules += [(self.size, body) for body in bodies]
        return self.size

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
                moves = self._new_atom([number] for number in lands.values())
                for value, old in self.before[cell].items():
                    self.after[old] = self._new_atom([[old, -moves], *([[lands[value]]] if value in lands else [])])
        for atom, number in self.atoms["audit_queued"].items():
            self.before[Cell(atom, (FALSE, TRUE), start=FALSE)] = {TRUE: number}
            requeued = self.atoms["audit_requeued"].get(Fn("audit_requeued", atom.args))
            self.after[number] = requeued or self._new_atom([])

    def _simplify(self) -> None:
        """Merge atoms that only rename another, and drop all that no goal and no verdict depends on."""
        bodies: dict[int, list[Sequence[int]]] = defaultdict(list)
        for head, body in self.rules:
            bodies[head].append(body)
        sums: dict[int, list[WeightRule]] = defaultdict(list)
        for rule in self.weight_rules:
            sums[rule[0]].append(rule)
        alias = list(range(self.size + 1))
        for head, own in bodies.items():
            if head and len(own) == 1 and len(own[0]) == 1 and own[0][0] > 0 and head not in sums:
                target = own[0][0]
                while alias[target] != target:
                    target = alias[target]
                alias[head] = target
        for atom in range(len(alias)):
            while alias[alias[atom]] != alias[atom]:
                alias[atom] = alias[alias[atom]]
        alias += [-atom for atom in reversed(alias[1:])]  # so that a negative literal indexes from the end
        for atoms in self.atoms.values():
            atoms.update({atom: alias[number] for atom, number in atoms.items()})
        self.after = {old: alias[new] for old, new in self.after.items()}

        cells = {number: cell for cell, numbers in self.before.items() for number in numbers.values()}
        outputs = ("audit_goal", "audit_promise", "audit_keeps", "audit_legal", "audit_absurd", "automatic")
        waiting = [0, *self.choices.values(), *(number for name in outputs for number in self.atoms[name].values())]
        needed: set[int] = set()
        self.rules, self.weight_rules = [], []
        while waiting:
            if (atom := abs(waiting.pop())) in needed:
                continue
            needed.add(atom)
            for body in bodies.get(atom, ()):
                self.rules.append((atom, literals := [alias[literal] for literal in body]))
                waiting += literals
            for _, bound, weighed in sums.get(atom, ()):
                self.weight_rules.append((atom, bound, pairs := [(alias[literal], w) for literal, w in weighed]))
                waiting += [literal for literal, _ in pairs]
            if atom in cells:
                waiting += [*self.before[cells[atom]].values(), self.after.get(atom, 0)]
        self.before = {cell: numbers for cell, numbers in self.before.items() if needed.issuperset(numbers.values())}
        self.after = {old: new for old, new in self.after.items() if old in needed}
        self.needed = sorted(needed.union(self.atoms["audit_off"].values()) - {0})

    def varying(self) -> set[int]:
        """The atoms that can differ from step to step. One copy of the others serves a whole run."""
        heads: dict[int, list[int]] = defaultdict(list)
        for head, body in self.rules:
            for literal in body:
                heads[abs(literal)].append(head)
        for head, _, weighed in self.weight_rules:
            for literal, _ in weighed:
                heads[abs(literal)].append(head)
        found: set[int] = set()
        waiting = [0, *self.choices.values(), *self.after]
        while waiting:
            if (atom := waiting.pop()) not in found:
                found.add(atom)
                waiting += heads.get(atom, ())
        return found
