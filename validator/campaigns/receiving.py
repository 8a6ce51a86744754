"""The list of players, and taking in their mails."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from email.utils import parseaddr
from functools import partial
from itertools import count

from validator.campaigns.mailroom import Mailroom, who_sent
from validator.campaigns.playing import recorder_at, under_its_rules
from validator.campaigns.record import CampaignFile, Present, reading, writing
from validator.campaigns.results import DraftLine, Mail, Overview, Receipt, ReceiveResult
from validator.core.errors import InputError, Problem
from validator.mail.messages import Message
from validator.mail.reading import sender_named
from validator.rulebook.rulebook import Rulebook
from validator.state.values import shown

_ADDRESS = re.compile(r"[^\s@<>,;]{1,64}@[^\s@<>,;]{1,255}")


def set_players(file: CampaignFile, players: Mapping[str, str | None], revision: int | None = None) -> Overview:
    with reading(file, revision) as record:
        present = record.present()
    if not players:
        return present.overview
    names = under_its_rules(present, partial(_spelt, present, list(players)))
    if len(set(names)) < len(names):
        raise InputError("a player is given twice")
    merged = {**present.overview.players, **dict(zip(names, map(_address, players.values()), strict=True))}
    with writing(file, present.overview.revision) as record:
        record.put(players={who: address for who, address in merged.items() if address})
        return record.overview()


def _spelt(present: Present, names: Sequence[str], rulebook: Rulebook) -> list[str]:
    referee = recorder_at(present, rulebook)
    try:
        return [sender_named(referee, name) for name in names]
    except InputError as error:
        raise InputError(str(error).removeprefix("from: ")) from None


def _address(text: str | None) -> str:
    address = parseaddr(text or "")[1].lower()
    if text and not (_ADDRESS.fullmatch(address) and address.isprintable() and text.count("@") == 1):
        raise InputError(f"expected one address, such as anne@example.org; found {shown(text)}")
    return address


def receive(
    file: CampaignFile, messages: Sequence[Message], sender: str | None = None, revision: int | None = None
) -> ReceiveResult:
    with reading(file, revision) as record:
        present, seen = record.present(), record.fingerprints()
    receipts, mails, lines = under_its_rules(present, partial(_take_in, present, seen, messages, sender))
    if not all(each.repeated for each in receipts):
        with writing(file, present.overview.revision) as record:
            record.add_mails(present.place, mails)
            record.put_lines(present, lines)
            present = record.present()
    return ReceiveResult(
        turn=present.overview.turn,
        revision=present.overview.revision,
        mails=tuple(receipts),
        unclear=tuple(line.id for line in present.lines if line.status == "open" and line.kind == "unclear"),
        not_heard_from=present.not_heard_from,
    )


def _take_in(
    present: Present, seen: set[tuple[str, str]], messages: Sequence[Message], sender: str | None, rulebook: Rulebook
) -> tuple[list[Receipt], list[Mail], list[DraftLine]]:
    room, ids = Mailroom(present, rulebook), count(present.counters.mail + 1)
    senders = _senders(present, messages, sender, rulebook)
    arrivals: list[tuple[Message, str, int | None]] = []
    for message, who in zip(messages, senders, strict=True):
        key = who, message.fingerprint
        this_turn = key in {(mail.sender, mail.fingerprint) for mail in room.mails.values()}
        # Bare text may well be the same in two turns.
        if this_turn or (key in seen and (message.id or message.date)):
            arrivals.append((message, who, None))
            continue
        own = {
            name: getattr(message, name)
            for name in Mail.model_fields.keys() - {"id", "sender", "message_id", "warnings"}
        }
        mail = Mail(id=next(ids), sender=who, message_id=message.id, **own)
        room.mails[mail.id] = mail
        arrivals.append((message, who, mail.id))
    room.read({who for _, who, mail_id in arrivals if mail_id})
    lines = room.draft()

    def receipt(message: Message, who: str, mail_id: int | None) -> Receipt:
        if mail_id is None:
            return Receipt(name=message.name, sender=who, repeated=True)
        again = ["The same text came in an earlier turn."] * ((who, message.fingerprint) in seen)
        own = tuple(line for line in lines if line.mail == mail_id)
        return Receipt(name=message.name, sender=who, lines=own, warnings=(*room.mails[mail_id].warnings, *again))

    return [receipt(*each) for each in arrivals], list(room.mails.values()), lines


def _senders(present: Present, messages: Sequence[Message], sender: str | None, rulebook: Rulebook) -> list[str]:
    referee = recorder_at(present, rulebook)
    if sender is not None:
        return [sender_named(referee, sender)] * len(messages)
    senders: list[str] = []
    problems: list[Problem] = []
    for message in messages:
        try:
            senders.append(who_sent(referee, message, present.overview.players))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return senders
