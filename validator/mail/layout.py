"""A mail's body as sentences: quotes and signatures are told apart, and wrapped lines are joined."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from validator.mail import english

Voice = Literal["own", "quoted", "signature"]
_BULLET = re.compile(
    r"(?:[-*+\u2022\u2013\u2014\u25e6\u00b7]|\(?(?:[0-9]{1,2}|[a-hA-H]|i{1,3}|iv)[.)]|[0-9]{1,2}/"
    r"|[0-9]{1,2}\.[0-9]{1,2}\.?|[A-D][0-9]{1,2}[a-d]?[.)]|(?:[-*] )?\[[xX]\]|[\u2713\u2714]"
    r"|[Pp]\.? ?(?:[Pp]\.? ?)?[Ss][.:]{0,2})\s+(?=\S)"
    r"|[-*\u2022](?=[A-Za-z]{2})"
)
_ATTRIBUTION = re.compile(r"(?i).*\b(?:wrote|writes|schrieb\b.*|a écrit|escribió|schreef\b.*|skrev\b.*|scritto)\s*:$")
_OTHER_MAIL = re.compile(
    r"(?i)[-_= ]*(?:original message|(?:begin )?forwarded message|ursprüngliche nachricht|message d.origine"
    r"|mensaje original|oorspronkelijk bericht|messaggio originale)[-_=: ]*$"
    r"|\*?(?:from|von|de|van|da|från) ?:\*? .*\n\W*"
    r"(?:sent|date|to|subject|gesendet|datum|envoyé|enviado(?: el)?|fecha|verzonden|inviato|skickat) ?:",
    re.MULTILINE,
)
_END = re.compile(r"""[.!?]+[)"'\u201d*]*\s+(?=\S)""")
_DANGLING = (
    english.ARTICLES
    | english.PREPOSITIONS
    | english.CONDITIONS
    | english.SEQUELS
    | english.AUXILIARIES
    | english.SPEAKER
)
_DANGLING = (_DANGLING - {"this", "that", "these", "those", "over", "then"}) | {
    "not",
    "never",
    "using",
    "as",
    "no",
    "only",
    "vs",
    "&",
    "+",
}
_GOING_ON = english.PREPOSITIONS | english.REASONS | {"and", "or", "but", "using", "as", "instead", "rather"}
_WRAP = 62  # mail programs wrap at 70 to 80 characters


@dataclass(frozen=True)
class Piece:
    """A sentence, or a line that is not the sender's own."""

    text: str  # as typed
    line: int
    voice: Voice = "own"
    paragraph: int = 0
    is_item: bool = False  # of a list, or indented
    starts_line: bool = True

    @property
    def content(self) -> str:
        bullet = _BULLET.match(self.text) if self.starts_line else None
        return self.text[bullet.end() :] if bullet else self.text


def pieces_of(body: str, opens_an_order: Callable[[str], bool], only_names: Callable[[str], bool]) -> list[Piece]:
    lines: list[Piece] = []
    width = 0  # of the line before, as it was typed
    typed_lines = list(_lines(body))
    for piece, typed in typed_lines:
        if piece is typed_lines[-1][0] and piece.text.isalpha() and piece.text.istitle():
            width = 0  # the sender's name is no wrapped word
        last = lines[-1] if lines else None
        is_beside = last and last.voice == piece.voice == "own" and last.paragraph == piece.paragraph
        if last and is_beside and not _is_a_row(last) and _goes_on(last, piece, width, opens_an_order, only_names):
            lines[-1] = replace(last, text=f"{last.text} {piece.text}")
        else:
            lines.append(piece)
        width = len(typed)
    return [sentence for line in lines for sentence in _sentences(line)]


