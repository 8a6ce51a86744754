import csv

import pytest

from tests.support import EXAMPLES, dumped, example
from validator import import_sheets, sheet_templates
from validator.files.documents import load_document
from validator.rulebook.rulebook import load_rulebook
from validator.state.reading import read_state
from validator.state.writing import write_state

HOSTILE = ["=1+1", "+SUM(A1)", "-2", "@cmd", "'=x", "'s-Hertogenbosch", "Total", "#1", "?", 'a "b", c; d', "Nord & Co"]
ARMIES = {
    "game": "hre",
    "players": ["Spain", "Sweden"],
    "mercenary_pool": {"reiter": 2},
    "powers": {"Spain": {"crowns": 12, "allies": ["Austria"], "force_pool": {"infantry": 4, "light_artillery": 1}}},
    "provinces": {
        "Posen": {"polish": True, "stacks": [{"power": "Sweden", "units": {"infantry": 6}, "leaders": ["Gustavus"]}]},
        "*": {"stacks": []},
    },
}
NAMES = {
    "game": "eu",
    "names": {"country": HOSTILE, "province": HOSTILE},
    "wars": [{"attackers": [name], "defenders": ["FRA"]} for name in HOSTILE],
    "provinces": {name: {"owner": name, "borders": HOSTILE, "note": name} for name in HOSTILE if name != "?"},
}


@pytest.mark.parametrize("game", ["eu", "hre"])
def test_empty_templates_state_nothing(tmp_path, game):
    sheet_templates(tmp_path, game=game)
    assert dumped(import_sheets(tmp_path)) == {"format": 1, "game": game}


@pytest.mark.parametrize("state", [example("1688.yaml", events=None), ARMIES, NAMES, {"game": "eu", "wars": []}])
def test_filled_templates_read_back_the_same(tmp_path, state):
    sheet_templates(tmp_path, state=state)
    assert dumped(import_sheets(tmp_path)) == write_state(
        read_state(load_document(state), load_rulebook(state["game"]))[0]
    )
    update = import_sheets(tmp_path, update=state)
    assert (update.turn.steps, update.questions) == ((), ())


def test_users_text_is_never_a_formula(tmp_path):
    sheet_templates(tmp_path, state=NAMES)
    cells = [c for file in tmp_path.iterdir() for row in csv.reader(file.read_text("utf-8").splitlines()) for c in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_templates_keep_what_they_replace(tmp_path):
    (tmp_path / "wars.csv").write_text("ours")
    sheet_templates(tmp_path, state=EXAMPLES / "1688.yaml")
    assert (tmp_path / "wars.csv.1.bak").read_text() == "ours"
