"""What the server asks of its workers. Each takes a request and the house rules, and gives JSON data."""

from __future__ import annotations

import binascii
import os
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from validator.commands.as_data import answer, read_request
from validator.core.errors import InputError, Problem
from validator.core.results import CheckResult
from validator.files.documents import Document, dump_yaml, load_document, parse_document
from validator.files.text import decode
from validator.front.web import bodies, forms
from validator.front.web.setting import HouseRules, try_state
from validator.reports.play import check_report
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import games
from validator.state.reading import game_of, top_level

Data = dict[str, Any]
Result = TypeVar("Result")


def command(data: Data, house: HouseRules) -> Data:
    request = read_request(data)
    if request.slow and hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, 5)  # play comes first; slow work has a worker to itself
    return answer(request, house.of(request.game_asked()))


def titles(house: HouseRules) -> dict[str, str]:
    """A game of the user's own comes first, so that the page opens with it."""
    own = [house.game] if house.game and house.game not in games() else []
    return {game: under_rules(game, house.folders * (game in own), attrgetter("title")) for game in (*own, *games())}


def game_forms(game: str, house: HouseRules) -> Data:
    game = game.strip().lower()
    names = [folder.resolve().name for folder in house.of(game)]
    return {**under_rules(game, house.of(game), forms.game_forms), "house_rules": names}


def _ask(question: Callable[..., Result], state: Document, house: HouseRules) -> Result:
    game = game_of(state, house.folders)
    if top_level(state).get("rules"):
        message = "the page cannot open folders. Leave this key out, and give the folders to `validator serve --rules`"
        raise InputError(state.problem(("rules",), message))
    return under_rules(game, house.of(game), partial(question, document=state))


def names(body: bodies.Position, house: HouseRules) -> Data:
    return dict(_ask(forms.names_in, load_document(body.state, "state"), house))


def fact(body: bodies.FactQuery, house: HouseRules) -> Data:
    return dict(
        _ask(partial(forms.fact_form, turn=body.turn, path=body.fact), load_document(body.state, "state"), house)
    )


def decode_upload(body: bodies.Upload, _: HouseRules) -> Data:
    try:
        return {"text": decode(b64decode(body.base64, validate=True), body.name)}
    except (binascii.Error, ValueError):
        raise InputError(Problem("expected the file's bytes in Base64", place="base64")) from None


def parse(body: bodies.Text, _: HouseRules) -> Data:
    return {"value": parse_document(body.text, body.name).data}


def read_state(body: bodies.Text, house: HouseRules) -> Data:
    document = parse_document(body.text, body.name)
    _ask(try_state, document, house)
    return {"state": {**top_level(document), "game": game_of(document, house.folders)}}


def write_state(body: bodies.Position, house: HouseRules) -> Data:
    document = load_document(body.state, "state")
    _ask(try_state, document, house)
    packs = ", ".join(repr(folder.resolve().name) for folder in house.of(game_of(document, house.folders)))
    reminder = f"# Played with the house rules {packs}. Name their folders with --rules.\n" if packs else ""
    return {"text": reminder + dump_yaml(body.state)}


def report(body: bodies.Report, house: HouseRules) -> Data:
    result = command({"command": "check", "state": body.state, "turn": body.turn}, house)
    return {"text": check_report(CheckResult.model_validate(result)).render(body.format)}
