"""Odds are exact, sum to 1, and agree with `check` on every roll."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from typer.testing import CliRunner

import validator
from tests.rulebook.packs.building import pack
from validator.cli import app

EXAMPLES = Path(__file__).parents[2] / "examples" / "hre"
HRE = {"game": "hre", "turn": 4}
EU = {"game": "eu", "turn": 38, "wars": []}
SIEGE = {"by": "Spain", "do": "siege"}
MARCH = {"by": "Spain", "do": "forced_march"}


def chances(state, *steps, rounds=1):
    result = validator.odds(state, list(steps), rounds=rounds)
    found = {each.outcome: Fraction(each.probability) for each in result.outcomes}
    assert sum(found.values()) == 1
    return found


@pytest.mark.parametrize(
    ("state", "step"),
    [
        (HRE, {**SIEGE, "attacker": {"infantry": 6}, "defender": {"infantry": 2}}),
        (HRE, {**SIEGE, "attacker": {"reiter": 1}, "defender": {"light_artillery": 1}, "defender_leader": 1}),
        (HRE, {**MARCH, "unit": "heavy_artillery", "extra_mp": 2}),
        (EXAMPLES / "1631.yaml", {"by": "Austria", "do": "siege", "province": "Magdeburg"}),
    ],
)
def test_odds_equal_check_over_every_roll(state, step):
    checked = Counter(validator.check(state, [{**step, "roll": roll}]).steps[0].outcome for roll in range(1, 7))
    assert chances(state, step) == {outcome: Fraction(count, 6) for outcome, count in checked.items()}


def test_the_dice_of_random_events():
    assert chances(HRE, {"event": 13}) == {"Spain is raided": Fraction(1, 2), "Austria is raided": Fraction(1, 2)}
    sums = {f"Spain gains {total} crowns": Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert chances(HRE, {"event": 46, "power": "Spain"}) == sums
    assert chances({**HRE, "turn": 11}, {"event": 11, "outcome": "occurs"}) == {"no_event": 1}


def test_the_roll_of_the_event_itself():
    found = chances({**HRE, "turn": 11}, {"do": "event"})
    assert (found["no_event"], found["Famine"], found["Baltic War"]) == tuple(Fraction(n, 36) for n in (14, 6, 1))


def test_a_power_is_drawn_among_the_players_and_never_guessed():
    assert chances({**HRE, "players": ["Spain", "Sweden"]}, {"event": 42})["Sweden is drawn"] == Fraction(1, 2)
    result = validator.odds(HRE, [{"event": 42}])
    assert (result.verdict, result.outcomes, [each.fact for each in result.missing]) == ("undecided", (), ["players"])


def test_a_draw_has_as_many_faces_as_the_rules_give_it():
    stack = {"power": "Spain", "units": {}, "leaders": ["Alba", "Spinola", "Wallenstein"]}
    state = {**HRE, "provinces": {"Milan": {"stacks": [stack]}}}
    found = chances(state, {"event": 44, "power": "Spain"}, {"by": "Spain", "do": "draw_leader"})
    assert found == {f"{name} dies": Fraction(1, 3) for name in stack["leaders"]}


def test_an_unknown_bonus_leaves_open_only_the_rolls_that_it_bears_on():
    stack = {"power": "Spain", "units": {"infantry": 1}, "leaders": ["Spinola"]}
    state = {**HRE, "provinces": {"Milan": {"stacks": [stack]}}}
    result = validator.odds(state, [{**MARCH, "unit": "infantry", "province": "Milan"}])
    assert [(each.outcome, each.probability) for each in result.outcomes] == [("success", "2/3"), ("undecided", "1/3")]
    assert (result.verdict, [each.fact for each in result.missing]) == ("undecided", ["leaders.Spinola.bonus"])


def test_the_dice_of_period_five():
    result = validator.odds(EU, [{"event": "V.15"}, {"by": "TUR", "do": "roll_term"}])
    assert [each.probability for each in result.outcomes] == ["1/10"] * 5 + ["1/2"]
    assert [roll["roll"] for roll in result.outcomes[-1].rolls] == [6, 7, 8, 9, 10]


def fallen(attackers, guns, defenders, rounds):
    """The chance of a fall within some rounds. Attackers are steps of one gendarme and of infantry, then guns."""
    flips, others = attackers
    if not rounds:
        return Fraction(0)
    many = others + guns
    bonus = guns + (2 if many >= 3 * defenders else 1 if many >= 2 * defenders else 0)
    chance = Fraction(0)
    for total in range(1 + bonus, 7 + bonus):
        left = [flips, others, guns]
        for _ in range(2 if total <= 1 else 1 if total <= 6 else 0):
            left[next((at for at, count in enumerate(left) if count), 0)] -= any(left)
        if any(left):
            chance += 1 if total >= 5 else fallen(left[:2], left[2], max(defenders - (total >= 3), 0), rounds - 1)
    return chance / 6


@pytest.mark.parametrize(("attacker", "model"), [
    ({"infantry": 3}, ((0, 3), 0)),
    ({"gendarme": 1, "infantry": 1, "light_artillery": 1}, ((1, 2), 1)),
])  # fmt: skip
def test_the_fortress_falls_round_by_round(attacker, model):
    series = validator.odds(HRE, [{**SIEGE, "attacker": attacker, "defender": {"infantry": 3}}]).series
    found = [Fraction(each.probability) for each in series.rounds]
    assert found == [fallen(*model, 3, rounds) for rounds in range(1, len(found) + 1)]
    assert found[-1] + Fraction(series.rounds[-1].failed) == 1


def test_a_series_with_two_next_steps_is_a_fault_of_the_rules(tmp_path):
    rules = "%% H.1\n%% Two leaders.\nrepeats_with(attacker_leader, (1; 2)) :- siege_goes_on(_)."
    folder = pack(tmp_path, rules, "load: [siege]\nneeds: [siege_series]")
    with pytest.raises(validator.RuleError, match="two values for attacker_leader"):
        validator.odds(EXAMPLES / "1631.yaml", EXAMPLES / "siege.yaml", rules=folder)


def test_an_illegal_step_has_no_odds():
    result = validator.odds(HRE, [{"do": "roll_raid"}])
    assert (result.verdict, result.outcomes, result.violations[0].clause) == ("illegal", (), "HRE.event.13")


@pytest.mark.parametrize("steps", [[], [{"do": "end_turn"}], [{**MARCH, "unit": "infantry", "roll": 3}]])
def test_a_turn_with_nothing_to_roll_is_bad_input(steps):
    with pytest.raises(validator.InputError, match="odds"):
        validator.odds(HRE, steps)


def test_the_command_prints_bars_or_json():
    arguments = ["odds", str(EXAMPLES / "1631.yaml"), str(EXAMPLES / "siege.yaml"), "--rounds", "2"]
    text = CliRunner().invoke(app, arguments)
    assert text.exit_code == 0
    # Six against four, guns level, and Tilly's +1: the fortress falls on 4 to 6.
    assert "round 1 1/2 50.0% ##########.........." in " ".join(text.stdout.split())
    assert "round 3" not in text.stdout
    data = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)
    assert {each["outcome"]: each["probability"] for each in data["outcomes"]}["surrender"] == "1/6"
