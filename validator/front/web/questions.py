"""What the server asks of its workers, apart from any campaign. Each gives JSON data."""

from __future__ import annotations

import binascii
import os
from base64 import b64decode
from contextlib import suppress
from operator import attrgetter
from typing import Any

from validator.campaigns.record import reading
from validator.campaigns.starting import start
from validator.commands.as_data import answer, read_request
from validator.commands.play import state_as_data
from validator.commands.request import Request
from validator.commands.rules import new
from validator.core.errors import InputError, Problem
from validator.files.documents import parse_document
from validator.files.text import decode
from validator.front.web import bodies, forms
from validator.front.web.setting import Setting
from validator.front.web.shelf import id_of
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import games
from validator.state.reading import game_of, top_level

Data = dict[str, Any]


def command(data: Data, setting: Setting) -> Data:
    request = read_request(data)
    lower_priority(request)
    return answer(request, setting.house_rules.of(request.game_asked()))


def lower_priority(request: Request[Any]) -> None:
    """Play comes first. Slow work has a worker to itself."""
    if request.slow and hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, 5)


def titles(setting: Setting) -> dict[str, str]:
    """A game of the user's own comes first, so that the page opens with it."""
    house = setting.house_rules
    own = [house.game] if house.game and house.game not in games() else []
    return {game: under_rules(game, house.folders * (game in own), attrgetter("title")) for game in (*own, *games())}


def game_forms(body: bodies.Game, setting: Setting) -> Data:
    return under_rules(body.game, setting.house_rules.of(body.game), forms.game_forms)


def bytes_of(base64: str) -> bytes:
    try:
        return b64decode(base64, validate=True)
    except (binascii.Error, ValueError):
        raise InputError(Problem("expected the file's bytes in Base64", place="base64")) from None


def decode_upload(body: bodies.Upload, _: Setting) -> Data:
    return {"text": decode(bytes_of(body.base64), body.name)}


def new_game(body: bodies.NewGame, setting: Setting) -> Data:
    house, served = setting.house_rules, setting.served if body.served else None
    if served or body.state is not None:
        document = state_as_data(served["state"] if served else body.state)
    else:
        text = new(str(body.game), rules=house.of(body.game)) if body.text is None else body.text
        document = parse_document(text, "the state")
        state_as_data(top_level(document))  # it may not name folders
    packs: Any = house.of(top_level(document).get("game"))
    if body.rules_of:
        with reading(setting.shelf.file(body.rules_of)) as record:
            packs = record.packs()
    game_of(document, packs)
    file, title = setting.shelf.new_file(body.title), body.title.strip() or "Game"
    start(file, document, packs, title, body.steps, served and {"origin": served["digest"]})
    return {"id": id_of(file)}
