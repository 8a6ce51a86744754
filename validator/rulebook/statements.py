"""Rules as text, each with just enough read off it to tell when it cannot fire. An AST walk would cost far more."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')
_STATEMENT = re.compile(r'(?:"(?:[^"\\\n]|\\.)*"|[^."]++|\.\.)++\.(?:\s*\[[^\]]*\])?')
_WORD = re.compile(r"(?<![\w#'])_*[a-z][\w']*")
_OF_A_VERB = re.compile(r"\b(?:step|do|taken)\(\s*([a-z]\w*)\s*(?:\([^()]*\)\s*)?\)")
_INNERMOST = re.compile(r"\([^(){}]*\)|\{[^(){}]*\}")
_ATOM = re.compile(r"\s*([a-z][\w]*)@?\s*")
VERB = "the_verb_"  # in front of a verb, as a need


class Statement(NamedTuple):
    text: str
    gives: tuple[str, ...]  # every predicate that it may derive
    needs: tuple[str, ...]  # predicates, and verbs, without which it surely cannot fire
    mentions: tuple[str, ...]  # every predicate in it


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(_STRING.sub('""', text)))


def statements_of(program: str) -> tuple[Statement, ...]:
    """The statements of a program without comments."""
    texts = (found.strip() for found in _STATEMENT.findall(program))
    return tuple(_statement(text) for text in texts if not text.startswith("#defined"))


def _statement(text: str) -> Statement:
    flat = _STRING.sub('""', text)
    head, _, body = flat.partition(":-")
    gives = _WORD.findall(head if "{" in head else _without_brackets(head))
    body = _without_brackets(_OF_A_VERB.sub(rf"{VERB}\1", body.removesuffix(".")))
    # A literal before a colon is conditional, and commas after it join its conditions.
    literals = (each for part in body.split(";") for each in f"{part},".partition(":")[0].split(",")[:-1])
    names = (found[1] for found in map(_ATOM.fullmatch, literals) if found)
    mentions = _WORD.findall(_without_brackets(flat.replace("{", " ").replace("}", " ")))
    return Statement(text, tuple(set(gives)), tuple(set(names)), tuple(set(mentions)))


def _without_brackets(text: str) -> str:
    count = 1
    while count:
        text, count = _INNERMOST.subn("@", text)
    return text


def able_to_fire(statements: Sequence[Statement], available: Iterable[str]) -> list[Statement]:
    """Those whose needs can be met, from the available predicates and by one another."""
    lacking = [len(statement.needs) for statement in statements]
    waiting: dict[str, list[int]] = defaultdict(list)
    news = list(available)
    for at, statement in enumerate(statements):
        for name in statement.needs:
            waiting[name].append(at)
        if not statement.needs:
            news += statement.gives
    while news:
        for at in waiting.pop(news.pop(), ()):
            lacking[at] -= 1
            if not lacking[at]:
                news += statements[at].gives
    return [statement for statement, count in zip(statements, lacking, strict=True) if not count]


def bearing_on(statements: Sequence[Statement], goals: Iterable[str]) -> list[Statement]:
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
