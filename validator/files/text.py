"""Bytes and text from files, in whatever encoding an editor saved them."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

from charset_normalizer import from_bytes

from validator.core.errors import InputError, Problem
from validator.files.limits import MAX_FILE_BYTES

STANDARD_INPUT = "standard input"
DATABASE = b"SQLite format 3\0"

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SIGNATURES = (
    (b"PK\x03\x04", "a workbook, a word processor's document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (DATABASE, "a campaign or another database"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# Letters, punctuation and emoji in UTF-8. Read as Windows-1252 they make garbled pairs that nobody types.
_TELLTALE_UTF8 = re.compile(rb"[\xc2-\xc5\xce-\xd1\xd7-\xd9\xf0][\x80-\xbf]|[\xe1-\xe8\xea-\xef][\x80-\xbf]{2}")


def read_text(source: str | Path) -> tuple[str, str]:
    """The decoded text of a file and the name to show for it. `-` is standard input."""
    data, name = read_bytes(source)
    return decode(data, name), name


def read_bytes(source: str | Path) -> tuple[bytes, str]:
    """The content of a file and the name to show for it. `-` is standard input."""
    path = os.fspath(source)
    if not path:
        raise InputError("the file name is empty")
    name = STANDARD_INPUT if path == "-" else display_name(path)
    try:
        if path == "-":
            data = _read_standard_input()
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(Problem(why_unreadable(path, error), name)) from None
    check_size(len(data), name)
    return data, name


def decode(data: bytes, name: str) -> str:
    """Text with `\\n` line ends and no byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    check_size(len(data), name)
    for signature, kind in _SIGNATURES:
        if data.startswith(signature):
            raise InputError(Problem(f"this is {kind}, not a plain text file", name))
    # Almost any bytes pass for UTF-16 or Windows-1252, which would garble them.
    garbling = ["utf_16_le", "utf_16_be"] * (b"\0" not in data) + ["cp1252"] * bool(_TELLTALE_UTF8.search(data))
    found = from_bytes(data, cp_isolation=_ENCODINGS, cp_exclusion=garbling, threshold=1.0, preemptive_behaviour=False)
    if (match := found.best()) is None:
        message = "binary, damaged, or not all in one of UTF-8, UTF-16 and Windows-1252; save it as UTF-8"
        raise InputError(Problem(message, name))
    text = tidy(str(match)).removesuffix("\x1a")  # DOS tools end a file with Ctrl-Z
    if control := _CONTROL.search(text):
        message = f"this is binary data, not text: it holds {describe_character(control[0])}"
        raise InputError(Problem(message, name, line_at(text, control.start())))
    return text


def tidy(text: str) -> str:
    """The text with `\\n` line ends and no byte-order mark."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(Problem(f"too large: the limit is {MAX_FILE_BYTES:,} bytes", name))


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def display_name(name: str | Path) -> str:
    """A name that is safe to print: control characters and undecodable bytes are escaped."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in os.fspath(name))


def describe_character(character: str) -> str:
    if character == "\0":
        return "a NUL character"
    kind = "a lone surrogate" if "\ud800" <= character <= "\udfff" else "an unprintable character"
    return f"{kind} (U+{ord(character):04X})"


def _read_standard_input() -> bytes:
    if sys.stdin is None:
        raise ValueError("it is closed")
    # Notebooks and test runners replace it with a stream that has only text.
    data: bytes | str = getattr(sys.stdin, "buffer", sys.stdin).read(MAX_FILE_BYTES + 1) or b""
    return data.encode() if isinstance(data, str) else data


def why_unreadable(path: str, error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "no such file"
    # Windows reports a folder as a lack of permission.
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        return "this is a folder, not a file"
    return f"cannot be read: {getattr(error, 'strerror', None) or error}"
