"""Beginning a campaign."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from validator.campaigns.record import CampaignFile, Counters, create
from validator.campaigns.recorder import Recorder
from validator.campaigns.results import Overview, RecordedTurn
from validator.files.documents import Document
from validator.files.text import display_name
from validator.rulebook.asking import KeptPack, kept, under_rules
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import game_of


def start(file: CampaignFile, state: Document, packs: Sequence[Path | KeptPack], title: str | None) -> Overview:
    own = list(dict.fromkeys(map(kept, packs)))
    first = under_rules(game_of(state, own), own, partial(_first_turn, state))
    return create(file, title or display_name(Path(file).stem), first, own)


def _first_turn(state: Document, rulebook: Rulebook) -> RecordedTurn:
    return Recorder(state, rulebook, 1, Counters()).outcome().turns[0]
