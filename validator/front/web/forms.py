"""A game's declarations, as the data from which the page makes its forms and its words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from validator.core.errors import InputError
from validator.referee.referee import Referee
from validator.reports.play import outcome_words
from validator.rulebook.declarations import PLACEHOLDER, Action, Slot, ValueType
from validator.rulebook.layout import Held, Inverse, Keyed, Node, Record
from validator.rulebook.modules import Clause
from validator.rulebook.rulebook import KERNEL, Rulebook
from validator.state.cells import UNKNOWN
from validator.state.lookup import fact_at
from validator.state.paths import Place, resolve
from validator.state.position import Position
from validator.state.values import EVERY, LAST_TURN, BadValueError, read_value
from validator.state.writing import write_cell, write_state

Data = dict[str, Any]


def game_forms(rulebook: Rulebook) -> Data:
    layout = rulebook.layout
    return {
        "game": rulebook.game,
        "title": rulebook.title,
        "actor": rulebook.actor,
        "players": list(rulebook.types[rulebook.actor].words.values()),
        "known": {name: [each.lower() for each in known.names] for name, known in rulebook.vocabularies.items()},
        "phases": list(rulebook.phases[1:-1]),
        "events": {event.id: event.title for event in rulebook.events.values()},
        "outcomes": {word: outcome_words(word) for word in rulebook.types["outcome"].words.values()},
        "actions": [_action(action, rulebook) for action in rulebook.actions.values()],
        "sections": _node("", layout.root)["columns"],
        "details": {event: _node(event, layout.event_entry(event)) for event in rulebook.events},
        "facts": list(_labels(rulebook)),
        "topics": {each.id: _topic(each, rulebook) for each in rulebook.clauses.values()},
        "words": _words(rulebook),
    }


def _labels(rulebook: Rulebook) -> Iterator[Data]:
    """Each kind of fact: its path, in which a number stands for a key, and its label with the same numbers."""
    for fact in (each for each in rulebook.facts.values() if each.type.kind != "data"):
        path: list[str | int] = []
        for part in filter(None, (fact.row, fact)):
            path += [*part.path, *range(part.outer_keys, len(part.keys))]
        numbers = {key.name: at for at, key in enumerate(fact.keys)}
        label = [numbers.get(part, part) if at % 2 else part for at, part in enumerate(PLACEHOLDER.split(fact.label))]
        keys = [_field(key.name, _type(key.type)) for key in fact.keys]
        yield {
            "path": path,
            "label": label,
            "keys": keys,
            "type": _type(fact.type, *["none"] * fact.optional),
            "flag": fact.type.kind == "flag",
        }


def _topic(clause: Clause, rulebook: Rulebook) -> str:
    """What a clause is about: its event, or else the action that its module declares."""
    events = [e for e in rulebook.events.values() if re.match(rf"{re.escape(e.clause or e.id)}(\D|$)", clause.id)]
    if events:
        ids = events[0].id if len(events) == 1 else f"{events[0].id} to {events[-1].id}"
        return f"{ids} {events[0].title}"
    if rulebook.is_general(clause):
        return "The tool's own bookkeeping"
    *_, family = clause.id.split(".")[:2]
    verb = next((each for each in rulebook.actions if family in each.split("_")), family)
    return (verb if family.isalpha() else clause.id.partition(".")[0]).replace("_", " ").capitalize()


def _words(rulebook: Rulebook) -> dict[str, str]:
    """How to print each id that is not a plain word, such as `light_artillery` or `cb`."""
    slots = [slot for action in rulebook.actions.values() for slot in action.slots.values()]
    ids = {*rulebook.actions, *rulebook.types, *rulebook.readings, *(slot.name for slot in slots)}
    ids.update(word for each in rulebook.types.values() for word in (*each.words.values(), *each.groups))
    ids.update(part for fact in rulebook.facts.values() for part in fact.path if isinstance(part, str))
    texts = [*(each.label for each in rulebook.facts.values()), *(each.summary for each in rulebook.clauses.values())]
    words = set(re.findall("[A-Za-z]+", PLACEHOLDER.sub("", " ".join(texts))))
    capitals = {each.lower(): each for each in words if each.isupper() and len(each) > 1 and each.lower() not in words}
    spelt = {each: " ".join(capitals.get(part, part) for part in each.split("_")) for each in ids}
    return {each: printed for each, printed in spelt.items() if printed != each}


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


def names_in(referee: Referee) -> Data:
    """By type, the names that a step may use."""
    return {type_name: referee.position.names.all(type_name) for type_name in referee.position.rulebook.vocabularies}


def fact_form(referee: Referee, path: str) -> Data:
    """The field that states the fact at `path`, with what is known of it. The path may bring a new name."""
    position = referee.position.copy()
    position.names = position.names.copy()
    try:
        place = resolve(path, position)
        node = place.node
        # The path of a row, or of one member of a collection, names a single value too.
        if isinstance(node, Held) and len(place.keys) == len(node.fact.keys):
            for text, key in zip(place.keys, node.fact.keys, strict=True):
                read_value(text, key.type, position, lambda *_: None)
            cell = position.get(*fact_at(position, place.path))
            value = None if cell == UNKNOWN else write_cell(node.fact, cell, position)
            return {"path": place.path, "field": _node(place.path, node, single=True), "value": value}
    except BadValueError as error:
        raise InputError(str(error)) from None
    value, partial = _known(place, position)
    return {"path": place.path, "field": _node(place.path, node), "value": value, "partial": partial}


def _known(place: Place, position: Position) -> tuple[Any, bool]:
    """What the state says of a list or an entry, and whether there may be more."""
    written = write_state(position)
    value = _within(written, place.wrap(None))
    if isinstance(place.node, Inverse) and value is None:
        cells = position.stored(place.node.fact.name).items()
        return sorted(key[0] for key, cell in cells if cell == place.keys[-1]) or None, True
    if isinstance(value, dict) and value.get(EVERY) == "unknown":
        return {key: each for key, each in value.items() if key != EVERY}, True
    return None if value == "unknown" else value, place.path in written.get("partial", ())


def _within(data: Any, piece: Any) -> Any:
    """What stands in the data where the piece of a state has None."""
    if piece is None or not isinstance(data, type(piece)):
        return data if piece is None else None
    if isinstance(piece, dict):
        *_, (key, inner) = piece.items()
        return _within(data.get(key), inner)
    *keys, _ = piece[0].items()
    return _within(next((row for row in data if all(row.get(k) in (v, [v]) for k, v in keys)), None), piece[0])


def _node(name: str, node: Node, *, optional: bool = False, single: bool = False) -> Data:
    if isinstance(node, Inverse):
        return _field(name, _type(node.fact.keys[0].type), "set", optional=optional, inverse=True)
    if isinstance(node, Record):
        return _field(name, None, "record", optional=optional, columns=_columns(node))
    if isinstance(node, Keyed):
        return _field(name, None, "keyed", optional=optional, keys=_type(node.type), entry=_node(name, node.entry))
    fact = node.fact
    value_type = _type(fact.type, *fact.type.groups, *["none"] * fact.optional)
    if single or fact.shape == "value":
        return _field(name, value_type, optional=optional)
    if fact.shape == "map":
        return _field(name, value_type, "map", optional=optional, keys=_type(fact.keys[-1].type))
    if fact.shape == "set":
        return _field(name, _type(fact.keys[-1].type), "set", optional=optional)
    columns = zip(fact.columns, fact.keys[fact.outer_keys :], strict=True)
    keys = [_field(column.name, _type(key.type), "set" if column.many else "one") for column, key in columns]
    return _field(name, None, "rows", optional=optional, columns=[*keys, *_columns(node.row)])


def _columns(record: Record) -> list[Data]:
    return [_node(key, child, optional=True) for key, child in record.fields.items()]