def _lines(body: str) -> Iterator[tuple[Piece, str]]:
    body = unicodedata.normalize("NFC", body)
    lines = [re.sub(r"[\u200b-\u200f\u2060\ufeff\u00ad]", "", each).rstrip() for each in body.split("\n")]
    voice: Voice = "own"
    paragraph = 0
    for number, typed in enumerate(lines):
        text = " ".join(typed.split())
        following = next((each.strip() for each in lines[number + 1 : number + 4] if each.strip()), "")
        if text == "--" and voice == "own":
            voice = "signature"
        elif voice == "signature" and re.match(r"(?i)p\.? ?s\b", text):
            voice = "own"
        is_attribution = bool(_ATTRIBUTION.match(text)) or (
            text.startswith("On ") and following.endswith("wrote:") and not text.endswith(".")
        )
        if _OTHER_MAIL.match(f"{text}\n{following}") or (
            text.endswith(":") and is_attribution and not following.startswith(">")
        ):
            voice = "quoted"  # the rest is another mail, without marks
        if not any(each.isalnum() for each in text):
            paragraph += 1
            continue
        is_quoted = text.startswith((">", "|", "#", "//")) and not re.match(r"#\d|#+ \w.*:$|\|.+\|", text)
        is_item = bool(_BULLET.match(text) and text[0] not in "Pp") or typed.startswith(("  ", "\t"))
        yield Piece(text, number + 1, "quoted" if is_quoted or is_attribution else voice, paragraph, is_item), typed


def _is_a_row(line: Piece) -> bool:
    return line.text.count("|") > 1


def _goes_on(
    last: Piece, piece: Piece, width: int, opens_an_order: Callable[[str], bool], only_names: Callable[[str], bool]
) -> bool:
    words, first = last.content.lower().split(), piece.text.split()[0]
    if _BULLET.match(piece.text) or re.search(r"""[.!?:;][)"']?$""", last.text):
        return False
    if last.text.endswith(","):
        is_greeting = len(words) <= 4 and (
            english.stem(words[0].strip(",")) in english.GREETINGS or not opens_an_order(last.content)
        )
        return not is_greeting or words[0] in english.CONDITIONS
    is_answer = len(words) < 2 or words[-2][-1] in ":?" or words[-2:] == ["or", "no"]
    if (words[-1] in _DANGLING and not is_answer) or last.text.count("(") > last.text.count(")"):
        return True
    if first in _GOING_ON or first.startswith("(") or (only_names(piece.text) and opens_an_order(last.content)):
        return True
    is_wrapped = width + len(first) >= _WRAP + 6 or width >= _WRAP
    if first[0].islower() and not re.match(r"\w+(?: \w+)?: ", piece.text):
        return (
            (last.content[0].isupper() and (width >= 30 or not opens_an_order(piece.text)) and len(words) > 1)
            or (is_wrapped and not opens_an_order(piece.text))
            or (piece.is_item and last.is_item and not opens_an_order(piece.text))
        )
    return is_wrapped and not opens_an_order(piece.text)


def _sentences(line: Piece) -> Iterator[Piece]:
    start, skipped = 0, len(line.text) - len(line.content)
    for end in _END.finditer(line.text, skipped) if line.voice == "own" else ():
        before = line.text[start : end.start()]
        word = re.split(r"[^\w:]", before)[-1]
        is_short = word.lower() in english.ABBREVIATIONS or (len(word) == 1 and word.isalpha() and word != "d")
        if (
            is_short and end[0][0] == "." and (word.lower() != "no" or line.text[end.end()].isdecimal())
        ) or before.count("(") > before.count(")") + end[0].count(")"):
            continue
        if end[0][0] == "." and before[:1].isupper() and line.text[end.end()].islower() and len(word) < 5:
            continue  # an abbreviation
        if end[0].startswith("..") or re.match(r"(?i)\(.*\)$|(?:yes|no)\b[ a-z]{0,7}[.!]?$", line.text[end.end() :]):
            continue  # `Colbert? Yes.`, and a remark in brackets, stay with what they follow
        yield replace(line, text=line.text[start : end.end()].strip(), starts_line=not start)
        start = end.end()
    yield replace(line, text=line.text[start:], starts_line=not start)
