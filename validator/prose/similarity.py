"""How alike two words are."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LONGEST_WORD = 40
# Keeps a look-up constant in time, however many alike words a text has.
_BUCKET = 12


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """A name without its case, accents, hyphens and spaces."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[: 3 * LONGEST_WORD].casefold())))


def within(first: str, second: str, slips: int = 1) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one word into the other."""
    if first == second:
        return True
    if slips == 0 or abs(len(first) - len(second)) > slips:
        return False
    same = next((i for i, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), None)
    if same is None:
        return True
    first, second = first[same:], second[same:]
    rests = [(first[1:], second[1:]), (first[1:], second), (first, second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(within(one, other, slips - 1) for one, other in rests)


class Neighbours:
    """Finds the words one slip away, through what is left of each when a letter is dropped."""

    def __init__(self, words: Iterable[str]) -> None:
        self._buckets: dict[str, list[str]] = {}
        for word in words:
            for key in _shortened(word):
                bucket = self._buckets.setdefault(key, [])
                if len(bucket) < _BUCKET:
                    bucket.append(word)

    def of(self, word: str) -> list[str]:
        found = {other for key in _shortened(word) for other in self._buckets.get(key, ())}
        return sorted(other for other in found if other != word and within(word, other))


def _shortened(word: str) -> set[str]:
    if len(word) > LONGEST_WORD:
        return set()
    return {word, *(word[:i] + word[i + 1 :] for i in range(len(word)))}
