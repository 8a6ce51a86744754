"""The forms in which a turn may come: files, data or lines of orders, one or several."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from pydantic import BaseModel

from validator.core.errors import InputError, Problem
from validator.files.documents import Document, load_document, parse_document
from validator.files.limits import MAX_STEPS
from validator.files.text import check_size, read_text, tidy
from validator.state.statements import Where
from validator.state.steps import raw_steps


@dataclass(frozen=True)
class Orders:
    """Pasted text, which is never taken for a path: lines of orders, or the content of a turn file."""

    text: str
    name: str = "orders"


StateInput: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | BaseModel | Document
TurnInput: TypeAlias = StateInput | Orders | Sequence[StateInput | Orders]
RawStep: TypeAlias = tuple[Document, Any, Where]

_MOST_LINES = 20 * MAX_STEPS
_DATA_START = re.compile(r"""(?:\s|\#[^\n]*+|---|%[^\n]*+)*+(?:\Z|\{|\[\s*+[\]\[{"']|\[[ \t]*+\n)""")
_DATA_LINE = re.compile(
    r"""^[ \t]*+(?:["']?(?:(?i:steps)|game)["']?[ \t]*:(?:\s|$)|-[ \t]++(?:\{|(?:do|by|event)[ \t]*:\s))""",
    re.MULTILINE,
)
_FILE_NAME = r"-|[^\s#]*[/\\]\S*|[^\n#:]*\.(?i:txt|ya?ml|json|eml|md)"


@dataclass(frozen=True)
class Cautioned(Document):
    """The place of one step, and the warnings to give when it is played."""

    at: Problem = field(default_factory=lambda: Problem(""))
    cautions: tuple[str, ...] = ()

    def problem(self, path: Where, message: str) -> Problem:
        return replace(self.at, message=message)


@dataclass(frozen=True)
class Line(Cautioned):
    """The place of one line of orders."""

    quoted: bool = False  # from another mail


class Source(NamedTuple):
    """One file's steps. That of a `Line` is still text."""

    steps: Sequence[RawStep] = ()
    problems: tuple[Problem, ...] = ()


class Read(NamedTuple):
    line: Line
    text: str
    step: dict[str, object] | None  # None: it was not understood


def document_of(source: StateInput | Sequence[object], name: str) -> Document:
    if isinstance(source, Document):
        return source
    return load_document(source.model_dump(mode="json") if isinstance(source, BaseModel) else source, name)


def with_standard_input_read(turn: TurnInput | None) -> TurnInput | None:
    """The turn, with the text of standard input in place of `-`."""
    files: list[Any] = list(turn) if isinstance(turn, list | tuple) else [turn]
    piped = [each in ("-", Path("-")) for each in files]
    if sum(piped) > 1:
        raise InputError("standard input (`-`) can be read only once")
    if not any(piped):
        return turn
    files[piped.index(True)] = Orders(*read_text("-"))
    return files


def origin(raw_step: RawStep) -> str | None:
    """The file and line that a step comes from."""
    at = raw_step[0].problem(raw_step[2], "")
    return None if at.line is None else f"{at.file}:{at.line}"


def cautioned(raw_step: RawStep, message: str) -> RawStep:
    document, raw, where = raw_step
    if not isinstance(document, Cautioned):
        document = Cautioned(raw, document.name, at=document.problem(where, ""))
    return replace(document, cautions=(*document.cautions, str(document.problem((), message)))), raw, ()


def sources_of(turn: TurnInput) -> list[Source]:
    """A list is either several turns or the steps of one. Text under `steps` is always orders, and never a path."""
    several = isinstance(turn, list | tuple) and any(map(_is_whole_turn, turn))
    turns: list[Any] = list(turn) if several and isinstance(turn, Sequence) else [turn]
    sources = []
    for number, each in enumerate(turns, 1):
        try:
            sources.append(Source(_steps(each, f"turn {number}" if len(turns) > 1 else "turn")))
        except InputError as error:
            sources.append(Source(problems=error.problems))
    return sources


def _is_whole_turn(item: object) -> bool:
    if isinstance(item, str):
        return len(item) < 4096 and (bool(re.fullmatch(_FILE_NAME, item)) or os.path.isfile(item))  # noqa: PTH113
    return isinstance(item, os.PathLike | Orders | BaseModel | Document) or (
        isinstance(item, Mapping) and "steps" in item
    )


def _steps(turn: Any, name: str) -> list[RawStep]:
    if isinstance(turn, Orders):
        check_size(len(turn.text), turn.name)
        text, name = tidy(turn.text), turn.name
    elif isinstance(turn, str | os.PathLike):
        text, name = read_text(os.fspath(turn))
    else:
        return _data_steps(document_of(turn, name))
    if _DATA_START.match(text) or _DATA_LINE.search(text):
        return _data_steps(parse_document(text, name))
    if text.count("\n") > _MOST_LINES:
        raise InputError(Problem(f"a file of orders may hold {_MOST_LINES:,} lines at most", name))
    lines = enumerate(text.split("\n"), 1)
    return [step for number, line in lines for step in _line(line, Problem("", name, number))]


def _data_steps(document: Document) -> list[RawStep]:
    steps: list[RawStep] = []
    for raw, where in raw_steps(document):
        if isinstance(raw, str):
            steps += [step for line in tidy(raw).split("\n") for step in _line(line, document.problem(where, ""))]
        else:
            steps.append((document, raw, where))
        if len(steps) > MAX_STEPS:
            break
    return steps


def _line(line: str, at: Problem) -> list[RawStep]:
    from validator.state.order_tokens import content

    text, quoted = content(line)
    return [(Line(text, at.file or "", at=at, quoted=quoted), text, ())] if text else []
