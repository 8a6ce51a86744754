"""A first pack or game that runs, for an author to change."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from string import Template

from validator.core.errors import InputError, Problem
from validator.core.models import Frozen
from validator.core.resources import FACTS
from validator.files.atomic import create_file
from validator.files.text import display_name
from validator.files.writing import dump_yaml
from validator.rulebook.rulebook import Rulebook, games

RULES, STATE, TURN = "rules.md", "play/state.yaml", "play/turn.txt"


class ScaffoldResult(Frozen):
    game: str
    rules: str
    state: str
    turn: str
    below: tuple[str, ...] = ()
    """The packs that it builds on."""


def first_game(folder: Path) -> tuple[str, dict[str, str]]:
    """The game's id, which is the folder's name, and its files."""
    game = "_".join(re.findall("[a-z0-9]+", folder.resolve().name.lower()))
    if game in games():
        raise InputError(f"{game} is a built-in game: give --game {game} for house rules, or choose another name")
    game = game if game[:1].isalpha() and game not in ("true", "false", "null") else f"game_{game}".rstrip("_")
    state = {"format": 1, "game": game, "rules": [".."], "turn": 1, "distance": {"Red": 0, "Blue": 0}}
    turn = "Event E.1\nRed runs, rolling 4\nBlue runs, rolling 2\nEnd turn\n"
    rules = _filled("game", game=game, title=game.replace("_", " ").title())
    return game, {RULES: rules, STATE: dump_yaml(state), TURN: turn}


def first_pack(rulebook: Rulebook, below: list[str]) -> tuple[str, dict[str, str]]:
    """`below` names the packs that it builds on, as its state must."""
    event = next(each for each in (f"H.{number}" for number in count(1)) if each not in rulebook.events)
    player = next(iter(rulebook.vocabularies[rulebook.actor].aliases), None)
    if player is None:
        raise InputError(f"the rules of {rulebook.game} name no player: list one under `players` or `names`")
    game, phase = rulebook.game, rulebook.event_phase
    title, heading = f"House rules for {game}", phase.replace("_", " ").capitalize()
    rules = _filled("pack", game=game, title=title, event=event, player=player, phase=heading, phase_id=phase)
    state = dump_yaml({"format": 1, "game": game, "rules": [*below, ".."]})
    return game, {RULES: rules, STATE: state, TURN: f"Event {event}\n{player} rolls 5 for the omen\n"}


def _filled(template: str, **values: str) -> str:
    return Template((FACTS / "scaffolds" / f"{template}.md").read_text(encoding="utf-8")).substitute(values)


def write_scaffold(folder: Path, game: str, files: Mapping[str, str]) -> ScaffoldResult:
    try:
        if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
            raise InputError(Problem("it is not empty: name a new folder. Nothing was changed", display_name(folder)))
        (folder / STATE).parent.mkdir(parents=True)
    except OSError as error:
        raise InputError(Problem(f"cannot be written: {error.strerror}", display_name(folder))) from None
    for name, text in files.items():
        create_file(folder / name, text.encode())
    return ScaffoldResult(game=game, rules=str(folder / RULES), state=str(folder / STATE), turn=str(folder / TURN))
