"""The proper names in a text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from validator.core.spelling import fold, nearly
from validator.prose.document import Block, Document, Spot
from validator.prose.vocabulary import Name, names

_MOST_WORDS = 3


@dataclass(frozen=True)
class Mention:
    spot: Spot
    key: str
    known: Name | None


def mentions(document: Document) -> list[Mention]:
    """Capitalised words. Those that make one name are taken together, however they are joined."""
    compounds = {
        fold(spot.text)
        for block in document.blocks
        for index in range(len(block.words))
        for spot in _runs(block, index)
        if spot.text.isupper() and all(len(part) > 1 for part in spot.text.split("-"))
        if "-" in spot.text and " " not in spot.text and not _joins_known_names(spot.text)
    }
    return [mention for block in document.blocks for mention in _in_block(block, compounds)]


def _joins_known_names(compound: str) -> bool:
    return any(fold(part) in names() for part in compound.split("-"))


def _in_block(block: Block, compounds: set[str]) -> Iterator[Mention]:
    taken = 0
    for index, word in enumerate(block.words):
        if word.start >= taken and word.text[0].isupper():
            runs = _runs(block, index)
            spot = next((run for run in runs if fold(run.text) in names() or fold(run.text) in compounds), None)
            if spot is None:
                spot = next((run for run in reversed(runs) if nearly(fold(run.text), _long_names())), word)
            taken = spot.end
            yield Mention(spot, fold(spot.text), names().get(fold(spot.text)))


def _runs(block: Block, index: int) -> list[Spot]:
    """The runs of two or more capitalised words that start at a word, longest first."""
    run, *following = block.words[index : index + _MOST_WORDS]
    runs: list[Spot] = []
    for word in following if run.text[0].isupper() else ():
        if block.text[run.end : run.end + 1] not in " -" or word.start != run.end + 1:
            break
        run = run._replace(end=word.end)
        if word.text[0].isupper():
            runs.insert(0, run)
    return runs


@cache
def _long_names() -> list[str]:
    return [key for key, name in names().items() if not name.spelling.isalpha()]
