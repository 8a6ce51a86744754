"""What modules declare under `mail`: the words in which players give orders."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from validator.rulebook.declarations import PLACEHOLDER, Parlance, Slot, ValueType
from validator.rulebook.parsing import DeclarationError, fields

_PHRASE_KEYS = ("phrases", "if_open", "in_conditions")
_KEYS = tuple(vars(Parlance()))
_TRAITS = ("report", "once", "in_play")
_PHRASE_PART = r"\{\w+\}|~?[^\W_]+(?:\|~?[^\W_]+)*"


@dataclass
class GameWords:
    """The words that hold for all of a game's actions. docs/writing-rules.md explains each field."""

    spellings: dict[str, str] = field(default_factory=dict)
    names: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    adjectives: dict[str, list[str]] = field(default_factory=dict)
    qualifiers: dict[str, list[str]] = field(default_factory=dict)
    agents: dict[str, str] = field(default_factory=dict)
    controller: str | None = None
    fillers: list[str] = field(default_factory=list)
    base_game: list[str] = field(default_factory=list)

    def add(self, key: str, raw: Any, types: Collection[str], facts: Collection[str]) -> None:
        fields({key: raw}, vars(self))
        match key:
            case "spellings":
                self.spellings |= {other: word for word, others in raw.items() for other in _texts(others)}
            case "names":
                for type_name, names in fields(raw, types).items():
                    for name, others in names.items():
                        self.names.setdefault(type_name, {}).setdefault(name, []).extend(_texts(others))
            case "adjectives":
                self.adjectives |= {name: _texts(others) for name, others in raw.items()}
            case "qualifiers":
                self.qualifiers |= {name: _texts(others) for name, others in fields(raw, types).items()}
            case "agents":
                fields(dict.fromkeys(fields(raw, types).values()), facts)
                self.agents |= raw
            case "controller":
                fields({raw: None}, facts)
                self.controller = raw
            case _:
                getattr(self, key).extend(raw.split())


def parse_parlances(raw: Any, slots: Mapping[str, Slot], types: Mapping[str, ValueType]) -> tuple[Parlance, ...]:
    """An action's `mail`: one way to speak of it, or a list of them."""
    return tuple(_parlance(fields(each, _KEYS), slots, types) for each in (raw if isinstance(raw, list) else [raw]))


def _parlance(spec: dict[str, Any], slots: Mapping[str, Slot], types: Mapping[str, ValueType]) -> Parlance:
    fields(dict.fromkeys(spec.get("spare", {}).values()), types)
    spare = {name: Slot(name, types[kind], optional=True) for name, kind in spec.get("spare", {}).items()}
    known = [*slots, *spare]
    phrases = {key: tuple(_texts(spec.get(key, []))) for key in _PHRASE_KEYS}
    for phrase in (each for listed in phrases.values() for each in listed):
        if not phrase.split() or not all(re.fullmatch(_PHRASE_PART, part) for part in phrase.split()):
            raise DeclarationError(f"the phrase {phrase!r} must be made of words, a|b, ~word and {{slot}}")
        fields(dict.fromkeys(PLACEHOLDER.findall(phrase)), known)
    fields({spec["subject"]: None} if "subject" in spec else {}, known)
    return Parlance(
        phrases["phrases"],
        phrases["if_open"],
        phrases["in_conditions"],
        words=tuple(spec.get("words", "").split()),
        doubts=tuple(spec.get("doubts", "").split()),
        new=tuple(spec.get("new", "").split()),
        cues={name: tuple(cues.split()) for name, cues in fields(spec.get("cues", {}), known).items()},
        values={
            name: {value: tuple(words.split()) for value, words in values.items()}
            for name, values in fields(spec.get("values", {}), known).items()
        },
        usual=fields(spec.get("usual", {}), known),
        spare=spare,
        rates={
            name: {other: max(int(rate), 1) for other, rate in fields(rates, known).items()}
            for name, rates in fields(spec.get("rates", {}), known).items()
        },
        through=fields(spec.get("through", {}), known),
        subject=spec.get("subject"),
        refusal=dict(spec.get("refusal", {})),
        then=dict(spec.get("then", {})),
        traits=frozenset(fields(dict.fromkeys(spec.get("traits", ())), _TRAITS)),
    )


def _texts(raw: Any) -> list[str]:
    if not isinstance(raw, list) or not all(isinstance(each, str) for each in raw):
        raise DeclarationError("expected a list of texts")
    return raw
