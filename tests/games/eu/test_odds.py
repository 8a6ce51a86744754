"""The odds of the dice of V.2, V.5 and V.6 are those of the rulebook's tables, and agree with `check`."""

from collections import Counter
from fractions import Fraction

import pytest

import validator

DIU = {"province": "Diu", "owner": "Portugal", "kind": "TP", "level": 3, "fort": 1, "area": "Gujarat"}
HAVANA = {"province": "Havana", "owner": "SPA", "kind": "COL", "area": "Cuba"}
CANADA = {"owner": "FRA", "area": "Canada", "region": "North America"}
INLAND_TP = {**CANADA, "province": "Niagara", "kind": "TP", "borders": ["Ohio"]}
COASTAL_COL = {**CANADA, "province": "Acadia", "kind": "COL", "borders": []}
ST_THOMAS = {"province": "St Thomas", "owner": "Denmark", "kind": "COL", "area": "Antilles"}

INDIA = [{"event": "V.2"}, {"do": "roll_india", "province": "Diu"}]
NATIVES = [{"event": "V.5"}, {"do": "roll_indian_war"}]


def slaves(country):
    return [{"event": "V.6"}, {"do": "roll_slave_revolt", "country": country}]


def state(*colonies, **facts):
    areas = {"Canada": {"subdued": False}}
    return {"game": "eu", "turn": 39, "wars": [], "colonies": list(colonies), "areas": areas, **facts}


def tenths(position, steps):
    return {each.outcome: Fraction(each.probability) * 10 for each in validator.odds(position, steps).outcomes}


@pytest.mark.parametrize(
    ("position", "steps", "expected"),
    [
        (state(DIU), INDIA, {"unharmed": 4, "loses_a_level": 5, "destroyed": 1}),
        (state(INLAND_TP, COASTAL_COL), NATIVES, {"iroquois_attack": 5, "natives_attack": 5}),
        (state(INLAND_TP), NATIVES, {"iroquois_attack": 5, "no_attack": 5}),
        (state(COASTAL_COL), NATIVES, {"natives_attack": 5, "no_attack": 5}),
        (state(), NATIVES, {"no_attack": 10}),
        (state(INLAND_TP, COASTAL_COL, areas={}), NATIVES, {"iroquois_attack": 5, "undecided": 5}),
        (state(HAVANA), slaves("SPA"), {"no_revolt": 6, "revolt": 4}),
        (state(ST_THOMAS), slaves("Denmark"), {"no_revolt": 6, "revolt": 4}),
        (state(ST_THOMAS, readings={"slaves_of_minors": "players_only"}), slaves("Denmark"), {"no_revolt": 10}),
    ],
)
def test_odds_follow_the_rulebook(position, steps, expected):
    assert tenths(position, steps) == expected


@pytest.mark.parametrize("steps", [INDIA, NATIVES, slaves("SPA")])
def test_odds_equal_check_over_every_roll(steps):
    position = state(DIU, HAVANA, INLAND_TP)
    event, die = steps
    outcomes = (validator.check(position, [event, {**die, "roll": roll}]).steps[-1].outcome for roll in range(1, 11))
    assert tenths(position, steps) == Counter(outcomes)


@pytest.mark.parametrize(
    ("position", "steps", "clause"),
    [(state({**DIU, "owner": "ENG"}), INDIA, "V.2.events.1"), (state(HAVANA), slaves("ENG"), "V.6.events.1")],
)
def test_a_die_that_is_not_owed_has_no_odds(position, steps, clause):
    result = validator.odds(position, steps)
    assert (result.verdict, list(result.outcomes)) == ("illegal", [])
    assert {each.clause for each in result.violations} == {clause}
