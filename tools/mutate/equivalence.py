"""Mutants that provably change nothing: the dropped literal follows from another literal of the same body.

An atom is in an answer set only if the body of one of its rules holds. So if every rule for `p(X)` has `q(X)` in
its body, itself or further down, then `p(X), q(X)` says no more than `p(X)`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from tools.mutate.mutants import Mutant
from validator.logic.syntax import Node, Run, Signature, walk
from validator.rulebook.packs.checks import signature_of
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import Rulebook, is_kernel

Words: TypeAlias = tuple[object, ...]
_DEEPEST = 6


class Prover:
    def __init__(self, rulebook: Rulebook) -> None:
        self._survey = Survey(rulebook.modules.values())
        # Python states atoms of these too, so their rules are not all there is.
        self._open = {*map(signature_of, rulebook.facts.values()), *((name, 1) for name in rulebook.vocabularies)}
        self._open |= {("reading", 2), ("value", 2), ("possible", 2), ("do", 1), ("mentions", 1), ("step", 1)}
        self._open |= {("given", 2), ("given", 3)}
        self._open |= {
            r.statement.announces for r in self._survey.rules if is_kernel(r.module) and r.statement.announces
        }

    def is_equivalent(self, mutant: Mutant) -> bool:
        dropped = mutant.dropped
        if not dropped or not _is_simple(dropped):
            return False
        names = {node.text: (node.text,) for node in mutant.rule.statement.nodes if node.kind == "variable"}
        rest = [each for each in mutant.rule.statement.literals if each != dropped]
        return self._follows(_words(dropped, names), rest, names, mutant.rule, _DEEPEST)

    def _follows(self, goal: Words, body: list[Run], names: Mapping[str, Words], mutated: Rule, depth: int) -> bool:
        for literal in filter(_is_simple, body):
            if _words(literal, names) == goal:
                return True
            if depth and len(literal) == 1 and self._implies(literal[0], goal, names, mutated, depth - 1):
                return True
        return False

    def _implies(self, atom: Node, goal: Words, names: Mapping[str, Words], mutated: Rule, depth: int) -> bool:
        signature: Signature = atom.text, len(atom.rows[0])
        rules = self._survey.definers.get(signature, [])
        if not rules or signature in self._open:
            return False
        for rule in rules:
            head = rule.statement.head
            if rule.statement is mutated.statement or len(head) > 1 or head[0].kind != "word" or len(head[0].rows) > 1:
                return False
            pairs = zip(head[0].rows[0], atom.rows[0], strict=True)
            bound = {p[0].text: _words(a, names) for p, a in pairs if len(p) == 1 and p[0].kind == "variable"}
            if not self._follows(goal, rule.statement.literals, bound, mutated, depth):
                return False
        return True


def _is_simple(literal: Run) -> bool:
    """An atom or its negation, without pools or arithmetic."""
    nodes = walk(literal)
    is_atom = [node.text == "not" for node in literal] in ([False], [True, False]) and literal[-1].kind == "word"
    return is_atom and all(node.kind not in ("sign", "braces") and len(node.rows) == 1 for node in nodes)


def _words(run: Run, names: Mapping[str, Words]) -> Words:
    """The run with its variables filled in. One that has no value, like `_`, equals nothing else."""
    words: list[object] = []
    for node in run:
        if node.kind == "variable":
            words += names[node.text] if node.text in names and node.text != "_" else [object()]
        else:
            words.append((node.text, tuple(_words(argument, names) for argument in node.rows[0])))
    return tuple(words)
