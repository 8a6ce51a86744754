"""What a campaign holds, and what its commands return."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from validator.core.models import Frozen
from validator.core.results import Answer, CheckResult, Citation, Pending, ReadingUsed, State, StepResult, Verdict
from validator.mail.results import MailLine
from validator.sheets.results import ImportResult


class Overview(Frozen):
    """A campaign as it stands."""

    title: str
    game: str
    revision: int
    """It rises with every write. A writer that passes it is refused if the campaign has changed since."""
    turn: int
    """The present turn. If the state does not give its number, turns count from 1."""
    players: dict[str, str] = Field(default={})
    """Each one's address."""
    rules: tuple[str, ...] = ()
    """The names of the packs of house rules that it keeps."""
    settings: dict[str, Any] = Field(default={})


class Started(Overview):
    """A campaign that began from sheets."""

    imported: ImportResult


class UpdateResult(ImportResult):
    stored: bool
    revision: int


class FactChange(Frozen):
    fact: str
    old: Any
    """As a state would write it, with `unknown` for any doubt. None for a field of a row that is not there."""
    new: Any
    clause: str | None = None


class RecordedStep(Frozen):
    id: int
    """It stays the same through amendments."""
    turn: int
    sender: str
    result: StepResult
    """If its verdict is illegal, the step was bounced."""
    changes: tuple[FactChange, ...] = ()
    caveats: Answer = Answer()
    """What it took on trust, beyond the steps that were played before it in one go."""
    line: int | None = None
    """The line of the draft that gave it."""
    entries: tuple[int, ...] = ()
    """The numbers of its journal entries, where an amendment has put them out of sequence."""
    as_rolled: bool = False
    """An event that claims no outcome. Its outcome follows an amendment."""
    replaced: int | None = None
    """The revision that amended it away, or changed its verdict."""

    @property
    def stands(self) -> bool:
        """Only the page keeps a step that is undecided. It stands as far as it may, and leaves doubts in the state."""
        return self.result.verdict != "illegal" and self.replaced is None

    @property
    def given(self) -> dict[str, Any]:
        """The step, to be judged again."""
        step = self.result.step
        return {**{k: v for k, v in step.items() if k != "outcome"}, "as_rolled": True} if self.as_rolled else step


class RecordedTurn(Frozen):
    number: int
    opening: State
    steps: tuple[RecordedStep, ...] = ()
    """In the order played, bounced ones too. The last of a turn that is over is its `end_turn`."""


class Mail(Frozen):
    """A mail that was received."""

    id: int
    sender: str
    name: str
    fingerprint: str
    body: str
    address: str | None = None
    message_id: str | None = None
    date: datetime | None = None
    subject: str = ""
    attachments: int = 0
    warnings: tuple[str, ...] = ()


class DraftLine(MailLine):
    """A line of a mail, or one that the game master added, and what has become of it."""

    id: int
    turn: int
    """The turn for which it was sent."""
    sender: str
    mail: int | None = None
    status: Literal["open", "played", "withdrawn", "dropped", "lapsed", "no_order"] = "open"
    """An `open` line is in the draft. One that is `played` may have been bounced. A `lapsed` one never fired."""
    settled: Literal["accepted", "typed", "dropped"] | None = None
    """What the game master made of it."""
    fired: bool | None = None
    """For a conditional order, once that is decided."""
    takes_back: tuple[int, ...] = ()
    """The lines that it corrects."""
    stands_in_for: int | None = None
    """The line whose fallback it is."""
    done: tuple[int, ...] = ()
    """The places of those of its steps that have been judged."""

    def in_doubt(self, reason: str) -> DraftLine:
        """The line as one for the game master to settle. What it has not played becomes its guess."""
        steps, orders = (
            [each for at, each in enumerate(part) if at not in self.done] for part in (self.steps, self.orders)
        )
        guess = {"guesses": (tuple(steps),), "guessed_orders": (tuple(orders),)} if steps else {}
        blank = {"steps": (), "orders": (), "done": (), "fired": None, "settled": None}
        return self.model_copy(update={"kind": "unclear", "status": "open", "reason": reason, **blank, **guess})


