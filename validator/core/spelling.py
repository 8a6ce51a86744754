"""When two spellings are the same, and when they are nearly so."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

_SEPARATORS = str.maketrans("", "", " \t-_.'\u2019\u2010\u2011\u2013\u2014")


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """What is left of a name once case, accents, spaces, hyphens, full stops and apostrophes are ignored."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not "\u0300" <= c <= "\u036f")
    return text.casefold().translate(_SEPARATORS) or text


def nearly(word: str, choices: Collection[str], slips: int = 1) -> list[str]:
    """The choices that `word` is, or misses by so many slips of the hand, the closest first.

    A slip adds, drops or changes a letter, or swaps two neighbours. Fold both sides first to ignore case.
    """
    from rapidfuzz import distance, process

    found = process.extract(word, choices, scorer=distance.OSA.distance, score_cutoff=slips, limit=None)
    return [choice for _, choice in sorted((score, choice) for choice, score, _ in found)]


def suggestion(text: str, choices: Iterable[str]) -> str:
    """A sentence that offers the choice most like `text`, or nothing if none is much like it."""
    from rapidfuzz import fuzz, process

    folded = {fold(choice): choice for choice in choices}
    best = process.extractOne(fold(text[:100]), list(folded), scorer=fuzz.ratio, score_cutoff=60)
    return f" Did you mean {folded[best[0]]}?" if best else ""
