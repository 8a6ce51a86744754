"""Positions that may or may not have come about."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from itertools import product

from validator.logic.terms import ANY, Key, Term, is_stand_in
from validator.rulebook.declarations import Fact
from validator.state.cells import UNKNOWN, Cell, Unknown, alternatives, is_blank, linked, one_of
from validator.state.position import Position, covers


def join(first: Position, second: Position, hinges: Iterable[str]) -> Position:
    """A position that is one of the two. The journal and the clock's turn are the second's."""
    joined = second.copy()
    joined.complete &= first.complete
    joined.restated &= first.restated
    hinges = tuple(sorted(set(hinges)))
    link = max(first.links() | second.links(), default=0) + 1
    changed = []
    for fact in second.rulebook.facts.values():
        for key in {**first.stored(fact.name), **second.stored(fact.name)}:
            # A row's fields matter only on the side where the row is.
            sides = [side.get(fact, key) for side in (first, second) if not side.lacks_row(fact, key)]
            if not sides:
                continue
            cell = sides[0] if sides[0] == sides[-1] else linked(sides[0], sides[1], hinges, link)
            if is_blank(cell):
                joined.reopen(fact, (value for side in sides for value in alternatives(side) or ()))
            if cell != second.stored(fact.name).get(key) or fact.initial is not None or fact.row:
                joined.store(fact.name, key, cell)
                changed.append((fact, key))
    for fact, key in changed:
        joined.tidy(fact, key)
    joined.touch()
    return joined


def supposing(position: Position, name: str, value: Term) -> Position:
    """The position in which a keyless fact has this one of its options, and so have the cells linked to it."""
    cell = position.value(name)
    branch = position.copy()
    if isinstance(cell, Unknown) and cell.link is not None:
        side = cell.sides.index(value)
        for fact in position.rulebook.facts.values():
            for key, other in position.stored(fact.name).items():
                if isinstance(other, Unknown) and other.link == cell.link:
                    settled = other.sides[side]
                    branch.store(fact.name, key, UNKNOWN if settled is None else settled)
    branch.store(name, (), value)
    branch.touch()
    return branch


def blur(
    after: Position,
    before: Position,
    target: tuple[Fact, Key],
    values: Collection[Cell],
    hinges: Iterable[str],
    *,
    surely: bool,
    mentioned: Mapping[str, Collection[Term]],
) -> None:
    """Record that a fact took one of `values`: `surely`, or else perhaps kept what it had.

    A stand-in in the key means any name but those `mentioned` (by type), which had their own answer.
    """
    fact, key = target
    pattern = tuple(ANY if is_stand_in(part) else part for part in key)
    named = [value for value in values if not isinstance(value, Unknown) and not is_stand_in(value)]
    # A sampled number or a stand-in represents values that were never tried.
    new: list[Cell] = list(named) if len(named) == len(values) and not fact.type.sampled else [UNKNOWN]
    keys = [pattern]
    if ANY in pattern:
        others = {at: mentioned[fact.keys[at].type.name] for at, part in enumerate(key) if is_stand_in(part)}
        covered = [k for k in after.stored(fact.name) if k != pattern and covers(pattern, k)]
        keys = [*(k for k in covered if not any(k[at] in names for at, names in others.items())), pattern]
        after.reopen(fact, named)
        if others and len(fact.columns) < 2 and not fact.row and not is_blank(after.get(fact, pattern)):
            # The new cell must not swallow a name that so far relied on the default.
            parts = [[n for n in others[at] if isinstance(n, str)] if at in others else [p] for at, p in enumerate(key)]
            for each in product(*parts):
                after.store(fact.name, each, after.get(fact, each))
    for each in keys:
        old = after.get(fact, each)
        if surely and pattern == key:
            cell = one_of(new, hinges)
        elif before.lacks_row(fact, each):
            if ANY in each or is_blank(after.get(fact.row or fact, each[: len((fact.row or fact).keys)])):
                continue
            cell = one_of(new, hinges)
        elif (isinstance(old, Unknown) and not old.options and old.link is None) or new == [old]:
            after.reopen(fact, named)
            continue
        else:
            cell = one_of([old, *new], hinges)
        if ANY in each and isinstance(cell, Unknown):
            cell = Unknown(None, cell.hinges)
        if is_blank(cell):
            after.reopen(fact, [*named, *(alternatives(old) or ())])
        after.store(fact.name, each, cell)
        after.tidy(fact, each)
