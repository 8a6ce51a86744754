"""Rolls that claim nothing, and names that change or go."""

import pytest

import validator
from tests.support import dumped, example, verdicts
from validator.core.errors import InputError

ROLL = {"event": "V.12", "as_rolled": True}


def played(state, *steps):
    return validator.check(state, {"steps": list(steps)})


@pytest.mark.parametrize(
    ("faith", "written"), [("catholic", {"outcome": "mark_off_played"}), ("protestant", {})], ids=lambda each: str(each)
)
def test_a_roll_that_claims_nothing_is_written_with_its_outcome(faith, written):
    state = example("1688.yaml", countries={"ENG": {"faith": faith}})
    result = played(state, ROLL)
    assert (result.verdict, result.steps[0].step) == ("legal", {"event": "V.12", **written})
    assert played(state, result.steps[0].step).state == result.state


def test_a_roll_whose_outcome_is_not_known_is_undecided():
    result = played({"game": "eu"}, ROLL)
    assert (result.verdict, [each.fact for each in result.missing]) == ("undecided", ["countries.ENG.faith"])
    assert dumped(result)["events"]["V.12"]["status"]["one_of"] == ["finished", "running"]
    assert not [each for each in result.referrals if each.reason == "settle_which"]
    assert not any(each.certain for each in result.steps[0].effects)


def test_a_renamed_country_keeps_its_facts_its_provinces_and_its_wars():
    state = example("1688.yaml", countries={"Bavria": {"faith": "protestant", "provinces": ["Munich"]}})
    state["wars"] = [{"attackers": ["TUR"], "defenders": ["Bavria"]}]
    result = played(state, {"do": "set", "facts": {"renamed": {"country": {"Bavria": "Bavaria"}}}})
    after = dumped(result)
    assert after["countries"]["Bavaria"] == {"faith": "protestant", "provinces": ["Munich"]}
    assert after["wars"] == [{"attackers": ["TUR"], "defenders": ["Bavaria"]}]
    assert "Bavria" not in str(after)


def test_a_name_that_is_taken_is_refused_and_one_that_the_rules_know_is_warned_of():
    with pytest.raises(InputError, match="already a country 'Sweden'"):
        played(example("1688.yaml"), {"do": "set", "facts": {"renamed": {"country": {"Denmark": "Sweden"}}}})
    result = played(example("1688.yaml"), {"do": "set", "facts": {"renamed": {"country": {"Denmark": "Jutland"}}}})
    assert "The rules know Denmark by name" in result.warnings[0].message


def test_a_removed_name_takes_its_rows_along_and_leaves_what_it_owned_unknown():
    result = played(example("1688.yaml"), {"do": "set", "facts": {"removed": {"country": ["Poland", "Prussia"]}}})
    after = dumped(result)
    assert verdicts(result) == ["legal"]
    assert after["wars"] == [{"attackers": ["TUR"], "defenders": ["Habsburgs"]}]
    assert after["provinces"]["Brandenburg"] == {"hre": True}
    assert not {"Poland", "Prussia"} & after["countries"].keys()
