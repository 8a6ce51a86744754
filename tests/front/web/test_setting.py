"""What `serve` opens."""

import pytest

import validator
from tests.support import EXAMPLES
from validator.core.errors import InputError
from validator.front.web.setting import read_setting


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def test_a_state_resumes_its_game_until_it_changes(tmp_path):
    (state := tmp_path / "state.yaml").write_text("game: hre\nturn: 1\n")
    first = read_setting(str(state)).shelf.served
    assert first.is_relative_to(tmp_path / "eu-rule-validator")
    assert read_setting(str(state)).shelf.served == first
    state.write_text("game: hre\nturn: 2\n")
    assert len(read_setting(str(state)).shelf.files()) == 2


def test_a_damaged_game_is_listed_with_its_fault_beside_the_others(tmp_path):
    validator.campaign_start(file := tmp_path / "own.campaign", {"game": "hre"})
    shelf = read_setting(str(file)).shelf
    shelf.new_file("torn").write_text("not a campaign")
    assert [(each["title"], "fault" in each) for each in shelf.listing()] == [("own", False), ("torn-1", True)]
    with pytest.raises(InputError, match="only the games in its own folder"):
        shelf.discard(file)


def test_a_campaign_takes_no_other_house_rules(tmp_path):
    validator.campaign_start(file := tmp_path / "own.campaign", {"game": "eu"})
    with pytest.raises(InputError, match="Leave out --rules"):
        read_setting(str(file), [EXAMPLES / "house-rules/bank"])
