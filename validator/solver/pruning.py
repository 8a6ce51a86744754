"""The rules that a question needs. clingo spends time on each rule, even on one that cannot fire."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from validator.rulebook.modules import Module
from validator.rulebook.statements import VERB, able_to_fire, bearing_on, words_in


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
    available = _needs(modules).intersection({*given, *(VERB + verb for verb in verbs)})
    return _live_rules(modules, available, frozenset(goals))


@lru_cache(maxsize=256)
def _needs(modules: tuple[Module, ...]) -> frozenset[str]:
    return frozenset(name for module in modules for statement in module.statements for name in statement.needs)


@lru_cache(maxsize=256)
def _live_rules(modules: tuple[Module, ...], available: frozenset[str], goals: frozenset[str]) -> Rules:
    live = able_to_fire([statement for module in modules for statement in module.statements], available)
    live = bearing_on(live, goals) if goals else live
    text = "\n".join(statement.text for statement in live)
    tested = words_in("\n".join(statement.text for statement in live if "reading" in statement.mentions))
    return Rules(text, frozenset(name for statement in live for name in statement.mentions), frozenset(tested))
