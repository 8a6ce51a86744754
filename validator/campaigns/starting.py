"""Beginning a campaign."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from validator.campaigns.record import CampaignFile, Counters, Played, create
from validator.campaigns.recorder import Recorder
from validator.campaigns.results import Overview
from validator.files.documents import Document
from validator.files.text import display_name
from validator.rulebook.asking import KeptPack, kept, under_rules
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import game_of
from validator.turns.table import step_from


def start(
    file: CampaignFile,
    state: Document,
    packs: Sequence[Path | KeptPack],
    title: str | None,
    steps: Sequence[Mapping[str, Any]] = (),
    settings: Mapping[str, Any] | None = None,
) -> Overview:
    """`steps` are those of a game that was played elsewhere. Each is kept, whatever its verdict."""
    own = list(dict.fromkeys(map(kept, packs)))
    played = under_rules(game_of(state, own), own, partial(_played, state, steps), seconds=30 + len(steps))
    return create(file, title or display_name(Path(file).stem), played, own, settings or {})


def _played(state: Document, steps: Sequence[Mapping[str, Any]], rulebook: Rulebook) -> Played:
    recorder = Recorder(state, rulebook, 1, Counters())
    for number, step in enumerate(steps, 1):
        recorder.play(step_from(recorder, step, f"step {number}"))
    return recorder.outcome()
