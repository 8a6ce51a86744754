"""A stretch of text that remembers which line of the file each character came from."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Passage:
    """`text[offsets[i]:]` starts on line `lines[i]`. A tab separates table cells."""

    text: str
    offsets: tuple[int, ...]
    lines: tuple[int, ...]

    @classmethod
    def on_line(cls, line: int, text: str) -> Passage:
        return cls(text, (0,), (line,))

    @classmethod
    def join(cls, passages: Iterable[Passage], separator: str = " ") -> Passage:
        texts: list[str] = []
        offsets: list[int] = []
        lines: list[int] = []
        length = 0
        for passage in passages:
            texts.append(passage.text)
            offsets.extend(length + offset for offset in passage.offsets)
            lines.extend(passage.lines)
            length += len(passage.text) + len(separator)
        return cls(separator.join(texts), tuple(offsets), tuple(lines))

    @property
    def line(self) -> int:
        return self.lines[0]

    def line_at(self, offset: int) -> int:
        return self.lines[bisect_right(self.offsets, offset) - 1]

    def slice(self, start: int, end: int | None = None) -> Passage:
        first = bisect_right(self.offsets, start) - 1
        last = len(self.offsets) if end is None else max(first + 1, bisect_right(self.offsets, end - 1))
        offsets = tuple(max(0, offset - start) for offset in self.offsets[first:last])
        return Passage(self.text[start:end], offsets, self.lines[first:last])

    def without_tabs(self) -> Passage:
        return Passage(self.text.replace("\t", " "), self.offsets, self.lines)
