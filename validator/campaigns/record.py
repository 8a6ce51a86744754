"""Reading and writing a campaign. Nothing here plays a step, so all of it is cheap.

Keep a transaction short: read, leave the block, work, and then write with the revision that was read.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeAlias

from pydantic import BaseModel

from validator.campaigns.database import DamagedError, creating, transaction
from validator.campaigns.results import DraftLine, Mail, Overview, RecordedStep, RecordedTurn
from validator.campaigns.undoing import Undoing, Way
from validator.core.errors import InputError, Problem
from validator.core.results import State
from validator.files.documents import Document, load_document
from validator.files.text import display_name
from validator.mail.results import MASTER
from validator.rulebook.asking import KeptPack

CampaignFile: TypeAlias = str | os.PathLike[str]
_OVERTAKEN = "something else has changed this campaign meanwhile. Nothing was stored: look at it again, and retry"


class OvertakenError(InputError):
    """The campaign is no longer at the revision on which a write was based."""


class Counters(NamedTuple):
    """The highest numbers ever given. None is given twice."""

    step: int = 0
    entry: int = 0
    line: int = 0
    mail: int = 0


class Played(NamedTuple):
    """What `Record.add_turns` takes."""

    turns: list[RecordedTurn]
    state: State
    last_entry: int


class Present(NamedTuple):
    """All that playing on needs."""

    overview: Overview
    state: Document
    packs: tuple[KeptPack, ...]
    place: int
    """The present turn's, from 0."""
    counters: Counters
    steps: tuple[RecordedStep, ...]
    """The present turn's."""
    mails: tuple[Mail, ...]
    lines: tuple[DraftLine, ...]
    """The present turn's, and older ones that are still open."""
    correspondents: tuple[str, ...]
    """The players, or if none is listed, whoever has ever written."""

    @property
    def not_heard_from(self) -> tuple[str, ...]:
        heard = {mail.sender for mail in self.mails}
        return tuple(each for each in self.correspondents if each not in heard and each != MASTER)


