"""Names as people type them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from validator.core.spelling import fold, nearly

_SHORT = 5  # Letters. Shorter words are one slip from many others.
_MOST_ALIKE = 2  # A name with more that are nearly it belongs to a series.
_MOST_COMPARED = 500
_NUMBERING = re.compile(r"\d+|\b(?:\w{1,2}|[IVX]+)$|^\w\b")  # Hesse 2, Cuba NW, Coast III, E. Pomerania


def slips_from(typed: str, choices: Iterable[str]) -> list[str]:
    """The choices that a folded name misses by one slip of the hand. In a short name, only a swap counts."""
    # One slip changes two of the letters used at most. Most states then need no import of rapidfuzz.
    letters = set(typed)
    alike = [each for each in choices if abs(len(each) - len(typed)) < 2 and len(letters ^ set(each)) < 3]
    near = nearly(typed, alike) if alike else []
    return [each for each in near if max(len(typed), len(each)) > _SHORT or sorted(typed) == sorted(each)]


def _traits(folded: str) -> tuple[str, ...]:
    """One slip leaves at least one of these as it was."""
    return ("".join(sorted(folded)), *((f"{folded[:3]}<", f">{folded[-3:]}") if len(folded) >= _SHORT else ()))


class Vocabulary:
    """The names of one type that the rules know, under all their spellings."""

    def __init__(self, aliases: Mapping[str, Iterable[str]]) -> None:
        self.names = frozenset(aliases)
        self.aliases = {name: tuple(others) for name, others in aliases.items()}
        self.spellings = {fold(spelling): name for name, others in self.aliases.items() for spelling in (name, *others)}


class Names:
    """The rules' names, and those that a state has brought."""

    def __init__(self, known: Mapping[str, Vocabulary]) -> None:
        self.known = known
        self.brought: dict[str, dict[str, str]] = {type_name: {} for type_name in known}
        self.vouched: frozenset[tuple[str, str]] = frozenset()  # (type, name): meant as typed, odd as it looks

    def copy(self) -> Names:
        twin = Names(self.known)
        twin.brought = {type_name: dict(names) for type_name, names in self.brought.items()}
        twin.vouched = self.vouched
        return twin

    def find(self, type_name: str, text: str) -> str | None:
        folded = fold(text)
        return self.known[type_name].spellings.get(folded) or self.brought[type_name].get(folded)

    def learn(self, type_name: str, text: str) -> str:
        self.brought[type_name][fold(text)] = text
        return text

    def lookalikes(self, type_name: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Each of these brought names that is one slip from another name, with that one."""
        known, brought = self.known[type_name].spellings, self.brought[type_name]
        # The state's own names are compared only with those that are numbered alike.
        numbering = {folded: tuple(_NUMBERING.findall(name)) for folded, name in brought.items()}
        index = defaultdict(list)
        for folded in (*known, *brought):
            for trait in _traits(folded):
                index[trait, numbering.get(folded)].append(folded)
        for name in names:
            typed = fold(name)
            groups = product(_traits(typed), (None, numbering.get(typed)))
            near = slips_from(typed, {each for group in groups for each in index[group][:_MOST_COMPARED]} - {typed})
            # People seldom miss the first letter: Gambia and Zambia are two places.
            own = [brought[each] for each in near if each not in known and each[0] in typed[:2]]
            for other in [*(known[each] for each in near if each in known), *own * (len(own) <= _MOST_ALIKE)][:1]:
                yield name, other

    def all(self, type_name: str) -> list[str]:
        return sorted([*self.known[type_name].names, *self.brought[type_name].values()])

    def spellings(self, type_name: str) -> list[str]:
        aliases = self.known[type_name].aliases.values()
        return [*self.all(type_name), *(alias for others in aliases for alias in others)]
