import errno
import io
from pathlib import Path

import pytest

from validator.core.errors import InputError
from validator.files.limits import MAX_FILE_BYTES
from validator.files.text import decode, read_bytes, read_text

CLEAN = "name: Franche-Comté\nnote: Malmö \u2013 5 €\n"
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
UNMARKED = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"), [("\ufeff", each) for each in MARKED] + [("", each) for each in UNMARKED]
)
def test_every_encoding_gives_the_clean_text(tmp_path, mark, encoding, line_end):
    path = tmp_path / "state.yaml"
    path.write_bytes((mark + CLEAN.replace("\n", line_end)).encode(encoding))
    assert read_text(path) == (CLEAN, str(path))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["end turn", "note: Санкт-Петербург\n", "a: 一二三 🎲\n"])
def test_utf16_without_a_mark_may_be_short_or_not_latin(text, encoding):
    assert decode(text.encode(encoding), "f") == text


@pytest.mark.parametrize(
    "text", ["note: Петербург\n", "end turn 🎲\n", "note: 一二三\n", "Łódź", "?\n", "a: {b: \u22121}", "a: Ã©\n", ""]
)
def test_utf8_may_be_short_or_not_latin(text):
    assert decode(text.encode(), "f") == text


def test_windows_1252_that_looks_like_utf8_in_one_place():
    assert decode("“COMTÉ”".encode("cp1252"), "f") == "“COMTÉ”"


@pytest.mark.parametrize(
    ("data", "cause", "line"),
    [
        (b"PK\x03\x04rest", "workbook", None),
        (b"{\\rtf1 turn: 40}", "rich text", None),
        (b"\x7fELF\x02\x01\x01\x00", "binary", 1),
        (bytes(64), "binary", 1),
        (b"a: 1\nb: \x00\n", "NUL", 2),
        (b"a: 1\nb: \x81\n", "not all in one of", None),
        ("a: é\n".encode() + "b: é\n".encode("cp1252"), "not all in one of", None),
        ("a: 1\nb: 2".encode("utf-16")[:-1], "damaged", None),
        (b"\xef\xbb\xbfa: \xe9\n", "damaged", None),
    ],
)
def test_what_is_not_text_is_refused(data, cause, line):
    with pytest.raises(InputError, match=cause) as caught:
        decode(data, "f")
    assert [(each.file, each.line) for each in caught.value.problems] == [("f", line)]


def test_a_path_that_cannot_be_read_says_why(tmp_path):
    for path, cause in [
        (tmp_path / "absent.yaml", "absent.yaml: no such file"),
        (tmp_path, "folder"),
        (tmp_path / ("x" * 5000), "cannot be read"),
        ("a\0b", r"a\\x00b: cannot be read"),
        ("", "name is empty"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_text(path)


def test_a_file_without_permission(monkeypatch):
    def deny(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="cannot be read: Permission denied"):
        patch.setattr(Path, "open", deny)
        read_text("secret.yaml")


@pytest.mark.parametrize("binary", [True, False])
def test_standard_input(monkeypatch, binary):
    stream = io.TextIOWrapper(io.BytesIO(CLEAN.encode("utf-16"))) if binary else io.StringIO(CLEAN)
    monkeypatch.setattr("sys.stdin", stream)
    assert read_text("-") == (CLEAN, "standard input")


def test_closed_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(InputError, match="standard input: cannot be read: it is closed"):
        read_text("-")


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"x" * MAX_FILE_BYTES)
    assert len(read_bytes(path)[0]) == MAX_FILE_BYTES
    path.write_bytes(b"x" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="too large"):
        read_bytes(path)
