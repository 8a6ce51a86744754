"""Finding and reading files of ruling cases."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from validator.core.errors import InputError
from validator.core.resources import CASES
from validator.core.spelling import suggestion
from validator.files.documents import Document, load_document
from validator.questions.cases.models import (
    Case,
    CaseFile,
    EndExpectation,
    OddsExpectation,
    OptionsExpectation,
    StepExpectation,
)
from validator.rulebook.packs.folder import manuscripts, read_files, refuse

_HOLDERS: dict[str, type[BaseModel]] = {
    "cases": Case,
    "expect": EndExpectation,
    "options": OptionsExpectation,
    "odds": OddsExpectation,
}


@dataclass(frozen=True)
class LoadedCase:
    file: str
    name: str
    state: dict[str, Any]
    steps: list[dict[str, Any] | str]
    expectations: list[StepExpectation]
    end: EndExpectation
    loads: tuple[str, ...] = ()
    line: int | None = None
    pack: Path | None = None  # to be laid over whatever rules the case is run on

    @property
    def misses(self) -> tuple[str, ...]:
        return (*(clause for each in self.expectations for clause in each.misses), *self.end.not_in_force)


def load_cases(paths: Iterable[Path] = (), game: str | None = None) -> list[LoadedCase]:
    """The cases in these files and folders; by default, the package's. A state that names no game is of `game`."""
    files: list[Path] = []
    for path in list(paths) or [CASES]:
        # macOS and editors keep hidden files beside the real ones.
        found = sorted(path.rglob("[!.]*.yaml")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: this folder holds no .yaml files")
        files += found
    return [case for file in files for case in _read(load_document(file), game)]


def cases_of_packs(packs: Iterable[Path], game: str | None) -> list[LoadedCase]:
    """Those that are fenced in the packs' Markdown files, and those in their folders `cases`."""
    cases: list[LoadedCase] = []
    for pack in packs:
        for manuscript in manuscripts(pack, read_files(pack)).values():
            refuse(manuscript.problems)
            cases += [case for document in manuscript.cases for case in _read(document, game)]
        if (pack / "cases").is_dir():
            cases += load_cases([pack / "cases"], game)
    return cases


def _read(document: Document, game: str | None) -> list[LoadedCase]:
    try:
        file = CaseFile.model_validate(document.data)
    except ValidationError as error:
        raise _refusal(document, (), error) from None
    base = {"game": game, **file.state} if game else file.state
    return [_case(document, at, case, base) for at, case in enumerate(file.cases)]


def _case(document: Document, at: int, case: Case, base: dict[str, Any]) -> LoadedCase:
    expectations, steps = [], []
    for number, written in enumerate(case.steps):
        where = ("cases", at, "steps", number, "expect")
        step = written if isinstance(written, dict) else {"order": written}
        data = {key: value for key, value in step.items() if key != "expect"}
        steps.append(data["order"] if data.keys() == {"order"} else data)
        if data.keys() == {"order"} and not isinstance(data["order"], str):
            raise InputError(document.problem(where[:-1], "expected a line of orders, or a mapping such as {do: ...}"))
        try:
            expected = StepExpectation.model_validate(step.get("expect", {}))
        except ValidationError as error:
            raise _refusal(document, where, error) from None
        if expected.verdict != "legal" and not expected.clause:
            raise InputError(document.problem(where, "name the `clause` that decides this verdict"))
        expectations.append(expected)
    if case.expect == EndExpectation() and not any(each.model_fields_set for each in expectations):
        raise InputError(document.problem(("cases", at), "this case expects nothing: give it, or a step, an `expect`"))
    state = merged(base, case.state)
    line = document.problem(("cases", at), "").line
    return LoadedCase(document.name, case.name, state, steps, expectations, case.expect, tuple(case.loads), line)


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge, anything else replaces, and null removes."""
    result = dict(base)
    for key, value in changes.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, Mapping) and isinstance(result.get(key), Mapping):
            result[key] = merged(result[key], value)
        else:
            result[key] = value
    return result


def _refusal(document: Document, where: tuple[str | int, ...], error: ValidationError) -> InputError:
    return InputError(*(document.problem((*where, *each["loc"]), _told(each, where)) for each in error.errors()))


def _told(error: ErrorDetails, where: tuple[str | int, ...]) -> str:
    *outer, key = error["loc"] or ("",)
    if error["type"] == "extra_forbidden":
        holder = next((each for each in reversed(outer) if isinstance(each, str)), "")
        keys = _HOLDERS.get(holder, StepExpectation if where else CaseFile).model_fields
        return f"unknown key.{suggestion(str(key), keys) or ' It takes ' + ', '.join(keys) + '.'}"
    if error["type"] == "model_type":
        return "expected a mapping of keys to values"
    return "it is missing" if error["type"] == "missing" else error["msg"].replace("Input should be", "expected")
