"""What is slow to make, kept ready in the user's cache folder. A missing or stale cache only costs time."""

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
    return CacheEntry(f"{game}-{zlib.crc32(os.fsencode(_PACKAGE)):08x}", stamp_of([*folders, *_CODE])).kept(read)


def stamp_of(folders: Iterable[Path]) -> bytes:
    return ascii([__version__, sys.version, *(line for each in folders for line in _stamps(str(each)))]).encode()


class CacheEntry:
    """A place for one thing, which counts only under the same stamp. Its folder keeps the `most` newest."""

    def __init__(self, name: str, stamp: bytes, most: int | None = None) -> None:
        home = os.environ.get("XDG_CACHE_HOME")
        folder = Path(home, _NAME) if home else Path(user_cache_dir(_NAME, appauthor=False))
        self._path = None if str(folder).startswith("~") else folder / f"{name}.pickle"  # a user without a home
        self._stamp, self._most = stamp, most

    def kept(self, make: Callable[[], Kept], worth_keeping: Callable[[Kept], bool] = lambda _: True) -> Kept:
        if self._path is None:
            return make()
        with suppress(Exception):  # a damaged pickle can raise anything
            kept: Kept = pickle.loads(_load(self._path, self._stamp))
            return kept
        if worth_keeping(kept := make()):
            with suppress(OSError):
                _save(self._path, self._stamp, pickle.dumps(kept))
                if self._most and len(files := list(self._path.parent.iterdir())) > self._most:
                    for old in sorted(files, key=lambda each: each.stat().st_mtime)[: -self._most // 2]:
                        old.unlink()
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
