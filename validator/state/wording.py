"""The solver's terms in the game's words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from validator.core.results import Citation
from validator.logic.terms import ANY, FALSE, NONE, TRUE, Fn, Key, Term, as_fn, as_int, as_str, is_stand_in
from validator.rulebook.declarations import PLACEHOLDER, Fact, ValueType
from validator.state.cells import Cell, Unknown
from validator.state.position import Position
from validator.state.values import is_numbered, write_value

Cited = TypeVar("Cited", bound=Citation)


def fill(template: str, values: Mapping[str, str]) -> str:
    # Not str.format: a template from a rule pack must not reach into attributes.
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capitalised(text if text.endswith((".", "?", "!")) else f"{text}.")


def series(items: Iterable[str], joint: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


class Reason(NamedTuple):
    """Something to tell, both in words and as data."""

    text: str
    id: str
    arguments: Mapping[str, Any]

    def cited(self, kind: type[Cited], clause: str, **fields: Any) -> Cited:
        return kind(clause=clause, message=sentence(self.text), reason=self.id, arguments={**self.arguments}, **fields)

    def perhaps(self, *, unless: bool) -> Reason:
        return self if unless else self._replace(text=f"perhaps: {self.text}")


class Wording:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.rulebook = position.rulebook

    def say(self, term: Term) -> str:
        if not isinstance(term, Fn):
            return str(term)
        if is_stand_in(term):
            return f"some other {as_fn(term.args[0]).name}"
        if phrase := self.rulebook.phrases.get((term.name, len(term.args))):
            return fill(phrase.template, dict(zip(phrase.parameters, map(self.say, term.args), strict=True)))
        match term:
            case Fn("turn", (int() as turn,)):
                return self.turn(turn)
            case Fn("signed", (int() as number,)):
                return f"{number:+d}"
            case Fn("some", (Fn(type_name),)):
                return f"some {type_name}"
            case Fn("either", values):
                return series(map(self.say, values), "or")
            case Fn("title", (str() as event,)) if event in self.rulebook.events:
                return f"{event} ({self.rulebook.events[event].title})"
            case Fn("title", (event,)):
                return self.say(event)
            case Fn("summary", (str() as clause,)) if clause in self.rulebook.clauses:
                return self.rulebook.clauses[clause].summary
            case Fn("label", (Fn(name, key),)) if name in self.rulebook.facts:
                return self.label(self.rulebook.facts[name], key)
        for value_type in self.rulebook.types.values():
            if term in value_type.words:
                return value_type.words[term].replace("_", " ")
        name = term.name.replace("_", " ")
        return f"{name}: {', '.join(map(self.say, term.args))}" if term.args else name

    def reason(self, term: Term) -> Reason:
        if not isinstance(term, Fn):
            return Reason(str(term), str(term), {})
        return Reason(self.say(term), term.name, self._arguments(term))

    def citations(self, atoms: Iterable[Fn]) -> tuple[Citation, ...]:
        """Of atoms that hold a clause and a reason. What would read the same is told once."""
        every = (self.reason(atom.args[1]).cited(Citation, as_str(atom.args[0])) for atom in atoms)
        return tuple({(each.clause, each.message): each for each in every}.values())

    def _arguments(self, term: Fn) -> dict[str, Any]:
        phrase, fact = self.rulebook.phrases.get((term.name, len(term.args))), self.rulebook.facts.get(term.name)
        names = phrase.parameters if phrase else [key.name for key in fact.keys] if fact else ()
        return {names[at] if at < len(names) else str(at + 1): self.data(each) for at, each in enumerate(term.args)}

    def data(self, term: Term) -> Any:
        """The term as plain JSON. What is not known is None."""
        match term:
            case int() | str():
                return term
            case Fn("turn", (int() as turn,)):
                return write_value(turn, self.rulebook.types["turn"], self.position)
            case Fn("signed" | "title" | "summary" | "label", (inner,)):
                return self.data(inner)
            case Fn("unnamed" | "some" | "either", (_, *_)):
                return None
        if term.args:
            return {"reason": term.name, "arguments": self._arguments(term)}
        return term == TRUE if term in (TRUE, FALSE) else term.name

    def change(self, fact: Fact, key: Key, cell: Cell, verb: str = "is now") -> Reason:
        value = "unknown" if isinstance(cell, Unknown) else write_value(cell, fact.type, self.position)
        arguments = {"what": self.data(Fn(fact.name, key)), "value": value}
        return Reason(self.statement(fact, key, cell, verb), "becomes", arguments)

    def turn(self, turn: int) -> str:
        if is_numbered(turn):
            return f"turn {turn}"
        ahead = turn - self.position.now
        near = {-1: "the last turn", 0: "this turn", 1: "the next turn"}
        return near.get(ahead, f"the turn {abs(ahead)} turns {'from now' if ahead > 0 else 'ago'}")

    def value(self, cell: Cell, value_type: ValueType) -> str:
        if isinstance(cell, Unknown):
            return series((self.value(each, value_type) for each in cell.options or ()), "or") or "unknown"
        if cell == ANY:
            return f"any {value_type.name}"
        if value_type.kind == "turn" and cell != NONE:
            return self.turn(as_int(cell))
        return value_type.words[cell].replace("_", " ") if cell in value_type.words else self.say(cell)

    def label(self, fact: Fact, key: Key, template: str | None = None) -> str:
        """A flag's statement, or the name of any other fact."""
        names = {p.name: self.value(part, p.type) for p, part in zip(fact.keys, key, strict=True)}
        return fill(template or fact.label, names)

    def question(self, fact: Fact, key: Key) -> str:
        return ("whether " if fact.type.kind == "flag" else "") + self.label(fact, key)

    def statement(self, fact: Fact, key: Key, cell: Cell, verb: str = "is") -> str:
        if cell == TRUE:
            return self.label(fact, key)
        if cell == FALSE:
            return self.label(fact, key, fact.denial or f"it is not so that {fact.label}")
        if fact.type.kind == "flag":
            return f"it is unknown {self.question(fact, key)}"
        return f"{self.label(fact, key)} {verb} {self.value(cell, fact.type)}"
