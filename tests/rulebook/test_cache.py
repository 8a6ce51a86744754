import io
import os
import pickle
import sys

import pytest

from validator.rulebook import cache
from validator.rulebook.cache import cached
from validator.rulebook.rulebook import load_rulebook

RULEBOOK = load_rulebook("hre")


@pytest.fixture
def reads(tmp_path, monkeypatch):
    """Ask for a rulebook, and tell whether it had to be read from its files."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/one.lp").write_text("a.")

    def ask():
        calls = []
        found = cached("hre", [tmp_path / "rules"], lambda: calls.append(1) or RULEBOOK)
        assert found.clauses == RULEBOOK.clauses
        return bool(calls)

    return ask


def kept(tmp_path):
    [path] = (tmp_path / "cache/eu-rule-validator").iterdir()
    return path


def test_it_serves_until_a_rule_file_changes(reads, tmp_path):
    assert [reads(), reads()] == [True, False]
    (tmp_path / "rules/one.lp").write_text("a. b.")
    assert [reads(), reads()] == [True, False]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-100],
        lambda data: data.replace(b"Spain", b"Spoon"),
        lambda data: pickle.dumps(1),
    ],
)
def test_a_damaged_file_is_replaced(reads, tmp_path, damage):
    reads()
    kept(tmp_path).write_bytes(damage(kept(tmp_path).read_bytes()))
    assert [reads(), reads()] == [True, False]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
def test_a_file_that_others_could_have_written_is_not_read(reads, tmp_path, monkeypatch):
    reads()
    kept(tmp_path).chmod(0o666)
    assert [reads(), reads()] == [True, False]
    monkeypatch.setattr(os, "geteuid", lambda: kept(tmp_path).stat().st_uid + 1)
    assert reads()


def test_a_failed_save_leaves_no_draft(reads, tmp_path):
    reads()
    path = kept(tmp_path)
    path.unlink()
    path.mkdir()
    assert reads()
    assert kept(tmp_path) == path


def test_the_stamp_covers_the_code_of_every_class_in_it():
    class Spy(pickle.Unpickler):
        def find_class(self, module, name):
            homes.add(module)
            return super().find_class(module, name)

    homes = set()
    Spy(io.BytesIO(pickle.dumps(RULEBOOK))).load()
    layers = {home.split(".")[1] for home in homes if home.startswith("validator.")}
    assert {"rulebook"} < layers <= {folder.name for folder in cache._CODE}


def test_a_folder_that_cannot_be_written_only_costs_time(reads, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    assert [reads(), reads()] == [True, True]
