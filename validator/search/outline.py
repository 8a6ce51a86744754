"""What a rule file defines and changes, read off its text. It only decides what is searched together."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from validator.rulebook.modules import Module

_STATEMENT = re.compile(r'(?:"(?:[^"\\\n]|\\.)*"|\.\.|[^."])+')
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
_WORD = re.compile(r"(?<![\w#])[a-z]\w*")


@dataclass(frozen=True)
class Statement:
    head: str  # the predicate that it derives
    head_words: frozenset[str]
    words: frozenset[str]
    body_words: frozenset[str]
    strings: frozenset[str]


@lru_cache(maxsize=1024)
def statements(module: Module) -> tuple[Statement, ...]:
    found = []
    for text in _STATEMENT.findall(module.program):
        bare = _STRING.sub("", text).strip()
        head = _WORD.findall(bare.partition(":-")[0])
        if head and not bare.startswith("#"):
            words, quoted = frozenset(_WORD.findall(bare)), frozenset(_STRING.findall(text))
            body = frozenset(_WORD.findall(bare.partition(":-")[2]))
            found.append(Statement(head[0], frozenset(head), words, body, quoted))
    return tuple(found)


def deriving(module: Module, *heads: str) -> list[Statement]:
    return [each for each in statements(module) if each.head in heads]


@lru_cache(maxsize=1024)
def body_predicates(module: Module) -> frozenset[str]:
    return module.predicates & frozenset().union(*(each.body_words for each in statements(module)))


@lru_cache(maxsize=1024)
def heads(module: Module) -> frozenset[str]:
    return frozenset(each.head for each in statements(module))


@lru_cache(maxsize=1024)
def changed_words(module: Module) -> frozenset[str]:
    """The words in the heads of the rules that change a fact. The facts' names are among them."""
    return frozenset().union(*(each.head_words for each in deriving(module, "sets", "adds", "presets")))


def open_verbs(module: Module, verbs: frozenset[str]) -> frozenset[str]:
    """The verbs that the module may let anyone use, without a right."""
    named = [each.words & verbs or module.words & verbs for each in deriving(module, "permits")]
    return frozenset().union(*named)
