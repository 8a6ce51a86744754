"""What is fixed when the server starts. These are the only paths that it ever opens."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from validator.commands.rules import new
from validator.files.documents import Document, load_document
from validator.rulebook.asking import game_of_packs, under_rules
from validator.rulebook.rulebook import Rulebook
from validator.state.reading import game_of, packs_of, top_level
from validator.turns.table import open_state


@dataclass(frozen=True)
class HouseRules:
    """Rule packs, and the one game that they are for."""

    game: str | None = None
    folders: tuple[Path, ...] = ()

    def of(self, game: object) -> tuple[Path, ...]:
        """The folders that apply to a question about `game`. Naming none asks about theirs."""
        return self.folders if game is None or str(game).strip().lower() == self.game else ()


@dataclass(frozen=True)
class Setting:
    house_rules: HouseRules = HouseRules()
    served: dict[str, Any] | None = None
    """The state that the page opens with: its `name`, the `state` itself, and a `digest` to know it again by."""


def read_setting(state_file: str | None = None, rules: Sequence[str | Path] = ()) -> Setting:
    """Bad files fail here, in the terminal, and not later on the page."""
    folders = [Path(each) for each in rules]
    if state_file is None:
        game = game_of_packs(folders) if folders else None
        if game is not None:
            new(game, rules=folders)
        return Setting(HouseRules(game, tuple(folders)))
    document = load_document(state_file)
    game, folders = game_of(document, folders), [*packs_of(document), *folders]
    under_rules(game, folders, partial(try_state, document=document))
    state = {key: value for key, value in top_level(document).items() if key != "rules"} | {"game": game}
    digest = sha256(json.dumps(state).encode()).hexdigest()
    served = {"name": Path(document.name).name, "state": state, "digest": digest}
    return Setting(HouseRules(game, tuple(folders)), served)


def try_state(rulebook: Rulebook, document: Document) -> None:
    open_state(document, rulebook=rulebook)
