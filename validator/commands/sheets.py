"""Reading spreadsheets, and writing sheets to start from."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from validator.campaigns.header import is_campaign
from validator.commands.play import state_and_packs
from validator.commands.request import File, Request, RulePacks, as_function
from validator.core.errors import InputError
from validator.files.documents import Document, load_document
from validator.rulebook.asking import KeptPack, folders_of, game_of_packs, under_rules
from validator.rulebook.rulebook import games
from validator.sheets.importing import (
    import_grids,
    likeliest_game,
    mapped,
    read_sheets,
    refuse_to_replace,
    save,
    sheet_files,
)
from validator.sheets.mapping import overlaid, read_mapping
from validator.sheets.results import ImportResult, TemplatesResult
from validator.sheets.templates import template_texts, write_templates
from validator.state.reading import game_of
from validator.state.values import shown
from validator.turns.sources import StateInput

MappingInput: TypeAlias = File | Mapping[str, Any] | None
"""A file of mapping lines, or the lines themselves."""
MAPPING = "sheet_mapping"  # among a campaign's settings


def mapping_of(given: MappingInput, state: object = None) -> dict[str, str]:
    """The lines that are given, over those that a campaign keeps."""
    kept = {}
    if isinstance(state, str | os.PathLike) and is_campaign(state):
        from validator.campaigns.record import reading

        with reading(state) as record:
            kept = read_mapping(Document(record.overview().settings.get(MAPPING, {}), MAPPING))
    return overlaid(kept, {} if given is None else read_mapping(load_document(given, "mapping")))


def _setting(
    game: str | None, given: StateInput | None, rules: RulePacks
) -> tuple[str | None, Document | None, Sequence[Path | KeptPack]]:
    """The game as far as the caller, the state or the packs say, the state, and all the packs."""
    if given is None:
        folders = folders_of(rules)
        return game or (game_of_packs(folders) if folders else None), None, folders
    state, packs = state_and_packs(given, rules)
    if game not in (None, game_of(state, packs)):
        raise InputError(state.problem(("game",), f"this state is not of the game {shown(game)}"))
    return game_of(state, packs), state, packs


@dataclass(frozen=True)
class ImportSheets(Request[ImportResult]):
    """Read CSV or TSV files, workbooks, or folders of them, and write the outcome to `output` if that is given.

    With `update`, the outcome is a turn for that state. `partial` names the lists whose sheets may lack rows.
    `table` says what the sheets hold, where their names and headers do not. `mapping` explains the group's own words.
    """

    served = False
    sheets: File | Sequence[File]
    output: File | None = None
    _: KW_ONLY
    game: str | None = None
    update: StateInput | None = None
    turn: int | None = None
    partial: str | Sequence[str] = ()
    table: str | None = None
    mapping: MappingInput = None
    rules: RulePacks = None

    def run(self) -> ImportResult:
        return self.run_and_back_up()[0]

    def run_and_back_up(self) -> tuple[ImportResult, Path | None]:
        """The result, and the backup of the file that was replaced."""
        files = sheet_files([self.sheets] if isinstance(self.sheets, str | os.PathLike) else self.sheets)
        if self.output is not None:
            refuse_to_replace(self.output, [*files, self.update, self.mapping])
        mapping = mapping_of(self.mapping, self.update)
        grids = read_sheets(files)
        game, state, folders = _setting(self.game, self.update, self.rules)
        lists = [self.partial] if isinstance(self.partial, str) else list(self.partial)
        packs = tuple(folder.as_posix() for folder in folders if isinstance(folder, Path))
        work = partial(
            import_grids,
            grids=grids,
            state=state,
            turn=self.turn,
            partial=lists,
            table=self.table,
            packs=packs,
            mapping=mapping,
        )
        result = under_rules(game or likeliest_game(mapped(grids, mapping), self.table), folders, work)
        return result, None if self.output is None else save(result, Path(self.output))


@dataclass(frozen=True)
class SheetTemplates(Request[TemplatesResult]):
    """Write one CSV file for each of a game's sheets. With `state`, they hold all of it, in the words of `mapping`."""

    served = False
    folder: File
    _: KW_ONLY
    game: str | None = None
    state: StateInput | None = None
    mapping: MappingInput = None
    rules: RulePacks = None

    def run(self) -> TemplatesResult:
        game, state, folders = _setting(self.game, self.state, self.rules)
        if game is None:
            raise InputError(f"say which game the templates are for: --game {' or '.join(games())}")
        work = partial(template_texts, state=state, mapping=mapping_of(self.mapping, self.state))
        return write_templates(self.folder, under_rules(game, folders, work))


import_sheets, sheet_templates = as_function(ImportSheets), as_function(SheetTemplates)
