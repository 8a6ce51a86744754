"""A group's own words for its sheets, headers and values: one line for each, as in `column Minor: country`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from validator.core.errors import InputError
from validator.files.documents import Document

IGNORE = "ignore"
_FORMS = "`sheet NAME`, `grid SHEET`, `column HEADER in SHEET`, `blank COLUMN in SHEET` or `value TEXT in COLUMN`"
_KEY = re.compile(r"(sheet|grid|column|blank|value) (.+)", re.IGNORECASE)
_LONGEST = 200


def _plain(text: str) -> str:
    return " ".join(text.split()).casefold()


def read_mapping(document: Document) -> dict[str, str]:
    if not isinstance(document.data, Mapping):
        raise InputError(document.problem((), f"a mapping has lines that begin with {_FORMS}"))
    lines: dict[str, str] = {}
    seen, problems = set[str](), []
    for key, meant in document.data.items():
        text = " ".join(str(key).split())
        if not _KEY.fullmatch(text):
            problems.append(document.problem((key,), f"a line of a mapping begins with {_FORMS}"))
        elif not isinstance(meant, str | int) or meant == "":
            problems.append(document.problem((key,), f"expected one word or number after the colon, or `{IGNORE}`"))
        elif _plain(text) in seen:
            problems.append(document.problem((key,), "this is already said"))
        seen.add(_plain(text))
        lines[text] = ("no", "yes")[meant] if isinstance(meant, bool) else str(meant).strip()
    if problems:
        raise InputError(*problems)
    return lines


def overlaid(*mappings: Mapping[str, str]) -> dict[str, str]:
    """A later line replaces an earlier one about the same thing."""
    return dict({_plain(key): (key, meant) for each in mappings for key, meant in each.items()}.values())


def key_of(kind: str, text: str, place: str | None = None) -> str:
    return " ".join(f"{kind} {text[:_LONGEST]}{f' in {place}' if place else ''}".split())


def line(kind: str, text: str, place: str | None, meant: str) -> str:
    """As it is to be typed, in backticks."""
    return f"`{typed(key_of(kind, text, place), meant)}`"


def typed(key: str, meant: str) -> str:
    """A line of YAML."""
    plain = r"\w(?:[^:#]*[^:# ])?"
    return ": ".join(
        each if re.fullmatch(plain, each) else json.dumps(each, ensure_ascii=False) for each in (key, meant)
    )


@dataclass(frozen=True)
class Words:
    """A mapping, as it bears on one sheet."""

    lines: Mapping[str, str] = field(default_factory=dict)
    sheet: str = ""

    def on(self, sheet: str) -> Words:
        return replace(self, sheet=sheet)

    @cached_property
    def _said(self) -> dict[str, str]:
        return {_plain(key): meant for key, meant in self.lines.items()}

    @cached_property
    def _endings(self) -> list[str]:
        """A sheet is known by the end of its name, so that `Turn 36 - Powers (2)` is still `Powers`."""
        names = (self.sheet[-_LONGEST:], re.sub(r" ?\(\d+\)$", "", self.sheet[-_LONGEST:]))
        return [name[found.start() :] for name in names for found in re.finditer(r"^.|(?<![^\W_])[^\W_]", name)]

    @cached_property
    def name(self) -> str:
        """What the lines call this sheet."""
        said = (each for each in self._endings if _plain(f"sheet {each}") in self._said)
        return next(said, re.sub(r" ?\(\d+\)$", "", self.sheet).rpartition(" - ")[2] or self.sheet)

    def of_sheet(self, kind: str) -> str | None:
        return self._first(f"{kind} {each}" for each in self._endings)

    def here(self, kind: str, text: str) -> str | None:
        return self._first(key_of(kind, text, each) for each in self._endings)

    def about(self, kind: str, text: str) -> str | None:
        return self.here(kind, text) or self._first([key_of(kind, text)])

    def value(self, text: str, columns: Iterable[str]) -> str | None:
        return self._first(key_of("value", text, each) for each in (*columns, None))

    def _first(self, keys: Iterable[str]) -> str | None:
        return next(filter(None, (self._said.get(_plain(key)) for key in keys)), None) if self.lines else None

    def all_of(self, kind: str, place: str | None = None) -> dict[str, str]:
        """The texts of the lines about this place, or else of those that name none, each with its meaning."""
        end = re.escape(f" in {place}") if place else ""
        found = ((re.fullmatch(f"{kind} (.+){end}", key, re.IGNORECASE), meant) for key, meant in self.lines.items())
        placed = kind not in ("sheet", "grid")
        return {each[1]: meant for each, meant in found if each and (place or not placed or " in " not in each[1])}
