"""From the YAML beside a rule file to declarations."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, cast

from validator.core.spelling import fold, suggestion
from validator.files.limits import MAX_NUMBER
from validator.logic.terms import FALSE, NONE, TRUE, Fn, Term
from validator.rulebook.declarations import (
    PLACEHOLDER,
    Action,
    Column,
    Event,
    Fact,
    Parameter,
    Phrase,
    Reading,
    Slot,
    ValueType,
)

Types = Mapping[str, ValueType]

BUILT_IN_TYPES = {
    each.name: each
    for each in (
        ValueType("flag", "flag"),
        ValueType("number", "number", 0, MAX_NUMBER),
        ValueType("signed", "number", -MAX_NUMBER, MAX_NUMBER),
        ValueType("turn", "turn"),
        ValueType("event", "event"),
        ValueType("text", "text"),
        ValueType("data", "data"),
    )
}
_SIGNATURE = re.compile(r"([a-z]\w*)(?:\((.+)\))?", re.ASCII)
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_NOT_A_LETTER = re.compile(r"\W", re.ASCII)


class DeclarationError(ValueError):
    """Raised without its place, which the caller adds."""


def fields(raw: Any, allowed: Collection[str], required: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(raw, dict):
        raise DeclarationError(f"expected a mapping with {', '.join(allowed)}")
    for key in raw:
        if key not in allowed:
            raise DeclarationError(f"unknown key {key!r}.{suggestion(key, allowed)}")
    for key in required:
        if key not in raw:
            raise DeclarationError(f"{key!r} is missing")
    return raw


def signature(text: str) -> tuple[str, tuple[str, ...]]:
    found = _SIGNATURE.fullmatch(text)
    if not found:
        raise DeclarationError("expected a lower-case name, or a signature such as name(first, second)")
    return found[1], tuple(part.strip() for part in found[2].split(",")) if found[2] else ()


def constant(word: str) -> Fn:
    """How the rules spell a word of a fixed vocabulary: lower case, with underscores."""
    name = _NOT_A_LETTER.sub("_", word.lower())
    if not name[:1].isalpha() or name in ("not", "any"):
        raise DeclarationError(f"{word!r} cannot be a word of the rules")
    return Fn(name)


def parse_type(name: str, raw: Any, earlier: ValueType | None) -> ValueType:
    spec = fields(raw, ("words", "aliases", "groups", "min", "max", "samples", "stand_ins"))
    if "stand_ins" in spec:
        return ValueType(name, "name", stand_ins=int(spec["stand_ins"]))
    if "words" not in spec:
        low, high = int(spec.get("min", 0)), int(spec.get("max", MAX_NUMBER))
        if low > high or max(-low, high) > MAX_NUMBER:
            raise DeclarationError(f"`min` must not be above `max`, and neither beyond {MAX_NUMBER}")
        return ValueType(name, "number", low, high, tuple(map(int, spec.get("samples", ()))))
    # A later module may add words to a vocabulary.
    base = earlier or ValueType(name, "word")
    words: dict[Term, str] = {**base.words, **{constant(word): word for word in spec["words"]}}
    groups = {**base.groups, **{k: tuple(map(constant, v)) for k, v in spec.get("groups", {}).items()}}
    for word in (*spec.get("aliases", {}), *(each for meant in spec.get("groups", {}).values() for each in meant)):
        if constant(word) not in words:
            raise DeclarationError(f"{word!r} is not among its `words`: add it.{suggestion(word, words.values())}")
    spellings = {**base.spellings, **{fold(word): (term,) for term, word in words.items()}}
    for word, others in spec.get("aliases", {}).items():
        spellings |= {fold(other): (constant(word),) for other in others}
    spellings |= {fold(word): meant for word, meant in groups.items()}
    return replace(base, words=words, spellings=spellings, groups=groups)


def parse_phases(phases: tuple[str, ...], event_phase: str) -> ValueType:
    for phase in phases:
        if constant(phase).name != phase:
            raise DeclarationError(f"write {phase!r} in lower case, with underscores: {constant(phase).name}")
        if phases.count(phase) > 1:
            raise DeclarationError(f"there is a phase {phase!r} already (every turn has `start` and `end`): rename it")
    if event_phase not in phases:
        raise DeclarationError(f"the event_phase {event_phase!r} is not among them: add it")
    return parse_type("phase", {"words": phases}, None)


def type_named(name: str, types: Types) -> ValueType:
    if name not in types:
        advice = suggestion(name, types) or f" Declare it under `types`, or use one of {', '.join(types)}."
        raise DeclarationError(f"unknown type {name!r}.{advice}")
    return types[name]


def _flag(spec: Mapping[str, Any], key: str) -> bool:
    return str(spec.get(key)).lower() in _YES


def _value(key: str, raw: Any, value_type: ValueType) -> Term:
    kind, text = value_type.kind, str(raw).lower()
    if raw in ("none", None):
        return NONE
    if kind == "flag" and text in (*_YES, *_NO):
        return TRUE if text in _YES else FALSE
    if kind == "word" and isinstance(raw, str) and raw and constant(raw) in value_type.words:
        return constant(raw)
    if type(raw) is (int if kind in ("number", "turn") else str) and kind not in ("flag", "word"):
        return cast(Term, raw)
    wanted = {"flag": "true or false", "word": f"one of {', '.join(value_type.words.values())}"}
    mend = " Give the fact a `type`." * (kind == "flag")
    raise DeclarationError(f"{key}: expected {wanted.get(kind, f'a {kind}')}, or none; found {raw!r}.{mend}")


def _path(text: str, keys: tuple[str, ...]) -> tuple[str | int, ...]:
    def segment(part: str) -> str | int:
        if part[:1] not in "{[":
            return part
        if part[1:-1] not in keys:
            raise DeclarationError(f"the path names {part}, which is not in the signature")
        return keys.index(part[1:-1])

    return tuple(map(segment, text.split("/")))


_FACT_KEYS = (
    *("path", "type", "label", "denial", "default", "absent", "initial", "optional"),
    *("columns", "row", "inverse", "mutual", "fixed", "reported", "quiet", "opaque", "secret"),
)


def parse_fact(head: str, raw: Any, types: Types, facts: Mapping[str, Fact]) -> Fact:
    spec = fields(raw, _FACT_KEYS, required=("path", "label"))
    name, written = signature(head)
    keys = tuple(Parameter(each.split(":")[0], type_named(each.split(":")[-1], types)) for each in written)
    value_type = type_named(spec.get("type", "flag"), types)
    path = _path(spec["path"], tuple(key.name for key in keys))
    if "row" in spec and spec["row"] not in facts:
        raise DeclarationError(f"the table {spec['row']!r} is not declared before it")
    row = facts.get(spec.get("row", ""))
    columns = tuple(Column(k, isinstance(v, list)) for k, v in spec.get("columns", {}).items())
    first = len(row.keys) if row else 0
    if [part for part in path if isinstance(part, int)] != list(range(first, len(keys) - len(columns))):
        raise DeclarationError("the path and the columns must use each key once, in the signature's order")

    def value(key: str) -> Term | None:
        return _value(key, spec[key], value_type) if key in spec else None

    default, absent, initial, fixed = value("default"), value("absent"), value("initial"), _flag(spec, "fixed")
    event = row.event if row else path[1] if path[0] == "events" and len(path) > 2 else None
    shape: Any = "value"
    if columns:
        shape, absent = "table", FALSE
    elif spec["path"].endswith("]"):
        shape, absent, path = "set", FALSE, path[:-1]
    elif "absent" in spec:
        shape, path = "map", path[:-1]
    if _flag(spec, "mutual") and (shape != "set" or row or len(keys) != 2 or keys[0].type is not keys[1].type):
        raise DeclarationError("only a set with two keys of one type can be mutual")
    if isinstance(event, str):
        blank = FALSE if value_type.kind == "flag" else NONE
        initial, fixed = next(each for each in (initial, default, absent, blank) if each is not None), True
    names, keeper = [key.name for key in keys], row.keeper if row else None
    if spec.get("secret") in names:
        keeper = names.index(spec["secret"])
    elif not isinstance(spec.get("secret", False), bool):
        offer = f"its keys are {', '.join(names)}" if names else "it has no keys"
        raise DeclarationError(f"secret: expected true, or the key that names the player who may know it; {offer}")
    return Fact(
        name, keys, value_type, path, shape, spec["label"], default, absent, initial,
        optional=_flag(spec, "optional") or NONE in (default, absent, initial),
        columns=columns, row=row, event=event if isinstance(event, str) else None, denial=spec.get("denial"),
        inverse=_path(spec["inverse"], (value_type.name,)) if "inverse" in spec else (),
        fixed=fixed, quiet=_flag(spec, "quiet"), opaque=_flag(spec, "opaque"), mutual=_flag(spec, "mutual"),
        reported=_flag(spec, "reported"),
        secret=bool(spec.get("secret") or (row and row.secret)), keeper=keeper,
    )  # fmt: skip


def _slot(name: str, raw: Any, types: Types) -> Slot:
    allowed = ("type", "shape", "keys", "optional", "die", "new", "length", "help")
    spec = fields({"type": raw} if isinstance(raw, str) else raw, allowed)
    shape: Any = "map" if "keys" in spec else spec.get("shape", "one")
    if shape not in ("one", "set", "sequence", "map"):
        raise DeclarationError(f"slot {name}: the shape is one, set or sequence")
    return Slot(
        name,
        type_named(spec.get("type", name), types),
        shape,
        type_named(spec["keys"], types) if "keys" in spec else None,
        optional=_flag(spec, "optional"),
        die=_flag(spec, "die"),
        new=_flag(spec, "new"),
        length=spec.get("length"),
        help=spec.get("help", ""),
    )


def parse_action(head: str, raw: Any, types: Types, actions: Mapping[str, Action]) -> Action:
    """An action that is declared again gains the new slots, phases and clauses."""
    verb, term = signature(head)
    earlier = actions.get(verb)
    allowed = ("slots", "phases", "wording", "help", "clauses", "ways", "mail")
    spec = fields(raw, allowed, required=() if earlier else ("wording", "help", "clauses"))
    base = earlier or Action(verb, term, {}, (), spec["wording"], spec["help"], ())
    if base.term != term:
        raise DeclarationError(f"{verb} is already declared with the arguments ({', '.join(base.term)})")
    declared = {name: {} for name in term if name not in base.slots} | spec.get("slots", {})
    slots = {**base.slots, **{name: _slot(name, each, types) for name, each in declared.items()}}
    if any(slots[name].shape != "one" for name in term):
        raise DeclarationError("an argument of the term must hold a single value")
    phases = tuple(dict.fromkeys((*base.phases, *spec.get("phases", ()))))
    for phase in phases:
        if Fn(phase) not in types["phase"].words:
            raise DeclarationError(f"unknown phase {phase!r}: the game has {', '.join(types['phase'].words.values())}")
    clauses = (*base.clauses, *spec.get("clauses", ()))
    return replace(base, slots=slots, phases=phases, clauses=clauses, ways=_flag({"ways": base.ways, **spec}, "ways"))


def parse_event(event_id: str, raw: Any) -> Event:
    spec = fields(raw, ("title", "times", "example", "clause", "called"), required=("title",))
    times, called = int(spec.get("times", 1)), spec.get("called", [])
    if not isinstance(called, list):
        raise DeclarationError("called: expected a list of names")
    return Event(event_id, spec["title"], times, spec.get("example", ""), spec.get("clause"), tuple(map(str, called)))


def parse_reading(name: str, raw: Any, tested: Collection[str]) -> Reading:
    spec = fields(raw, ("clauses", "flaw", "choices"), required=("clauses", "flaw", "choices"))
    for word in (name, *spec["choices"]):
        if constant(word).name != word:
            raise DeclarationError(f"{word!r} must be in lower case, with underscores")
    if len(spec["choices"]) > 1 and name not in tested:
        raise DeclarationError("it offers a choice, but no rule tests it")
    return Reading(name, tuple(spec["clauses"]), spec["flaw"], dict(spec["choices"]), name in tested)


def parse_phrase(head: str, raw: Any) -> tuple[tuple[str, int], Phrase]:
    name, parameters = signature(head)
    for used in PLACEHOLDER.findall(str(raw)):
        if used not in parameters:
            raise DeclarationError(f"the wording uses {{{used}}}, which is not in the signature")
    return (name, len(parameters)), Phrase(parameters, str(raw))
