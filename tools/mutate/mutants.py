"""The small changes that are made to a rule."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from validator.logic.syntax import Run
from validator.rulebook.modules import Module
from validator.rulebook.packs.editing import Edits
from validator.rulebook.packs.folder import clingo_complaint
from validator.rulebook.packs.survey import Rule, rules_of
from validator.rulebook.rulebook import Rulebook, load_rulebook


@dataclass(frozen=True, eq=False)
class Mutant:
    file: str
    rule: Rule
    line: int
    kind: str
    change: str
    head: str
    body: tuple[str, ...]
    reached_if: tuple[tuple[str, ...], ...]
    """Unless one of these bodies holds, the mutant derives just what the rule does."""
    dropped: Run = ()

    @property
    def text(self) -> str:
        return rule_text(self.head, self.body)

    @cached_property
    def is_safe(self) -> bool:
        return clingo_complaint(self.text) is None

    @property
    def id(self) -> str:
        return self.rank(0).hex()[:16]

    def rank(self, seed: int) -> bytes:
        """Its place in a sample. An edit elsewhere does not move it."""
        return hashlib.sha256(f"{seed} {self.file} {self.rule.text} {self.text}".encode()).digest()

    def rulebook(self, game: str) -> Rulebook:
        edits = Edits()
        edits.rewrite(self.rule, self.text)
        original = self.rule.module
        modules = load_rulebook(game).modules.values()
        return Rulebook(game, [edits.applied(original) if each.name == original.name else each for each in modules])


def rule_text(head: str, body: Iterable[str]) -> str:
    # After a `;` a literal cannot be taken for part of the condition before it.
    conditions = "; ".join(body)
    return f"{head} :- {conditions}." if conditions or not head else f"{head}."


def mutants_of(module: Module, file: str) -> Iterator[Mutant]:
    for rule in rules_of(module):
        if not rule.statement.directive:
            yield from _mutants(rule, file)


def _mutants(rule: Rule, file: str) -> Iterator[Mutant]:
    statement = rule.statement

    def source(run: Run, start: int = 0, end: int = 0, new: str = "") -> str:
        text = rule.block.text
        if run and run[0].start <= start < end <= run[-1].end:
            return text[run[0].start : start] + new + text[end : run[-1].end]
        return text[run[0].start : run[-1].end] if run else ""

    head, body = source(statement.head), tuple(map(source, statement.literals))
    not_yet_derived = [f"not {head}"] if [node.kind for node in statement.head] == ["word"] else []
    for at, literal in enumerate(statement.literals):
        line, shown = rule.line(literal[0]), " ".join(body[at].split())
        rest = body[:at] + body[at + 1 :]
        opposite = source(literal[1:]) if literal[0].text == "not" else f"not {body[at]}"
        flipped = (*body[:at], opposite, *body[at + 1 :])
        is_plain = not any(node.text == ":" for node in literal) and not any(s in body[at] for s in (";", ".."))
        derives_more = (*(flipped if is_plain else rest), *not_yet_derived)
        yield Mutant(file, rule, line, "drop", f"drop `{shown}`", head, rest, (derives_more,), literal)
        yield Mutant(file, rule, line, "flip", f"negate `{shown}`", head, flipped, (body, flipped))
    for node in statement.nodes:
        for number in (int(node.text) - 1, int(node.text) + 1) if node.kind == "number" else ():
            place = node.start, node.end, str(number) if number >= 0 else f"({number})"
            shifted = tuple(source(literal, *place) for literal in statement.literals)
            before = " ".join(rule.block.text[max(statement.start, node.start - 30) : node.start].split())
            change = f"shift {node.text} to {number} after `{before}`"
            new_head = source(statement.head, *place)
            yield Mutant(file, rule, rule.line(node), "shift", change, new_head, shifted, (body, shifted))
