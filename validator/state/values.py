"""Single values, between a user's file and the rules."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from validator.core.spelling import fold, suggestion
from validator.logic.terms import ANY, FALSE, NONE, TRUE, Term, as_int
from validator.rulebook.declarations import ValueType
from validator.state.position import Position

MAX_NAME_LENGTH = 200
LAST_TURN = 999
EVERY = "*"  # as a name: all those that are not listed
_FLAGS = {"true": TRUE, "yes": TRUE, "false": FALSE, "no": FALSE}
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(?:\.0+)?")
THOUSANDS = re.compile(r"[+-]?[0-9]{1,3}([., '][0-9]{3})+|000")  # In brackets, YAML cuts 1,000 at its comma.
PLAIN_DIGITS = "write numbers with digits alone, without a mark for thousands"


class BadValueError(ValueError):
    """Raised without its place, which the caller adds."""


def shown(raw: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(raw, Mapping | list | tuple):
        return "a mapping" if isinstance(raw, Mapping) else "a list"
    if raw is None or isinstance(raw, bool):
        return "nothing" if raw is None else str(raw).lower()
    if isinstance(raw, int) and abs(raw) > 10**20:
        return "a huge number"
    text = repr(raw)
    return text if len(text) <= 60 else f"{text[:57]}..."


def is_word(raw: object, word: str) -> bool:
    return isinstance(raw, str) and len(raw) < 20 and raw.strip().lower() == word


def read_number(raw: object, low: int, high: int) -> int:
    number = raw
    if isinstance(raw, str) and THOUSANDS.fullmatch(raw.strip()):
        raise BadValueError(f"expected a whole number, found {shown(raw)}: {PLAIN_DIGITS}")
    if isinstance(raw, str) and _WHOLE_NUMBER.fullmatch(text := raw.strip().replace("\u2212", "-")):
        number = int(text.partition(".")[0])
    elif isinstance(raw, float) and raw.is_integer():
        number = int(raw)
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        raise BadValueError(f"expected a whole number from {low} to {high}, found {shown(raw)}")
    return number


def read_text(raw: object) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int) or (isinstance(raw, int) and raw > 10**20):
        raise BadValueError(f"expected text, found {shown(raw)}")
    text = str(raw)
    if not text.isascii() and any("\ud800" <= c <= "\udfff" for c in text):
        raise BadValueError("the text holds a broken character")
    return text


def read_turn(raw: object, position: Position) -> int:
    if isinstance(raw, Mapping) and list(raw) == ["turns_from_now"]:
        return position.now + read_number(raw["turns_from_now"], -LAST_TURN, LAST_TURN)
    return read_number(raw, 1, LAST_TURN)


def is_numbered(turn: Term) -> bool:
    """Whether a turn is a real number, and not one counted from an unknown present."""
    return isinstance(turn, int) and 0 < turn <= LAST_TURN


def write_turn(turn: int, position: Position) -> Any:
    """A turn further off than a game can last is written as that far off."""
    return turn if is_numbered(turn) else {"turns_from_now": max(-LAST_TURN, min(turn - position.now, LAST_TURN))}


def read_meanings(raw: object, value_type: ValueType) -> tuple[Term, ...]:
    """What a word may mean: one value, or several if it names a group."""
    meant = value_type.spellings.get(fold(raw[:MAX_NAME_LENGTH])) if isinstance(raw, str) else None
    if meant is None:
        words = [*value_type.words.values(), *value_type.groups]
        hint = suggestion(raw, words) if isinstance(raw, str) else ""
        raise BadValueError(f"expected one of {', '.join(words)}; found {shown(raw)}.{hint}")
    return meant


def read_name(raw: object, value_type: ValueType, position: Position, on_new: Callable[[str, str], None] | None) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int) or not (text := read_text(raw).strip()):
        raise BadValueError(f"expected the name of a {value_type.name}, found {shown(raw)}")
    if len(text) > MAX_NAME_LENGTH:
        raise BadValueError(f"a name may have {MAX_NAME_LENGTH} characters at most")
    if known := position.names.find(value_type.name, text):
        return known
    if not text.isprintable() and any(unicodedata.category(c) == "Cc" for c in text):
        raise BadValueError(f"the name {shown(text)} holds a control character")
    if text.lower() in ("unknown", "none", EVERY):
        raise BadValueError(f"expected the name of a {value_type.name}; {shown(text)} cannot stand here")
    if value_type.closed:
        names = sorted(position.rulebook.vocabularies[value_type.name].names)
        raise BadValueError(f"expected one of {', '.join(names)}; found {shown(text)}.{suggestion(text, names)}")
    if on_new is None:
        if elsewhere := _known_as_something_else(text, position):
            raise BadValueError(f"{shown(text)} is {elsewhere}, and a {value_type.name} is needed here.")
        hint = suggestion(text, position.names.spellings(value_type.name))
        raise BadValueError(f"neither the state nor the rules know a {value_type.name} {shown(text)}.{hint}")
    text = unicodedata.normalize("NFC", text)
    on_new(value_type.name, text)
    return position.names.learn(value_type.name, text)


def _known_as_something_else(text: str, position: Position) -> str | None:
    """Where the state keeps a name of another type, or else what that type is."""
    for type_name in position.rulebook.vocabularies:
        if name := position.names.find(type_name, text):
            for fact in position.rulebook.facts.values():
                if fact.shape == "table" and position.stored(fact.name).get((name,)) == TRUE:
                    return f"among the state's `{fact.path[0]}`"
            return f"the name of {'an' if type_name[0] in 'aeiou' else 'a'} {type_name}"
    return None


def read_value(
    raw: object,
    value_type: ValueType,
    position: Position,
    on_new: Callable[[str, str], None] | None = None,
) -> Term:
    """One definite value. A name that nobody knows is an error, unless there is an `on_new` to tell."""
    match value_type.kind:
        case "name":
            return read_name(raw, value_type, position, on_new)
        case "flag":
            flag = _FLAGS.get(str(raw).strip().lower()) if isinstance(raw, bool | str) else None
            if flag is None:
                raise BadValueError(f"expected true or false (or yes or no), found {shown(raw)}")
            return flag
        case "number":
            return read_number(raw, value_type.low, value_type.high)
        case "turn":
            return read_turn(raw, position)
        case "word":
            meant = read_meanings(raw, value_type)
            if len(meant) > 1:
                raise BadValueError(f"say which: {' or '.join(value_type.words[each] for each in meant)}")
            return meant[0]
        case "event":
            text = read_text(raw)[:MAX_NAME_LENGTH]
            if event := position.rulebook.event_id(text):
                return event
            known = list(position.rulebook.events)
            span = f" The events run from {known[0]} to {known[-1]}." if known else ""
            raise BadValueError(f"there is no event {shown(raw)}.{span}")
        case "text":
            return read_text(raw)
        case "data":
            try:
                return json.dumps(raw, default=_plain, allow_nan=False)
            except (TypeError, ValueError):
                raise BadValueError("expected text, numbers, lists or mappings") from None


def _plain(value: object) -> object:
    return dict(value) if isinstance(value, Mapping) else str(value)


def write_value(term: Term, value_type: ValueType, position: Position) -> Any:
    if term in (NONE, ANY):
        return "none" if term == NONE else EVERY
    match value_type.kind:
        case "flag":
            return term == TRUE
        case "word":
            return value_type.words[term]
        case "turn":
            return write_turn(as_int(term), position)
        case "event":
            return int(term) if isinstance(term, str) and term.isdecimal() else term
        case "data":
            return json.loads(str(term))
        case _:
            return term


def fits(term: Term, value_type: ValueType) -> bool:
    """Whether a value that a rule gives belongs to the type."""
    match value_type.kind:
        case "flag" | "word":
            return term in value_type.values
        case "number":
            return isinstance(term, int) and value_type.low <= term <= value_type.high
        case "turn":
            return isinstance(term, int)
        case _:
            return isinstance(term, str)
