import errno
import itertools
import os
import signal
import stat
import subprocess
import sys

import pytest

from validator.core.errors import InputError
from validator.files.atomic import write_file

posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and signals")


@pytest.fixture
def state(tmp_path):
    path = tmp_path / "state.yaml"
    path.write_bytes(b"old\xe9\r\n")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail(monkeypatch, function, on_call):
    real, calls = getattr(os, function), itertools.count(1)

    def failing(*arguments):
        if next(calls) == on_call:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(os, function, failing)


def test_a_new_file_has_no_backup(tmp_path):
    assert write_file(tmp_path / "new.yaml", "é\n") is None
    assert contents(tmp_path) == {"new.yaml": "é\n".encode()}


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_every_replaced_version_is_kept(state, monkeypatch, has_hard_links):
    if not has_hard_links:
        fail(monkeypatch, "link", on_call=1)
    assert write_file(state, "second") == state.with_name("state.yaml.1.bak")
    assert write_file(state, "third") == state.with_name("state.yaml.2.bak")
    assert contents(state.parent) == {
        "state.yaml": b"third",
        "state.yaml.1.bak": b"old\xe9\r\n",
        "state.yaml.2.bak": b"second",
    }


def test_the_newest_backup_has_the_highest_number(state):
    state.with_name("state.yaml.9.bak").touch()
    assert write_file(state, "new").name == "state.yaml.10.bak"


def test_a_backup_that_appears_meanwhile_is_not_overwritten(state, monkeypatch):
    rival, link = state.with_name("state.yaml.1.bak"), os.link

    def link_too_late(source, name):
        rival.write_text("rival")
        link(source, name)

    monkeypatch.setattr(os, "link", link_too_late)
    assert write_file(state, "new").name == "state.yaml.2.bak"
    assert rival.read_text() == "rival"


@posix
def test_modes_are_kept_and_a_new_file_gets_the_usual_one(state):
    usual = state.stat().st_mode
    write_file(state.with_name("new"), "new")
    assert state.with_name("new").stat().st_mode == usual
    state.chmod(0o640)
    backup = write_file(state, "new")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (state, backup)] == [0o640, 0o640]


@posix
def test_a_symbolic_link_is_followed(state):
    link = state.with_name("current.yaml")
    link.symlink_to(state.name)
    assert write_file(link, "new").read_bytes() == b"old\xe9\r\n"
    assert link.is_symlink()
    assert state.read_text() == "new"


@pytest.mark.parametrize(("function", "on_call"), [("fsync", 1), ("fsync", 2), ("replace", 1)])
def test_a_failure_changes_nothing(state, monkeypatch, function, on_call):
    before = contents(state.parent)
    fail(monkeypatch, function, on_call)
    with pytest.raises(InputError, match=r"state\.yaml: cannot be written: No space left"):
        write_file(state, "new")
    assert contents(state.parent) == before


@posix
def test_what_cannot_be_replaced_is_named(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for name, text, cause in [
        (".", "new", "it is a folder"),
        ("absent/state.yaml", "new", "folder does not exist"),
        ("pipe", "new", "not an ordinary file"),
        ("loop", "new", "symbolic links"),
        ("state.yaml", "\ud800", "surrogates"),
    ]:
        with pytest.raises(InputError, match=cause):
            write_file(tmp_path / name, text)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["loop", "pipe"]


def test_a_read_only_file_is_left_alone(state, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # A mode would not stop root.
    with pytest.raises(InputError, match="read-only"):
        write_file(state, "new")
    assert contents(state.parent) == {"state.yaml": b"old\xe9\r\n"}


@pytest.fixture
def write_in_child(state, pytestconfig):
    def run(setup):
        script = (
            "import os, pathlib, resource, signal, sys\n"
            f"from validator.files.atomic import write_file\n{setup}\n"
            "write_file(pathlib.Path(sys.argv[1]), 'new' * 10_000)"
        )
        command = [sys.executable, "-c", script, state]
        return subprocess.run(command, capture_output=True, cwd=pytestconfig.rootpath, timeout=60)

    return run


@posix
def test_running_out_of_room_half_way(state, write_in_child):
    run = write_in_child("resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))")
    assert b"cannot be written: File too large" in run.stderr
    assert contents(state.parent) == {"state.yaml": b"old\xe9\r\n"}


@posix
@pytest.mark.parametrize("function", ["fsync", "link", "replace"])
def test_a_killed_process_leaves_the_old_file_whole(state, write_in_child, function):
    run = write_in_child(f"os.{function} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)")
    assert run.returncode == -signal.SIGKILL
    assert {path.read_bytes() for path in state.parent.glob("state.yaml*")} == {b"old\xe9\r\n"}
    assert write_file(state, "new").read_bytes() == b"old\xe9\r\n"
