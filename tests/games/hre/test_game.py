"""The game as a user meets it."""

import json
from pathlib import Path

import pytest
import yaml

import validator

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples" / "hre"


def test_every_clause_of_the_charts_is_enforced():
    ids = json.loads((ROOT / "facts" / "hre" / "fingerprints.json").read_text())
    encoded = {clause.id: clause.status for clause in validator.rules().clauses if clause.game == "hre"}
    assert encoded == dict.fromkeys(ids, "enforced")


def test_the_example_turn_is_legal_and_its_state_can_be_read_again():
    result = validator.check(EXAMPLES / "1631.yaml", EXAMPLES / "turn.yaml")
    assert (result.verdict, result.pending) == ("legal", ())
    assert result.state["powers"]["Spain"]["crowns"] == 12 + 3 - 9
    assert validator.check(result.state, []).state == result.state


def test_the_table_has_thirty_six_results():
    events = validator.events(yaml.safe_load(validator.new("hre"))).events
    assert [each.event for each in events] == [f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7)]
    assert [each.outcome for each in events] == ["occurs"] * 24 + ["no_event"] * 12


@pytest.mark.parametrize(
    "step",
    [
        {"event": 17},
        {"event": 57},
        {"event": 13, "roll": 7},
        {"by": "Spain", "do": "buy", "units": {"infantry": -1}},
        {"by": "Spain", "do": "forced_march", "unit": "infantry", "extra_mp": 3, "roll": 1},
        {"by": "Spain", "do": "siege", "attacker": {"infantry": 1}, "defender": {"infantry": 1}},
    ],
)
def test_bad_steps_are_refused(step):
    with pytest.raises(validator.InputError):
        validator.check({"game": "hre"}, [step])
