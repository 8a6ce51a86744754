"""What a position knows of one fact."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from validator.logic.terms import Term, asp


@dataclass(frozen=True)
class Unknown:
    """A value that is not known: any at all, or one of `options`.

    Cells with the same `link` go together: all are as their first side says, or all as their second.
    """

    options: tuple[Term, ...] | None = None
    hinges: tuple[str, ...] = ()  # the facts whose absence made it unknown
    link: int | None = None
    sides: tuple[Term | None, ...] = ()  # None: on that side it is unknown


Cell: TypeAlias = Term | Unknown
UNKNOWN = Unknown()


def alternatives(cell: Cell) -> tuple[Term, ...] | None:
    return cell.options if isinstance(cell, Unknown) else (cell,)


def is_blank(cell: Cell) -> bool:
    """Whether nothing at all is known."""
    return isinstance(cell, Unknown) and cell.options is None


def may_be(cell: Cell, value: Term) -> bool:
    options = alternatives(cell)
    return options is None or value in options


def one_of(cells: Iterable[Cell], hinges: Iterable[str] = ()) -> Cell:
    """The least that covers every one of `cells`."""
    values: set[Term] = set()
    reasons, blank = set(hinges), False
    for cell in cells:
        if isinstance(cell, Unknown):
            reasons.update(cell.hinges)
        options = alternatives(cell)
        blank = blank or options is None
        values.update(options or ())
    if len(values) == 1 and not blank:
        return values.pop()
    ordered = sorted(values, key=lambda value: (value, "") if isinstance(value, int) else (0, asp(value)))
    return Unknown(None if blank else tuple(ordered), tuple(sorted(reasons)))


def linked(first: Cell, second: Cell, hinges: Iterable[str], link: int) -> Cell:
    """One of two cells, in step with others of the same link, as far as two sides can say so."""
    either = one_of([first, second], hinges)
    if not isinstance(either, Unknown) or any(isinstance(c, Unknown) and c.options for c in (first, second)):
        return either
    sides = tuple(None if isinstance(cell, Unknown) else cell for cell in (first, second))
    return either if sides == (None, None) else replace(either, link=link, sides=sides)


def mapped(cell: Cell, change: Callable[[Term], Term]) -> Cell:
    """The cell with every value that it may have changed alike."""
    if not isinstance(cell, Unknown):
        return change(cell)
    sides = tuple(None if side is None else change(side) for side in cell.sides)
    return replace(cell, options=cell.options and tuple(map(change, cell.options)), sides=sides)
