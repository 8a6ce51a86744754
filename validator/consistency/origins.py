"""Whether general checks found a flaw, or a rule states it."""

from __future__ import annotations

from collections.abc import Iterator

from validator.consistency.results import Origin
from validator.logic.syntax import Atom, Statement, choices
from validator.rulebook.packs.survey import Rule, rules_of
from validator.rulebook.rulebook import Rulebook, is_kernel


def origin_of(rulebook: Rulebook, topic: str, reading: str | None) -> Origin:
    """`topic` is the name of the finding's reason or question, and `reading` the one that was turned off.

    A rule states the flaw if it waits for that reading to be `literal`, if it `breaks` the step under a clause of the
    text or for want of a reading, or if it `asks` a question to which only a reading has any answer.
    """
    modules = (each for each in rulebook.modules.values() if each.words & {topic, reading} and not is_kernel(each))
    rules = [rule for module in modules for rule in rules_of(module)]
    of_the_text = [rule.statement for rule in rules if _is_of_the_text(rule, rulebook)]
    answering = [rule.statement for rule in rules if _says(rule.statement, "answers", topic)]
    stated = (
        any((reading, "literal") in _settings(rule.statement) for rule in rules),
        any(_says(each, "breaks", topic) for each in of_the_text),
        any(_says(rule.statement, "breaks", topic) and "reading" in rule.statement.mentions for rule in rules),
        any(_says(each, "asks", topic) for each in of_the_text) and all(any(_settings(each)) for each in answering),
    )
    return "declared" if any(stated) else "derived"


def _is_of_the_text(rule: Rule, rulebook: Rulebook) -> bool:
    clauses = rule.block.clauses
    return not all(map(rulebook.is_general, clauses)) if clauses else rule.block.line > 0  # in a pack's file


def _names(atom: Atom, at: int) -> list[str]:
    return [each[0].text for each in choices(atom.arguments[at])]


def _says(rule: Statement, predicate: str, topic: str) -> bool:
    return any(each.node.text == predicate and each.arguments[1:] and topic in _names(each, 1) for each in rule.defines)


def _settings(rule: Statement) -> Iterator[tuple[str | None, str]]:
    """The readings that the rule waits for, each with its choice."""
    for atom in rule.reads:
        if atom.signature == ("reading", 2) and not atom.negated:
            yield from ((name, choice) for name in _names(atom, 0) for choice in _names(atom, 1))
