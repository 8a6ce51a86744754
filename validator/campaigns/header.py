"""Telling a campaign from any other file, without opening it as a database."""

from __future__ import annotations

import os
import threading
from pathlib import Path

from validator.files.text import DATABASE

APPLICATION_ID = 0x45555256  # "EURV", in the place that SQLite keeps for it
ONE_AT_A_TIME = threading.RLock()
"""Closing any handle on a file drops all of a process's locks on it, so no thread peeks during a transaction."""


def header_of(path: Path) -> bytes:
    with ONE_AT_A_TIME, path.open("rb") as file:
        return file.read(100)


def is_ours(header: bytes) -> bool:
    return header.startswith(DATABASE) and int.from_bytes(header[68:72]) == APPLICATION_ID


def is_campaign(source: object) -> bool:
    """Only an ordinary file is looked into: a pipe can be read but once."""
    if not isinstance(source, str | os.PathLike) or os.fspath(source) == "-":
        return False
    try:
        return Path(source).is_file() and is_ours(header_of(Path(source)))
    except (OSError, ValueError):
        return False
