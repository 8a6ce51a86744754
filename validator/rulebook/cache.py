"""The built-in rulebooks, kept ready in the user's cache folder. A missing or stale cache only costs time."""

from __future__ import annotations

import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from validator.core.version import __version__

if TYPE_CHECKING:
    from validator.rulebook.rulebook import Rulebook

_HERE = Path(__file__).parent
_WRITABLE_BY_OTHERS = 0o022


def cached_rulebook(game: str, folders: Iterable[Path], read: Callable[[], Rulebook]) -> Rulebook:
    try:
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    except RuntimeError:
        return read()
    path = home / "eu-rule-validator" / f"{game}-{zlib.crc32(os.fsencode(_HERE)):08x}.pickle"
    sources = (line for folder in (*folders, _HERE) for line in _stamps(str(folder)))
    stamp = ascii([__version__, sys.version, *sources]).encode()
    with suppress(Exception):  # a damaged pickle can raise anything
        return _load(path, stamp)
    rulebook = read()
    for module in rulebook.modules.values():
        module.work_ahead()
    with suppress(OSError):
        _save(path, stamp, pickle.dumps(rulebook))
    return rulebook


def _stamps(folder: str) -> Iterable[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            status = entry.stat()
            yield f"{entry.name} {status.st_size} {status.st_mtime_ns}"
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)


def _header(stamp: bytes, data: bytes) -> bytes:
    return b"%b %d\n" % (stamp, zlib.crc32(data))


def _load(path: Path, stamp: bytes) -> Rulebook:
    with path.open("rb") as file:
        # A pickle is code, so one that somebody else could have written is never read.
        status = os.fstat(file.fileno())
        if sys.platform != "win32" and (status.st_uid != os.geteuid() or status.st_mode & _WRITABLE_BY_OTHERS):
            raise PermissionError(path)
        header, data = file.readline(), file.read()
    if header != _header(stamp, data):
        raise ValueError(f"{path} is stale")
    rulebook: Rulebook = pickle.loads(data)
    return rulebook


def _save(path: Path, stamp: bytes, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(_header(stamp, data) + data)
    draft.replace(path)
