"""What a key or a value means, without the surprises of YAML 1.1."""

from __future__ import annotations

import re

from validator.files.limits import MAX_DIGITS, MAX_SCALAR_LENGTH
from validator.files.text import describe_character

Scalar = str | int | bool | None

TOO_MANY_DIGITS = f"this number is too long: the limit is {MAX_DIGITS} digits"
ODD_SPACES = "\u00a0\u2007\u202f"
"""The non-breaking spaces that mail programs put in place of ordinary ones."""
OPENING_DOUBLE_QUOTES = "\u201c\u201e"
OPENING_QUOTES = OPENING_DOUBLE_QUOTES + "\u2018"
CURLY_QUOTES = OPENING_QUOTES + "\u201d\u2019"

_INTEGER = re.compile(r"(?!000$)[-+]?[0-9]+")  # `000` is what a list leaves of 1,000.
_FLAGS = {"true": True, "false": False}
# A NUL ends a program for clingo, and a lone surrogate cannot be encoded.
_FORBIDDEN = r"[\x00\ud800-\udfff]"
_CURLY_QUOTED = "[\u201c\u201e]([^\u201c\u201d]*)[\u201c\u201d]|\u2018([^\u2018]*)\u2019"


def plain_value(text: str) -> Scalar:
    """The meaning of an unquoted scalar. Raises OverflowError for a number with too many digits."""
    if text in ("", "~", "null"):
        return None
    if _INTEGER.fullmatch(text):
        if len(text.lstrip("+-")) > MAX_DIGITS:
            raise OverflowError(TOO_MANY_DIGITS)
        return int(text)
    return _FLAGS.get(text.lower(), text)


def reads_as_itself(text: str) -> bool:
    """Whether this text, written without quotes, would come back unchanged."""
    return (
        not _INTEGER.fullmatch(text)
        and plain_value(text) == text
        and text[0] not in OPENING_QUOTES
        and not any(space in text for space in ODD_SPACES)
    )


def inside_curly_quotes(text: str) -> str | None:
    """The text between a pair of quotes that an editor has curled, if that is all there is."""
    match = re.fullmatch(_CURLY_QUOTED, text)
    return match[1] or match[2] or "" if match else None


def text_fault(text: str) -> str | None:
    """Why this text cannot be a key or a value, if it cannot."""
    if len(text) > MAX_SCALAR_LENGTH:
        return f"this text is too long: the limit is {MAX_SCALAR_LENGTH:,} characters"
    if not text.isprintable() and (forbidden := re.search(_FORBIDDEN, text)):
        return f"text cannot hold {describe_character(forbidden[0])}"
    return None