class Left(Frozen):
    """A line that was not played, and why."""

    line: DraftLine
    because: Literal["unclear", "undecidable", "waiting", "held", "lapsed"]
    """The game master must settle an `unclear` line, and say whether an `undecidable` condition holds."""
    message: str

    @property
    def unsettled(self) -> bool:
        return self.because in ("unclear", "undecidable")


class PlayResult(CheckResult):
    stored: bool
    revision: int
    turn: int
    """The campaign's present turn, afterwards."""
    fired: tuple[DraftLine, ...] = ()
    left: tuple[Left, ...] = ()


class Preview(Frozen):
    """One of a line's steps, as it would be judged."""

    line: int | None
    result: StepResult


class DraftResult(Answer):
    turn: int
    revision: int
    lines: tuple[DraftLine, ...] = ()
    steps: tuple[Preview, ...] = ()
    """What `play` would do now, in its order."""
    left: tuple[Left, ...] = ()
    """What it would leave."""
    verdict: Verdict | None = None
    """None if the draft cannot be played as it is. `warnings` then says why."""
    pending: tuple[Pending, ...] = ()
    not_heard_from: tuple[str, ...] = ()


class Receipt(Frozen):
    name: str
    sender: str
    repeated: bool = False
    """It had been received before, and was not read again."""
    lines: tuple[DraftLine, ...] = ()
    warnings: tuple[str, ...] = ()


class ReceiveResult(Frozen):
    turn: int
    revision: int
    mails: tuple[Receipt, ...]
    unclear: tuple[int, ...] = ()
    """The unclear lines of the whole draft."""
    not_heard_from: tuple[str, ...] = ()


class ChangedVerdict(Frozen):
    id: int
    turn: int
    step: dict[str, Any]
    text: str
    old: Verdict
    new: Verdict
    clauses: tuple[str, ...] = ()
    violations: tuple[Citation, ...] = ()


class AmendResult(Answer):
    verdict: Verdict
    """That of the new steps, and of those whose verdict changes."""
    stored: bool
    revision: int
    turn: int
    steps: tuple[StepResult, ...]
    """The amended turn's."""
    changed_verdicts: tuple[ChangedVerdict, ...] = ()
    changed_facts: tuple[FactChange, ...] = ()
    """How the present state differs."""
    obstacle: str | None = None
    """Why it cannot be stored."""
    state: State


class HistoricChange(FactChange):
    turn: int
    step: dict[str, Any]
    text: str
    """The step as a line of orders."""
    step_id: int
    why: str | None = None
    """What the ruling said of it."""
    rule: str | None = None
    """What its clause says."""


class HistoryResult(Frozen):
    fact: str
    changes: tuple[HistoricChange, ...]


class ExportResult(Frozen):
    files: tuple[str, ...]


class Told(Frozen):
    """One sentence of a briefing."""

    text: str
    clauses: tuple[str, ...] = ()
    fact: str | None = None
    """The path of the fact that it tells of."""
    event: str | None = None
    """Of a stake: the event that it comes from, with its title."""


class Fate(Frozen):
    """What became of one order."""

    fate: Literal[
        "played", "bounced", "undecided", "amended", "withdrawn", "dropped", "lapsed", "unclear", "waiting", "base_game"
    ]
    order: str | None = None
    """In the strict wording, if it was read as one."""
    written: str | None = None
    """The player's own line."""
    clauses: tuple[str, ...] = ()
    why: tuple[Told, ...] = ()
    """Why it failed, or what it did beyond the player's own changes."""


class Decision(Told):
    owed: bool
    """False for a right, which the player may let pass."""
    phase: str
    turn: int
    """It is to be made in that phase of this turn."""


class Briefing(Frozen):
    """One turn, as one player may know it."""

    campaign: str
    by: str
    turn: int
    over: bool
    """Whether the turn has ended."""
    address: str | None = None
    master: str | None = None
    """The game master's address."""
    news: tuple[Told, ...] = ()
    orders: tuple[Fate, ...] = ()
    changes: tuple[Told, ...] = ()
    decisions: tuple[Decision, ...] = ()
    stakes: tuple[Told, ...] = ()
    readings: tuple[ReadingUsed, ...] = ()


class Briefings(Frozen):
    briefings: tuple[Briefing, ...]
