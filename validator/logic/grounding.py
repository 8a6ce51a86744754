"""clingo, behind plain Python terms."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from typing import Any, Literal

import clingo

from validator.core.errors import RuleError
from validator.logic.terms import Fn, Term, as_fn

# A module may mention what another defines and is not loaded, so that warning is off. Every other message is
# fatal: undefined arithmetic, for one, would drop a rule with only a notice.
_OPTIONS = ["--warn=no-atom-undefined"]
_MESSAGE_LIMIT = 1_000_000
_SHORT = 4
_SCATTERED = {"sign_def": "rnd", "save_progress": "0", "restart_on_model": "1"}  # the seed is fixed


@lru_cache(maxsize=20_000)
def to_term(symbol: clingo.Symbol) -> Term:
    match symbol.type:
        case clingo.SymbolType.Number:
            return symbol.number
        case clingo.SymbolType.String:
            return symbol.string
        case clingo.SymbolType.Function:
            return Fn(symbol.name, tuple(map(to_term, symbol.arguments)))
    return Fn(str(symbol))


@lru_cache(maxsize=20_000)
def to_symbol(term: Term) -> clingo.Symbol:
    if isinstance(term, int):
        return clingo.Number(term)
    if isinstance(term, str):
        return clingo.String(term)
    return clingo.Function(term.name, [to_symbol(each) for each in term.args])


def evaluated(arithmetic: str) -> Term | None:
    """None if it has no value."""
    try:
        return to_term(clingo.parse_term(arithmetic, lambda *_: None))
    except RuntimeError:
        return None


def ground(text: str, observer: clingo.Observer | None = None, functions: object = None) -> clingo.Control:
    """An observer gets the ground rules in the solver's place."""
    messages: list[str] = []
    control = clingo.Control(_OPTIONS, lambda _, message: messages.append(message), _MESSAGE_LIMIT)
    control.enable_cleanup = False
    if observer:
        control.register_observer(observer, replace=True)
    try:
        control.add("base", [], text)
        control.ground([("base", [])], context=functions)
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise RuleError(_with_source_line(messages[0], text))
    for atom in control.symbolic_atoms.by_signature("overflows", 1) if "operands(" in text else ():
        mend = "divide before you multiply, or give the types a smaller `max`"
        raise RuleError(f"{atom.symbol.arguments[0].string}: a number here can overflow, at 2,147,483,647: {mend}")
    return control


