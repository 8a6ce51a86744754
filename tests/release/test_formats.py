"""States that were saved in a released format open whole, for good."""

import pytest

import validator
from tests.support import ROOT, dumped, verdicts
from validator.files.documents import load_document

SAVED = ROOT / "tests" / "release" / "formats" / "1"


@pytest.mark.parametrize("name", ["campaign", "doubts", "hre"])
def test_nothing_is_lost(name):
    path = SAVED / f"{name}.yaml"
    assert dumped(validator.check(path, [])) == load_document(path).data


def test_the_saved_war_of_succession_still_needs_a_winner():
    peace = {"by": "ENG", "do": "make_peace", "allies": ["HOL", "Habsburgs"], "with": ["SPA", "FRA"]}
    result = validator.check(SAVED / "campaign.yaml", [{**peace, "result": each} for each in ("white", "victory")])
    assert verdicts(result) == ["illegal", "legal"]
    assert result.state["provinces"]["Gibraltar"]["owner"] == "ENG"


def test_the_saved_doubt_is_still_a_doubt():
    step = {"by": "HOL", "do": "declare_war", "against": ["FRA"], "cb": "V.3"}
    assert validator.check(SAVED / "doubts.yaml", [step]).verdict == "undecided"
