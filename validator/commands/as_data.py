"""Requests that come as data, from `batch` or over HTTP. Nothing in one is ever taken for a path."""

from __future__ import annotations

import dataclasses
import inspect
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, WithJsonSchema, create_model

from validator.commands.request import AsData, Request
from validator.core.errors import InputError, Problem, RuleError
from validator.core.models import as_json
from validator.core.spelling import suggestion
from validator.files.documents import load_document
from validator.rulebook.asking import Packs
from validator.state.values import shown

Model = TypeVar("Model", bound=BaseModel)
STRICT = ConfigDict(frozen=True, extra="forbid", strict=True)
_EXPECTED = {
    "bool_type": "true or false",
    "int_type": "a whole number",
    "string_type": "text",
    "dict_type": "an object",
}


@cache
def commands() -> dict[str, type[Request[Any]]]:
    """Every request class of this package that may come as data, by its command's name."""
    package = import_module(__package__)
    modules = (import_module(f".{each.name}", __package__) for each in pkgutil.iter_modules(package.__path__))
    classes = (each for module in modules for _, each in inspect.getmembers(module, inspect.isclass))
    requests = (each for each in classes if issubclass(each, Request) and each.served and not inspect.isabstract(each))
    return {each.command(): each for each in sorted(requests, key=lambda each: (each.__module__, each.__name__))}


def _fields(request: Any) -> Iterator[tuple[str, Any, Any, AsData | None]]:
    """The name, type, default and form of each field that data may give."""
    hints = get_type_hints(request, include_extras=True)
    for field in dataclasses.fields(request):
        form = next((each for each in get_args(hints[field.name]) if isinstance(each, AsData)), None)
        if form is None or form.read:
            yield field.name, hints[field.name], ... if field.default is dataclasses.MISSING else field.default, form


@cache
def data_model(request: type[Request[Any]]) -> type[BaseModel]:
    """The model that checks such a request, and gives its JSON Schema."""
    fields: dict[str, Any] = {
        name: (Annotated[Any, WithJsonSchema(form.schema)] if form else hint, default)
        for name, hint, default, form in _fields(request)
    }
    return create_model(request.__name__, __config__=STRICT, **fields)


def read_request(data: object) -> Request[Any]:
    if not isinstance(data, Mapping):
        raise InputError(f"expected a request, an object with a `command`; found {shown(data)}")
    name, table = data.get("command"), commands()
    if not isinstance(name, str) or name not in table:
        near = suggestion(name, table) if isinstance(name, str) else ""
        message = f"expected one of {', '.join(sorted(table))}; found {shown(name)}.{near}"
        raise InputError(Problem(message, place="command"))
    model = data_model(table[name])
    keys = {k: v for k, v in data.items() if k != "command" and (v is not None or k not in model.model_fields)}
    given = validated(model, keys, name)
    readers = {key: form.read for key, _, _, form in _fields(table[name]) if form and form.read and key in keys}
    plain = {key: getattr(given, key) for key in keys if key not in readers}
    load_document(plain, "request")  # the limits on input
    return table[name](**plain, **{key: read(keys[key]) for key, read in readers.items()})


def validated(model: type[Model], data: Mapping[Any, Any], name: str) -> Model:
    """The data as that model. Its faults are worded as on the command line."""
    try:
        return model.model_validate({str(key): value for key, value in data.items()})
    except ValidationError as error:
        faults: dict[str, list[Any]] = {}
        for each in error.errors():
            faults.setdefault(str(each["loc"][0]), []).append(each)
        raise InputError(
            *(_problem(key, found, name, [*model.model_fields]) for key, found in faults.items())
        ) from None


def _problem(key: str, faults: list[Any], name: str, keys: list[str]) -> Problem:
    if faults[0]["type"] == "missing":
        return Problem(f"{name} needs `{key}`")
    if faults[0]["type"] == "extra_forbidden":
        hint = suggestion(key, keys) or f" It takes {', '.join(keys)}."
        return Problem(f"{name} has no key {shown(key)}.{hint}")
    expected = " or ".join(
        _EXPECTED.get(each["type"]) or each["msg"].partition(" be ")[2] or each["msg"] for each in faults
    )
    return Problem(f"expected {expected}, found {shown(faults[0]['input'])}", place=key)


def answer(request: Request[Any], rules: Packs = ()) -> dict[str, Any]:
    """What the command prints with `--json`."""
    under_rules: Any = request
    return as_json((dataclasses.replace(under_rules, rules=rules) if hasattr(request, "rules") else request).run())


def error_object(error: Exception) -> dict[str, Any]:
    """What stands in the place of an answer. Its `kind` says whose fault it is: `input`, `rules` or `tool`."""
    kind = "input" if isinstance(error, InputError) else "rules" if isinstance(error, RuleError) else "tool"
    problems = error.problems if isinstance(error, InputError) else ()
    return {"error": {"kind": kind, "message": str(error), "problems": [dataclasses.asdict(each) for each in problems]}}
