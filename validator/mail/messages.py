"""Saved messages, mailboxes and plain text, as messages. Attachments are never opened."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.headerregistry import Address
from email.message import EmailMessage, MIMEPart
from hashlib import sha256

from validator.core.errors import InputError, Problem
from validator.files.text import check_size, decode, read_bytes, tidy
from validator.mail.html_text import text_of_html

MAX_MESSAGES = 200  # in one mailbox
MAX_PARTS = 100  # in one message
MAX_BODY = 100_000  # characters, with quotes

_ENVELOPE = re.compile(rb"^From \S+ +\w{3},? .*\d\d:\d\d.*\r?\n(?=[\w-]+:)", re.MULTILINE)
_HEADER_LINES = rb"(?:[!-9;-~]+:.*+\n|[ \t].*+\n)*?"
_SAVED = re.compile(_HEADER_LINES + rb"(?:content-type|mime-version|message-id|received|return-path):", re.IGNORECASE)
_TYPED_HEADER = re.compile(r"(?:from|to|cc|bcc|subject|date|sent|reply-to|in-reply-to):.*+\n?", re.IGNORECASE)


@dataclass(frozen=True)
class Message:
    """One mail. `Message(text)` is pasted text, headers and all left in its body."""

    body: str
    name: str = "mail"
    """Its file, and in a mailbox its number."""
    address: str | None = None
    """The sender's, in lower case."""
    author: str | None = None
    """The name beside the address."""
    id: str | None = None
    date: datetime | None = None
    subject: str = ""
    attachments: int = 0

    @property
    def fingerprint(self) -> str:
        """The same for a mail that is received twice."""
        content = self.id or f"{self.address} {self.date} {' '.join(self.body.split())}"
        return sha256(content.encode(errors="replace")).hexdigest()


def read_messages(path: str | os.PathLike[str]) -> list[Message]:
    """The messages in a file. `-` is standard input."""
    return parse_messages(*read_bytes(os.fspath(path)))


def parse_messages(content: bytes | str, name: str = "mail") -> list[Message]:
    """The messages in a file's content: one, unless it is a mailbox."""
    check_size(len(content), name)
    if isinstance(content, bytes) and not _is_saved(content):
        content = decode(content, name)
    if isinstance(content, str):
        text = tidy(content)
        content = text.lstrip("\n").encode(errors="replace")
        if not _is_saved(content):
            return [_typed(text, name)]
    content = re.sub(rb"\r\n?", b"\n", content)
    if not _ENVELOPE.match(content):
        return [_saved(content, name)]
    saved = [re.sub(rb"(?m)^>(>*From )", rb"\1", each) for each in _ENVELOPE.split(content)[1:]]
    if len(saved) > MAX_MESSAGES:
        raise InputError(Problem(f"a mailbox may hold {MAX_MESSAGES} messages at most", name))
    return [_saved(each, f"{name}#{number}" if len(saved) > 1 else name) for number, each in enumerate(saved, 1)]


def _is_saved(content: bytes) -> bool:
    return bool(_ENVELOPE.match(content) or _SAVED.match(content))


def _typed(text: str, name: str) -> Message:
    """Plain text, perhaps under a few headers that were copied with it. `Goa: rolled 6` is no header."""
    start = end = len(text) - len(text.lstrip("\n"))
    while header := _TYPED_HEADER.match(text, end):
        end = header.end()
    headers = message_from_bytes(text[start:end].encode(errors="replace"), policy=policy.default)
    return _message(headers, "\n" * text.count("\n", 0, end) + text[end:], name)


def _saved(content: bytes, name: str) -> Message:
    try:
        mail = message_from_bytes(content, policy=policy.default)
        parts = list(mail.walk())
    except RecursionError:
        parts = []
    if not 0 < len(parts) <= MAX_PARTS:
        raise InputError(Problem(f"a message may have {MAX_PARTS} parts at most", name))
    bodies = (_text(part, name) for kind in ("plain", "html") if (part := mail.get_body((kind,))) is not None)
    body = next((each for each in bodies if each.strip()), "")
    return _message(mail, body, name, sum(part.is_attachment() or bool(part.get_filename()) for part in parts))


def _text(part: MIMEPart, name: str) -> str:
    if str(part.get("content-transfer-encoding")).lower() == "quoted-printable":
        # RFC 2045: spaces may be added to a line on its way, even after a soft break.
        padded = part.get_payload()
        if isinstance(padded, str) and padded.isascii():
            part.set_payload(re.sub(r"=[ \t]+(?=\r?\n)", "=", padded))
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    try:
        text = tidy(data.decode(part.get_content_charset("utf-8")))
    except (LookupError, ValueError):  # the declared character set is not the true one
        text = decode(data, name)
    if part.get_content_subtype() == "html":
        return text_of_html(text)
    if str(part.get_param("format")).lower() != "flowed":
        return text
    return _unflowed(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")


def _unflowed(text: str, joint: str) -> str:
    """RFC 3676: a line that ends in a space goes on in the next one of the same depth of quoting."""
    lines: list[list[str]] = []
    flowing = None
    for line in text.split("\n"):
        content = line.lstrip(">")
        marks, content = line[: len(line) - len(content)], content.removeprefix(" ")
        if flowing != marks or content == "-- ":
            lines.append([f"{marks} " if marks else ""])
        flowing = marks if content.endswith(" ") and content != "-- " else None
        lines[-1].append(content if flowing is None else content[:-1] + joint)
    return "\n".join(map("".join, lines))


def _message(mail: EmailMessage, body: str, name: str, attachments: int = 0) -> Message:
    if len(body) > MAX_BODY:
        raise InputError(Problem(f"the text of a mail may have {MAX_BODY:,} characters at most", name))
    try:
        sender: Address = next(iter(getattr(mail["from"], "addresses", ())), Address())
        date: datetime | None = getattr(mail["date"], "datetime", None)
        identity, subject = (_whole(str(mail.get(key, "")).strip()) for key in ("message-id", "subject"))
    except (ValueError, IndexError, AttributeError, TypeError, RecursionError):
        raise InputError(Problem("a header of this message is damaged", name)) from None
    return Message(
        body,
        name,
        address=_whole(sender.addr_spec).lower() if sender.domain else None,
        author=_whole(sender.display_name or ("" if sender.domain else sender.username)) or None,
        id=identity or None,
        date=date and date.replace(tzinfo=date.tzinfo or UTC),
        subject=subject,
        attachments=attachments,
    )


def _whole(header: str) -> str:
    """The parser keeps a header's bytes beyond ASCII as surrogates."""
    return header.encode(errors="surrogateescape").decode(errors="replace")
