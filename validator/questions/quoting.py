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
    cited = [clause for step in result.steps for clause in (*step.clauses, *(each.clause for each in step.effects))]
    cited += [each.clause for each in (*result.pending, *result.referrals)]
    return result.model_copy(update={"quotations": quoted(cited, text)})
