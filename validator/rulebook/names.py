"""Names as people type them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from validator.core.spelling import fold, nearly

_SHORT = 5  # Letters. Shorter words are one slip from many others.


class Vocabulary:
    """The names of one type that the rules know, under all their spellings."""

    def __init__(self, aliases: Mapping[str, Iterable[str]]) -> None:
        self.names = frozenset(aliases)
        self.aliases = {name: tuple(others) for name, others in aliases.items()}
        self.spellings = {fold(spelling): name for name, others in self.aliases.items() for spelling in (name, *others)}

    def nearly(self, text: str) -> str | None:
        """The known name that `text` misses by one slip of the hand. In a short name, only a swap counts."""
        folded = fold(text)
        for other in nearly(folded, list(self.spellings)):
            if max(len(folded), len(other)) > _SHORT or sorted(folded) == sorted(other):
                return self.spellings[other]
        return None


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
