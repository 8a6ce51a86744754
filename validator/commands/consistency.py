"""Searching the rules for flaws, and for the differences between two sets."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from validator.commands.play import EarlierTurn, state_and_packs, state_as_data
from validator.commands.request import LOCAL, AsData, Progress, Request, RulePacks, as_function
from validator.consistency.asking.answering import Inquest
from validator.consistency.asking.goals import read_goals
from validator.consistency.asking.results import AskResult
from validator.consistency.audit import audit_rulebook, rulebook_to_audit
from validator.consistency.diff import diff_rulebooks
from validator.consistency.diff_results import DiffResult
from validator.consistency.results import AuditResult
from validator.core.errors import InputError
from validator.rulebook.asking import LONG_WORK, folders_of, under_rules
from validator.rulebook.packs.layering import rulebook_with
from validator.rulebook.rulebook import Rulebook
from validator.search.search import MAX_STEPS
from validator.state.reading import game_of, top_level
from validator.turns.sources import StateInput, document_of, with_standard_input_read
from validator.turns.table import replay
from validator.workers import guarded


class _Game(str):
    """Never a file's name."""


def _state_or_game(given: object) -> object:
    return _Game(given) if isinstance(given, str) else state_as_data(given)


@dataclass(frozen=True)
class Audit(Request[AuditResult]):
    """Search a game's rules for conflicts, gaps, breakages, events that are stuck, and dead clauses.

    `literal` turns each reading off in turn, and `reading` only that one. `event` keeps to one event, and `changed`
    to what the packs touch.
    """

    slow = True
    game: str
    _: KW_ONLY
    literal: bool = False
    rules: RulePacks = None
    event: str | int | None = None
    reading: str | None = None
    changed: bool = False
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


@dataclass(frozen=True)
class Ask(Request[AskResult]):
    """Find the shortest run that meets all the goals, from a position or from any board of a game.

    The goals are `clauses` that have applied, `facts` by their paths with their values at the end, and a last `step`.
    """

    state_or_game: Annotated[StateInput, AsData(_state_or_game, {"type": ["object", "string"]})]
    turn: EarlierTurn = None
    _: KW_ONLY
    clauses: Sequence[str] = ()
    facts: Mapping[str, Any] | None = None
    step: str | Mapping[str, Any] | None = None
    rules: RulePacks = None
    max_steps: Annotated[int, Field(ge=1, le=200)] = MAX_STEPS
    seconds: Annotated[float, Field(ge=1, le=600)] = 120

    def game_asked(self) -> object:
        return top_level(document_of(self._state(), "state")).get("game")

    def _state(self) -> StateInput:
        return {"game": self.state_or_game} if self._any_board else self.state_or_game

    @property
    def _any_board(self) -> bool:
        """A game's id is a plain word, and no file's name."""
        given = self.state_or_game
        plain = isinstance(given, str) and given.isidentifier()
        return isinstance(given, _Game) or (plain and not Path(str(given)).is_file())

    def run(self) -> AskResult:
        if self._any_board and self.turn:
            raise InputError("steps can be played first only from a state, not from any board")
        state, packs = state_and_packs(self._state(), self.rules)
        ready = replace(self, state_or_game=state, turn=with_standard_input_read(self.turn))
        answer = partial(ready._answer, any_board=self._any_board)
        return under_rules(game_of(state, packs), packs, answer, seconds=self.seconds + 120)

    def _answer(self, rulebook: Rulebook, *, any_board: bool) -> AskResult:
        referee = replay(self.state_or_game, self.turn, rulebook=rulebook)
        clauses = [self.clauses] if isinstance(self.clauses, str) else self.clauses
        goals = read_goals(referee, clauses, self.facts or {}, self.step)
        return Inquest(referee, goals, any_board=any_board, max_steps=self.max_steps, seconds=self.seconds).answer()


audit, diff, ask = as_function(Audit), as_function(Diff), as_function(Ask)
