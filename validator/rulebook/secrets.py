"""Which wordings and verbs can give a secret fact away. It is read off the rules, so no author has to list them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from validator.logic.syntax import Atom, Row, Run, Signature, Statement, variables, walk
from validator.rulebook.rulebook import Rulebook
from validator.rulebook.vocabulary import SPEECH

Owner: TypeAlias = int | str | None
"""Whose secret a term tells: the place of that argument, a player's name, `ACTING`, or None if that is not plain."""
ACTING = "by"
_OFFERS = ("range", "picks", "pool")


class Telltales(NamedTuple):
    phrases: dict[Signature, set[Owner]]
    verbs: frozenset[str]
    """Those whose bounds follow from a secret, so that any fault of such a step may tell it."""


@lru_cache(maxsize=8)
def telltales(rulebook: Rulebook) -> Telltales:
    secrets = (fact for fact in rulebook.facts.values() if fact.secret)
    known: dict[Signature, set[Owner]] = {(f.name, len(f.keys) + (not f.yes_or_no)): {f.keeper} for f in secrets}
    while (wider := _spread(rulebook, known)) != known:
        known = wider
    phrases: dict[Signature, set[Owner]] = defaultdict(set)
    verbs: set[str] = set()
    for rule in _mentioning(rulebook, known):
        read = [atom for atom in rule.reads if atom.signature in known]
        for node in walk(rule.head) if read else ():
            for row in node.rows:
                if (node.text, len(row)) in rulebook.phrases:
                    phrases[node.text, len(row)] |= _owners(rule, read, known, row)
            if node.text in rulebook.actions and not set(rule.gives).isdisjoint(_OFFERS):
                verbs.add(node.text)
    return Telltales(dict(phrases), frozenset(verbs))


def _mentioning(rulebook: Rulebook, signatures: Iterable[Signature]) -> list[Statement]:
    names = {name for name, _ in signatures}
    modules = (each for each in rulebook.modules.values() if names & each.predicates)
    return [rule for module in modules for rule in module.statements if names.intersection(rule.mentions)]


def _spread(rulebook: Rulebook, known: dict[Signature, set[Owner]]) -> dict[Signature, set[Owner]]:
    """A helper is secret too if it carries a secret value, or if it holds only by way of a secret."""
    wider = {signature: set(owners) for signature, owners in known.items()}

    def reads(rule: Statement) -> list[Atom]:
        return [atom for atom in rule.reads if atom.signature in known]

    for rule in _mentioning(rulebook, known):
        read = reads(rule)
        for head in (each for each in rule.defines if read and each.signature not in SPEECH):
            ways = (each for each in _mentioning(rulebook, [head.signature]) if head.node.text in each.gives)
            if variables([head.node]) & _values(rule, read, known) or all(map(reads, ways)):
                wider.setdefault(head.signature, set()).update(_owners(rule, read, known, head.arguments))
    return wider


def _values(rule: Statement, read: list[Atom], known: dict[Signature, set[Owner]]) -> set[str]:
    """The variables that hold a secret value, or one that is worked out from it."""
    runs = (run for atom in read for at, run in enumerate(atom.arguments) if at not in known[atom.signature])
    found = {name for run in runs for name in variables(run)}
    equations = [variables(literal) for literal in rule.literals if any(node.text == "=" for node in literal)]
    for _ in equations:
        found = found.union(*(each for each in equations if each & found))
    return found


def _owners(rule: Statement, read: list[Atom], known: dict[Signature, set[Owner]], arguments: Row) -> set[Owner]:
    """The owners of what the rule reads, in the terms of these arguments of its head."""
    places = {_spelt(run): at for at, run in enumerate(arguments)}
    steps = (atom.arguments[0][0] for atom in rule.reads if atom.signature in (("step", 1), ("taken", 1)))
    acting = {_spelt(step.rows[0][0]) for step in steps if step.rows[0]}

    def carried(atom: Atom, owner: Owner) -> Owner:
        if not isinstance(owner, int):
            return owner
        term = _spelt(atom.arguments[owner])
        if term.startswith('"'):
            return term.strip('"')
        return places.get(term, ACTING if term in acting else None)

    return {carried(atom, owner) for atom in read for owner in known[atom.signature]}


def _spelt(run: Run) -> str:
    return "".join(node.text for node in walk(run))
