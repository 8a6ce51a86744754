"""Mails as programs save them."""

from email.message import EmailMessage

import pytest

from validator import InputError
from validator.mail.layout import pieces_of
from validator.mail.messages import MAX_BODY, MAX_MESSAGES, MAX_PARTS, parse_messages

ORDER = "France annexes Franche-Comté."
PRINTABLE = b"MIME-Version: 1.0\nContent-Transfer-Encoding: quoted-printable\n\nFrance ann=\nexes Franche-Comt=C3=A9."
ENVELOPE = b"From louis@example.org Sun Dec  6 10:00:00 2026\n"


def saved(body=ORDER, **options):
    mail = EmailMessage()
    mail["From"] = "Françoise <Louis@Example.org>"
    mail.set_content(body, **options)
    return mail


def own_sentences(content):
    (message,) = parse_messages(content)
    pieces = pieces_of(message.body, lambda text: text.startswith("France"), lambda _: False)
    return [each.content for each in pieces if each.voice == "own"]


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1", "utf-16"])
@pytest.mark.parametrize("cte", ["base64", "quoted-printable"])
def test_character_sets(charset, cte):
    mail = saved(ORDER.encode(charset), maintype="text", subtype="plain", cte=cte, params={"charset": charset})
    (message,) = parse_messages(bytes(mail).replace(b"\n", b"\r\n"))
    assert (message.body.strip(), message.address, message.author) == (ORDER, "louis@example.org", "Françoise")


@pytest.mark.parametrize(
    "content",
    [
        f"Subject: France pays 50d for Versailles\n\n{ORDER}".encode("utf-16"),
        bytes(
            saved("France annexes Fran \nche-Comté.\n> France \n> pays", params={"format": "flowed", "delsp": "yes"})
        ),
        bytes(saved(f"<style>p {{}}</style><p>{ORDER}</p><blockquote>France pays</blockquote>", subtype="html")),
        bytes(saved(f"<ul><li>{ORDER}<li><s>France pays</s></ul>", subtype="html")),
        f"{ORDER}\n\nOn Sun, 6 Dec 2026, the game master\n<gm@example.org> wrote:\n\n> France pays",
        *(PRINTABLE.replace(b"=\n", end) for end in (b"=\n", b"=  \n", b"=\r")),
        f"{ORDER}\n\n-----Original Message-----\nFrance pays",
        f"{ORDER}\n________\nFrom: The game master\nSent: Sunday\n\nFrance pays",
        f"{ORDER}\n________\nVon: Spielleiter\nGesendet: Sonntag\n\nFrance pays",
        f"On Sunday, the game master wrote:\n> France pays\n\n{ORDER}\n-- \nFrance pays",
    ],
    ids=lambda content: str(len(content)),
)
def test_only_the_senders_own_text_is_read(content):
    assert own_sentences(content) == [ORDER]


def test_an_attachment_is_counted_and_not_read():
    mail = saved()
    mail.add_attachment("France pays 50d for Versailles", filename="orders.txt")
    (message,) = parse_messages(bytes(mail))
    assert (message.body.strip(), message.attachments) == (ORDER, 1)


def test_a_mailbox_gives_its_messages():
    box = b"".join(ENVELOPE + bytes(saved(text)) + b"\n" for text in (">From Paris.", "Again.", "Again."))
    first, second, third = parse_messages(box, "box")
    assert (first.name, first.body.strip()) == ("box#1", "From Paris.")
    assert first.fingerprint != second.fingerprint == third.fingerprint


def test_limits():
    crowded = saved()
    for _ in range(MAX_PARTS):
        crowded.add_attachment("x")
    for content in (bytes(crowded), "x" * (MAX_BODY + 1), (ENVELOPE + bytes(saved())) * (MAX_MESSAGES + 1)):
        with pytest.raises(InputError, match="at most"):
            parse_messages(content)
