"""What is fixed when the server starts. These are the only paths that it ever opens."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from validator.campaigns.header import is_campaign
from validator.campaigns.record import reading
from validator.campaigns.starting import start
from validator.commands.rules import new
from validator.core.errors import InputError
from validator.files.documents import load_document
from validator.front.web.shelf import Shelf
from validator.rulebook.asking import game_of_packs, kept
from validator.state.reading import game_of, packs_of, top_level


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
    shelf: Shelf = field(default_factory=Shelf)
    served: dict[str, Any] | None = None
    """The state that the server was given: its `name`, the `state` itself, and a `digest` to know it again by."""


def read_setting(file: str | None = None, rules: Sequence[str | Path] = ()) -> Setting:
    """Bad files fail here, in the terminal, and not later on the page."""
    folders = [Path(each) for each in rules]
    if file is None:
        game = game_of_packs(folders) if folders else None
        if game is not None:
            new(game, rules=folders)
        return Setting(HouseRules(game, tuple(folders)))
    if not is_campaign(file):
        return _from_state(file, folders)
    with reading(file) as record:
        game, own = record.overview().game, [each.files for each in record.packs()]
    if any(kept(each).files not in own for each in folders):
        raise InputError("a campaign is played under the house rules that it was started with. Leave out --rules")
    return Setting(HouseRules(game, tuple(folders)), Shelf(served=Path(file)))


def _from_state(file: str, folders: list[Path]) -> Setting:
    """The game that began from this state and these rules goes on. If there is none, it begins."""
    document, shelf = load_document(file), Shelf()
    game, folders = game_of(document, folders), [*packs_of(document), *folders]
    state = {key: value for key, value in top_level(document).items() if key != "rules"} | {"game": game}
    digest = sha256(json.dumps([state, [kept(each).files for each in folders]]).encode()).hexdigest()
    name = Path(document.name).stem
    begun = (each["id"] for each in shelf.listing() if each.get("settings", {}).get("origin") == digest)
    if (campaign := shelf.files().get(next(begun, ""))) is None:
        start(campaign := shelf.new_file(name), document, folders, name, settings={"origin": digest})
    served = {"name": name, "state": state, "digest": digest}
    return Setting(HouseRules(game, tuple(folders)), replace(shelf, served=campaign), served)
