"""The game master's steps that change the record itself: `set`, `note` and `settle`."""

from __future__ import annotations

import json
from dataclasses import replace

from validator.core.errors import InputError
from validator.files.documents import load_document
from validator.logic.terms import ANY
from validator.referee.log import Log
from validator.referee.referrals import close_referrals, is_answered
from validator.state.cells import UNKNOWN, Unknown, mapped
from validator.state.lookup import value_at
from validator.state.paths import path_of, resolve
from validator.state.position import LastChange, Position, order_of_writing
from validator.state.reading import read_reading
from validator.state.renaming import remove, rename
from validator.state.saving import check_readable
from validator.state.statements import Statements, field_name, listed, mapping
from validator.state.steps import Step
from validator.state.values import LAST_TURN, BadValueError, is_numbered, is_word, read_name, read_number
from validator.state.wording import Reason, Wording
from validator.state.writing import write_state

SET = "kernel.set"


def keep_books(step: Step, position: Position, log: Log) -> Position:
    if step.verb == "set":
        changed = set_facts(step, position, log)
        try:
            check_readable(write_state(changed), position.rulebook)
        except InputError as error:
            raise InputError(*(step.problem(str(problem)) for problem in error.problems)) from None
        close_referrals(changed, lambda entry: is_answered(entry, changed), log)
        return changed
    position = position.copy()
    if step.verb == "note":
        until = step.values.get("until")
        entry = position.record("note", str(step.values["text"]), until=until if isinstance(until, int) else None)
        log.effect("kernel.note", Reason(f"noted as entry {entry.id} of the journal", "noted", {"entry": entry.id}))
    elif step.verb == "settle":
        number, how = step.values["entry"], str(step.values.get("text", "done"))
        position.journal = tuple(e._replace(settled=how) if e.id == number else e for e in position.journal)
        log.effect("kernel.settle", Reason(f"entry {number} of the journal is settled", "settled", {"entry": number}))
    return position


def set_facts(step: Step, position: Position, log: Log) -> Position:
    position = position.copy()
    position.names = position.names.copy()
    document, where = step.source or (load_document({}), ())
    reader = Statements(document, position, piece=True)
    with reader.at(where):
        piece = _piece(step, position)
        for name, choice in mapping(piece.pop("readings", {})).items():
            name, choice = read_reading(name, choice, position.rulebook)
            position.readings = {**position.readings, name: choice}
            change = Reason(f"the reading {name} is now {choice}", "becomes", {"what": name, "value": choice})
            log.effect(SET, change, fact=f"readings.{name}")
        _change_names(piece, position, log)
        if "turn" in piece:
            _redate(position, read_number(piece["turn"], 1, LAST_TURN))
        reader.read(piece, (*where, "facts") if "facts" in step.values else where)
    if reader.problems:
        raise InputError(*reader.problems)
    for warning in reader.warnings():
        log.caveats.warn(warning)
    before = position.copy()
    _apply(reader, position, log)
    _warn_of_undone_effects(before, position, log)
    return position


def _change_names(piece: dict[str, object], position: Position, log: Log) -> None:
    """`renamed: {type: {Old: New}}` and `removed: {type: [Name]}`, unless the game has such facts."""
    rulebook = position.rulebook
    for key in (each for each in ("removed", "renamed") if each not in rulebook.layout.root.fields):
        for typed, names in mapping(piece.pop(key, {})).items():
            kind = rulebook.types[field_name(typed, rulebook.vocabularies)]
            for raw in listed(names) if key == "removed" else mapping(names):
                old = read_name(raw, kind, position, None)
                if key == "removed":
                    remove(position, kind, old)
                    log.effect(SET, Reason(f"the {kind.name} {old} is taken off the board", key, {"name": old}))
                    continue
                new = rename(position, kind, old, mapping(names)[raw])
                log.effect(SET, Reason(f"the {kind.name} {old} is now called {new}", key, {"name": old, "new": new}))
                if new != old and old in rulebook.vocabularies[kind.name].names:
                    log.caveats.warn(f"The rules know {old} by name. What they say of it does not pass to {new}.", SET)


def _warn_of_undone_effects(before: Position, after: Position, log: Log) -> None:
    kept = dict(after.changed_by)
    for path, last in before.changed_by.items():
        try:
            old, new = value_at(before, path), value_at(after, path)
        except BadValueError:
            continue
        if new != old:
            del kept[path]
        if new != old and (change := last.undone_by(new)):
            when = Wording(after).turn(change.turn)
            log.caveats.warn(
                f"This puts {path} back as it was before {change.clause} changed it in {when}.", change.clause
            )
    after.changed_by = kept


def _piece(step: Step, position: Position) -> dict[str, object]:
    """What the step states, as a piece of a state."""
    if step.values.keys() == {"facts"}:
        return dict(mapping(json.loads(str(step.values["facts"]))))
    if step.values.keys() != {"fact", "value"}:
        raise BadValueError("set needs either `fact` and `value`, or `facts`")
    path, value = str(step.values["fact"]), json.loads(str(step.values["value"]))
    if value is None or is_word(value, ""):
        raise BadValueError("the value is missing: write `none` or `unknown` if that is meant")
    if path.startswith("readings."):
        return {"readings": {path.partition(".")[2]: value}}
    place = resolve(path, position)
    return {**mapping(place.wrap(value)), "partial": list(place.rows_of)}


def _redate(position: Position, turn: int) -> None:
    """Give the present turn its number. Turns that were counted from an unknown present move with it."""
    shift = turn - position.now

    def moved(when: int) -> int:
        return when if is_numbered(when) else when + shift

    def redated(change: LastChange) -> LastChange:
        return change._replace(turn=moved(change.turn), earlier=tuple(map(redated, change.earlier)))

    for fact in position.rulebook.facts.values():
        for key, cell in list(position.stored(fact.name).items()) if fact.type.kind == "turn" else ():
            position.store(fact.name, key, mapped(cell, lambda v: moved(v) if isinstance(v, int) else v))
    position.journal = tuple(e._replace(turn=moved(e.turn), until=e.until and moved(e.until)) for e in position.journal)
    position.changed_by = {path: redated(c) for path, c in position.changed_by.items()}
    position.as_of += turn - position.now
    position.now = turn
    position.store("turn", (), turn)


def _apply(reader: Statements, position: Position, log: Log) -> None:
    wording = Wording(position)
    for (fact, value), (_, members) in reader.complete.items():
        for key, cell in list(position.stored(fact.name).items()):
            if cell == value and key[0] not in members:
                reader.cells.setdefault((fact, key), UNKNOWN)
    ordered = sorted(reader.cells.items(), key=lambda item: order_of_writing(*item[0]))
    links = max(position.links(), default=0)
    for (fact, key), cell in ordered:
        if isinstance(cell, Unknown) and cell.link is not None:
            cell = replace(cell, link=cell.link + links)
        position.put(fact, key, cell, stated=True)
        path = path_of(fact, key, position)
        position.too_late |= {path}
        if position.as_of != position.now and (fact.shape == "value" or ANY in key):
            position.restated |= {path}
        if ANY in key:
            log.effect(SET, Reason(f"`{path}` is stated anew", "stated_anew", {}), fact=path)
        elif fact.type.kind != "data":
            log.effect(SET, wording.change(fact, key, cell, "is"), fact=path)
    position.complete |= {(fact.name, value) for fact, value in reader.complete}
    position.touch()
