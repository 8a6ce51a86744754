"""The events' bans and consequences hold for a pack's verbs, which they do not name."""

import pytest

from tests.rulebook.packs.building import pack, play
from tests.support import dumped, verdicts

RULES = """
%% H.1
%% A charter brings two fleet levels in CTZ France, and a hurricane removes a colony.
permits("H.1") :- do(charter; hurricane).
shifts_fleet("H.1", Country, "CTZ France", 2) :- taken(charter(Country)).
sets("H.1", colony(Site), false) :- taken(hurricane(Site)).
"""
DECLARATIONS = """
actions:
  charter(by): {wording: "{by} gets a charter", help: Gain fleet levels., clauses: [H.1]}
  hurricane(site): {wording: "a hurricane hits {site}", help: Lose a colony., clauses: [H.1]}
"""


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    return [pack(tmp_path_factory.mktemp("packs"), RULES, DECLARATIONS)]


def test_levels_that_a_pack_brings_to_ctz_france_meet_the_tax_and_the_ban_on_minors(house):
    treasuries = {"FRA": 0, "HOL": 20, "ENG": 19, "Venice": 50}
    state = {
        "fleets": [],
        "countries": {country: {"treasury": funds} for country, funds in treasuries.items()},
        "events": {"V.9": {"since": 35}},
    }
    result = play(house, state, *({"by": country, "do": "charter"} for country in treasuries))
    assert verdicts(result) == ["legal", "legal", "illegal", "illegal"]
    assert [step.clauses for step in result.steps[2:]] == [("V.9.administration.3",), ("V.9.events.2",)]
    after = dumped(result)["countries"]
    assert {country: after[country]["treasury"] for country in treasuries} == {**treasuries, "FRA": 20, "HOL": 0}


def test_a_colony_that_a_pack_removes_takes_its_revolt_and_the_slave_revolt_with_it(house):
    state = {
        "colonies": [{"province": "Havana", "owner": "SPA", "kind": "COL", "area": "Cuba"}],
        "colonial_revolts": [{"province": "Havana", "cause": "V.6"}],
        "events": {"V.6": {"since": 35}},
    }
    after = dumped(play(house, state, {"do": "hurricane", "site": "Havana"}))
    assert not after.get("colonial_revolts")
    assert after["events"]["V.6"]["status"] == "finished"
