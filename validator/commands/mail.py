"""Reading a player's mail."""

from __future__ import annotations

import os
from dataclasses import dataclass, replace
from typing import Annotated, TypeAlias

from validator.commands.play import GivenState, Question
from validator.commands.request import AsData, as_function
from validator.core.errors import InputError, Problem
from validator.mail.messages import Message, parse_messages, read_messages
from validator.mail.results import MailResult
from validator.rulebook.rulebook import Rulebook
from validator.state.values import shown
from validator.turns.sources import Orders


def _mail_as_data(mail: object) -> Orders:
    if not isinstance(mail, str):
        raise InputError(Problem(f"expected the text of a mail, found {shown(mail)}", place="mail"))
    return Orders(mail, "mail")


_MAIL = {"type": "string", "description": "The mail itself: plain text, or a saved message with its headers."}
GivenMail: TypeAlias = Annotated[str | os.PathLike[str] | Orders | Message, AsData(_mail_as_data, _MAIL)]


@dataclass(frozen=True)
class _StateAndMail:
    """Puts the mail before the turn among the arguments."""

    state: GivenState
    mail: GivenMail


@dataclass(frozen=True, kw_only=True)
class ReadMail(Question[MailResult], _StateAndMail):
    """What each line of a mail orders. It plays nothing and judges nothing.

    `mail` is a saved message or plain text: a path, or `Orders(text)`. `turn` is what has been played so far. `sender`
    is a player or `master`; left out, it follows from the name in `From:`, or from the file's name.
    """

    sender: str | None = None

    def run(self) -> MailResult:
        if isinstance(self.mail, Message):
            return super().run()
        return replace(self, mail=self._message()).run()

    def _message(self) -> Message:
        mail = self.mail
        if isinstance(mail, Message):
            return mail
        messages = parse_messages(mail.text, mail.name) if isinstance(mail, Orders) else read_messages(mail)
        if len(messages) > 1:
            why = f"this mailbox holds {len(messages)} messages. Give one, or let a campaign receive them all"
            raise InputError(Problem(why, messages[0].name.rpartition("#")[0]))
        return messages[0]

    def answer(self, rulebook: Rulebook) -> MailResult:
        from validator.mail.reading import read_message, sender_of

        referee, message = self.replay(rulebook), self._message()
        sender = sender_of(referee, message) if self.sender is None else self.sender
        if sender is None:
            raise InputError(Problem("who sent this? Give a player, or master, with --from", message.name))
        result = read_message(referee, message, sender)
        referee.warn_of_faulty_steps()
        faults = (each.message for each in referee.caveats.warnings.values())
        return result.model_copy(update={"warnings": (*result.warnings, *faults)})


read_mail = as_function(ReadMail)
