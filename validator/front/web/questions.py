"""What the server asks of its workers. Each takes a request and the house rules, and gives JSON data."""

from __future__ import annotations

import binascii
import os
from base64 import b64decode
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import validator
from validator.commands import answer
from validator.core.errors import InputError, Problem
from validator.files.documents import Document, dump_yaml, load_document, parse_document
from validator.files.text import decode
from validator.front.web import bodies, forms
from validator.front.web.setting import HouseRules, try_state
from validator.reports.play import check_report
from validator.rulebook.asking import under_rules
from validator.rulebook.rulebook import games, load_rulebook
from validator.state.reading import game_of, top_level

Data = dict[str, Any]


def command(request: Data, house: HouseRules) -> Data:
    game, state = request.get("game"), request.get("state")
    if isinstance(state, Mapping):
        game = top_level(Document(state, "state")).get("game")
    elif game is None and str(request.get("id")).strip().lower() in games():
        game = request["id"]
    return answer(request, house.of(game))


def audit(body: bodies.Audit, house: HouseRules) -> Data:
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, 5)  # play comes first; the audit has a worker to itself
    return validator.audit(**body.model_dump(), rules=house.of(body.game)).model_dump(mode="json")


def lint(body: bodies.Lint, _: HouseRules) -> Data:
    from validator.prose import lint_text

    return lint_text(body.text, period=body.period, waivers=body.waivers).model_dump(mode="json")


def titles() -> dict[str, str]:
    return {game: load_rulebook(game).title for game in games()}


def game_forms(game: str, house: HouseRules) -> Data:
    game = game.strip().lower()
    names = [folder.resolve().name for folder in house.of(game)]
    return {**under_rules(game, house.of(game), forms.game_forms), "house_rules": names}


def _ask(question: Callable[..., Any], state: Document, house: HouseRules, *arguments: Any) -> Any:
    game = game_of(state)
    if top_level(state).get("rules"):
        message = "the page cannot open folders. Leave this key out, and give the folders to `validator serve --rules`"
        raise InputError(state.problem(("rules",), message))
    return under_rules(game, house.of(game), question, state, *arguments)


def names(body: bodies.Position, house: HouseRules) -> Data:
    return dict(_ask(forms.names_in, load_document(body.state, "state"), house))


def fact(body: bodies.FactQuery, house: HouseRules) -> Data:
    return dict(_ask(forms.fact_form, load_document(body.state, "state"), house, body.turn, body.fact))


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
    return {"state": {**top_level(document), "game": game_of(document)}}


def write_state(body: bodies.Position, house: HouseRules) -> Data:
    document = load_document(body.state, "state")
    _ask(try_state, document, house)
    packs = ", ".join(repr(folder.resolve().name) for folder in house.of(game_of(document)))
    reminder = f"# Played with the house rules {packs}. Name their folders with --rules.\n" if packs else ""
    return {"text": reminder + dump_yaml(body.state)}


def report(body: bodies.Report, house: HouseRules) -> Data:
    result = command({"command": "check", "state": body.state, "turn": body.turn}, house)
    return {"text": check_report(validator.CheckResult.model_validate(result)).render(body.format)}
