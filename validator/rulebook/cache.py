"""The built-in rulebooks, kept ready in the user's cache folder. A missing or stale cache only costs time."""

from __future__ import annotations

import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_dir

from validator.core.version import __version__

Kept = TypeVar("Kept")

_NAME = "eu-rule-validator"
_PACKAGE = Path(__file__).parents[1]
_CODE = [_PACKAGE / layer for layer in ("core", "files", "logic", "rulebook")]  # all that a rulebook is made by
_WRITABLE_BY_OTHERS = 0o022


def cached(game: str, folders: Iterable[Path], read: Callable[[], Kept]) -> Kept:
    """What `read` gave when neither the folders nor the code were other than now."""
    home = os.environ.get("XDG_CACHE_HOME")
    folder = Path(home, _NAME) if home else Path(user_cache_dir(_NAME, appauthor=False))
    if str(folder).startswith("~"):  # a user without a home
        return read()
    path = folder / f"{game}-{zlib.crc32(os.fsencode(_PACKAGE)):08x}.pickle"
    sources = (line for each in (*folders, *_CODE) for line in _stamps(str(each)))
    stamp = ascii([__version__, sys.version, *sources]).encode()
    with suppress(Exception):  # a damaged pickle can raise anything
        kept: Kept = pickle.loads(_load(path, stamp))
        return kept
    kept = read()
    with suppress(OSError):
        _save(path, stamp, pickle.dumps(kept))
    return kept


def _stamps(folder: str) -> Iterable[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            status = entry.stat()
            yield f"{entry.name} {status.st_size} {status.st_mtime_ns}"
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)


def _header(stamp: bytes, data: bytes) -> bytes:
    return b"%b %d\n" % (stamp, zlib.crc32(data))


def _load(path: Path, stamp: bytes) -> bytes:
    with path.open("rb") as file:
        # A pickle is code, so one that somebody else could have written is never read.
        status = os.fstat(file.fileno())
        if sys.platform != "win32" and (status.st_uid != os.geteuid() or status.st_mode & _WRITABLE_BY_OTHERS):
            raise PermissionError(path)
        header, data = file.readline(), file.read()
    if header != _header(stamp, data):
        raise ValueError(f"{path} is stale")
    return data


def _save(path: Path, stamp: bytes, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(_header(stamp, data) + data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
