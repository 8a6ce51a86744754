"""ASP terms as plain, hashable Python values: an int, a str (a quoted string) or an Fn."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from validator.core.errors import RuleError


class Fn(NamedTuple):
    """A constant, or a function of other terms."""

    name: str
    args: tuple[Term, ...] = ()


Term: TypeAlias = int | str | Fn
Key: TypeAlias = tuple[Term, ...]

TRUE = Fn("true")
FALSE = Fn("false")
NONE = Fn("none")
ANY = Fn("any")  # in a key: every name at once

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n"})


def fn(name: str, *args: Term) -> Fn:
    return Fn(name, args)


def asp(term: Term) -> str:
    """The term as clingo prints it."""
    if isinstance(term, str):
        return _quoted(term)
    if isinstance(term, int):
        return str(term)
    return f"{term.name}({','.join(map(asp, term.args))})" if term.args else term.name


@lru_cache(maxsize=8192)
def _quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'


def key_order(key: Key) -> tuple[str, ...]:
    return tuple(map(asp, key))


def stand_in(type_name: str, number: int) -> Fn:
    """A name that stands for all those which a program does not mention."""
    return fn("unnamed", Fn(type_name), number)


def is_stand_in(term: Term) -> bool:
    return isinstance(term, Fn) and term.name == "unnamed"


def has_stand_in(term: Term) -> bool:
    return isinstance(term, Fn) and (term.name == "unnamed" or any(map(has_stand_in, term.args)))


def strings(term: Term) -> Iterator[str]:
    if isinstance(term, str):
        yield term
    elif isinstance(term, Fn):
        for argument in term.args:
            yield from strings(argument)


def as_fn(term: Term) -> Fn:
    if not isinstance(term, Fn):
        raise _mistyped(term, "a constant or a function")
    return term


def as_int(term: Term) -> int:
    if not isinstance(term, int):
        raise _mistyped(term, "a number")
    return term


def as_str(term: Term) -> str:
    if not isinstance(term, str):
        raise _mistyped(term, "a quoted string")
    return term


def _mistyped(term: Term, expected: str) -> Exception:

    return RuleError(f"a rule gives {asp(term)} where {expected} is expected")
