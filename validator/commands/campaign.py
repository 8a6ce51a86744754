"""The commands of a campaign. They name paths, so none may come as data.

Each that writes takes `revision`: the one that its caller last saw. If the campaign has changed since, it raises
`OvertakenError` and changes nothing.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any

from validator.campaigns import amending, drafting, exporting, history, playing, receiving, starting
from validator.campaigns.amending import Edits, Rewrite
from validator.campaigns.drafting import Settling, Typed
from validator.campaigns.playing import Move
from validator.campaigns.record import reading, writing
from validator.campaigns.results import (
    AmendResult,
    Briefing,
    Briefings,
    DraftResult,
    ExportResult,
    HistoryResult,
    Overview,
    PlayResult,
    ReceiveResult,
    Started,
)
from validator.commands.play import state_and_packs
from validator.commands.request import File, Request, Result, RulePacks, as_function
from validator.commands.sheets import MAPPING, ImportSheets, MappingInput, mapping_of
from validator.core.errors import InputError
from validator.files.documents import load_document
from validator.mail.messages import Message, read_messages
from validator.sheets.importing import is_sheets
from validator.turns.playing import Rest
from validator.turns.sources import StateInput, TurnInput, with_standard_input_read


@dataclass(frozen=True)
class OnCampaign(Request[Result]):
    served = False
    file: File


@dataclass(frozen=True)
class CampaignStart(OnCampaign[Overview]):
    """Begin a campaign from a state. It keeps a copy of the house rules, and never replaces a file.

    `state` may be sheets, which `import_sheets` reads with `mapping`, `game` and `turn`. The mapping is kept.
    """

    state: StateInput
    _: KW_ONLY
    title: str | None = None
    rules: RulePacks = None
    mapping: MappingInput = None
    game: str | None = None
    turn: int | None = None

    def run(self) -> Overview:
        if not (isinstance(self.state, str | os.PathLike) and is_sheets(self.state)):
            if self.game or self.turn is not None:
                raise InputError("a state gives its own game and turn: these options are for sheets")
            settings = {MAPPING: lines} if (lines := mapping_of(self.mapping, self.state)) else {}
            return starting.start(self.file, *state_and_packs(self.state, self.rules), self.title, (), settings)
        read = ImportSheets(self.state, game=self.game, turn=self.turn, mapping=self.mapping, rules=self.rules).run()
        assert read.state
        state = state_and_packs(read.state.model_dump(mode="json", exclude={"rules"}), self.rules)
        return Started(
            **dict(starting.start(self.file, *state, self.title, (), {MAPPING: read.mapping})), imported=read
        )


@dataclass(frozen=True)
class CampaignSettings(OnCampaign[Overview]):
    """Show a campaign's title and settings, or change them. A setting is any JSON value, and None removes it."""

    _: KW_ONLY
    title: str | None = None
    settings: Mapping[str, Any] | None = None
    revision: int | None = None

    def run(self) -> Overview:
        load_document({"title": self.title, "settings": self.settings}, "settings")  # the limits on input
        with (writing if self.title or self.settings else reading)(self.file, self.revision) as record:
            if self.title:
                record.put(title=self.title)
            if self.settings:
                merged = {**record.overview().settings, **self.settings}
                record.put(settings={key: value for key, value in merged.items() if value is not None})
            return record.overview()


@dataclass(frozen=True)
class CampaignPlayers(OnCampaign[Overview]):
    """Show who plays whom, or set each one's address. An empty one takes the player off the list."""

    players: Mapping[str, str | None] | None = None
    _: KW_ONLY
    revision: int | None = None

    def run(self) -> Overview:
        return receiving.set_players(self.file, self.players or {}, self.revision)


@dataclass(frozen=True)
class CampaignReceive(OnCampaign[ReceiveResult]):
    """Read mails into the draft of the present turn. Each is a path, or a `Message` from `parse_messages`.

    Without `sender`, each one's follows from its address or its name.
    """

    mails: File | Message | Sequence[File | Message]
    _: KW_ONLY
    sender: str | None = None
    revision: int | None = None

    def run(self) -> ReceiveResult:
        given = [self.mails] if isinstance(self.mails, str | os.PathLike | Message) else self.mails
        messages = [one for each in given for one in ([each] if isinstance(each, Message) else read_messages(each))]
        return receiving.receive(self.file, messages, self.sender, self.revision)


