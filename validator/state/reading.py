"""From a state file to a position."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from validator.core.errors import InputError
from validator.core.spelling import fold
from validator.files.documents import Document
from validator.files.limits import MAX_NUMBER
from validator.logic.terms import ANY, Fn
from validator.rulebook.rulebook import END, Rulebook, games
from validator.state.cells import alternatives
from validator.state.position import Entry, LastChange, Position
from validator.state.statements import Statements, field_name, listed, mapping
from validator.state.values import (
    BadValueError,
    read_number,
    read_text,
    read_turn,
    shown,
)

FORMAT = 1
HEADER_KEYS = ("format", "game", "rules", "readings", "as_of", "restated", "names", "changed_by", "journal")
_ENTRY_KEYS = dict.fromkeys(("id", "kind", "turn", "text", "clause", "until", "settled", "awaits"))


def top_level(document: Document) -> dict[Any, Any]:
    """The state's keys, with those of the header in their usual spelling."""
    data = document.data
    keys = {fold(str(key)) for key in data} if isinstance(data, Mapping) else set()
    if isinstance(data, list) or ("steps" in keys and "game" not in keys):
        message = "this looks like a turn, where a state is expected. The state comes first, then the turn."
        raise InputError(document.problem((), message))
    if not isinstance(data, Mapping):
        raise InputError(document.problem((), f"expected a state, which starts with `game:`; found {shown(data)}"))
    usual = {fold(key): key for key in (*HEADER_KEYS, "turn", "partial")}
    spelt = {usual.get(fold(str(key)), key): value for key, value in data.items()}
    if len(spelt) < len(data):
        raise InputError(document.problem((), "a key is given twice, under two spellings"))
    return spelt


def game_of(document: Document, packs: object = ()) -> str:
    """Under `packs`, or those that the state names, it need not be a built-in game."""
    data = top_level(document)
    try:
        version = read_number(data.get("format", FORMAT), 1, MAX_NUMBER)
    except BadValueError as error:
        raise InputError(document.problem(("format",), str(error))) from None
    if version > FORMAT:
        message = f"this state has format {version}, and this version reads up to {FORMAT}. Upgrade the tool."
        raise InputError(document.problem(("format",), message))
    game = data.get("game")
    if not isinstance(game, str) or not (packs or data.get("rules") or game.strip().lower() in games()):
        message = f"expected {' or '.join(games())}, found {shown(game)}"
        message += ". A game of your own needs --rules" * isinstance(game, str)
        raise InputError(document.problem(("game",), message))
    return game.strip().lower()


def packs_of(document: Document) -> list[Path]:
    """The folders that a state's `rules` names. In a file they are relative to that file."""
    try:
        folders = [read_text(each) for each in listed(top_level(document).get("rules") or [])]
    except BadValueError as error:
        raise InputError(document.problem(("rules",), str(error))) from None
    return [Path(document.name).parent / folder for folder in folders]


def read_state(document: Document, rulebook: Rulebook) -> tuple[Position, list[str]]:
    """The position, and warnings about it."""
    data = top_level(document)
    header = {key: data.pop(key, None) for key in HEADER_KEYS}
    position = Position(rulebook)
    position.packs = tuple(folder.as_posix() for folder in packs_of(document))
    reader = Statements(document, position)
    # Other turn numbers are read against the present one.
    if data.get("turn") is not None:
        try:
            turn = reader.cell(rulebook.facts["turn"], data["turn"])
        except BadValueError as error:
            raise InputError(document.problem(("turn",), str(error))) from None
        position.store("turn", (), turn)
        position.now = position.as_of = turn if isinstance(turn, int) else position.now
    _read_header(header, reader)
    reader.saved = header["format"] is not None
    reader.read({**data, "names": header["names"]})
    mirrored = {(f, key[::-1]): cell for (f, key), cell in reader.cells.items() if f.mutual and ANY not in key}
    reader.cells |= {place: cell for place, cell in mirrored.items() if place not in reader.cells}
    for (fact, key), cell in reader.cells.items():
        position.store(fact.name, key, cell)
    phases = alternatives(position.value("phase"))
    if phases is None or Fn(END) in phases:
        reader.complain(("phase",), "expected a phase of the turn; leave it out at the start of a turn")
    if reader.problems:
        raise InputError(*reader.problems)
    for fact, key in reader.cells:
        if fact.shape != "value" or fact.fixed or not isinstance(reader.cells[fact, key], str | int):
            position.tidy(fact, key, stated=True)
    position.complete = frozenset((fact.name, value) for fact, value in reader.complete)
    return position, reader.warnings()


def _read_header(header: Mapping[str, Any], reader: Statements) -> None:
    position = reader.position
    with reader.at(("as_of",)):
        if header["as_of"] is not None:
            position.as_of = min(read_turn(header["as_of"], position), position.now)
    with reader.at(("restated",)):
        position.restated = frozenset(map(read_text, listed(header["restated"] or [])))
    with reader.at(("readings",)):
        for typed, raw in mapping(header["readings"] or {}).items():
            with reader.at(("readings", str(typed))):
                name, choice = read_reading(typed, raw, position.rulebook)
                position.readings = {**position.readings, name: choice}
    with reader.at(("changed_by",)):
        changes = mapping(header["changed_by"] or {}).items()
        position.changed_by = {read_text(path): _change(raw, position) for path, raw in changes}
    with reader.at(("journal",)):
        entries = []
        for at, raw in enumerate(listed(header["journal"] or [])):
            with reader.at(("journal", at)):
                entries.append(_entry(raw, position))
        if len({entry.id for entry in entries}) < len(entries):
            raise BadValueError("two entries have the same id")
        position.journal = tuple(entries)


def read_reading(name: object, choice: object, rulebook: Rulebook) -> tuple[str, str]:
    reading = rulebook.readings[field_name(name, rulebook.readings)]
    for setting in reading.settings:
        if isinstance(choice, str) and fold(choice) == fold(setting):
            return reading.id, setting
    raise BadValueError(f"expected {' or '.join(reading.settings)}, found {shown(choice)}")


def _change(raw: object, position: Position) -> LastChange:
    change = mapping(raw)
    if set(change) - {"earlier"} != {"clause", "turn", "was"} or not isinstance(change["was"], str | int):
        raise BadValueError("expected `clause`, `turn` and `was`")
    earlier = tuple(_change(each, position) for each in listed(change.get("earlier", [])))
    return LastChange(read_text(change["clause"]), read_turn(change["turn"], position), change["was"], earlier)


def _entry(raw: object, position: Position) -> Entry:
    entry = {field_name(key, _ENTRY_KEYS): value for key, value in mapping(raw).items() if value is not None}
    for key in ("id", "kind", "turn", "text"):
        if key not in entry:
            raise BadValueError(f"`{key}` is missing")
    if entry["kind"] not in ("note", "referral", "override"):
        raise BadValueError(f"expected the kind note, referral or override, found {shown(entry['kind'])}")
    return Entry(
        read_number(entry["id"], 1, MAX_NUMBER),
        entry["kind"],
        read_turn(entry["turn"], position),
        read_text(entry["text"]),
        read_text(entry["clause"]) if "clause" in entry else None,
        read_turn(entry["until"], position) if "until" in entry else None,
        read_text(entry["settled"]) if "settled" in entry else None,
        tuple(map(read_text, listed(entry.get("awaits", [])))),
    )
