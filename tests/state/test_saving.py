import threading
from pathlib import Path

import pytest

import validator
from validator.core.errors import InputError
from validator.core.results import State
from validator.files import atomic
from validator.files.documents import load_document
from validator.state import saving
from validator.state.reading import packs_of

STATE = State.model_validate({"format": 1, "game": "eu"})


def link(name, target):
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("this system has no symbolic links")


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("house", "far/away", "saves"):
        Path(folder).mkdir(parents=True)
    return tmp_path.resolve()


@pytest.mark.parametrize(
    ("written", "opened"),
    [
        ("saves/game.yaml", "saves/game.yaml"),
        ("linked/game.yaml", "linked/game.yaml"),
        ("linked/game.yaml", "far/away/game.yaml"),
        ("game.yaml", "game.yaml"),
        ("game.yaml", "far/away/game.yaml"),
    ],
)
def test_a_saved_state_finds_its_pack(table, written, opened):
    link("linked", table / "far/away")
    link("game.yaml", table / "far/away/game.yaml")
    saving.save_state(STATE, Path(written), [Path("house")])
    assert [each.resolve() for each in packs_of(load_document(opened))] == [table / "house"]


def test_a_state_and_its_pack_can_move_together(table):
    saving.save_state(STATE, Path("saves/game.yaml"), [Path("house")])
    assert load_document("saves/game.yaml").data["rules"] == ["../house"]


def test_an_overtaken_apply_is_refused_and_the_other_turn_stays(table, monkeypatch):
    Path("game.yaml").write_text("game: eu\nturn: 40\n")
    save = saving.write_file

    def overtaken(*arguments):
        monkeypatch.setattr(saving, "write_file", save)
        validator.apply("game.yaml", [{"do": "note", "text": "quick"}], "game.yaml")
        return save(*arguments)

    monkeypatch.setattr(saving, "write_file", overtaken)
    with pytest.raises(InputError, match="changed it while this command ran"):
        validator.apply("game.yaml", [{"do": "note", "text": "slow"}], "game.yaml")
    assert [entry["text"] for entry in load_document("game.yaml").data["journal"]] == ["quick"]
    assert sorted(each.name for each in table.glob("*game*")) == ["game.yaml", "game.yaml.1.bak"]


def test_of_writers_who_saw_the_same_file_exactly_one_wins(table):
    path = table / "game.yaml"
    path.write_text("old")
    seen, start, winners = atomic.Snapshot(path), threading.Barrier(8), []

    def write(text):
        start.wait()
        try:
            atomic.write_file(path, text, seen)
        except InputError:
            return
        winners.append(text)

    threads = [threading.Thread(target=write, args=(str(number),)) for number in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert winners == [path.read_text()]


def test_a_lock_that_a_killed_writer_left_is_taken_over(table, monkeypatch):
    monkeypatch.setattr(atomic.time, "sleep", lambda _: None)
    Path(".game.yaml.lock").touch()
    atomic.write_file(Path("game.yaml"), "new", atomic.Snapshot("game.yaml"))
    assert [each.name for each in table.glob("*game*")] == ["game.yaml"]


def test_the_last_turn_that_a_state_can_hold_does_not_end(table):
    assert validator.apply({"game": "eu", "turn": 998}, ["end turn"], "game.yaml").state["turn"] == 999
    with pytest.raises(InputError, match="turn 999 cannot end"):
        validator.apply("game.yaml", ["end turn"], "game.yaml")
    assert validator.options("game.yaml").pending == ()


def test_a_state_that_would_not_open_is_not_written(table):
    journal = [{"id": 1_000_000, "kind": "note", "turn": 40, "text": "the last"}]
    with pytest.raises(InputError, match="the new state: journal"):
        validator.apply({"game": "eu", "turn": 40, "journal": journal}, ["note: one more"], "game.yaml")
    assert not Path("game.yaml").exists()
