"""One message, read for its sender."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from validator.core.errors import InputError
from validator.mail.completing import Meaning
from validator.mail.corrections import Entry
from validator.mail.discourse import Discourse
from validator.mail.messages import Message
from validator.mail.prospects import verb_of
from validator.mail.results import MASTER, MailLine, MailResult, Steps
from validator.referee.referee import Referee
from validator.state.order_printing import order_text
from validator.state.values import BadValueError, is_word, read_value


def sender_named(referee: Referee, name: str) -> str:
    """A player as results spell it, or `master`."""
    actor = referee.position.rulebook.types[referee.position.rulebook.actor]
    try:
        return MASTER if is_word(name, MASTER) else str(read_value(name, actor, referee.position))
    except BadValueError as error:
        raise InputError(f"from: {error}") from None


def sender_of(referee: Referee, message: Message) -> str | None:
    """The one player that the name in `From:`, or else the file's name, spells."""
    position = referee.position
    for text in (message.author or "", PurePath(message.name).stem):
        spellings = (text, *re.findall(r"[^\W\d_]+", text))
        names = (position.names.find(position.rulebook.actor, each) for each in spellings)
        found = {*filter(None, names), *(MASTER for each in spellings if each.lower() in (MASTER, "gm"))}
        if len(found) == 1:
            return found.pop()
    return None


def read_message(referee: Referee, message: Message, sender: str, *, earlier: Sequence[MailLine] = ()) -> MailResult:
    """What each sentence means at the referee's position, which stays as it is.

    `earlier` are the sender's lines from earlier mails of this turn. A line's `withdraws` are places among them.
    """
    sender = sender_named(referee, sender)
    before = [
        Entry(each.text, each.kind, Meaning((each.steps,) if each.steps else each.guesses), each.condition, earlier=at)
        for at, each in enumerate(earlier)
    ]
    entries = Discourse(referee, None if sender == MASTER else sender, before).read(message.body)
    lines = tuple(_line(each, referee) for each in entries)
    return MailResult(sender=sender, lines=lines, warnings=tuple(_warnings(message)))


def _line(entry: Entry, referee: Referee) -> MailLine:
    def worded(steps: Steps) -> tuple[str, ...]:
        return tuple(order_text(referee.position.rulebook.actions[verb_of(step)], step) for step in steps)

    steps = entry.steps if entry.kind in ("order", "conditional") else ()
    guesses = entry.meaning.readings if entry.kind == "unclear" else ()
    return MailLine(
        text=entry.text,
        kind=entry.kind,
        steps=steps,
        guesses=guesses,
        condition=entry.condition if entry.kind in ("conditional", "unclear") else None,
        orders=worded(steps),
        guessed_orders=tuple(map(worded, guesses)),
        reason=next(iter(entry.meaning.doubts), "it can be read in more than one way")
        if entry.kind == "unclear"
        else entry.remark,
        withdraws=tuple(dict.fromkeys(entry.withdraws)),
        line=entry.line,
    )


def _warnings(message: Message) -> Iterator[str]:
    if message.attachments:
        yield f"Attachments are never opened, and this mail has {message.attachments}."
    if not message.body.strip():
        yield "This mail has no text."
