"""A game's declarations, as the data from which the page makes its forms."""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from validator.core.errors import InputError
from validator.core.version import __version__
from validator.files.documents import Document, dump_yaml
from validator.reports.play import outcome_words
from validator.rulebook.declarations import Action, Fact, Slot, ValueType
from validator.rulebook.layout import NOTE_FIELDS, Held, Inverse, Keyed, Node, Record
from validator.rulebook.rulebook import KERNEL, Rulebook
from validator.state.lookup import fact_at
from validator.state.paths import Place, resolve
from validator.state.values import LAST_TURN, BadValueError
from validator.state.wording import Wording
from validator.state.writing import write_state
from validator.turns.table import open_state, replay

Data = dict[str, Any]


def game_forms(rulebook: Rulebook) -> Data:
    sections = {name: node for name, node in rulebook.layout.root.fields.items() if name not in NOTE_FIELDS}
    return {
        "game": rulebook.game,
        "title": rulebook.title,
        "digest": _digest(rulebook),
        "phases": list(rulebook.phases[1:-1]),
        "events": {event.id: event.title for event in rulebook.events.values()},
        "outcomes": {word: outcome_words(word) for word in rulebook.types["outcome"].words.values()},
        "actions": [_action(action, rulebook) for action in rulebook.actions.values()],
        "sections": list(sections),
        "lists": [name for name, node in sections.items() if isinstance(node, Held) and node.fact.shape != "value"],
        "keyed": [name for name, node in sections.items() if isinstance(node, Keyed)],
        "paths": [_pattern(fact) for fact in rulebook.facts.values() if _is_plain(fact)],
    }


def _digest(rulebook: Rulebook) -> str:
    """It changes with the rules, so that the page does not show rulings that it kept from older ones."""
    modules = [(module.program, repr(module.declared)) for module in rulebook.modules.values()]
    return sha256(json.dumps([__version__, modules]).encode()).hexdigest()


def _is_plain(fact: Fact) -> bool:
    return fact.shape == "value" and bool(fact.keys) and not (fact.row or fact.quiet or fact.event)


def _pattern(fact: Fact) -> str:
    return ".".join(part if isinstance(part, str) else fact.keys[part].name.upper() for part in fact.path)


def _action(action: Action, rulebook: Rulebook) -> Data:
    cited = action.clauses[0] if action.clauses else ""
    event = next((e for e in rulebook.events.values() if f"{cited}.".startswith(f"{e.clause or e.id}.")), None)
    general = "The game master" if cited.startswith(f"{KERNEL}.") else "General"
    return {
        "verb": action.verb,
        "wording": action.wording,
        "help": action.help,
        "clauses": list(action.clauses),
        "general": event is None,
        "group": f"{event.id} {event.title}" if event else general,
        "slots": [_slot(slot) for slot in action.slots.values()],
    }


def _slot(slot: Slot) -> Data:
    keys = _type(slot.keys) if slot.keys else None
    field = _field(slot.name, _type(slot.type), slot.shape, optional=slot.optional, keys=keys)
    return {**field, "die": slot.die, "length": slot.length, "help": slot.help}


def _field(name: str, value_type: Data | None, shape: str = "one", *, optional: bool = False, **more: Any) -> Data:
    return {"name": name, "type": value_type, "shape": shape, "optional": optional, **more}


def _type(value_type: ValueType, *more_words: str) -> Data:
    low, high = (1, LAST_TURN) if value_type.kind == "turn" else (value_type.low, value_type.high)
    words = [*value_type.words.values(), *more_words]
    return {"name": value_type.name, "kind": value_type.kind, "low": low, "high": high, "words": words}


def names_in(rulebook: Rulebook, state: Document) -> Data:
    """By type, the names that a step may use."""
    names = open_state(state, rulebook=rulebook).position.names
    return {type_name: names.all(type_name) for type_name in rulebook.vocabularies}


def fact_form(rulebook: Rulebook, state: Document, turn: Mapping[str, Any] | None, path: str) -> Data:
    """The field that states the fact at `path`, filled with what is known of it after the turn."""
    position = replay(state, turn, rulebook=rulebook).position
    try:
        place = resolve(path, position)
        # The path of a row, or of one member of a collection, names a single value too.
        single = isinstance(place.node, Held) and len(place.keys) == len(place.node.fact.keys)
        label = Wording(position).question(*fact_at(position, place.path)) if single else place.path
    except BadValueError as error:
        raise InputError(str(error)) from None
    written, keys = write_state(position), _keys(place)
    value = _known(written, keys) if keys else None
    field = _node(label, place.node, single=single)
    if field["shape"] == "one" and field["type"]["kind"] != "data":
        value = None if isinstance(value, dict) else value
    elif field["shape"] == "one" or (value is not None and not _fits(field, value)):
        # A form would drop what it has no control for, such as a doubt.
        field = _field(label, _type(rulebook.types["data"]), help="As a state file would write it.")
        value = None if value is None else dump_yaml(value)
    partial = place.path in written.get("partial", ())
    return {"path": place.path, "keys": keys, "field": field, "value": value, "partial": partial}


def _keys(place: Place) -> list[str] | None:
    """The way to the fact in a state, unless that leads through a list."""
    keys, piece = [], place.wrap(None)
    while isinstance(piece, dict):
        ((key, piece),) = piece.items()
        keys.append(key)
    return keys if piece is None and not place.rows_of else None


def _known(data: Any, keys: list[str]) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return None if data == "unknown" else data


def _node(name: str, node: Node, *, optional: bool = False, single: bool = False) -> Data:
    if isinstance(node, Inverse):
        return _field(name, _type(node.fact.keys[0].type), "set", optional=optional)
    if isinstance(node, Record | Keyed):
        return _field(name, _type(ValueType("data", "data")), optional=optional)
    fact = node.fact
    value_type = _type(fact.type, *fact.type.groups, *["none"] * fact.optional)
    if single or fact.shape == "value":
        typed = fact.optional and fact.type.kind in ("name", "event", "turn")
        return _field(name, value_type, optional=optional, help="Or type: none." if typed and not optional else "")
    if fact.shape == "map":
        return _field(name, value_type, "map", optional=optional, keys=_type(fact.keys[-1].type))
    if fact.shape == "set":
        return _field(name, _type(fact.keys[-1].type), "set", optional=optional)
    columns = zip(fact.columns, fact.keys[fact.outer_keys :], strict=True)
    fields = [_field(column.name, _type(key.type), "set" if column.many else "one") for column, key in columns]
    fields += [_node(key, child, optional=True) for key, child in node.row.fields.items() if key not in NOTE_FIELDS]
    return _field(name, None, "rows", optional=optional, columns=fields)


def _fits(field: Data, value: Any) -> bool:
    def plain(each: object) -> bool:
        return not isinstance(each, dict | list) and each != "unknown"

    def row_fits(row: Data) -> bool:
        columns = {column["name"]: column for column in field["columns"]}
        return all(key in columns and _fits(columns[key], each) for key, each in row.items())

    match field["shape"]:
        case "rows":
            return isinstance(value, list) and all(map(row_fits, value))
        case "map":
            return isinstance(value, dict) and all(map(plain, value.values()))
        case "set":
            return isinstance(value, list) and all(map(plain, value))
        case _:
            return plain(value) and field["type"]["kind"] != "data"
