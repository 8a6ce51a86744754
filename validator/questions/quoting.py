"""Quoting clauses from the user's own copy of the rules."""

from __future__ import annotations

import os
from collections.abc import Iterable

from validator.core.results import CheckResult, Quoted
from validator.prose import quotations


def quoted(clauses: Iterable[str], text: str | os.PathLike[str]) -> tuple[Quoted, ...]:
    found = quotations(os.fspath(text))
    return tuple(Quoted(clause=each, **found[each].model_dump()) for each in dict.fromkeys(clauses) if each in found)


def with_quotations(result: CheckResult, text: str | os.PathLike[str]) -> CheckResult:
    own = {each.clause for each in result.quotations}  # a Markdown pack's, which may have replaced the text's
    found = quoted((each for each in result.cited() if each not in own), text)
    return result.model_copy(update={"quotations": (*result.quotations, *found)})
