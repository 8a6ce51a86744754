"""Rules that may ground without end. The plain cases are refused; the others are named if time runs out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from validator.logic.syntax import RELATIONS, Signature, split, variables, walk
from validator.rulebook.packs.survey import Rule, Survey
from validator.rulebook.rulebook import is_kernel

WIDEST_INTERVAL = 10_000


def endless(rule: Rule, survey: Survey) -> str | None:
    """Why the rule cannot be grounded, if that is plain to see."""
    nodes = rule.statement.nodes
    for low, dots, high in zip(nodes, nodes[1:], nodes[2:], strict=False):
        is_interval = (low.kind, dots.text, high.kind) == ("number", "..", "number")
        if is_interval and int(high.text) - int(low.text) > WIDEST_INTERVAL:
            return f"an interval may span at most {WIDEST_INTERVAL} numbers"
    if growing := _growing(rule, survey):
        statement = rule.statement
        loop = _loop(rule, survey)
        bounded = {v for atom in statement.reads if atom.signature not in loop for v in variables([atom.node])}
        for literal in statement.literals:
            if any(node.text in RELATIONS - {"="} for node in literal) or literal[0].text == "not":
                bounded |= variables(literal)
        if not growing & bounded:
            return f"this rule feeds itself a new term for {min(growing)} without end: give it a bound"
    return None


def suspects(rules: Iterable[Rule], survey: Survey) -> Iterator[tuple[Rule, str]]:
    """The rules likeliest to run away, the worst first."""
    rules = list(rules)
    yield from ((rule, "feeds itself new terms") for rule in rules if _growing(rule, survey))
    yield from ((rule, "has an interval") for rule in rules if any(n.text == ".." for n in rule.statement.nodes))
    for rule in sorted(rules, key=lambda rule: -len(variables(rule.statement.body)))[:2]:
        if count := len(variables(rule.statement.body)):
            yield rule, f"ranges over {count} variable{'s' * (count > 1)}"


def _growing(rule: Rule, survey: Survey) -> set[str]:
    """The variables that come from the rule's own results, and go into its head inside a larger term."""
    statement = rule.statement
    arguments = [argument for atom in statement.defines for argument in atom.arguments]
    built = {name for each in arguments if len(walk(each)) > 1 for name in variables(each)}
    for sides in (split(literal, "=") for literal in statement.literals):
        if len(sides) == 2 and len(walk(sides[0] + sides[1])) > 2:
            short, long = sorted(sides, key=lambda side: len(walk(side)))
            if variables(short) & variables(statement.head):
                built |= variables(long) | variables(short)
    loop = _loop(rule, survey) if built else set()
    fed = [atom for atom in statement.reads if atom.signature in loop and not atom.negated]
    bare = {each[0].text for atom in fed for each in atom.arguments if len(each) == 1}
    return built if built & bare else set()


def _loop(rule: Rule, survey: Survey) -> set[Signature]:
    """The predicates that follow from the rule's head within its own module."""
    found = {atom.signature for atom in rule.statement.defines}
    waiting = list(found)
    while waiting:
        for reader in survey.readers.get(waiting.pop(), ()):
            if reader.module is rule.module and not is_kernel(reader.module):
                new = {atom.signature for atom in reader.statement.defines} - found
                found |= new
                waiting += new
    return found
