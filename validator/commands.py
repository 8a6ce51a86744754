"""Questions that come as data, from `batch` or over HTTP. Nothing in a request is ever taken for a path."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import validator
from validator.core.errors import InputError, Problem, RuleError
from validator.core.spelling import suggestion
from validator.files.documents import Document, load_document
from validator.rulebook.asking import Packs
from validator.state.reading import top_level
from validator.state.values import shown
from validator.turns.sources import Orders


@dataclass(frozen=True)
class Command:
    """The keys of a request. They are the parameters of the function of the same name."""

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()


COMMANDS = {
    "check": Command(("state", "turn"), ("why", "rest", "sort")),
    "apply": Command(("state", "turn"), ("why", "rest", "sort")),
    "events": Command(("state",), ("turn",)),
    "options": Command(("state",), ("turn", "event", "by", "do", "rest", "sort")),
    "agenda": Command(("state",), ("turn", "by")),
    "odds": Command(("state", "turn"), ("rounds",)),
    "export": Command(("state",), ("turn", "facts")),
    "rules": Command((), ("id", "game")),
    "schema": Command(("kind",), ("game",)),
    "new": Command(("game",)),
}
_FORMS: dict[str, tuple[tuple[type, ...], str]] = {
    **dict.fromkeys(("why", "sort", "facts"), ((bool,), "true or false")),
    **dict.fromkeys(("rest", "by", "do", "game", "kind"), ((str,), "text")),
    **dict.fromkeys(("event", "id"), ((str, int), "an id")),
    "rounds": ((int,), "a whole number"),
}


def answer(request: Mapping[str, Any], rules: Packs = ()) -> dict[str, Any]:
    """What the command prints with `--json`. `export` and `new`, which print text, give `{"text": ...}`."""
    command, arguments = _read(request)
    # With no file to write, to apply is to check: the new state is in the result.
    result = getattr(validator, "check" if command == "apply" else command)(**arguments, rules=rules)
    if isinstance(result, str):
        return {"text": result}
    return result if isinstance(result, dict) else dict(result.model_dump(mode="json"))


def error_object(error: Exception) -> dict[str, Any]:
    """What stands in the place of an answer. Its `kind` says whose fault it is: `input`, `rules` or `tool`."""
    kind = "input" if isinstance(error, InputError) else "rules" if isinstance(error, RuleError) else "tool"
    problems = error.problems if isinstance(error, InputError) else ()
    return {"error": {"kind": kind, "message": str(error), "problems": [asdict(each) for each in problems]}}


def _read(request: object) -> tuple[str, dict[str, Any]]:
    if not isinstance(request, Mapping):
        raise InputError(f"expected a request, an object with a `command`; found {shown(request)}")
    name = request.get("command")
    if not isinstance(name, str) or name not in COMMANDS:
        near = suggestion(name, COMMANDS) if isinstance(name, str) else ""
        raise InputError(Problem(f"expected one of {', '.join(COMMANDS)}; found {shown(name)}.{near}", place="command"))
    command = COMMANDS[name]
    keys = (*command.required, *command.optional)
    given = {key: value for key, value in request.items() if key in keys and value is not None}
    problems = [_unknown_key(key, name, keys) for key in request if key not in ("command", *keys)]
    problems += [Problem(f"{name} needs `{key}`") for key in command.required if key not in given]
    for key, (types, words) in _FORMS.items():
        if key in given and type(given[key]) not in types:
            problems.append(Problem(f"expected {words}, found {shown(given[key])}", place=key))
    if problems:
        raise InputError(*problems)
    load_document({key: value for key, value in given.items() if key in _FORMS}, "request")  # the limits on input
    if "state" in given:
        _screen_state(given["state"])
    if "turn" in given:
        given["turn"] = _turn(given["turn"])
    return name, given


def _unknown_key(key: object, command: str, keys: tuple[str, ...]) -> Problem:
    hint = suggestion(str(key), keys) or f" It takes {', '.join(keys)}."
    return Problem(f"{command} has no key {shown(key)}.{hint}")


def _screen_state(state: object) -> None:
    if not isinstance(state, Mapping):
        raise InputError(Problem(f"expected the state itself, as an object; found {shown(state)}", place="state"))
    document = Document(state, "state")
    if top_level(document).get("rules"):
        message = "a request cannot name folders. Leave this key out, and give the folders to --rules"
        raise InputError(document.problem(("rules",), message))


def _turn(turn: object) -> object:
    if isinstance(turn, str):
        return Orders(turn)
    if isinstance(turn, Mapping | Orders):
        return turn
    if not isinstance(turn, list | tuple):
        raise InputError(Problem(f"expected steps or lines of orders, found {shown(turn)}", place="turn"))
    several = turn and all(isinstance(each, Orders) or (isinstance(each, Mapping) and "steps" in each) for each in turn)
    # Under `steps`, a text is an order even if it looks like a file's name.
    return turn if several else {"steps": turn}
