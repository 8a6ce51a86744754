"""What `check` returns, and what all answers share. `model_dump(mode="json")` is what `--json` prints."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import ConfigDict, Field

from validator.core.explanations import Why
from validator.core.models import Frozen

Verdict = Literal["legal", "illegal", "undecided"]


class State(Frozen):
    """A position. Its other fields are the game's declared facts, checked when it is used."""

    model_config = ConfigDict(extra="allow")

    format: int = 1
    game: str

    def __getitem__(self, key: str) -> Any:
        return self.model_dump()[key]


class Turn(Frozen):
    """Steps in the order played."""

    steps: tuple[dict[str, Any], ...] = ()


class Citation(Frozen):
    """A sentence, and the clause that it rests on."""

    clause: str
    message: str
    reason: str | None = None
    """What the sentence says, as an id that outlasts its wording."""
    arguments: dict[str, Any] = Field(default={})
    """The reason's particulars, by name. One that is itself a reason has `reason` and `arguments` in turn."""

    def __hash__(self) -> int:
        return hash((self.clause, self.message))

    def reasons(self) -> Iterator[tuple[str | None, dict[str, Any]]]:
        """Its reason, and then those among its arguments. A bare word is a reason without arguments."""
        waiting: list[Any] = [{"reason": self.reason, "arguments": self.arguments}]
        for each in waiting:
            if isinstance(each, str):
                yield each, {}
            elif isinstance(each, dict) and "reason" in each:
                yield each["reason"], each["arguments"]
                waiting += each["arguments"].values()


class Effect(Citation):
    """Something that a step brought about. If it changed a fact, `fact` is that fact's path."""

    certain: bool = True
    fact: str | None = None
    phase: str | None = None
    """Set if the step only moved the clock, and the rules did this by themselves in that phase."""


class Missing(Frozen):
    """A fact that would settle an undecided answer."""

    fact: str
    clause: str
    message: str


class Pending(Citation):
    """A choice or roll that is owed before its phase is left."""

    by: str | None
    phase: str
    certain: bool = True


class Referral(Citation):
    """Something for the table to do by hand. `id` is its number in the journal."""

    id: int
    missing: tuple[str, ...] = ()


class Assumed(Frozen):
    """A fact that was taken on trust, and would change the answer if it were otherwise."""

    fact: str
    value: Any
    because: Literal["left_out", "stated_earlier"]
    message: str


class Caution(Frozen):
    """A warning: it changes no verdict."""

    clause: str | None = None
    message: str


class ReadingUsed(Frozen):
    """A reading of unclear text on which an answer rests."""

    id: str
    choice: str
    clauses: tuple[str, ...]
    message: str
    alternatives: tuple[str, ...] = ()


class Quoted(Frozen):
    """A clause in the user's own copy of the rules."""

    clause: str
    text: str
    line: int
    reworded: bool
    """The ruling follows an older wording."""


class StepResult(Frozen):
    step: dict[str, Any]
    text: str
    """The step as a line of orders."""
    verdict: Verdict
    outcome: str | None = None
    """An event's true outcome, or a table's result."""
    total: int | None = None
    """A modified die roll, or another sum."""
    clauses: tuple[str, ...] = ()
    """The clauses that decide the verdict."""
    grounds: tuple[Citation, ...] = ()
    """The facts and the arithmetic behind the outcome."""
    violations: tuple[Citation, ...] = ()
    """Why it is illegal, or which clauses clash."""
    risks: tuple[Citation, ...] = ()
    """The faults that an undecided step has if the missing facts go against it."""
    overridden: tuple[Citation, ...] = ()
    """The faults that the game master set aside."""
    missing: tuple[Missing, ...] = ()
    effects: tuple[Effect, ...] = ()
    lapsed: tuple[Effect, ...] = ()
    """Rights, bans and bonuses that ended with it."""
    referrals: tuple[Referral, ...] = ()
    applied: tuple[str, ...] = ()
    """Every clause that surely granted, barred, banned or did something here."""
    source: str | None = None
    """The file and line that it comes from, if steps were sorted or came from several files."""
    why: Why | None = None
    """With `--why`, for an illegal step: the clauses and facts behind it, and what would make it legal."""


class NetChange(Frozen):
    """One cell that differs. Without a `column`, `old` and `new` say whether the whole row is there."""

    sheet: str
    row: tuple[str, ...]
    """The names that identify the row."""
    column: str | None
    old: Any
    """None in a row that is new."""
    new: Any
    """As a state would write it, with `unknown` for any doubt."""
    fact: str
    """Its path in the state."""


class Answer(Frozen):
    """What an answer lacks, takes on trust and warns of."""

    missing: tuple[Missing, ...] = ()
    assumed: tuple[Assumed, ...] = ()
    warnings: tuple[Caution, ...] = ()
    readings: tuple[ReadingUsed, ...] = ()


class CheckResult(Answer):
    verdict: Verdict
    steps: tuple[StepResult, ...]
    pending: tuple[Pending, ...] = ()
    referrals: tuple[Referral, ...] = ()
    changes: tuple[NetChange, ...] = ()
    """The net changes to the board, to copy back to the group's sheet."""
    quotations: tuple[Quoted, ...] = ()
    state: State
    """After the legal steps. It is valid as input."""

    def cited(self) -> list[str]:
        cited = [clause for step in self.steps for clause in (*step.clauses, *(each.clause for each in step.effects))]
        return list(dict.fromkeys([*cited, *(each.clause for each in (*self.pending, *self.referrals))]))
