"""An action's `wording`, taken apart: what printing and reading a line of orders share."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from validator.rulebook.declarations import PLACEHOLDER, Action, Slot, ValueType

OPTIONAL_PART = re.compile(r"\[([^\]]*)\]")
WORD = re.compile(r"[^\W\d_]+")
LEFT_OUT_DIE = "?"
MOST_BARE_WORDS = 5  # in a name without quotes

_TEXT = ValueType("text", "text")
_COMMON = (
    Slot("clause", ValueType("clause", "name"), optional=True),
    Slot("override", _TEXT, optional=True),
    Slot("note", _TEXT, optional=True),
)


class Part(NamedTuple):
    """A stretch of a wording: its fixed text and its slots, in order."""

    pieces: tuple[str | Slot, ...]
    optional: bool

    @property
    def slots(self) -> list[Slot]:
        return [piece for piece in self.pieces if isinstance(piece, Slot)]

    @property
    def words(self) -> list[str]:
        return [word for piece in self.pieces if isinstance(piece, str) for word in WORD.findall(piece.casefold())]


class Form(NamedTuple):
    parts: tuple[Part, ...]
    slots: dict[str, Slot]  # the action's, then those that every step may have
    reserved: frozenset[str]  # stems of the words that could end a value


@cache
def form_of(action: Action) -> Form:
    parts = []
    for number, text in enumerate(OPTIONAL_PART.split(action.wording)):
        pieces = [action.slots.get(p, f"{{{p}}}") if at % 2 else p for at, p in enumerate(PLACEHOLDER.split(text))]
        if text:
            parts.append(Part(tuple(piece for piece in pieces if piece), optional=bool(number % 2)))
    slots = {**action.slots, **{slot.name: slot for slot in _COMMON if slot.name not in action.slots}}
    words = ["and", "to", "no", "none", "nothing", "nobody", "without", *(w for part in parts for w in part.words)]
    words += [WORD.findall(name)[0] for name in slots]
    return Form(tuple(parts), slots, frozenset(map(stem, words)))


def stem(word: str) -> str:
    """The same for `declare` and `declares`, `fix` and `fixes`, `ally` and `allies`."""
    word = word.casefold()
    if len(word) <= 3:
        return "hav" if word == "has" else word
    if word.endswith("ies") and len(word) > 4:
        return f"{word[:-3]}y"
    if word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    return "on" if word == "upon" else word.removesuffix("e") if len(word) > 3 else word


def is_plain(name: str, form: Form) -> bool:
    """Whether a name can stand without quotes, and never be taken for part of the order around it."""
    words = name.split(" ")
    return (
        len(words) <= MOST_BARE_WORDS
        and all(re.fullmatch(r"[^\W\d_]+(?:[-.'_][^\W\d_]+){0,3}", word) for word in words)
        and form.reserved.isdisjoint(map(stem, WORD.findall(name)))
    )


def is_proper(name: str, form: Form) -> bool:
    """Whether a name that nobody knows yet can stand without quotes."""
    return is_plain(name, form) and all(word[0].isupper() for word in name.split(" "))
