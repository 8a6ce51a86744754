"""An expectation that does not hold must fail its case."""

import json

import pytest

from tests.rulebook.packs.building import pack
from validator.packs import rulebook_with
from validator.questions.cases.loading import load_cases
from validator.questions.cases.running import run_case
from validator.rulebook.modules import parse_module
from validator.rulebook.rulebook import Rulebook, load_rulebook


def failures(tmp_path, case, rulebook=None):
    state = {"game": "eu", "turn": 40, "wars": []}
    (tmp_path / "one.yaml").write_text(json.dumps({"state": state, "cases": [{"name": "one", **case}]}))
    return run_case(load_cases([tmp_path / "one.yaml"])[0], rulebook).failures


def test_a_loaded_module_shows_a_rule_that_lacks_its_guard(tmp_path):
    rules = '%% H.1.1\n%% Unguarded.\nin_force("H.1.1", title("H.1"), for_good).'
    fair = parse_module("eu/fair", rules, "events: {H.1: {title: Fair}}")
    rulebook = Rulebook("eu", [*load_rulebook("eu").modules.values(), fair])
    quiet = {"expect": {"not_in_force": "H.1.1"}}
    assert failures(tmp_path, quiet, rulebook) == ()
    [failure] = failures(tmp_path, {**quiet, "loads": rulebook.clauses["H.1.1"].module}, rulebook)
    assert "H.1.1 should not be in force" in failure


def test_a_misspelt_module_is_named(tmp_path):
    [failure] = failures(tmp_path, {"loads": "eu/v08_expulson", "expect": {"pending": []}})
    assert "Did you mean eu/v08_expulsion?" in failure


@pytest.mark.parametrize(
    ("slots", "complaint"),
    [
        ({"roll": {"range": [1, 10]}}, None),
        ({"roll": {"range": [1, 6]}}, "has the range [1, 10] for `roll`, not [1, 6]"),
        ({"roll": {"rnage": [1, 10]}}, "has the rnage None"),
        ({}, "the open slots"),
    ],
)
def test_the_choices_of_an_option(tmp_path, slots, complaint):
    order = "TUR rolls 1 for its minister's term"
    options = {"do": "roll_term", "legal": order, "choices": {order: slots}}
    found = failures(tmp_path, {"steps": [{"event": "V.15"}], "expect": {"options": options}})
    assert [complaint in each for each in found] == [True] * bool(complaint)


def test_the_hidden_files_of_macos_are_passed_over(tmp_path):
    folder = pack(tmp_path, "", "events: {H.1: {title: Fair}}")
    (cases := tmp_path / "cases").mkdir()
    for each in (cases / "._one.yaml", folder / "._fair.yaml", folder / "._fair.lp"):
        each.write_bytes(b"\0\5\x16\7")
    assert failures(cases, {"expect": {"pending": []}}, rulebook_with("eu", [folder])) == ()
    assert [case.name for case in load_cases([cases])] == ["one"]
