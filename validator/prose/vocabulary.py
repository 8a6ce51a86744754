"""What lint knows before it opens a text: the games' names, and the words and habits of such rules."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from validator.core.resources import FACTS
from validator.core.spelling import fold

_LINT = FACTS / "lint"
_DERIVED = re.compile(r"(.{3,}?)(?:i?ers?|i?est|(?<=[st])ors?|ings|ingly|edly|able|ments?|ness)")
_PREFIXES = ("un", "re", "non", "pre", "dis", "counter", "over", "under")


@dataclass(frozen=True)
class Name:
    kind: str
    name: str
    spelling: str


@dataclass(frozen=True)
class Sheet:
    """A sheet of charts that is encoded, and the short names of its tables in clause ids."""

    prefix: str
    title: str
    tables: dict[str, str]


@dataclass(frozen=True)
class Game:
    """facts/lint/eu.yaml, which explains each field."""

    phases: dict[str, list[str]]
    periods: dict[str, list[int]]
    codes: list[str]
    abbreviations: list[str]


@dataclass(frozen=True)
class Style:
    """facts/lint/style.yaml, which explains each field."""

    kinds: dict[str, list[str]]
    currencies: dict[str, list[str]]
    terms: dict[str, str]
    irregular: dict[str, str]
    mistaken: list[str]


def _load(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _listed(path: Path) -> list[str]:
    return re.sub(r"#.*", "", path.read_text(encoding="utf-8")).split()


@cache
def style() -> Style:
    return Style(**_load(_LINT / "style.yaml"))


@cache
def game() -> Game:
    data = _load(_LINT / "eu.yaml")
    data["periods"] = {period: list(map(int, years)) for period, years in data["periods"].items()}
    return Game(**data)


@cache
def sheets() -> list[Sheet]:
    return [Sheet(prefix, **sheet) for prefix, sheet in _load(_LINT / "charts.yaml").items()]


@cache
def names() -> dict[str, Name]:
    """Every game's names and aliases, by folded spelling."""
    known: dict[str, Name] = {}
    for path in sorted(FACTS.glob("*/names.yaml")):
        for kind, entries in _load(path).get("names", {}).items():
            for name, aliases in entries.items():
                for spelling in (name, *aliases):
                    known.setdefault(fold(spelling), Name(kind, name, spelling.replace("_", " ")))
    return known


@cache
def known_codes() -> frozenset[str]:
    countries = (each.spelling for each in names().values() if each.kind in style().kinds["country"])
    return frozenset(code for code in countries if len(code) == 3 and code.isupper()).union(game().codes)


@cache
def gazetteer() -> dict[str, str]:
    """Real places and peoples, by folded spelling."""
    return {fold(place): place.replace("_", " ") for place in _listed(_LINT / "places.txt")}


@cache
def english() -> frozenset[str]:
    """The word list with its regular inflections."""
    forms = {form for word in _listed(_LINT / "words.txt") for form in _inflected(word)}
    return frozenset(forms - {past_tense(verb) for verb in style().irregular})


@lru_cache(maxsize=8192)
def is_english(word: str) -> bool:
    """It errs towards yes: whatever a usual prefix or suffix makes of a listed word counts."""
    word, known = word.lower(), english()
    bare = [
        word,
        *(word[len(each) :] for each in _PREFIXES if word.startswith(each) and len(word) > len(each) + 3),
    ]
    if any(each in known for each in bare):
        return True
    derived = filter(None, map(_DERIVED.fullmatch, bare))
    return any(found[1] + "ing" in known or found[1] + "ied" in known for found in derived)


def in_dictionary(word: str) -> bool:
    """A word or a proper name of English at large. Loading it takes a moment, so ask last."""
    return word.lower() in _dictionary()


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker

    words: Container[str] = SpellChecker().word_frequency.dictionary
    return words


def past_tense(verb: str) -> str:
    """What the past tense would be if the verb were regular."""
    return verb.removesuffix("e") + "ed"


def _inflected(word: str) -> Iterator[str]:
    yield word
    if len(word) < 3:
        return
    if re.search(r"[^aeiou]y$", word):
        yield from (word[:-1] + ending for ending in ("ies", "ied", "ily", "ying"))
        return
    yield word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    yield word[:-1] + "y" if word.endswith("ble") else word + ("ally" if word.endswith("ic") else "ly")
    stems = [word.removesuffix("e")]
    if re.search(r"[^aeiou][aeiou][bdglmnprt]$", word):
        one_syllable = len(re.findall(r"[aeiouy]+", word)) == 1
        stems = [word + word[-1]] if one_syllable else [word, word + word[-1]]
    yield from (stem + ending for stem in stems for ending in ("ed", "ing"))
