"""Questions put to one grounded program: what is certain, what it hinges on, and what it presumes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from validator.core.errors import InputError, Problem, RuleError
from validator.logic.grounding import Grounding
from validator.logic.terms import Fn, Term, as_fn, as_int, as_str, asp, fn, is_stand_in
from validator.rulebook.declarations import Reading
from validator.solver.facts import Presumption
from validator.solver.program import Program
from validator.state.paths import inverse_path, path_of
from validator.state.wording import Reason, Wording

_DIAGNOSING = Fn("diagnosing")
_MANY_UNKNOWNS = 100
_MOST_CELLS_NAMED = 2  # beside the list that would settle them all


class ImpossiblePositionError(InputError):
    """No completion of the position satisfies the rules' invariants."""

    reasons: Sequence[tuple[str, Reason]]  # each with its clause
    cause: str

    @classmethod
    def of(cls, reasons: Sequence[tuple[str, Reason]], where: Problem) -> ImpossiblePositionError:
        cause = "; ".join(f"{why.text} ({clause})" for clause, why in reasons) or "its facts contradict each other"
        error = cls(replace(where, message=f"{where.message}: {cause}"))
        error.reasons, error.cause = reasons, cause
        return error


@dataclass(frozen=True, eq=False)
class Outlook:
    """The shown atoms that hold however the unknown facts turn out, and those that hold some way."""

    certain: frozenset[Fn]
    possible: frozenset[Fn]

    @cached_property
    def _by_name(self) -> dict[str, list[Fn]]:
        atoms = defaultdict(list)
        for atom in sorted(self.possible, key=asp):
            atoms[atom.name].append(atom)
        return atoms

    def maybe(self, name: str) -> list[Fn]:
        return self._by_name.get(name, [])

    def surely(self, name: str) -> list[Fn]:
        return [atom for atom in self.maybe(name) if atom in self.certain]


class Hinge(NamedTuple):
    """An unknown fact on which an answer turns."""

    path: str
    fact: Fn | None = None  # None if the path names a whole list, or a fact further back
    lasting: bool = True  # False: worth asking for now, but not the root of the doubt
    covers: frozenset[Term] = frozenset()  # the names whose own facts this list would make needless
    behind: str | None = None  # the fact that the rules read, if an earlier step left it in doubt for want of this


