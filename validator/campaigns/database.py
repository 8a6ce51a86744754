"""The campaign's SQLite file: its format, its transactions, and its failures in words."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from json import JSONDecodeError
from pathlib import Path

from pydantic import ValidationError

from validator.campaigns.header import APPLICATION_ID, ONE_AT_A_TIME, header_of, is_ours
from validator.core.errors import InputError, Problem
from validator.files.atomic import create_file
from validator.files.text import display_name, why_unreadable

FORMAT = 1
_WAIT_SECONDS = 20
# `turn` is a place in the campaign, from 0, since a state need not give a number and a step may change it.
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE packs (place INTEGER PRIMARY KEY, name TEXT NOT NULL, files TEXT NOT NULL);
CREATE TABLE turns (turn INTEGER PRIMARY KEY, number INTEGER NOT NULL, opening TEXT NOT NULL);
CREATE TABLE steps (
    place INTEGER PRIMARY KEY, id INTEGER NOT NULL, turn INTEGER NOT NULL, replaced INTEGER, data TEXT NOT NULL
);
CREATE INDEX steps_by_turn ON steps (turn);
CREATE TABLE mails (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, sender TEXT NOT NULL, fingerprint TEXT NOT NULL, data TEXT NOT NULL
);
CREATE TABLE lines (id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, open INTEGER NOT NULL, data TEXT NOT NULL);
"""
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is holding it. Try again",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk refused, perhaps because it is full",
    sqlite3.SQLITE_READONLY: "it is read-only, or its folder is",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened, or no file can be made beside it",
}


class DamagedError(Exception):
    """The file holds what no campaign would."""


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    """The file appears whole or not at all."""
    # SQLite would play a lost campaign's unfinished write back into the new one.
    if os.path.lexists(journal := f"{path}-journal"):
        raise InputError(Problem("this belongs to an earlier campaign of that name", display_name(journal)))
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(_SCHEMA)
        yield connection
        connection.commit()
        create_file(path, connection.serialize())


@contextmanager
def transaction(path: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    name = display_name(path)
    try:
        ours = (path.is_file() or not path.exists()) and is_ours(header_of(path))
    except (OSError, ValueError) as error:
        raise InputError(Problem(why_unreadable(str(path), error), name)) from None
    if not ours:
        raise InputError(Problem("this is not a campaign. `validator campaign start` begins one", name))
    # A reader needs `rw` too, to undo a write that was cut short. It creates no file.
    address = f"{path.resolve().as_uri()}?mode=rw"
    try:
        with ONE_AT_A_TIME, closing(sqlite3.connect(address, _WAIT_SECONDS, isolation_level=None, uri=True)) as opened:
            opened.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA")
            opened.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if (version := opened.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                message = f"this campaign has format {version}, and this version reads up to {FORMAT}"
                raise InputError(Problem(f"{message}. Upgrade the tool.", name))
            yield opened
            opened.execute("COMMIT")
    except (sqlite3.DatabaseError, JSONDecodeError, ValidationError, DamagedError) as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "it is damaged. Go back to a copy")
        message = f"cannot be written: {cause}. Nothing was changed" if write else f"cannot be read: {cause}"
        raise InputError(Problem(message, name)) from None
