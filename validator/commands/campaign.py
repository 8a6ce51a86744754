"""The commands of a campaign. They name paths, so none may come as data.

Each that writes takes `revision`: the one that its caller last saw. If the campaign has changed since, it raises
`OvertakenError` and changes nothing.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any

from validator.campaigns import exporting, playing, starting
from validator.campaigns.record import reading, writing
from validator.campaigns.results import ExportResult, Overview, PlayResult
from validator.commands.play import state_and_packs
from validator.commands.request import File, Request, Result, RulePacks, as_function
from validator.files.documents import load_document
from validator.turns.playing import Rest
from validator.turns.sources import StateInput, TurnInput, with_standard_input_read


@dataclass(frozen=True)
class OnCampaign(Request[Result]):
    served = False
    file: File


@dataclass(frozen=True)
class CampaignStart(OnCampaign[Overview]):
    """Begin a campaign from a state. It keeps a copy of the house rules, and never replaces a file."""

    state: StateInput
    _: KW_ONLY
    title: str | None = None
    rules: RulePacks = None

    def run(self) -> Overview:
        return starting.start(self.file, *state_and_packs(self.state, self.rules), self.title)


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
class CampaignPlay(OnCampaign[PlayResult]):
    """Judge steps. Legal ones stand, and illegal ones are bounced. If one is undecided, nothing is stored."""

    turn: TurnInput
    _: KW_ONLY
    rest: Rest | None = None
    sort: bool = False
    revision: int | None = None

    def run(self) -> PlayResult:
        turn = with_standard_input_read(self.turn) or []
        return playing.play(self.file, turn, rest=self.rest, sort=self.sort, revision=self.revision)


@dataclass(frozen=True)
class CampaignExport(OnCampaign[ExportResult]):
    """Write `start.yaml`, `log.yaml` with the steps that stand, and the house rules."""

    folder: File

    def run(self) -> ExportResult:
        return exporting.export(self.file, Path(self.folder))


campaign_start, campaign_settings = as_function(CampaignStart), as_function(CampaignSettings)
campaign_play, campaign_export = as_function(CampaignPlay), as_function(CampaignExport)
