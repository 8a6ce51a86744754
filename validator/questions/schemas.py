"""JSON Schema for states, turns and results. The first two come from the games' declarations."""

from __future__ import annotations

from typing import Any

from validator.core.errors import InputError
from validator.core.results import CheckResult
from validator.rulebook.declarations import Action, Fact, Slot, ValueType
from validator.rulebook.layout import Held, Inverse, Keyed, Node, Record
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import FORMAT

Schema = dict[str, Any]
_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_TEXT: Schema = {"type": "string"}
_UNKNOWN: Schema = {"enum": ["unknown", None]}


def schema_of(rulebooks: list[Rulebook], kind: str) -> Schema:
    if kind == "result":
        return {**_DIALECT, **CheckResult.model_json_schema(mode="serialization")}
    if kind == "state":
        return {**_DIALECT, "title": "State", "type": "object", "oneOf": [_state(each) for each in rulebooks]}
    if kind == "turn":
        steps = [_step(action) for rulebook in rulebooks for action in rulebook.actions.values()]
        fields = {"steps": _list({"anyOf": steps}), "format": {"const": FORMAT}, "note": {}, "notes": {}}
        return {**_DIALECT, "title": "Turn", **_object(fields, ["steps"])}
    raise InputError(f"there is no schema {kind!r}: expected state, turn or result")


def _object(properties: Schema, required: list[str] | None = None) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": required or [],
        "additionalProperties": False,
    }


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _map(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _value(value_type: ValueType) -> Schema:
    match value_type.kind:
        case "flag":
            return {"type": "boolean"}
        case "number":
            return {"type": "integer", "minimum": value_type.low, "maximum": value_type.high}
        case "turn":
            relative = _object({"turns_from_now": {"type": "integer"}}, ["turns_from_now"])
            return {"anyOf": [{"type": "integer", "minimum": 1}, relative]}
        case "word":
            return {"enum": [*value_type.words.values(), *value_type.groups]}
        case "event":
            return {"type": ["string", "integer"]}
        case "data":
            return {}
        case _:
            return _TEXT


def _cell(fact: Fact) -> Schema:
    value = {"anyOf": [_value(fact.type), {"const": "none"}]} if fact.optional else _value(fact.type)
    options = {"anyOf": [_list({"anyOf": [value, _UNKNOWN]}), _UNKNOWN]}
    doubt = _object({"one_of": options, "hinges_on": _list(_TEXT), "link": {"type": "integer"}}, ["one_of"])
    return {"description": fact.label, "anyOf": [value, _UNKNOWN, doubt]}


def _node(node: Node) -> Schema:
    if isinstance(node, Record):
        return {
            **_object({name: _node(child) for name, child in node.fields.items()}),
            "type": ["object", "null"],
        }
    if isinstance(node, Keyed):
        return {"anyOf": [_map(_node(node.entry)), _UNKNOWN]}
    if isinstance(node, Inverse):
        return {"anyOf": [_list(_TEXT), _UNKNOWN]}
    return _cell(node.fact) if node.fact.shape == "value" else {"anyOf": [_collection(node), _UNKNOWN]}


def _collection(held: Held) -> Schema:
    fact = held.fact
    if fact.shape == "map":
        return _map(_cell(fact))
    if fact.shape == "set":
        return _list({"anyOf": [_TEXT, _object({"name": _TEXT, "exists": _cell(fact)}, ["name", "exists"])]})
    keys = {column.name: _list(_TEXT) if column.many else _TEXT for column in fact.columns}
    return _list(_object({**keys, **_node(held.row)["properties"], "exists": _cell(fact)}, list(keys)))


def _state(rulebook: Rulebook) -> Schema:
    layout, status = rulebook.layout, _cell(rulebook.facts["status"])
    entries = {event: {"anyOf": [status, _node(layout.event_entry(event))]} for event in rulebook.events}
    events = {**_map({"anyOf": [status, _node(layout.event_entry(""))]}), "properties": entries}
    readings = {reading.id: {"enum": list(reading.settings)} for reading in rulebook.readings.values()}
    header = {
        "format": {"const": FORMAT},
        "game": {"const": rulebook.game},
        "rules": {"anyOf": [_TEXT, _list(_TEXT)]},
        "partial": _list(_TEXT),
        "readings": _object(readings),
        "as_of": _value(rulebook.types["turn"]),
        "restated": _list(_TEXT),
        "names": _map(_list(_TEXT)),
        "changed_by": _map({"type": "object", "required": ["clause", "turn", "was"]}),
        "journal": _list({"type": "object", "required": ["id", "kind", "turn", "text"]}),
        "events": {"anyOf": [events, _UNKNOWN]},
    }
    return {"title": rulebook.title, **_object({**_node(layout.root)["properties"], **header}, ["game"])}


def _slot(slot: Slot) -> Schema:
    value = _value(slot.type)
    shaped = {"one": value, "set": _list(value), "sequence": _list(value), "map": _map(value)}[slot.shape]
    return {**shaped, "description": slot.help} if slot.help else shaped


def _step(action: Action) -> Schema:
    fields = {name: _slot(slot) for name, slot in action.slots.items()}
    fields |= {"do": {"const": action.verb}, "override": _TEXT, "clause": _TEXT, "note": _TEXT}
    required = [name for name, slot in action.slots.items() if not slot.optional and not slot.die]
    required += [] if action.verb == "event" else ["do"]
    return {"title": action.verb, "description": action.help, **_object(fields, required)}
