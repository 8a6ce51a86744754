"""In whose name a rule can speak, where it takes its clause from a table."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, product
from typing import TypeAlias

from validator.logic.syntax import Atom, Run, Signature, choices, split
from validator.rulebook.packs.survey import Rule
from validator.rulebook.rulebook import is_kernel
from validator.rulebook.vocabulary import SPEECH

Value: TypeAlias = str | None  # a constant as it is written, or anything
Binding: TypeAlias = dict[str, str]
_MOST_BINDINGS = 2000


class Speakers:
    """Follows constants through the rules' positive literals. All that depends on the position counts as possible."""

    def __init__(self, rules: Iterable[Rule], silent: Collection[str] = ()) -> None:
        self._silent = silent
        self._definers: dict[Signature, list[tuple[Rule, Atom]]] = {}
        self._rows: dict[Signature, set[tuple[Value, ...]]] = {}
        for rule in rules:
            for atom in () if is_kernel(rule.module) else rule.statement.defines:
                if atom.signature not in SPEECH:
                    self._definers.setdefault(atom.signature, []).append((rule, atom))

    def of(self, rule: Rule) -> set[tuple[str, Value]]:
        """The first argument of the rule's head, as written, with each value that it may have."""
        firsts = [each for atom in rule.statement.defines if atom.arguments for each in choices(atom.arguments[0])]
        bindings = self._bindings(rule) if any(each[0].kind == "variable" for each in firsts) else [{}]
        return {(first[0].text, _value(first, binding)) for first in firsts for binding in bindings}

    def _bindings(self, rule: Rule) -> list[Binding]:
        bindings: list[Binding] = [{}]
        atoms = [atom for atom in rule.statement.reads if not atom.negated and len(atom.node.rows) == 1]
        for atom in (atom for atom in atoms if atom.signature in self._definers):
            bindings = _joined(bindings, atom.arguments, self._rows_of(atom.signature))
        bound = {argument[0].text for atom in atoms for argument in atom.arguments}
        for sides in (split(literal, "=") for literal in rule.statement.literals):
            # Where an atom binds the variable, the equation only filters what others say.
            if len(sides) == 2 and len(sides[0]) == 1 and sides[0][0].text not in bound:
                left = sides[0][0].rows[0] if sides[0][0].kind == "tuple" else (sides[0],)
                terms = [each[0].rows[0] if len(left) > 1 else (each,) for each in choices(sides[1])]
                bindings = _joined(bindings, left, {row for each in terms for row in _rows(each, {})})
        return bindings

    def _rows_of(self, signature: Signature) -> set[tuple[Value, ...]]:
        if signature not in self._rows:
            self._rows[signature] = {(None,) * signature[1]}  # while it is being worked out
            rows = {
                row
                for rule, atom in self._definers[signature]
                for binding in (self._bindings(rule) if atom.arguments else [{}])
                for row in _rows(atom.arguments, binding)
            }
            self._rows[signature] = {row for row in rows if not row or row[0] not in self._silent}
        return self._rows[signature]


def _value(term: Run, binding: Binding) -> Value:
    if len(term) > 1 or term[0].rows != ((),) or term[0].kind == "number":
        return None
    return binding.get(term[0].text) if term[0].kind == "variable" else term[0].text


def _rows(arguments: Iterable[Run], binding: Binding) -> Iterator[tuple[Value, ...]]:
    return islice(product(*({_value(each, binding) for each in choices(term)} for term in arguments)), _MOST_BINDINGS)


def _joined(bindings: list[Binding], arguments: tuple[Run, ...], rows: Collection[tuple[Value, ...]]) -> list[Binding]:
    found: dict[frozenset[tuple[str, str]], Binding] = {}
    for binding, row in product(bindings, rows):
        new = dict(binding)
        for term, value in zip(arguments, row, strict=False):
            if value is not None and _value(term, new) not in (None, value):
                break
            if value is not None and len(term) == 1 and term[0].kind == "variable" and term[0].text != "_":
                new[term[0].text] = value
        else:
            found[frozenset(new.items())] = new
    return list(found.values()) if len(found) <= _MOST_BINDINGS else bindings