@dataclass(frozen=True)
class CampaignDraft(OnCampaign[DraftResult]):
    """Show the draft, after settling some of its lines, by their ids. Without `preview`, no step is judged.

    `accept` takes a line's first guess, or maps lines to guesses from 1; of a conditional order it says that the
    condition holds. `orders` gives a line's steps, `drop` sets lines aside, and `add` adds steps of the master's.
    """

    _: KW_ONLY
    accept: Mapping[int, int | None] | Sequence[int] = ()
    orders: Mapping[int, Typed] | None = None
    drop: Sequence[int] = ()
    add: Typed | Sequence[Typed] = ()
    preview: bool = True
    revision: int | None = None

    def run(self) -> DraftResult:
        accept = self.accept if isinstance(self.accept, Mapping) else dict.fromkeys(self.accept)
        add = [self.add] if isinstance(self.add, str | Mapping) else self.add
        settling = Settling(accept, self.orders or {}, self.drop, add)
        return drafting.draft(self.file, settling, self.revision, preview=self.preview)


@dataclass(frozen=True)
class CampaignPlay(OnCampaign[PlayResult]):
    """Judge `turn`, or else the draft, and with `end_turn` end the turn after it.

    Legal steps stand, and illegal ones are bounced and kept on record. If one is undecided, nothing is stored.
    """

    turn: TurnInput | None = None
    _: KW_ONLY
    end_turn: bool = False
    why: bool = False
    rest: Rest | None = None
    sort: bool = False
    revision: int | None = None

    def run(self) -> PlayResult:
        move = Move(with_standard_input_read(self.turn), self.end_turn, self.rest, self.sort)
        if self.why:
            from validator.questions.why.explaining import explain_last

            move = move._replace(explain=explain_last)
        return playing.play(self.file, move, self.revision)


@dataclass(frozen=True)
class CampaignAmend(OnCampaign[AmendResult]):
    """Put these steps in the place of a turn's, and replay from there. The old ones stay on record."""

    turn: int
    steps: TurnInput
    _: KW_ONLY
    dry_run: bool = False
    revision: int | None = None

    def run(self) -> AmendResult:
        change = Rewrite(self.turn, with_standard_input_read(self.steps) or [])
        return amending.amend(self.file, change, self.revision, dry_run=self.dry_run)


@dataclass(frozen=True)
class CampaignEdit(OnCampaign[AmendResult]):
    """Amend single steps, by their ids: `replace` them by others, `remove` them, or `insert` others before them."""

    _: KW_ONLY
    replace: Mapping[int, TurnInput] | None = None
    remove: Sequence[int] = ()
    insert: Mapping[int, TurnInput] | None = None
    dry_run: bool = False
    revision: int | None = None

    def run(self) -> AmendResult:
        edits = Edits(self.replace or {}, self.remove, self.insert or {})
        return amending.amend(self.file, edits, self.revision, dry_run=self.dry_run)


@dataclass(frozen=True)
class CampaignHistory(OnCampaign[HistoryResult]):
    """Each change of a fact, oldest first. The path of a whole entry, such as a country, gives all within it."""

    fact: str

    def run(self) -> HistoryResult:
        return history.history(self.file, self.fact)


@dataclass(frozen=True)
class CampaignReport(OnCampaign[Briefing]):
    """One player's briefing on a turn, by default the last that was played. It tells no other player's secrets."""

    by: str
    turn: int | None = None

    def run(self) -> Briefing:
        from validator.campaigns.briefing import brief

        return brief(self.file, str(self.by), self.turn)[0]


@dataclass(frozen=True)
class CampaignReports(OnCampaign[Briefings]):
    """The briefing of each player who is listed, has written or owes a decision."""

    turn: int | None = None

    def run(self) -> Briefings:
        from validator.campaigns.briefing import brief

        return Briefings(briefings=brief(self.file, None, self.turn))


@dataclass(frozen=True)
class CampaignExport(OnCampaign[ExportResult]):
    """Write `start.yaml`, `log.yaml` with the steps that stand, and the house rules."""

    folder: File

    def run(self) -> ExportResult:
        return exporting.export(self.file, Path(self.folder))


campaign_start, campaign_settings = as_function(CampaignStart), as_function(CampaignSettings)
campaign_play, campaign_export = as_function(CampaignPlay), as_function(CampaignExport)
campaign_players, campaign_receive = as_function(CampaignPlayers), as_function(CampaignReceive)
campaign_draft, campaign_history = as_function(CampaignDraft), as_function(CampaignHistory)
campaign_amend, campaign_edit = as_function(CampaignAmend), as_function(CampaignEdit)
campaign_report, campaign_reports = as_function(CampaignReport), as_function(CampaignReports)
