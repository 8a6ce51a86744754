"""Whatever befalls it, a campaign opens whole and holds all that it acknowledged."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import validator
from tests.campaigns.games import END, REUNIONS, assert_export_agrees, on_record, play, state_of
from tests.support import ROOT
from validator.campaigns.record import reading

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
PRELUDE = """
import os, resource, signal, sqlite3, sys, validator
file = sys.argv[1]
def note(text):
    validator.campaign_play(file, [{"do": "note", "text": text}])
    print(text[:20], flush=True)
"""


def python(code, *arguments):
    command = [sys.executable, "-c", PRELUDE + code, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT)


def printed(process):
    return process.communicate(timeout=120)[0].splitlines()


def notes(file):
    """They must be the same in the log and in the state."""
    logged = [step.result.step["text"] for step in on_record(file, 40)]
    assert logged == [entry["text"] for entry in state_of(file).get("journal", [])]
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return [text[:20] for text in logged]


def tamper(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement, values)


@pytest.mark.slow
@posix
def test_killed_before_each_statement_of_a_write(game):
    code = """
note("warm")
connect, fate = sqlite3.connect, 1
for fatal in range(1000):
    if not (child := os.fork()):
        def tracing(*arguments, **options):
            connection, left = connect(*arguments, **options), [None]
            def count(statement):
                left[0] = fatal if "IMMEDIATE" in statement else left[0] and left[0] - 1
                if left[0] == 0:
                    os.kill(os.getpid(), signal.SIGKILL)
            connection.execute("PRAGMA cache_size = 1")  # so that half a write reaches the file
            connection.set_trace_callback(count)
            return connection
        sqlite3.connect = tracing
        note(f"try {fatal}".ljust(20_000, "."))
        os._exit(0)
    if os.waitpid(child, 0)[1] == 0:
        break
"""
    acknowledged = printed(python(code, game))
    assert notes(game) == acknowledged
    assert int(acknowledged[1].split()[1].rstrip(".")) > 5


@pytest.mark.slow
@posix
def test_killed_while_the_file_is_half_written(game):
    """The system ends a process that writes past its limit, here in the middle of the commit."""
    code = """
note("kept")
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (os.path.getsize(file) + 8192,) * 2)
note("lost" * 10_000)
"""
    process = python(code, game)
    assert (printed(process), process.returncode) == (["kept"], -signal.SIGXFSZ)
    assert game.with_name(f"{game.name}-journal").exists()
    assert notes(game) == ["kept"]


@pytest.mark.slow
@posix
def test_a_full_disk(game):
    code = """
note("kept")
for room in (0, 4096, os.path.getsize(file), os.path.getsize(file) + 8192):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, -1))
    try:
        note("lost" * 10_000)
    except validator.InputError as error:
        print(error)
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, -1))
try:
    validator.campaign_start(file + "2", {"game": "eu"})
except validator.InputError as error:
    print(error)
"""
    first, *errors = printed(python(code, game))
    assert [error.endswith("Nothing was changed") for error in errors] == [True] * 5
    assert notes(game) == [first]
    assert [each.name for each in game.parent.iterdir()] == [game.name]


@pytest.mark.slow
def test_several_writers(game):
    code = """
for number in range(6):
    while True:
        try:
            note(f"{sys.argv[2]} {number}")
            break
        except validator.OvertakenError:
            pass
"""
    writers = [python(code, game, name) for name in "abc"]
    acknowledged = [line for writer in writers for line in printed(writer)]
    assert len(acknowledged) == 18
    assert sorted(notes(game)) == sorted(acknowledged)
    assert_export_agrees(game)


def test_a_writer_that_is_overtaken_while_it_works_is_told_so(game, monkeypatch):
    from validator.campaigns import playing

    def overtaken(*arguments):
        monkeypatch.undo()
        play(game, "note: faster")
        return playing.under_its_rules(*arguments)

    monkeypatch.setattr(playing, "under_its_rules", overtaken)
    with pytest.raises(validator.OvertakenError):
        play(game, "note: slower")
    assert notes(game) == ["faster"]


def test_a_stale_view_is_refused(game):
    seen = validator.campaign_settings(game).revision
    assert play(game, "note: one", revision=seen).revision == seen + 1
    with pytest.raises(validator.OvertakenError):
        play(game, "note: two", revision=seen)


@pytest.mark.parametrize("kind", ["empty", "text", "database", "newer", "cut short", "garbled"])
def test_what_is_no_sound_campaign_is_refused_and_left_alone(game, kind):
    message = {"newer": "has format 2.*Upgrade", "cut short": "damaged", "garbled": "damaged"}.get(
        kind, "not a campaign"
    )
    if kind in ("empty", "text", "cut short"):
        game.write_bytes({"empty": b"", "text": b"game: eu\n", "cut short": game.read_bytes()[:5000]}[kind])
    else:
        statements = {"database": "PRAGMA application_id = 7", "newer": "PRAGMA user_version = 2"}
        tamper(game, statements.get(kind, "UPDATE campaign SET value = '{' WHERE key = 'state'"))
    before = game.read_bytes()
    with pytest.raises(validator.InputError, match=message):
        play(game, END)
    assert (game.read_bytes(), len(list(game.parent.iterdir()))) == (before, 1)


def test_reading_creates_no_file_and_a_bad_start_leaves_none(tmp_path):
    with pytest.raises(validator.InputError, match="no such file"):
        validator.campaign_history(tmp_path / "absent", "turn")
    with pytest.raises(validator.InputError, match="turn"):
        validator.campaign_start(tmp_path / "absent", {"game": "eu", "turn": "soon"})
    assert list(tmp_path.iterdir()) == []


def test_any_name_will_do(tmp_path):
    file = tmp_path / "Köprülü #1 100%25.db"
    validator.campaign_start(file, REUNIONS)
    with reading(file) as record:
        assert record.overview().title == "Köprülü #1 100%25"


def test_kept_house_rules_are_screened_again(game):
    tamper(game, "INSERT INTO packs VALUES (1, 'odd', ?)", json.dumps({"odd.lp": '#include "other.lp".'}))
    with pytest.raises(validator.RuleError, match="#include"):
        play(game, END)


def test_a_kept_file_cannot_be_exported_beyond_its_folder(game, tmp_path):
    tamper(game, "INSERT INTO packs VALUES (1, 'odd', ?)", json.dumps({"../../../odd.lp": ""}))
    with pytest.raises(validator.InputError, match="damaged"):
        validator.campaign_export(game, tmp_path / "out")
    assert list(tmp_path.iterdir()) == [game]
