"""From mails to the lines of a draft, and who sent them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count

from validator.campaigns.conditions import verb_of
from validator.campaigns.draft_play import END_TURN, DraftPlay
from validator.campaigns.playing import recorder_at
from validator.campaigns.record import Present
from validator.campaigns.results import DraftLine, Mail
from validator.core.errors import InputError, Problem
from validator.mail.messages import Message
from validator.mail.reading import read_message, sender_of
from validator.mail.results import MASTER, MailLine
from validator.referee.referee import Referee
from validator.rulebook.rulebook import Rulebook

_ORDERS = ("order", "conditional", "unclear")


def who_sent(referee: Referee, message: Message, players: Mapping[str, str]) -> str:
    listed = [who for who, address in players.items() if address == message.address]
    named = listed[0] if len(listed) == 1 else sender_of(referee, message)
    if named is None or (listed and named not in listed):
        told = f"{message.address} plays {' and '.join(listed)}" if listed else "neither its address nor its name says"
        advice = "Give --from" + ", or list the address with `campaign players`" * (not listed)
        raise InputError(Problem(f"who sent this? {told[0].upper()}{told[1:]}. {advice}", message.name))
    if message.address and not listed and named in players:
        cause = f"this comes from {message.address}, but {named} writes from {players[named]}"
        raise InputError(Problem(f"{cause}. If it is from {named}, give --from {named}", message.name))
    return named


class Mailroom:
    """The present turn's mails and lines, as they change."""

    def __init__(self, present: Present, rulebook: Rulebook) -> None:
        self.present, self.rulebook = present, rulebook
        self.mails = {mail.id: mail for mail in present.mails}
        self.lines = {line.id: line for line in present.lines}
        self.line_ids = count(present.counters.line + 1)

    def draft(self) -> list[DraftLine]:
        """The lines, with those withdrawn that a sure line takes back."""
        lines = self.lines.values()
        sure = (each for each in lines if each.kind != "unclear" and each.status != "dropped")
        gone = {at for line in sure for at in line.takes_back}
        in_question = {line.id for line in lines if line.status in ("open", "withdrawn") and line.kind in _ORDERS}
        return [
            line.model_copy(update={"status": "withdrawn" if line.id in gone else "open"})
            if line.id in in_question
            else line
            for line in sorted(lines, key=lambda line: line.id)
        ]

    def read(self, senders: Collection[str]) -> None:
        """Read these senders' mails. All players' are read again if the master's steps change what they can mean."""
        if MASTER in senders:
            self._read_from([MASTER], recorder_at(self.present, self.rulebook))
        self.read_players(None if MASTER in senders else senders)

    def read_players(self, senders: Collection[str] | None = None) -> None:
        players = {mail.sender for mail in self.mails.values()} if senders is None else set(senders)
        if players := players - {MASTER}:
            self._read_from(sorted(players), self.after_the_master())

    def after_the_master(self) -> Referee:
        """The position in which the players write."""
        referee = recorder_at(self.present, self.rulebook)
        own = (line for line in self.draft() if line.sender == MASTER)
        with suppress(InputError):  # the draft shows it
            DraftPlay(referee, [each for each in own if END_TURN not in map(verb_of, each.steps)], ()).play()
        return referee

    def _read_from(self, senders: Iterable[str], referee: Referee) -> None:
        for sender in senders:
            mails = [mail for mail in self.mails.values() if mail.sender == sender]
            if all(mail.date for mail in mails):
                mails.sort(key=lambda mail: mail.date.timestamp() if mail.date else 0)
            for at, mail in enumerate(mails):
                self._read(mail, mails[:at], referee)

    def _lines_of(self, mail: Mail) -> list[DraftLine]:
        return sorted((line for line in self.lines.values() if line.mail == mail.id), key=lambda line: line.id)

    def _read(self, mail: Mail, before: Sequence[Mail], referee: Referee) -> None:
        """What has been played or settled keeps its reading, and every line its number."""
        old = self._lines_of(mail)
        if any(line.done for line in old):
            return
        earlier = [line for each in before for line in self._lines_of(each)]
        gone = {at for line in earlier if line.kind != "unclear" for at in line.takes_back}
        earlier = [line for line in earlier if line.id not in gone and line.status != "dropped"]
        message = Message(mail.body, mail.name, subject=mail.subject, attachments=mail.attachments)
        result = read_message(referee, message, mail.sender, earlier=earlier)
        self.mails[mail.id] = mail.model_copy(update={"warnings": result.warnings})
        if [line.text for line in old] == [line.text for line in result.lines]:
            ids = [line.id for line in old]
        elif any(line.settled for line in old):
            return
        else:
            self.lines = {at: line for at, line in self.lines.items() if line.mail != mail.id}
            ids = [next(self.line_ids) for _ in result.lines]
        for line in self._placed(result.lines, ids, mail, earlier):
            if line.id not in self.lines or not self.lines[line.id].settled:
                self.lines[line.id] = line

    def _placed(
        self, lines: Sequence[MailLine], ids: Sequence[int], mail: Mail, earlier: Sequence[DraftLine]
    ) -> Iterator[DraftLine]:
        gone = {earlier[at].id for line in lines if line.kind != "unclear" for at in line.withdraws}
        for read, number in zip(lines, ids, strict=True):
            fallback = read.condition.fallback_of if read.condition else None
            line = DraftLine(
                **dict(read),
                id=number,
                turn=self.present.overview.turn,
                sender=mail.sender,
                mail=mail.id,
                status="open" if read.kind in _ORDERS else "withdrawn" if read.kind == "withdrawn" else "no_order",
                takes_back=tuple(earlier[at].id for at in read.withdraws),
                stands_in_for=None if fallback is None else ids[fallback],
            )
            played = [earlier[at].id for at in read.withdraws if earlier[at].done]
            same = [e.id for e in earlier if e.id not in gone and any(step in e.steps for step in line.steps)]
            if played:
                yield line.in_doubt(f"It corrects line {played[0]}, which has been played. `amend` changes that.")
            else:
                yield line.in_doubt(f"It repeats line {same[0]}. Accept it if both are meant.") if same else line
