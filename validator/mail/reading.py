"""One message, read for its sender."""

from __future__ import annotations

from collections.abc import Sequence

from validator.core.errors import InputError
from validator.mail.messages import Message
from validator.mail.results import MASTER, MailLine, MailResult
from validator.referee.referee import Referee
from validator.state.values import BadValueError, is_word, read_value
from validator.turns.orders.reading import read_order


def sender_named(referee: Referee, name: str) -> str:
    """A player as results spell it, or `master`."""
    rulebook = referee.position.rulebook
    try:
        return (
            MASTER if is_word(name, MASTER) else str(read_value(name, rulebook.types[rulebook.actor], referee.position))
        )
    except BadValueError as error:
        raise InputError(f"from: {error}") from None


def read_message(referee: Referee, message: Message, sender: str, *, earlier: Sequence[MailLine] = ()) -> MailResult:
    """What each sentence means at the referee's position, which stays as it is.

    `earlier` are the sender's lines from earlier mails of this turn. A line's `withdraws` are places among them.
    """
    lines = []
    for number, text in enumerate(message.body.split("\n"), 1):
        if text.strip():
            try:
                step = read_order(text, referee.position)
                lines.append(MailLine(text=text, kind="order", steps=(step,), line=number))
            except BadValueError as error:
                lines.append(MailLine(text=text, kind="unclear", reason=str(error), line=number))
    return MailResult(sender=sender_named(referee, sender), lines=tuple(lines))
