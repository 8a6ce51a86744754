"""Case numbers, and which may follow which."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from validator.prose.formats.lines import letter

_LETTER = 10_000  # added to a letter's place, so that 4.2a is not 4.2.1
# Books leave these out, since they look like 1 and 0.
_SHUNNED = (_LETTER + 12, _LETTER + 15)


class Number(NamedTuple):
    series: str  # the C of C.2
    levels: tuple[int, ...]

    @classmethod
    def parse(cls, label: str, *, compact: bool = False) -> Number:
        """In the `compact` style 6.31 is the first case of 6.3. Rule 903 is the third of chapter 9, and 4.0 is 4."""
        series = label.removesuffix(label.lstrip(ascii_uppercase))
        levels: list[int] = []
        for index, part in enumerate(re.findall("[0-9]+|[a-z]", label)):
            if not part.isdigit():
                levels.append(_LETTER + ord(part) - ord("a") + 1)
            elif index == 0 and len(part) > 2:
                levels += divmod(int(part), 100)
            elif index == 1 and compact:
                levels += (int(part[0]), 10) if part[1:] == "10" else map(int, part)
            else:
                levels.append(int(part))
        while len(levels) > 1 and not levels[-1] and "." in label:
            levels.pop()
        return cls(series, tuple(levels))

    @property
    def chapter(self) -> Number:
        return Number(self.series, self.levels[:1])

    def ancestors(self) -> list[Number]:
        return [Number(self.series, self.levels[:length]) for length in range(len(self.levels) - 1, -1, -1)]

    def successors(self) -> Iterator[Number]:
        """The next at its own level, at each level above, and below it."""
        for length in range(len(self.levels), 0, -1):
            yield Number(self.series, (*self.levels[: length - 1], self.levels[length - 1] + 1))
        yield Number(self.series, (*self.levels, 1))

    def follows(self, other: Number) -> bool:
        if self.series != other.series:
            return all(level <= 1 for level in self.levels[bool(not self.series) :])
        pairs = zip(self.levels, other.levels, strict=False)
        shared = next((index for index, (own, theirs) in enumerate(pairs) if own != theirs), None)
        if shared is None:
            return len(self.levels) > len(other.levels) and _start(self.levels[len(other.levels) :])
        own, theirs = self.levels[shared], other.levels[shared]
        stepped = own == theirs + 1 or (own == theirs + 2 and own - 1 in _SHUNNED)
        # Lettered cases may stand beside numbered ones.
        switched = (own > _LETTER) != (theirs > _LETTER) and _start([own])
        return (stepped or switched) and _start(self.levels[shared + 1 :])

    def written_like(self, model: str, *, compact: bool = False) -> str:
        levels = list(self.levels)
        tail = letter(levels.pop() - _LETTER) if levels and levels[-1] > _LETTER else ""
        if re.match("[0-9]{3}", model) and len(levels) > 1:
            levels[:2] = [100 * levels[0] + levels[1]]
        parts = [str(level) for level in levels] + ["0"] * (len(levels) == 1 and model.endswith(".0"))
        parts[1:] = ["".join(parts[1:])] if compact and parts[1:] else parts[1:]
        return self.series + "." * bool(re.match(r"[A-Z]+\.", model)) + ".".join(parts) + tail


def _start(levels: Sequence[int]) -> bool:
    return all(level in (0, 1, _LETTER + 1) for level in levels)


def may_follow(label: str, above: str) -> bool:
    return any(Number.parse(label, compact=each).follows(Number.parse(above, compact=each)) for each in (False, True))


def compact_chapters(labels: Sequence[str]) -> set[Number]:
    """The chapters whose numbers run better when 6.31 is read as a case of 6.3. Where none tell, the rest decide."""
    gains: dict[Number, int] = {}
    for chapter, run in groupby(labels, lambda label: Number.parse(label).chapter):
        for pair in pairwise(run):
            plain, compact = ([Number.parse(label, compact=each) for label in pair] for each in (False, True))
            gains[chapter] = gains.get(chapter, 0) + compact[1].follows(compact[0]) - plain[1].follows(plain[0])
    usually = sum(gains.values()) > 0
    chapters = {Number.parse(label).chapter for label in labels}
    return {each for each in chapters if gains.get(each, 0) > 0 or (usually and gains.get(each, 0) >= 0)}
