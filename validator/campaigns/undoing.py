"""Taking back a whole write, and making it again. The rows that it changed are put back, so nothing is replayed."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any, Literal, TypeAlias

from validator.campaigns.database import DamagedError
from validator.core.errors import InputError

Way: TypeAlias = Literal["undo", "redo"]
Rows: TypeAlias = dict[tuple[str, Any], tuple[Any, ...]]  # by table and key

MOST_KEPT = 40
_KEYS = {"campaign": "key", "turns": "turn", "steps": "place", "mails": "id", "lines": "id"}
# The revision and the counters only ever rise.
_WATCHED = {"campaign": "WHERE key IN ('state', 'title', 'players', 'settings')"}


class Undoing:
    """Each way has a stack in the `campaign` table, as `undo 00000007`, by the revision that made the entry."""

    def __init__(self, connection: Connection, revision: int) -> None:
        self._sql, self._revision = connection.execute, revision

    def next(self, way: Way) -> str | None:
        """What would be undone or done again, in words."""
        return str(self._entry(keys[0])["what"]) if (keys := self._stack(way)) else None

    @contextmanager
    def watching(self) -> Iterator[None]:
        before = self._rows()
        yield
        after = self._rows()
        self._push("undo", _in_words(before, after), before, after)
        self._drop([*self._stack("redo"), *self._stack("undo")[MOST_KEPT:]])

    def go(self, way: Way) -> str:
        if not (keys := self._stack(way)):
            raise InputError(f"there is nothing to {way}")
        entry, before = self._entry(keys[0]), self._rows()
        for table, key, row in entry["rows"]:
            if table not in _KEYS:
                raise DamagedError
            self._sql(f"DELETE FROM {table} WHERE {_KEYS[table]} = ?", (key,))
            if row:
                self._sql(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        self._drop(keys[:1])
        self._push("redo" if way == "undo" else "undo", entry["what"], before, self._rows())
        return str(entry["what"])

    def _rows(self) -> Rows:
        tables = ((table, self._sql(f"SELECT * FROM {table} {_WATCHED.get(table, '')}")) for table in _KEYS)
        return {(table, row[0]): row for table, rows in tables for row in rows}

    def _push(self, way: Way, what: str, before: Rows, after: Rows) -> None:
        if rows := [[*key, before.get(key)] for key in before | after if before.get(key) != after.get(key)]:
            entry = json.dumps({"what": what, "rows": rows})
            self._sql("INSERT INTO campaign VALUES (?, ?)", (f"{way} {self._revision:08}", entry))

    def _stack(self, way: Way) -> list[str]:
        query = "SELECT key FROM campaign WHERE key GLOB ? ORDER BY key DESC"
        return [key for (key,) in self._sql(query, (f"{way} *",))]

    def _entry(self, key: str) -> Any:
        return json.loads(self._sql("SELECT value FROM campaign WHERE key = ?", (key,)).fetchone()[0])

    def _drop(self, keys: list[str]) -> None:
        self._sql("DELETE FROM campaign WHERE key IN (SELECT value FROM json_each(?))", (json.dumps(keys),))


def _in_words(before: Rows, after: Rows) -> str:
    old, new = (
        {row[1]: row[4] for (table, _), row in rows.items() if table == "steps" and row[3] is None}
        for rows in (before, after)
    )
    for prefix, steps, others in (("", new, old), ("the removal of ", old, new)):
        if found := [data for step, data in steps.items() if step not in others]:
            step = json.loads(found[0])["result"]
            text = "a correction of the position" if step["step"].get("do") == "set" else step["text"]
            return prefix + (text if len(found) == 1 else f"{len(found)} steps")
    changed = {table for table, key in before | after if before.get((table, key)) != after.get((table, key))}
    kinds = {"steps": "an amendment", "mails": "the reading of mail", "lines": "a change to the draft"}
    return next((words for table, words in kinds.items() if table in changed), "a change to the title or the players")