class Record:
    """A campaign within one transaction. Get one from `reading` or `writing`."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._sql = connection.execute
        self._connection = connection
        self.name = name

    @property
    def undoing(self) -> Undoing:
        return Undoing(self._connection, self.revision)

    @property
    def revision(self) -> int:
        return int(self._get("revision"))

    def overview(self) -> Overview:
        own = {key: self._get(key) for key in ("title", "game", "revision", "players", "settings")}
        names = self._column("SELECT name FROM packs ORDER BY place")
        return Overview(**own, turn=self.turn_numbers()[-1], rules=tuple(names))

    def state(self) -> State:
        """The present state. It names no house rules: ask under `packs`."""
        return State.model_validate(self._get("state"))

    def document(self) -> Document:
        """The present state, as commands take it."""
        return load_document(self.state().model_dump(mode="json"), self.name)

    def packs(self) -> tuple[KeptPack, ...]:
        rows = self._sql("SELECT name, files FROM packs ORDER BY place")
        packs = tuple(KeptPack(name, tuple(dict(json.loads(files)).items())) for name, files in rows)
        if not all(pack.is_sound for pack in packs):
            raise DamagedError
        return packs

    def turn_numbers(self) -> list[int]:
        if numbers := self._column("SELECT number FROM turns ORDER BY turn"):
            return numbers
        raise DamagedError

    def place_of(self, number: int) -> int:
        """If a `set` has made two turns share a number, the later is meant."""
        numbers = self.turn_numbers()
        if number not in numbers:
            held = f"turns {numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else f"only turn {numbers[0]}"
            raise InputError(Problem(f"there is no turn {number}: this campaign has {held}", self.name))
        return len(numbers) - 1 - numbers[::-1].index(number)

    def turn(self, number: int) -> RecordedTurn:
        return self._turn_at(self.place_of(number))

    def turns(self, since: int | None = None) -> list[RecordedTurn]:
        first = 0 if since is None else self.place_of(since)
        return [self._turn_at(place) for place in range(first, len(self.turn_numbers()))]

    def state_after(self, number: int) -> State:
        """The opening state of the next turn, or else the present one."""
        following = self._column("SELECT opening FROM turns WHERE turn = ?", self.place_of(number) + 1)
        return State.model_validate_json(following[0]) if following else self.state()

    def replaced_steps(self, number: int) -> tuple[RecordedStep, ...]:
        """What amendments took out of a turn, and the rulings that they overturned."""
        query = "SELECT data, replaced FROM steps WHERE turn = ? AND replaced IS NOT NULL ORDER BY replaced, place"
        rows = self._sql(query, (self.place_of(number),))
        return tuple(RecordedStep.model_validate_json(data).model_copy(update={"replaced": at}) for data, at in rows)

    def turn_of_step(self, step: int) -> int:
        query = "SELECT number FROM steps JOIN turns USING (turn) WHERE id = ? AND replaced IS NULL"
        for number in self._column(query, step):
            return int(number)
        raise InputError(Problem(f"there is no step {step}", self.name))

    def mails(self, number: int) -> tuple[Mail, ...]:
        rows = self._column("SELECT data FROM mails WHERE turn = ? ORDER BY id", self.place_of(number))
        return tuple(map(Mail.model_validate_json, rows))

    def lines(self, number: int) -> tuple[DraftLine, ...]:
        """The lines that were sent for a turn, each with its fate."""
        rows = self._column("SELECT data FROM lines WHERE turn = ? ORDER BY id", self.place_of(number))
        return tuple(map(DraftLine.model_validate_json, rows))

    def fingerprints(self) -> set[tuple[str, str]]:
        """The sender and fingerprint of every mail ever received."""
        return set(self._sql("SELECT sender, fingerprint FROM mails"))

    def present(self) -> Present:
        place, overview = len(self.turn_numbers()) - 1, self.overview()
        mails = self._column("SELECT data FROM mails WHERE turn >= ? ORDER BY id", place)
        lines = self._column("SELECT data FROM lines WHERE turn >= ? OR open ORDER BY id", place)
        return Present(
            overview,
            self.document(),
            self.packs(),
            place,
            Counters(**self._get("counters")),
            self._steps_at(place),
            tuple(map(Mail.model_validate_json, mails)),
            tuple(map(DraftLine.model_validate_json, lines)),
            tuple(overview.players or self._column("SELECT DISTINCT sender FROM mails")),
        )

    def expect(self, revision: int | None) -> None:
        if revision not in (None, self.revision):
            raise OvertakenError(Problem(_OVERTAKEN, self.name))

    def put(self, **values: object) -> None:
        """Write `title`, `players` or `settings`."""
        for key, value in values.items():
            self._sql("INSERT OR REPLACE INTO campaign VALUES (?, ?)", (key, json.dumps(value)))

    def add_turns(self, place: int, turns: Sequence[RecordedTurn], state: State, last_entry: int = 0) -> None:
        """Add steps to the turn at this place, and then further turns."""
        for at, turn in enumerate(turns, place):
            row = (at, turn.number, _text(turn.opening))
            self._sql("INSERT INTO turns VALUES (?, ?, ?) ON CONFLICT (turn) DO UPDATE SET number = ?2", row)
            for step in turn.steps:
                self._sql("INSERT INTO steps (id, turn, data) VALUES (?, ?, ?)", (step.id, at, _text(step)))
        self._count(step=[step.id for turn in turns for step in turn.steps], entry=[last_entry])
        self.put(state=state.model_dump(mode="json"))

    def take_out(self, place: int, same_verdict: Iterable[int]) -> None:
        """Make way for a replay from this turn on. What it does not rule alike stays on record."""
        alike = "DELETE FROM steps WHERE turn >= ? AND replaced IS NULL AND id IN (SELECT value FROM json_each(?))"
        self._sql(alike, (place, json.dumps(list(same_verdict))))
        self._sql("UPDATE steps SET replaced = ? WHERE turn >= ? AND replaced IS NULL", (self.revision, place))
        self._sql("DELETE FROM turns WHERE turn > ?", (place,))

    def add_mails(self, place: int, mails: Sequence[Mail]) -> None:
        for mail in mails:
            row = (mail.id, place, mail.sender, mail.fingerprint, _text(mail))
            self._sql("INSERT INTO mails VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET data = ?5", row)
        self._count(mail=[mail.id for mail in mails])

    def put_lines(self, before: Present, lines: Sequence[DraftLine]) -> None:
        """Put these in the place of the draft's lines."""
        for gone in {line.id for line in before.lines} - {line.id for line in lines}:
            self._sql("DELETE FROM lines WHERE id = ?", (gone,))
        for line in lines:
            row = (line.id, before.place, line.status == "open", _text(line))
            self._sql("INSERT INTO lines VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET open = ?3, data = ?4", row)
        self._count(line=[line.id for line in lines])

    def _count(self, **given: list[int]) -> None:
        counters = self._get("counters")
        self.put(counters=counters | {key: max([counters[key], *numbers]) for key, numbers in given.items()})

    def _turn_at(self, place: int) -> RecordedTurn:
        for number, opening in self._sql("SELECT number, opening FROM turns WHERE turn = ?", (place,)).fetchall():
            steps = tuple(step.model_copy(update={"turn": number}) for step in self._steps_at(place))
            return RecordedTurn(number=number, opening=State.model_validate_json(opening), steps=steps)
        raise DamagedError

    def _steps_at(self, place: int) -> tuple[RecordedStep, ...]:
        rows = self._column("SELECT data FROM steps WHERE turn = ? AND replaced IS NULL ORDER BY place", place)
        return tuple(map(RecordedStep.model_validate_json, rows))

    def _get(self, key: str) -> Any:
        for value in self._column("SELECT value FROM campaign WHERE key = ?", key):
            return json.loads(value)
        raise DamagedError

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._sql(query, values)]


