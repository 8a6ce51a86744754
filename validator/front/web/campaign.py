"""What the page asks of one campaign, in a worker. Each takes a request and the file, and gives JSON data."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from validator.campaigns import amending, playing, remedies, stating
from validator.campaigns.briefing import brief
from validator.campaigns.exporting import log_of, write_packs
from validator.campaigns.record import reading, take_back
from validator.campaigns.results import Briefing
from validator.campaigns.undoing import Way
from validator.commands import campaign as commands
from validator.commands.as_data import answer, read_request
from validator.commands.as_data import commands as served_commands
from validator.commands.play import Question, check
from validator.core.models import as_json
from validator.core.results import Verdict
from validator.files.writing import dump_yaml
from validator.front.web import bodies, forms
from validator.front.web.questions import Data, bytes_of, lower_priority
from validator.mail.messages import parse_messages
from validator.mail.results import MASTER
from validator.questions.options import list_options
from validator.reports.briefing import briefing_report, message_of
from validator.reports.play import check_report
from validator.rulebook.asking import under_rules
from validator.state.restating import Restatement
from validator.turns.sources import Orders


def view(_: object, file: Path) -> Data:
    """The whole record, as it was stored. Nothing is judged."""
    with reading(file) as record:
        present, turns = record.present(), record.turns()
        ways = {"undo": record.undoing.next("undo"), "redo": record.undoing.next("redo")}
    log = [turn.model_dump(mode="json", exclude={"opening": True, "steps": {"__all__": {"changes"}}}) for turn in turns]
    waiting = sum(line.status == "open" for line in present.lines)
    mail = {"waiting": waiting, "senders": sorted({each.sender for each in present.mails})}
    return {**as_json(present.overview), **ways, **mail, "state": present.state.data, "turns": log}


def revision(file: Path) -> Data:
    with reading(file) as record:
        return {"revision": record.revision}


def game_forms(_: object, file: Path) -> Data:
    with reading(file) as record:
        game, packs = record.overview().game, record.packs()
    return under_rules(game, packs, forms.game_forms)


def names(_: object, file: Path) -> Data:
    return stating.ask_before(file, None, forms.names_in)


def command(body: bodies.Command, file: Path) -> Data:
    """Under the campaign's house rules, and from its present state if it takes one."""
    with reading(file) as record:
        state, packs = record.document().data, record.packs()
    kind: Any = served_commands().get(str(body.request.get("command")))
    fields = [each.name for each in dataclasses.fields(kind)] if kind else []
    request = read_request({**body.request, **{name: state for name in fields if name in ("state", "state_or_game")}})
    if isinstance(request, Question):
        return as_json(dataclasses.replace(request, state=file).run())
    lower_priority(request)
    with TemporaryDirectory() as folder:
        return answer(request, write_packs(packs, Path(folder)))


def options(body: bodies.Moment, file: Path) -> Data:
    return as_json(stating.ask_before(file, body.before, list_options))


def fact(body: bodies.Fact, file: Path) -> Data:
    return stating.ask_before(file, body.before, partial(forms.fact_form, path=body.fact))


def lacked(body: bodies.Fact, file: Path) -> Data:
    return {"steps": [step.id for step in stating.steps_that_lacked(file, body.fact, body.before)]}


def history(body: bodies.Fact, file: Path) -> Data:
    return as_json(commands.campaign_history(file, body.fact))


def why(body: bodies.AtStep, file: Path) -> Data:
    return as_json(remedies.remedies(file, body.step))


def statement(body: bodies.Statement, file: Path) -> Data:
    """The step that would state it, and its place. Nothing is stored."""
    with reading(file, body.revision):
        change = Restatement(body.fact, body.new, body.old, body.whole)
    return stating.statement(file, change, body.before)._asdict()


def draft(_: object, file: Path) -> Data:
    result = commands.campaign_draft(file)
    with reading(file) as record:
        return {**as_json(result), "mails": [as_json(each) for each in record.present().mails]}


def briefings(body: bodies.Briefings, file: Path) -> Data:

    def told(briefing: Briefing) -> Data:
        page = briefing_report(briefing)
        texts = {"text": page.render(), "markdown": page.render("markdown"), "message": message_of(briefing)}
        return {"by": briefing.by, **texts}

    return {"briefings": [told(each) for each in brief(file, body.by, body.turn)]}


def download(body: bodies.Download, file: Path) -> Data:
    with reading(file) as record:
        turns = record.turns() if body.turn is None else [record.turn(body.turn)]
        state, packs = record.state(), record.packs()
    if body.kind == "steps":
        return {"text": dump_yaml({"steps": log_of(turns)})}
    if body.kind in ("state", "start"):
        named = ", ".join(repr(pack.name) for pack in packs)
        reminder = f"# Played with the house rules {named}. Name their folders with --rules.\n" if packs else ""
        return {"text": reminder + dump_yaml(as_json(state if body.kind == "state" else turns[0].opening))}
    with TemporaryDirectory() as folder:
        log = {"steps": log_of(turns, bounced=True)}
        result = check(as_json(turns[0].opening), log, rules=write_packs(packs, Path(folder)))
    return {"text": check_report(result).render("text" if body.kind == "text" else "markdown")}


def play(body: bodies.Play, file: Path) -> object:
    """A step of the game master's own may stay undecided, and ask for its facts in the log."""
    move = playing.Move(end_turn=body.end_turn)
    if body.steps is not None or body.text is not None:
        turn = {"steps": body.steps} if body.text is None else Orders(body.text)
        kept: list[Verdict] = ["legal", "undecided"] if body.only_legal else ["legal", "undecided", "illegal"]
        move = move._replace(turn=turn, kept=kept)
    return playing.play(file, move, body.revision)


def edit(body: bodies.Edit, file: Path) -> object:
    replace, insert = ({each.at: {"steps": each.steps} for each in part} for part in (body.replace, body.insert))
    edits = amending.Edits(replace, body.remove, insert, keep_undecided=True)
    return amending.amend(file, edits, body.revision, dry_run=body.dry_run)


def go(way: Way, body: bodies.Change, file: Path) -> object:
    return {"what": take_back(file, way, body.revision)}


def receive(body: bodies.Receive, file: Path) -> object:
    contents = ((bytes_of(mail.base64) if mail.text is None else mail.text, mail.name) for mail in body.mails)
    messages = [message for each in contents for message in parse_messages(*each)]
    if all(mail.text is not None for mail in body.mails):  # pasted: one that names no sender is the game master's own
        messages = [
            each if each.address or each.author else dataclasses.replace(each, name=MASTER) for each in messages
        ]
    return commands.campaign_receive(file, messages, sender=body.sender, revision=body.revision)


def settle(body: bodies.Settle, file: Path) -> object:
    settling: Data = {"add": body.order}
    if body.line is not None:
        ways = {"accept": {body.line: body.guess}, "orders": {body.line: body.order}, "drop": [body.line]}
        settling = {(key := "orders" if body.how == "type" else body.how): ways[key]}
    return commands.campaign_draft(file, **settling, preview=False, revision=body.revision)


def details(body: bodies.Details, file: Path) -> object:
    if body.players is not None:
        return commands.campaign_players(file, body.players, revision=body.revision)
    return commands.campaign_settings(file, title=body.title, revision=body.revision)


def changed(change: Callable[[Any, Path], Any], body: bodies.Change, file: Path) -> Data:
    """The result, with the record as it then stands."""
    return {"result": as_json(change(body, file)), "game": view(None, file)}
