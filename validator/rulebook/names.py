"""Names as people type them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

_SEPARATORS = str.maketrans("", "", " \t-_.'\u2019\u2010\u2011\u2013\u2014")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """What is left of a name once case, accents, spaces and hyphens are ignored."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not "\u0300" <= c <= "\u036f")
    return text.casefold().translate(_SEPARATORS) or text


def suggestion(text: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or nothing if none is near."""
    from difflib import get_close_matches

    folded = {fold(choice): choice for choice in choices}
    typed = fold(text[:100])
    near = get_close_matches(typed, folded, n=1, cutoff=0.6)
    return f" Did you mean {folded[near[0]]}?" if near else ""


def _with_a_letter_dropped(folded: str) -> set[str]:
    return {folded, *(folded[:at] + folded[at + 1 :] for at in range(len(folded)))}


class Vocabulary:
    """The names of one type that the rules know, under all their spellings."""

    def __init__(self, aliases: Mapping[str, Iterable[str]]) -> None:
        self.names = frozenset(aliases)
        self.aliases = {name: tuple(others) for name, others in aliases.items()}
        self.spellings = {fold(spelling): name for name, others in self.aliases.items() for spelling in (name, *others)}
        self._slips = {
            slip: name
            for folded, name in self.spellings.items()
            for slip in _with_a_letter_dropped(folded)
            if len(slip) > 4
        }
        self._jumbles = {"".join(sorted(folded)): name for folded, name in self.spellings.items() if len(folded) <= 5}

    def nearly(self, text: str) -> str | None:
        """The known name that `text` misses by one slip of the hand."""
        folded = fold(text)
        near = [self._slips[slip] for slip in _with_a_letter_dropped(folded) if slip in self._slips]
        return min(near) if near else self._jumbles.get("".join(sorted(folded)))


class Names:
    """The rules' names, and those that a state has brought."""

    def __init__(self, known: Mapping[str, Vocabulary]) -> None:
        self.known = known
        self.brought: dict[str, dict[str, str]] = {type_name: {} for type_name in known}

    def copy(self) -> Names:
        twin = Names(self.known)
        twin.brought = {type_name: dict(names) for type_name, names in self.brought.items()}
        return twin

    def find(self, type_name: str, text: str) -> str | None:
        folded = fold(text)
        return self.known[type_name].spellings.get(folded) or self.brought[type_name].get(folded)

    def learn(self, type_name: str, text: str) -> str:
        self.brought[type_name][fold(text)] = text
        return text

    def all(self, type_name: str) -> list[str]:
        return sorted([*self.known[type_name].names, *self.brought[type_name].values()])

    def spellings(self, type_name: str) -> list[str]:
        aliases = self.known[type_name].aliases.values()
        return [*self.all(type_name), *(alias for others in aliases for alias in others)]
