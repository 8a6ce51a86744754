"""Checking the prose of a rules text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from validator import prose
from validator.commands.request import AsData, Request, as_function
from validator.core.errors import InputError, Problem
from validator.prose.results import LintResult
from validator.state.values import shown


class Pasted(str):
    """A text itself, which is never taken for a path."""


def _text_as_data(text: object, place: str = "text") -> Pasted:
    if not isinstance(text, str):
        raise InputError(Problem(f"expected the text itself, found {shown(text)}", place=place))
    return Pasted(text)


def _waivers_as_data(ids: object) -> object:
    if not (isinstance(ids, list) and all(isinstance(each, str) for each in ids)):
        raise InputError(Problem(f"expected a list of ids, found {shown(ids)}", place="waivers"))
    return ids


_TEXT = AsData(_text_as_data, {"type": "string", "description": "The rules text itself."})
_SINCE = AsData(partial(_text_as_data, place="since"), {"type": "string", "description": "An older draft itself."})
_WAIVERS = AsData(_waivers_as_data, {"type": "array", "items": {"type": "string"}})


@dataclass(frozen=True)
class Lint(Request[LintResult]):
    """Check the rules text in the file `text`, and with `since` tell what changed from that older draft.

    `waivers` is a waiver file, or the ids of findings to set aside.
    """

    text: Annotated[str | Path, _TEXT]
    _: KW_ONLY
    period: str | int | None = None
    waivers: Annotated[str | Path | Iterable[str] | None, _WAIVERS] = None
    since: Annotated[str | Path | None, _SINCE] = None

    def run(self) -> LintResult:
        options = {name: value for name, value in vars(self).items() if name != "text"}
        return (prose.lint_text if isinstance(self.text, Pasted) else prose.lint)(str(self.text), **options)


lint = as_function(Lint)