class Grounding:
    """A program that is grounded once and then solved many times, under assumptions."""

    def __init__(self, text: str) -> None:
        self._control = ground(text)
        self._settings: Any = self._control.configuration.solve
        self._mode = ("", 0)
        self._false = 0

    def literal(self, atom: Fn) -> int:
        """The atom's literal. An atom that no rule can derive gets one that is always false."""
        found = self._control.symbolic_atoms[to_symbol(atom)]
        if found is not None and found.literal:
            return int(found.literal)
        self._false = self._false or self.any_of(())
        return self._false

    def atoms(self, name: str, arity: int) -> dict[Fn, int]:
        """The atoms of one predicate that some answer set might hold, with their literals."""
        found = self._control.symbolic_atoms.by_signature(name, arity)
        return {as_fn(to_term(atom.symbol)): literal for atom in found if (literal := atom.literal)}

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that is true when one of these is."""
        bodies = [[literal] for literal in literals]
        return bodies[0][0] if len(bodies) == 1 else self.defined([bodies])[0]

    def defined(self, definitions: Iterable[Iterable[Sequence[int]]]) -> list[int]:
        """For each definition a new literal, which is true when all of one of its bodies are."""
        atoms = []
        with self._control.backend() as backend:
            for bodies in definitions:
                atoms.append(backend.add_atom())
                for body in bodies:
                    backend.add_rule(atoms[-1:], body)
        return atoms

    def more_than(self, count: int, literals: Iterable[int]) -> int:
        with self._control.backend() as backend:
            atom = backend.add_atom()
            backend.add_weight_rule([atom], count + 1, [(literal, 1) for literal in literals])
        return int(atom)

    @contextmanager
    def switched_on(self, external: Fn) -> Iterator[None]:
        self._control.assign_external(to_symbol(external), True)
        try:
            yield
        finally:
            self._control.assign_external(to_symbol(external), False)

    @contextmanager
    def scattering(self) -> Iterator[None]:
        """Make each answer set unlike the last, so that a few of them show the consequences of many free choices."""
        solver: Any = self._control.configuration.solver
        usual = {name: getattr(solver, name) for name in _SCATTERED}
        try:
            for name, value in _SCATTERED.items():
                setattr(solver, name, value)
            yield
        finally:
            for name, value in usual.items():
                setattr(solver, name, value)

    def consequences(self, mode: Literal["brave", "cautious"], given: Sequence[int]) -> frozenset[Fn] | None:
        """The shown atoms of some answer set (brave) or of all (cautious); None if there is no answer set."""
        self._use(mode, models=0)
        with self._control.solve(given, yield_=True) as handle:
            for _ in handle:
                pass
            last = handle.last()
            return None if last is None else frozenset(as_fn(to_term(s)) for s in last.symbols(shown=True))

    def example(self, given: Sequence[int], among: Iterable[int] = ()) -> set[int] | None:
        """Those of `among` that are true in one answer set; None if there is no answer set."""
        self._use("auto", models=1)
        with self._control.solve(given, yield_=True) as handle:
            model = handle.model()
            return None if model is None else {literal for literal in among if model.is_true(literal)}

    def examples(self, given: Sequence[int], among: Collection[int], most: int) -> list[set[int]]:
        """The different sets of `among` that are true in an answer set."""
        self._use("record", models=most)
        found = []
        with self._control.solve(given, yield_=True) as handle:
            for model in handle:
                found.append(set(filter(model.is_true, among)))
                model.context.add_clause([-each if each in found[-1] else each for each in among])
        return found

    def possible(self, given: Sequence[int], among: Iterable[int]) -> set[int]:
        """Those of `among` that are true in some answer set, of which each must hold one."""
        self._use("record", models=0)
        left, found = set(among), set[int]()
        with self._control.solve(given, yield_=True) as handle:
            for model in handle:
                if not (true := set(filter(model.is_true, left))):
                    break
                left, found = left - true, found | true
                model.context.add_clause(sorted(left))
        return found

    def core(self, given: Sequence[int]) -> set[int] | None:
        """Assumptions that are enough to leave no answer set; None if there is one."""
        self._use("auto", models=1)
        with self._control.solve(given, yield_=True) as handle:
            return set(handle.core()) if handle.model() is None else None

    def needed(self, given: Sequence[int], groups: Sequence[Sequence[int]]) -> list[Sequence[int]]:
        """Of groups of assumptions that together leave no answer set, some of which none can be spared.

        The first are dropped first. clingo's core is often all that it assumed before it failed, so they go in last.
        """
        kept: list[Sequence[int]] = []
        left = list(reversed(groups))
        spare = [left.pop()] if 0 < len(left) <= _SHORT else []
        while left or spare:
            core = self.core([*given, *chain(*kept, *left)])
            if core is None:
                kept += spare
            else:
                left = [group for group in left if not core.isdisjoint(group)]
            # With one more kept, the core of a long rest may be shorter.
            again = core is None and spare and len(left) > _SHORT
            spare = [left.pop()] if left and not again else []
        return kept

    def _use(self, mode: str, models: int) -> None:
        if (mode, models) != self._mode:
            self._settings.enum_mode, self._settings.models = self._mode = mode, models


def _with_source_line(message: str, text: str) -> str:
    place, _, rest = message.partition(" ")
    number = place.split(":")[1] if place.startswith("<block>:") else ""
    if not number.isdecimal():
        return message.strip()
    lines = text.split("\n")
    return f"{rest.strip()}\n  at: {lines[min(int(number), len(lines)) - 1].strip()[:200]}"
