"""A campaign as plain files again."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from validator.campaigns.record import CampaignFile, reading
from validator.campaigns.results import ExportResult, RecordedStep, RecordedTurn
from validator.core.errors import InputError, Problem
from validator.files.atomic import write_file
from validator.files.text import display_name
from validator.files.writing import dump_yaml
from validator.rulebook.asking import KeptPack, kept


def export(file: CampaignFile, folder: Path) -> ExportResult:
    with reading(file) as record:
        turns, packs = record.turns(), record.packs()
    make_folder(folder)
    folders = write_packs(packs, folder / "rules")
    start = turns[0].opening.model_dump(mode="json")
    named = {"rules": [each.relative_to(folder).as_posix() for each in folders]} if folders else {}
    documents = {"start.yaml": {"format": None, "game": None, **named} | start, "log.yaml": {"steps": log_of(turns)}}
    for name, data in documents.items():
        write_file(folder / name, dump_yaml(data))
    return ExportResult(files=tuple(map(display_name, [*(folder / name for name in documents), *folders])))


def log_of(turns: Sequence[RecordedTurn], *, bounced: bool = False) -> list[dict[str, Any]]:
    return [_logged(step) for turn in turns for step in turn.steps if step.stands or bounced]


def _logged(step: RecordedStep) -> dict[str, Any]:
    data = step.given if step.result.verdict == "undecided" else step.result.step
    return data | ({"entries": list(step.entries)} if step.entries else {})


def write_packs(packs: Sequence[KeptPack], home: Path) -> list[Path]:
    """A folder for each pack. One that holds anything else is left alone, and the pack gets another name."""
    folders = []
    for pack in packs:
        folder = home / pack.name
        while folder in folders or (folder.exists() and not _holds(folder, pack)):
            folder = folder.with_name(f"{folder.name}+")
        if not folder.exists():
            make_folder(folder)
            for name, text in pack.files:
                write_file(folder / name, text)
        folders.append(folder)
    return folders


def _holds(folder: Path, pack: KeptPack) -> bool:
    try:
        return kept(folder).files == pack.files
    except InputError:
        return False


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(Problem(f"this folder cannot be made: {cause}", display_name(folder))) from None
