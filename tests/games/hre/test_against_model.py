"""Seeded comparisons of the rules with an independent model of the charts."""

from random import Random

import pytest

import validator
from tests.games.hre import charts

BARE = {"game": "hre"}


def some_units(random, kinds, most=3):
    return {unit: random.randint(1, most) for unit in random.sample(list(kinds), random.randint(1, 3))}


def stack_in(state, province, power):
    return next(each for each in state["provinces"][province]["stacks"] if each["power"] == power)


@pytest.mark.slow
def test_sieges():
    random = Random(1)
    forces = [
        {
            "attacker": {"infantry": random.randint(1, 9), **some_units(random, charts.PRICES, 2)},
            "defender": some_units(random, charts.PRICES, 2),
            "attacker_leader": random.randint(0, 2),
            "defender_leader": random.randint(0, 2),
            "roll": random.randint(1, 6),
        }
        for _ in range(40)
    ]
    result = validator.check(BARE, [{"by": "Spain", "do": "siege", **each} for each in forces])
    assert result.verdict == "legal"
    assert [(step.total, step.outcome) for step in result.steps] == [charts.siege(**each) for each in forces]
    assert len({step.outcome for step in result.steps}) == 5


def test_marches():
    random = Random(2)
    marches = [
        {"unit": unit, "extra_mp": random.randint(1, 2), "leader": leader, "roll": random.randint(3, 6)}
        for unit in charts.COMBAT_UNITS
        for leader in (0, 0, 1, 2)
    ]
    result = validator.check(BARE, [{"by": "Spain", "do": "forced_march", **each} for each in marches])
    assert [(step.total, step.outcome) for step in result.steps] == [charts.march(**each) for each in marches]
    assert len({step.outcome for step in result.steps}) == 3


def test_purchases():
    random, crowns = Random(3), 150
    baskets = [some_units(random, charts.PRICES) for _ in range(25)]
    state = {**BARE, "powers": {"Spain": {"crowns": crowns}}}
    result = validator.check(state, [{"by": "Spain", "do": "buy", "units": each} for each in baskets])
    for basket, step in zip(baskets, result.steps, strict=True):
        cost = sum(charts.PRICES[unit] * count for unit, count in basket.items())
        assert (step.total, step.verdict) == (cost, "legal" if cost <= crowns else "illegal")
        crowns -= cost if cost <= crowns else 0
    assert result.verdict == "illegal"
    assert result.state["powers"]["Spain"]["crowns"] == crowns


@pytest.mark.parametrize("crowns", [0, 1, 12, 500])
def test_a_treasury_has_one_option_with_its_limits(crowns):
    state = {**BARE, "powers": {"Spain": {"crowns": crowns}}}
    options = validator.options(state, by="Spain", do="buy").options
    limits = {unit: (0, crowns // price) for unit, price in charts.PRICES.items() if price <= crowns}
    assert [option.choices[0].limits for option in options] == ([limits] if crowns else [])
    assert all(validator.check(state, [option.step]).verdict == "legal" for option in options)


def some_province(random):
    markers = ("looted", "conquered", "polish", "besieged", "river", "coastal")
    province = {marker: True for marker in markers if random.random() < 0.35}
    stacks = [
        {
            "power": power,
            "units": {
                **some_units(random, random.choice([charts.COMBAT_UNITS, [random.choice(charts.COMBAT_UNITS)] * 3])),
                "naval": random.randint(0, 1),
            },
            "leaders": random.choice([[], [], [leader], ["Horn"]]),
            "besieger": random.random() < 0.3,
            "blockaded": random.random() < 0.3,
        }
        for power, leader in random.sample([("Sweden", "Gustavus"), ("Austria", "Wallenstein")], random.randint(1, 2))
    ]
    return {**province, "off_map": random.random() < 0.1, "stacks": stacks}


@pytest.mark.parametrize(("event", "turn"), [(21, 2), (25, 8), (31, 4), (36, 5)])
def test_attrition_applies_the_only_way_or_lists_them_all(event, turn):
    random = Random(event)
    state = {**BARE, "turn": turn, "provinces": {f"P{n}": some_province(random) for n in range(12)}}
    result = validator.check(state, [{"event": event}])
    assert result.verdict == "legal"
    options = validator.options(result.state, do="take_losses").options
    assert options
    for name, province in state["provinces"].items():
        for stack in province["stacks"]:
            steps = charts.attrition(province, stack, plague=event > 30, turn=turn)
            ways = charts.ways_to_lose(stack["units"], steps)
            left = charts.fighters(stack_in(result.state, name, stack["power"])["units"])
            listed = [o.step["units"] for o in options if (o.step["province"], o.step["by"]) == (name, stack["power"])]
            if len(ways) == 1:
                assert ({frozenset(left.items())}, listed) == (ways, [])
            else:
                assert len(listed) == len(ways)
                assert {frozenset(after(left, hits).items()) for hits in listed} == ways


def after(units, hits):
    for unit in sorted(hits, key=lambda unit: unit.startswith("reduced")):
        for _ in range(hits[unit]):
            units = charts.after_one_loss(units, unit)
    return units