class Inquiry:
    def __init__(self, program: Program, shown: Sequence[str]) -> None:
        self.program = program
        self.grounding = Grounding(f"{program.text(shown)}\n#external {_DIAGNOSING.name}.")
        self._paths: dict[Fn, str] = {}
        self.literal = self.grounding.literal
        self.trusting = [-self.literal(Fn("doubting"))] if program.facts.doubts else []

    def outlook(self, *given: int) -> Outlook:
        with self.grounding.scattering() if len(self.program.facts.opened) > _MANY_UNKNOWNS else nullcontext():
            return self._outlook(given)

    def _outlook(self, given: Sequence[int]) -> Outlook:
        assumptions = [*self.trusting, *given]
        possible = self.grounding.consequences("brave", assumptions)
        if possible is None:
            wording = Wording(self.program.position)
            reasons = [(as_str(atom.args[0]), wording.reason(atom.args[1])) for atom in self._diagnose()]
            raise ImpossiblePositionError.of(reasons, Problem("impossible position"))
        certain = (
            self.grounding.consequences("cautious", assumptions) if self.program.facts.opened or given else possible
        )
        return Outlook(certain or frozenset(), possible)

    def example(self, given: Sequence[int], among: Iterable[int] = ()) -> set[int] | None:
        return self.grounding.example([*self.trusting, *given], among)

    def _diagnose(self) -> list[Fn]:
        lenient = Grounding(self.program.text(["impossible/2"]) + "\ndiagnosing.")
        trusting = [-lenient.literal(Fn("doubting"))]
        if lenient.example(trusting) is None:
            raise RuleError("the rules have no answer set here: some rule may depend on the negation of its own result")
        if certain := lenient.consequences("cautious", trusting):
            return sorted(certain, key=asp)
        # No one reason always holds: name a few of which one must.
        reasons = lenient.atoms("impossible", 2)
        core = lenient.core([*trusting, *(-literal for literal in reasons.values())]) or set()
        return [atom for atom, literal in reasons.items() if -literal in core]

    @cached_property
    def choices(self) -> dict[int, tuple[Fn, Term]]:
        """The literal of each value that an open fact may take."""
        opened = self.program.facts.opened
        atoms = self.grounding.atoms("value", 2).items()
        return {literal: (as_fn(a.args[0]), a.args[1]) for a, literal in atoms if a.args[0] in opened}

    def hinges(self, literal: int, given: Sequence[int] = ()) -> list[Hinge]:
        """Facts that are enough, in one completion where the literal holds, to make it hold."""
        return self.named(self.enough(literal, given), literal, given)

    def enough(self, literal: int, given: Sequence[int] = (), guesses: Iterable[list[int]] = ()) -> list[int]:
        """Choices that make the literal hold: the first of the `guesses` that does, or as few as will do."""
        contrary = [*self.trusting, *given, -literal]
        for guess in guesses:
            if self.grounding.example([*contrary, *guess]) is None:
                return guess
        completion = self.example([*given, literal], self.choices)
        if not completion:
            return []
        # With the invariants lifted, the core names what the rules read, and not what merely implies it.
        with self.grounding.switched_on(_DIAGNOSING):
            core = self.grounding.core([*contrary, *sorted(completion)])
            needed = self._shrunk(sorted((core or set()) & completion), contrary)
        return self._shrunk(needed, contrary)

    def named(self, needed: list[int], literal: int, given: Sequence[int]) -> list[Hinge]:
        """The facts behind the choices that make a literal hold."""
        lists = self._whole_lists(needed, [*self.trusting, *given, -literal])
        return list(dict.fromkeys([*lists, *(hinge for choice in needed for hinge in self._as_users_know(choice))]))

    def renamed(self, needed: Iterable[int], names: Mapping[Term, Term]) -> list[int] | None:
        """The same choices about other names; None if those are not open."""
        literals = []
        for term, value in (self.choices[each] for each in needed):
            key = tuple(names.get(part, part) for part in term.args)
            literals.append(self.literal(fn("value", Fn(term.name, key), names.get(value, value))))
        return literals if all(each in self.choices for each in literals) else None

    def _shrunk(self, core: list[int], contrary: list[int]) -> list[int]:
        """A raw core names far too much. Shrink it by whole facts, dropping the nameless ones first."""
        groups: dict[str, list[int]] = {}
        for choice in core:
            groups.setdefault(self._path(self.choices[choice][0]), []).append(choice)
        ordered = [groups[path] for path in sorted(groups, key=lambda path: ("*" not in path, path))]
        kept = self.grounding.needed(contrary, ordered)
        return [choice for choices in groups.values() if choices in kept for choice in choices]

    def either_way(self, literal: int, given: Sequence[int] = ()) -> list[Hinge]:
        """Facts that would settle whether the literal holds."""
        both = [*self.hinges(literal, given), *self.hinges(-literal, given)]
        return named_if_any(both)

    def _path(self, term: Fn) -> str:
        if term not in self._paths:
            self._paths[term] = path_of(self.program.facts.opened[term][0], term.args, self.program.position)
        return self._paths[term]

    def _as_users_know(self, choice: int) -> list[Hinge]:
        term = self.choices[choice][0]
        fact, cell = self.program.facts.opened[term]
        path = self._path(term)
        in_an_unlisted_row = fact.row and path == path_of(fact.row, term.args, self.program.position)
        single = fact.shape == "value" and not in_an_unlisted_row
        own = Hinge(path, term if single else None, lasting=not cell.hinges)
        past = not self.program.position.too_late.isdisjoint(cell.hinges)
        return [*(Hinge(each, behind=path) for each in cell.hinges), *([own] if past or not cell.hinges else [])]

    def _whole_lists(self, needed: list[int], contrary: list[int]) -> list[Hinge]:
        """Where an unlisted key matters, or many keys do, the fact to ask for is some name's whole list."""
        opened = self.program.facts.opened
        terms = {choice: self.choices[choice][0] for choice in needed}
        cells = [choice for choice, term in terms.items() if opened[term][0].inverse and not opened[term][1].hinges]
        nameless = [choice for choice in cells if is_stand_in(terms[choice].args[0])]
        many = len(cells) - len(nameless) > _MOST_CELLS_NAMED
        if not nameless and not many:
            return []
        probe = (nameless or cells)[0]
        term, value = self.choices[probe]
        rest = [*contrary, *(choice for choice in needed if choice != probe)]
        others = ((v, [*rest, choice]) for choice, (t, v) in self.choices.items() if t == term and v != value)
        flipping = [other for other, given in others if self.grounding.example(given) is not None]
        holders = [value] if any(map(is_stand_in, flipping)) else flipping
        keys = {t.args[0] for t in terms.values() if t.args and Fn(term.name, t.args[:1]) in opened}
        covers = frozenset(keys if many else ())
        return [Hinge(inverse_path(opened[term][0], name), covers=covers) for name in holders if isinstance(name, str)]

    def doubts(self, changes: Iterable[int], given: Sequence[int] = ()) -> list[Presumption | Reading]:
        """The presumptions and readings of which each, if it alone were otherwise, could bring a change."""
        if not self.program.facts.doubts or not (changes := list(changes)):
            return []
        found = self.grounding.possible([*given, self.grounding.any_of(changes)], self._doubted)
        return [self.program.facts.doubts[number] for number in sorted(self._doubted[each] for each in found)]

    @cached_property
    def _doubted(self) -> dict[int, int]:
        return {literal: as_int(atom.args[0]) for atom, literal in self.grounding.atoms("doubted", 1).items()}

    def departures(self, outlook: Outlook, signatures: Iterable[str]) -> list[int]:
        """Literals of which each contradicts the outlook on one of these predicates."""
        literals = []
        for signature in signatures if self.program.facts.doubts else ():
            name, _, arity = signature.partition("/")
            for atom, literal in self.grounding.atoms(name, int(arity)).items():
                if atom not in outlook.possible:
                    literals.append(literal)
                elif atom in outlook.certain:
                    literals.append(-literal)
        return literals

    def verdict(self, name: str) -> int:
        return self.literal(fn("verdict", Fn(name)))


def named_if_any(hinges: Iterable[Hinge]) -> list[Hinge]:
    """Leave out the facts of unnamed things, which nobody could supply, and those that a list covers."""
    hinges = list(hinges)
    covered = frozenset().union(*(hinge.covers for hinge in hinges))
    hinges = [hinge for hinge in hinges if not (hinge.fact and covered.intersection(hinge.fact.args[:1]))]
    hinges = list({hinge.path: hinge for hinge in hinges}.values())
    return [hinge for hinge in hinges if "*" not in hinge.path.split(".")] or hinges
