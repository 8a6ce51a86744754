"""What a rule file defines and changes, read off its text. It only decides what is searched together."""

from __future__ import annotations

from functools import lru_cache

from validator.logic.syntax import Statement, words
from validator.rulebook.modules import Module


def written(module: Module) -> list[Statement]:
    """Without the rules that are added to watch its arithmetic."""
    return [each for each in module.statements if {"operands", "overflows"}.isdisjoint(each.gives)]


def deriving(module: Module, *heads: str) -> list[Statement]:
    return [each for each in module.statements if not set(heads).isdisjoint(each.gives) and not each.directive]


@lru_cache(maxsize=1024)
def body_predicates(module: Module) -> frozenset[str]:
    """Also those that a body names as terms."""
    return module.predicates & words(node for each in module.statements if each.gives for node in each.body)


@lru_cache(maxsize=1024)
def heads(module: Module) -> frozenset[str]:
    return frozenset(name for each in module.statements if not each.directive for name in each.gives)


@lru_cache(maxsize=1024)
def changed_words(module: Module) -> frozenset[str]:
    """The words in the heads of the rules that change a fact. The facts' names are among them."""
    return words(node for each in deriving(module, "sets", "adds", "presets") for node in each.head)


def open_verbs(module: Module, verbs: frozenset[str]) -> frozenset[str]:
    """The verbs that the module may let anyone use, without a right."""
    named = [verbs.intersection(each.words) or module.words & verbs for each in deriving(module, "permits")]
    return frozenset().union(*named)
