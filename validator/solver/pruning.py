"""The rules that a question needs. clingo spends time on each rule, even on one that cannot fire."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from validator.logic.syntax import Statement
from validator.rulebook.modules import Module

_OF_A_VERB = ("step", "do", "taken")
_VERB = "the verb "  # in front of a verb, as a need


class Rules(NamedTuple):
    text: str
    predicates: frozenset[str]
    words: frozenset[str]


def all_rules(modules: tuple[Module, ...]) -> Rules:
    return Rules(
        "\n".join(module.program for module in modules),
        frozenset().union(*(module.predicates for module in modules)),
        frozenset().union(*(module.words for module in modules)),
    )


def live_rules(modules: tuple[Module, ...], given: set[str], verbs: Iterable[str], goals: Iterable[str]) -> Rules:
    available = _all_needs(modules).intersection({*given, *(_VERB + verb for verb in verbs)})
    return _live_rules(modules, available, frozenset(goals))


@lru_cache(maxsize=1024)
def _rules(module: Module) -> list[tuple[Statement, set[str]]]:
    """Each with the predicates and verbs without which it cannot fire."""
    return [
        (each, {_VERB + verb if verb and name in _OF_A_VERB else name for name, verb in each.needs})
        for each in module.statements
        if not each.text.startswith("#defined")
    ]


@lru_cache(maxsize=256)
def _all_needs(modules: tuple[Module, ...]) -> frozenset[str]:
    return frozenset().union(*(needs for module in modules for _, needs in _rules(module)))


@lru_cache(maxsize=256)
def _live_rules(modules: tuple[Module, ...], available: frozenset[str], goals: frozenset[str]) -> Rules:
    live = _able_to_fire([rule for module in modules for rule in _rules(module)], available)
    live = _bearing_on(live, goals) if goals else live
    return Rules(
        "\n".join(statement.text for statement in live),
        frozenset(name for statement in live for name in statement.mentions),
        frozenset(word for statement in live if "reading" in statement.mentions for word in statement.words),
    )


def _able_to_fire(rules: Sequence[tuple[Statement, set[str]]], available: Iterable[str]) -> list[Statement]:
    """Those whose needs can be met, from the available predicates and by one another."""
    lacking = {statement: len(needs) for statement, needs in rules}
    waiting: dict[str, set[Statement]] = defaultdict(set)
    news = list(available)
    for statement, needs in rules:
        for name in needs:
            waiting[name].add(statement)
        if not needs:
            news += statement.gives
    while news:
        for statement in waiting.pop(news.pop(), ()):
            lacking[statement] -= 1
            if not lacking[statement]:
                news += statement.gives
    return [statement for statement, count in lacking.items() if not count]


def _bearing_on(statements: Sequence[Statement], goals: Iterable[str]) -> list[Statement]:
    """The constraints, and the rules on which they or the goals depend."""
    givers: dict[str, list[Statement]] = defaultdict(list)
    for statement in statements:
        for name in statement.gives or ("",):
            givers[name].append(statement)
    kept: set[Statement] = set()
    wanted = ["", *goals]
    while wanted:
        for statement in givers.pop(wanted.pop(), ()):
            kept.add(statement)
            wanted += statement.mentions
    return [statement for statement in statements if statement in kept]
