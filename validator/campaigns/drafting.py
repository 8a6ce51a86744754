"""The game master's view of the draft, and the settling of its lines."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from validator.campaigns.conditions import verb_of
from validator.campaigns.draft_play import DraftPlay
from validator.campaigns.mailroom import Mailroom
from validator.campaigns.playing import recorder_at, under_its_rules
from validator.campaigns.record import CampaignFile, Present, reading, writing
from validator.campaigns.results import DraftLine, DraftResult, Mail
from validator.core.errors import InputError, Problem
from validator.core.results import Caution
from validator.mail.results import MASTER
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook
from validator.state.order_printing import order_text
from validator.state.steps import write_step
from validator.turns.playing import open_turn, read_step
from validator.turns.sources import Orders

Typed = str | Mapping[str, Any]
"""Lines of orders in the strict wording, or a step."""


class Settling(NamedTuple):
    accept: Mapping[int, int | None]
    """By line, the number of its guess, from 1. For a conditional order: its condition holds."""
    orders: Mapping[int, Typed]
    drop: Sequence[int]
    add: Sequence[Typed]


def draft(file: CampaignFile, settling: Settling, revision: int | None = None, *, preview: bool = True) -> DraftResult:
    with reading(file, revision) as record:
        present = record.present()
    if any(settling):
        mails, lines = under_its_rules(present, partial(_settled, present, settling))
        with writing(file, present.overview.revision) as record:
            record.add_mails(present.place, mails)
            record.put_lines(present, lines)
            present = record.present()
    overview = present.overview
    plain = DraftResult(
        turn=overview.turn, revision=overview.revision, lines=present.lines, not_heard_from=present.not_heard_from
    )
    return plain.model_copy(update=under_its_rules(present, partial(_preview, present))) if preview else plain


def _preview(present: Present, rulebook: Rulebook) -> dict[str, object]:
    referee = recorder_at(present, rulebook)
    trial = DraftPlay(referee, present.lines, present.steps)
    try:
        trial.play()
    except InputError as error:
        return {"warnings": tuple(Caution(message=str(each)) for each in error.problems)}
    result = referee.result()
    shared = {
        name: getattr(result, name) for name in ("verdict", "pending", "missing", "assumed", "warnings", "readings")
    }
    return {**shared, "steps": tuple(trial.judged[len(present.steps) :]), "left": tuple(trial.left(for_good=False))}


def _settled(present: Present, settling: Settling, rulebook: Rulebook) -> tuple[list[Mail], list[DraftLine]]:
    room = Mailroom(present, rulebook)
    named = [*settling.accept, *settling.orders, *settling.drop]
    for number in named:
        if number not in room.lines:
            raise _refusal(number, "the draft has no such line")
        if named.count(number) > 1:
            raise _refusal(number, "it is settled in two ways")
        if room.lines[number].status == "played" or (room.lines[number].done and number not in settling.drop):
            raise _refusal(number, "it has been played. `campaign amend` changes that")
    for number in settling.drop:
        room.lines[number] = room.lines[number].model_copy(update={"status": "dropped", "settled": "dropped"})
    for number, guess in settling.accept.items():
        room.lines[number] = _accepted(room.lines[number], guess)
    opened = cache(room.after_the_master)
    for typed in settling.add:
        fields = _read(typed, "the added step", opened().fork())
        for step, order in zip(fields["steps"], fields["orders"], strict=True):
            number, own = next(room.line_ids), {**fields, "steps": (step,), "orders": (order,)}
            room.lines[number] = DraftLine(id=number, text=order, turn=present.overview.turn, sender=MASTER, **own)
        opened.cache_clear()  # it may have brought a name
    for number, typed in settling.orders.items():
        line, fields = room.lines[number], _read(typed, f"the order for line {number}", opened().fork())
        # It keeps its condition, lest a mended slip make the order fire.
        fields["kind"] = "conditional" if line.condition else "order"
        room.lines[number] = line.model_copy(update={**fields, "guesses": (), "guessed_orders": (), "reason": None})
    if settling.add or any(room.lines[number].sender == MASTER for number in named):
        room.read_players()
    return list(room.mails.values()), room.draft()


def _accepted(line: DraftLine, guess: int | None) -> DraftLine:
    settled = {"status": "open", "settled": "accepted", "reason": None}
    if line.kind == "conditional" and line.status in ("open", "dropped"):
        return line.model_copy(update={**settled, "fired": True})
    if line.kind == "order" and line.status == "dropped":
        return line.model_copy(update=settled)
    if line.kind != "unclear":
        raise _refusal(line.id, "it is neither unclear nor waiting. To change it, type its order")
    if not line.guesses and line.takes_back:
        return line.model_copy(update={**settled, "kind": "chatter", "status": "no_order"})
    at = 0 if guess is None else guess - 1
    if not 0 <= at < len(line.guesses):
        raise _refusal(line.id, f"it has {len(line.guesses) or 'no'} guess(es). Type its order, or drop it")
    chosen = {"steps": line.guesses[at], "orders": line.guessed_orders[at], "guesses": (), "guessed_orders": ()}
    return line.model_copy(update={**settled, **chosen, "kind": "conditional" if line.condition else "order"})


def _read(typed: Typed, name: str, referee: Referee) -> dict[str, Any]:
    """A line's fields for these steps. A slot that was expressly left empty stays so."""
    given = Orders(typed.replace(";;", "\n"), name) if isinstance(typed, str) else [typed]
    raw_steps = open_turn(given, referee.position)
    if not raw_steps:
        raise InputError(Problem("expected an order", name))
    steps = []
    for raw_step in raw_steps:
        step = read_step(referee, raw_step)
        empty = [slot for slot in step.action.term if slot in raw_step[1] or not isinstance(typed, str)]
        written = write_step(step, referee.position)
        steps.append(written | {slot: None for slot in empty if slot not in written})
        if step.names_known is not None:
            referee.position = referee.position.copy()
            referee.position.names = step.names_known
    actions = referee.position.rulebook.actions
    orders = (order_text(actions[verb_of(s)], {k: v for k, v in s.items() if v is not None}) for s in steps)
    return {"kind": "order", "status": "open", "settled": "typed", "steps": tuple(steps), "orders": tuple(orders)}


def _refusal(line: int, why: str) -> InputError:
    return InputError(Problem(why, place=f"line {line}"))
