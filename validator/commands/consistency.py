"""Searching the rules for flaws, and for the differences between two sets."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from pydantic import Field

from validator.commands.request import LOCAL, Progress, Request, RulePacks, as_function
from validator.consistency.audit import audit_rulebook, rulebook_to_audit
from validator.consistency.diff import diff_rulebooks
from validator.consistency.diff_results import DiffResult
from validator.consistency.results import AuditResult
from validator.rulebook.asking import LONG_WORK, folders_of
from validator.rulebook.packs.layering import rulebook_with
from validator.search.search import MAX_STEPS
from validator.workers import guarded


@dataclass(frozen=True)
class Audit(Request[AuditResult]):
    """Search a game's rules for conflicts, gaps, breakages, events that are stuck, and dead clauses.

    `literal` turns each reading off in turn, and `reading` only that one. `event` keeps to one event.
    """

    slow = True
    game: str
    _: KW_ONLY
    literal: bool = False
    rules: RulePacks = None
    event: str | int | None = None
    reading: str | None = None
    max_steps: Annotated[int | None, Field(ge=1, le=200)] = None
    jobs: Annotated[int | None, LOCAL] = None
    progress: Progress = None

    def run(self) -> AuditResult:
        scope = {name: value for name, value in vars(self).items() if name not in ("game", "rules")}
        rulebook = rulebook_to_audit(self.game, folders_of(self.rules))
        return audit_rulebook(rulebook, seconds=LONG_WORK if self.rules else math.inf, **scope)


@dataclass(frozen=True)
class Diff(Request[DiffResult]):
    """Compare a game under the packs and readings of `old` with the game under those of `new`."""

    served = False
    game: str
    _: KW_ONLY
    old: RulePacks = None
    new: RulePacks = None
    old_readings: Mapping[str, str] | None = None
    new_readings: Mapping[str, str] | None = None
    max_steps: int | None = MAX_STEPS
    seconds: float | None = LONG_WORK

    def run(self) -> DiffResult:
        return guarded(self._compare, seconds=self.seconds or LONG_WORK) if self.old or self.new else self._compare()

    def _compare(self) -> DiffResult:
        old, new = (rulebook_with(self.game, folders_of(side)) for side in (self.old, self.new))
        steps = MAX_STEPS if self.max_steps is None else self.max_steps
        return diff_rulebooks(old, new, old_readings=self.old_readings, new_readings=self.new_readings, max_steps=steps)


audit, diff = as_function(Audit), as_function(Diff)
