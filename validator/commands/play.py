"""Judging a turn, and what every question about a position shares."""

from __future__ import annotations

import os
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from validator.campaigns.header import is_campaign
from validator.commands.request import AsData, LocalFile, Request, Result, RulePacks, as_function
from validator.core.errors import InputError, Problem
from validator.core.results import CheckResult
from validator.files.documents import Document
from validator.referee.referee import Referee
from validator.rulebook.asking import KeptPack, folders_of, under_rules
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import game_of, packs_of, top_level
from validator.state.values import BadValueError, read_value, shown
from validator.turns.playing import Rest
from validator.turns.sources import Orders, StateInput, TurnInput, document_of, with_standard_input_read
from validator.turns.table import open_state, replay


def state_as_data(state: object) -> Document:
    if not isinstance(state, Mapping):
        raise InputError(Problem(f"expected the state itself, as an object; found {shown(state)}", place="state"))
    document = document_of(state, "state")
    if top_level(document).get("rules"):
        message = "a request cannot name folders. Leave this key out, and give the folders to --rules"
        raise InputError(document.problem(("rules",), message))
    return document


def _turn_as_data(turn: object) -> object:
    if isinstance(turn, str):
        return Orders(turn)
    if isinstance(turn, Mapping | Orders):
        return turn
    if not isinstance(turn, list | tuple):
        raise InputError(Problem(f"expected steps or lines of orders, found {shown(turn)}", place="turn"))
    several = turn and all(isinstance(each, Orders) or (isinstance(each, Mapping) and "steps" in each) for each in turn)
    # Under `steps`, a text is an order even if it looks like a file's name.
    return turn if several else {"steps": turn}


_STATE = {"type": "object", "description": "A state, without `rules`. /api/schema gives its JSON Schema."}
_TURN = {"type": ["object", "array", "string"], "description": "`{steps: [...]}`, its steps, or lines of orders."}
GivenState: TypeAlias = Annotated[StateInput, AsData(state_as_data, _STATE)]
GivenTurn: TypeAlias = Annotated[TurnInput, AsData(_turn_as_data, _TURN)]
EarlierTurn: TypeAlias = Annotated[TurnInput | None, AsData(_turn_as_data, _TURN)]


def state_and_packs(state: StateInput, rules: RulePacks = None) -> tuple[Document, list[Path | KeptPack]]:
    """A state or a campaign's present one, and its house rules with `rules` after them."""
    if isinstance(state, str | os.PathLike) and is_campaign(state):
        from validator.campaigns.record import reading

        with reading(state) as record:
            return record.document(), [*record.packs(), *folders_of(rules)]
    document = document_of(state, "state")
    game_of(document, rules)
    return document, [*packs_of(document), *folders_of(rules)]


@dataclass(frozen=True)
class Question(Request[Result]):
    """A question about a position. It is answered under the state's game and house rules."""

    state: GivenState
    turn: EarlierTurn = None
    _: KW_ONLY
    rules: RulePacks = None

    def run(self) -> Result:
        state, packs = state_and_packs(self.state, self.rules)
        # With house rules the answer comes from a child process, which has no standard input.
        ready = replace(self, state=state, turn=with_standard_input_read(self.turn))
        return under_rules(game_of(state, packs), packs, ready.answer)

    @abstractmethod
    def answer(self, rulebook: Rulebook) -> Result: ...

    def game_asked(self) -> object:
        return top_level(document_of(self.state, "state")).get("game")

    def replay(self, rulebook: Rulebook, **options: Any) -> Referee:
        return replay(self.state, self.turn, rulebook=rulebook, **options)


@dataclass(frozen=True)
class Check(Question[CheckResult]):
    """Judge every step of a turn, or of several turn files.

    `why` explains each illegal step. `rest="note"` keeps lines that are no orders as notes. `sort` puts one turn's
    steps in phase order. `rules_text` is a copy of the rules from which to quote the clauses. With `by`, the result
    is fit to send to that player: it tells no other's secrets, and no reading that does not touch the player.
    """

    turn: GivenTurn = field()
    _: KW_ONLY
    why: bool = False
    rest: Rest | None = None
    sort: bool = False
    rules_text: LocalFile = None
    by: str | None = None

    def run(self) -> CheckResult:
        result = super().run()
        if self.rules_text is None:
            return result
        from validator.questions.quoting import with_quotations

        return with_quotations(result, self.rules_text)

    def answer(self, rulebook: Rulebook) -> CheckResult:
        return self._seen(self._played(rulebook))

    def _played(self, rulebook: Rulebook) -> Referee:
        if not self.why:
            return self.replay(rulebook, rest=self.rest, sort=self.sort)
        from validator.questions.why.explaining import explain_last

        return self.replay(rulebook, rest=self.rest, sort=self.sort, explain=explain_last)

    def _seen(self, referee: Referee) -> CheckResult:
        if not (player := actor(referee, self.by)):
            return referee.result()
        from validator.questions.secrecy import Veil

        return Veil(referee.position, player).check(referee.result())


@dataclass(frozen=True)
class Player(Question[str | None]):
    """A player's name as results spell it."""

    served = False
    by: str | None = None

    def answer(self, rulebook: Rulebook) -> str | None:
        return actor(open_state(self.state, rulebook=rulebook), self.by)


def actor(referee: Referee, by: str | None) -> str | None:
    rulebook = referee.position.rulebook
    try:
        return None if by is None else str(read_value(by, rulebook.types[rulebook.actor], referee.position))
    except BadValueError as error:
        raise InputError(f"by: {error}") from None


check = as_function(Check)