def _text(model: BaseModel) -> str:
    return model.model_dump_json(exclude_defaults=True)


@contextmanager
def reading(file: CampaignFile, revision: int | None = None) -> Iterator[Record]:
    """With `revision`, raise OvertakenError unless the campaign is still at it."""
    with transaction(Path(file), write=False) as connection:
        record = Record(connection, display_name(Path(file)))
        record.expect(revision)
        yield record


@contextmanager
def writing(file: CampaignFile, revision: int | None) -> Iterator[Record]:
    """One write, which makes the next revision. It is stored whole when the block ends, or not at all."""
    with transaction(Path(file), write=True) as connection:
        record = Record(connection, display_name(Path(file)))
        record.expect(revision)
        record.put(revision=record.revision + 1)
        with record.undoing.watching():
            yield record


def take_back(file: CampaignFile, way: Way, revision: int | None) -> str:
    """Undo the last write, or redo the last that was undone. Returns what that was, in words."""
    with transaction(Path(file), write=True) as connection:
        record = Record(connection, display_name(Path(file)))
        record.expect(revision)
        record.put(revision=record.revision + 1)
        return record.undoing.go(way)


def create(
    file: CampaignFile, title: str, played: Played, packs: Sequence[KeptPack], settings: Mapping[str, Any]
) -> Overview:
    with creating(Path(file)) as connection:
        record = Record(connection, display_name(Path(file)))
        counters = Counters()._asdict()
        record.put(title=title, game=played.state.game, revision=1, players={}, settings=settings, counters=counters)
        rows = [(display_name(pack.name), json.dumps(dict(pack.files))) for pack in packs]
        connection.executemany("INSERT INTO packs (name, files) VALUES (?, ?)", rows)
        record.add_turns(0, *played)
        return record.overview()
