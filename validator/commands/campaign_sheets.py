"""A campaign and the group's sheets: its mapping, and updates."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from validator.campaigns.record import reading
from validator.campaigns.results import Overview, UpdateResult
from validator.commands.campaign import CampaignPlay, CampaignSettings, OnCampaign
from validator.commands.request import File, as_function
from validator.commands.sheets import MAPPING, ImportSheets, MappingInput, mapping_of
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import Rulebook
from validator.sheets.importing import check_mapping
from validator.sheets.tables import tables_of


@dataclass(frozen=True)
class CampaignMapping(OnCampaign[Overview]):
    """Show the mapping that a campaign keeps for its sheets, or add lines to it. With `replace`, only these stay."""

    mapping: MappingInput = None
    _: KW_ONLY
    replace: bool = False
    revision: int | None = None

    def run(self) -> Overview:
        with reading(self.file, self.revision) as record:
            overview, packs = record.overview(), record.packs()
        lines = mapping_of(self.mapping, None if self.replace else self.file)
        if lines == overview.settings.get(MAPPING, {}):
            return overview
        under_rules(overview.game, packs, partial(_check, lines))
        return CampaignSettings(self.file, settings={MAPPING: lines or None}, revision=overview.revision).run()


def _check(mapping: Mapping[str, str], rulebook: Rulebook) -> None:
    check_mapping(mapping, tables_of(rulebook))


@dataclass(frozen=True)
class CampaignUpdate(OnCampaign[UpdateResult]):
    """Play the steps that bring a campaign up to date with sheets, and keep `mapping`.

    While a question is open, or unless every step is legal, nothing is stored.
    """

    sheets: File | Sequence[File]
    _: KW_ONLY
    mapping: MappingInput = None
    partial: str | Sequence[str] = ()
    dry_run: bool = False
    revision: int | None = None

    def run(self) -> UpdateResult:
        with reading(self.file, self.revision) as record:
            revision = record.revision
        given = mapping_of(self.mapping)
        read = ImportSheets(self.sheets, update=self.file, partial=self.partial, mapping=given).run()
        stored = read.verdict == "legal" and not self.dry_run
        if stored and read.turn and read.turn.steps:
            played = CampaignPlay(self.file, read.turn, revision=revision).run()
            stored, revision = played.stored, played.revision
        if stored:
            revision = CampaignMapping(self.file, given, revision=revision).run().revision
        return UpdateResult(**dict(read), stored=stored, revision=revision)


campaign_mapping, campaign_update = as_function(CampaignMapping), as_function(CampaignUpdate)
