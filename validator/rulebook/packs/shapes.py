"""The shape of all that a pack may declare, in one table. What the values mean is checked later, in `parsing`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from validator.core.errors import Problem
from validator.core.spelling import suggestion
from validator.files.documents import Document
from validator.files.tree import excerpt


class Shape(NamedTuple):
    expected: str
    types: tuple[type, ...]
    keys: Mapping[str, Shape] | None = None  # of a mapping with fixed keys
    each: Shape | None = None  # of a list's items, or of the values of a mapping with any keys
    required: tuple[str, ...] = ()
    spelt: str | None = None  # a pattern for the other values that will do
    barred: str | None = None  # and one for those of its types that will not


def _list(example: str, each: Shape | None = None) -> Shape:
    return Shape(f"a list, such as {example}", (list,), each=each or _WORD)


def _by_name(example: str, each: Shape) -> Shape:
    return Shape(f"a mapping, such as {example}", (dict,), each=each)


def _record(example: str, required: tuple[str, ...] = (), /, **keys: Shape) -> Shape:
    return Shape(f"a mapping, such as {example}", (dict,), keys, required=required)


def _or(shape: Shape, *types: type) -> Shape:
    return shape._replace(types=(*shape.types, *types))


_EMPTY = type(None)
_TEXT = Shape('text (put it in "quotes" if it starts with a bracket, holds a colon, or is a number)', (str,))
_WORD = Shape('a word (put it in "quotes" if it is a number, true, false or null)', (str,), barred=r"\s*")
_ID = Shape("an id", (str, int))
_NUMBER = Shape("a whole number", (int,), spelt="[-+]?[0-9]+")
_COUNT = _NUMBER._replace(expected="a whole number, 0 or more", barred="-.*")
_POSITIVE = _NUMBER._replace(expected="a whole number, 1 or more", barred="-.*|0+")
_FLAG = Shape("true or false", (bool, _EMPTY), spelt="(?i)yes|no|on|off|0|1")
_MAYBE_TEXT = _or(_TEXT, _EMPTY)
_VALUE = Shape("a single value, such as 0, false or none", (str, int, bool, _EMPTY))
_ANYTHING = Shape("", (str, int, bool, list, dict, _EMPTY))
_WORDS = _list("[one, other]")
_WORDS_BY_WORD = _by_name("{word: [one, other]}", _WORDS)
_TEXT_BY_WORD = _by_name("{word: text}", _TEXT)
_CLAUSES = _list("[V.3.events.1]", _ID)

_GAME = _record(
    "{title: My Game, players: [Red, Blue]}",
    players=_list("[Red, Blue]"),
    title=_TEXT,
    actor=_WORD,
    phases=_list("[events, movement]"),
    event_phase=_WORD,
    starter=Shape("a state as text: write `starter: |`, and indent the state below it", (str,)),
)
_TYPE = _record(
    "{words: [red, blue]}, {min: 1, max: 6} or {stand_ins: 1}",
    words=_WORDS,
    aliases=_WORDS_BY_WORD,
    groups=_WORDS_BY_WORD,
    samples=_list("[2, 5]", _NUMBER),
    stand_ins=_COUNT,
    **dict.fromkeys(("min", "max"), _NUMBER),
)
_FACT = _record(
    "{path: score, type: number, label: the score}",
    ("path", "label"),
    columns=_by_name("{owner: player}", _or(_WORDS, str)),
    **dict.fromkeys(("path", "label", "inverse"), _TEXT),
    denial=_MAYBE_TEXT,
    **dict.fromkeys(("type", "row"), _WORD),
    **dict.fromkeys(("default", "absent", "initial"), _VALUE),
    **dict.fromkeys(("optional", "mutual", "fixed", "reported", "quiet", "opaque"), _FLAG),
    secret=Shape("true, or the key that names the player who may know it", (bool, str)),
)
_SLOT = _record(
    "{type: d6, die: true}, or a type's name",
    length=Shape(_POSITIVE.expected, (int, _EMPTY), barred=_POSITIVE.barred),
    help=_MAYBE_TEXT,
    **dict.fromkeys(("type", "shape", "keys"), _WORD),
    **dict.fromkeys(("optional", "die", "new"), _FLAG),
)
_SPOKEN = Shape("words on one line, such as: pay give", (str,))
_PHRASES = _list('["pay {amount}"]', _TEXT)
_PARLANCE = _record(
    '{phrases: ["pay {amount}"]}',
    cues=_by_name("{amount: for}", _SPOKEN),
    values=_by_name("{colour: {red: crimson}}", _by_name("{red: crimson}", _SPOKEN)),
    rates=_by_name("{amount: {coins: 10}}", _by_name("{coins: 10}", _POSITIVE)),
    subject=_WORD,
    traits=_list("[once]"),
    **dict.fromkeys(("phrases", "if_open", "in_conditions"), _PHRASES),
    **dict.fromkeys(("words", "doubts", "new"), _SPOKEN),
    **dict.fromkeys(("usual", "refusal", "then"), _by_name("{slot: value}", _VALUE)),
    **dict.fromkeys(("spare", "through"), _by_name("{slot: name}", _WORD)),
)
_PARLANCES = _or(_PARLANCE, list)._replace(each=_PARLANCE)
_MAIL = _record(
    "{fillers: please kindly}",
    names=_by_name("{place: {Rome: [the City]}}", _WORDS_BY_WORD),
    agents=_by_name("{type: fact}", _WORD),
    controller=_WORD,
    **dict.fromkeys(("spellings", "adjectives", "qualifiers"), _WORDS_BY_WORD),
    **dict.fromkeys(("fillers", "base_game"), _SPOKEN),
)
_ACTION = _record(
    '{wording: "{by} passes", help: Pass., clauses: [V.3.events.1]}',
    slots=_by_name("{amount: number}", _or(_SLOT, str)),
    phases=_list("[events]"),
    wording=_TEXT,
    help=_TEXT,
    clauses=_CLAUSES,
    ways=_FLAG,
    mail=_PARLANCES,
)
_EVENT = _record(
    "{title: The Flood}", title=_TEXT, times=_POSITIVE, example=_MAYBE_TEXT, clause=_WORD, called=_list("[a]", _ID)
)
_READING = _record(
    "{clauses: [V.3.events.1], flaw: What is unclear., choices: {strict: What it means.}}",
    ("clauses", "flaw", "choices"),
    clauses=_CLAUSES,
    flaw=_TEXT,
    choices=_TEXT_BY_WORD,
)
_CALL = {
    **dict.fromkeys(("for", "wording", "help"), _TEXT),
    **dict.fromkeys(("phase", "once"), _WORD),
    "event": _ID,
    "mail": _PARLANCES,
}
_DICE = Shape("dice, such as d10 or 2d6", (str,))
_ROLL = _record("{dice: d10, phase: events, for: the Flood}", ("dice",), dice=_DICE, **_CALL)
_CHOICE = _record("{among: [gold, wood], phase: events}", ("among",), among=_or(_WORDS, str), slot=_WORD, **_CALL)
_NAMES = _by_name("{Scotland: [], Ingria: [Ingermanland]}, each name with its other spellings", _or(_WORDS, _EMPTY))
_MODULE = _record(
    "{facts: ..., actions: ..., says: ...}",
    game=_GAME,
    events=_by_name("{VI.1: {title: The Flood}}", _EVENT),
    serves=_list("[V.3]", _ID),
    load=_list("[always]"),
    needs=_list("[base/money]", _ID),
    surveys=_by_name("{player: [always]}", _list("[always]")),
    names=_by_name("{place: {Scotland: []}}", _NAMES),
    types=_by_name("{colour: {words: [red, blue]}}", _TYPE),
    facts=_by_name("{score: {path: score, type: number, label: the score}}", _FACT),
    actions=_by_name("{pass(by): {wording: ..., help: ..., clauses: [...]}}", _ACTION),
    rolls=_by_name("{flood: {dice: d10, phase: events}}", _ROLL),
    choices=_by_name("{gift: {among: [gold, wood], phase: events}}", _CHOICE),
    readings=_by_name("{name: {clauses: [...], flaw: ..., choices: {...}}}", _READING),
    says=_by_name('{too_poor(who): "{who} cannot pay"}', _or(_TEXT, int)),
    news=_list("[score, move]"),
    mail=_MAIL,
)
_SETTINGS = _record(
    "{format: 1, game: eu}",
    format=Shape("a number", (int,)),
    game=Shape("text: the game's name. A new game is declared under `game:` in a module, such as game.yaml", (str,)),
    title=_TEXT,
    drop=_CLAUSES,
    keep=_CLAUSES,
    tables=_by_name("{old row: new row}", _ANYTHING),
    readings=_by_name("{name: choice}", _ANYTHING),
)


def settings_faults(document: Document) -> list[Problem]:
    return _problems(document, _SETTINGS)


def module_faults(document: Document, *, new_game: bool) -> list[Problem]:
    data = document.data if isinstance(document.data, dict) else {}
    if data.keys() & {"steps", "cases"} or not isinstance(data.get("game", {}), dict):
        advice = "keep states, turns and cases in a subfolder, and the pack's settings in pack.yaml"
        return [document.problem((), f"this is not a module's declarations: {advice}")]
    if "game" in data and not new_game:
        return [document.problem(("game",), "this game is defined already: give a new game a name of its own")]
    return _problems(document, _MODULE)


def _problems(document: Document, shape: Shape) -> list[Problem]:
    """A whole section may be left empty."""
    data = document.data
    given = {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data
    return [] if given is None else [document.problem(path, message) for path, message in _faults(given, shape, ())]


def _faults(value: object, shape: Shape, path: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], str]]:
    fits = type(value) in shape.types or (shape.spelt and re.fullmatch(shape.spelt, str(value)))
    if not fits or (shape.barred and re.fullmatch(shape.barred, str(value))):
        found = {list: "a list", dict: "a mapping", _EMPTY: "nothing"}.get(type(value)) or excerpt(repr(value))
        yield path, f"expected {shape.expected}; found {found}"
    elif isinstance(value, dict) and shape.keys is not None:
        for key, inner in value.items():
            if key in shape.keys:
                yield from _faults(inner, shape.keys[key], (*path, key))
            else:
                advice = suggestion(key, shape.keys) or f" It takes {', '.join(shape.keys)}."
                if shape is _MODULE and key in (_FACT.keys or ()):
                    advice = f" Write it in a fact's own declaration: {{path: ..., label: ..., {key}: ...}}."
                comma = " In braces, text with a comma needs quotes." * (inner is None)
                yield (*path, key), f"unknown key.{advice}{comma}"
        for key in (key for key in shape.required if key not in value):
            yield path, f"{key!r} is missing: expected {shape.expected}"
    elif isinstance(value, dict | list) and shape.each:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _faults(inner, shape.each, (*path, key))
