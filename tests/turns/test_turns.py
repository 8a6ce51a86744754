import clingo
import pytest

import validator
from tests.support import EXAMPLES, dumped, example, verdicts

STATE = example("1688.yaml")
SIX = {"Lorraine", "Roussillon", "Nord", "Alsace", "Franche-Comte", "Luxemburg"}
ROLL, END = {"event": "V.3"}, {"do": "end_turn"}
DUTCH_WAR = {"by": "HOL", "do": "declare_war", "against": ["FRA"], "cb": "V.3"}


def annex(province):
    return {"by": "FRA", "do": "annex", "province": province}


def test_options_lists_the_six_that_france_does_not_own_and_check_agrees():
    french = {name for name, facts in STATE["provinces"].items() if facts.get("owner") == "FRA"}
    options = validator.options(STATE, event="3:V", by="France", do="annex").options
    assert {(each.step["province"], each.verdict) for each in options} == {(name, "legal") for name in SIX - french}
    for province in STATE["provinces"]:
        step = validator.check(STATE, [ROLL, annex(province)]).steps[1]
        assert step.verdict == ("legal" if province in SIX - french else "illegal")
        assert step.clauses == ("V.3.second.events.1",)


def test_the_state_that_comes_out_remembers_the_war_and_the_cb():
    saved = validator.check(STATE, [ROLL, annex("Luxemburg")]).state
    assert {"attackers": ["FRA"], "defenders": ["SPA"], "cause": "V.3"} in saved["wars"]
    assert verdicts(validator.check(saved, [annex("Lorraine"), DUTCH_WAR])) == ["illegal", "legal"]
    assert verdicts(validator.check(saved, [END, DUTCH_WAR])) == ["legal", "illegal"]


def test_one_run_reports_every_fault():
    result = validator.check(EXAMPLES / "1688.yaml", EXAMPLES / "faults.yaml")
    assert [number for number, each in enumerate(verdicts(result), 1) if each == "illegal"] == [1, 3, 5, 6, 8]


def test_the_clock_cannot_go_back_and_an_illegal_step_does_not_move_it():
    assert verdicts(validator.check(STATE, [ROLL, DUTCH_WAR, annex("Luxemburg")])) == ["legal", "illegal", "legal"]
    late = validator.check(STATE, [ROLL, annex("Luxemburg"), DUTCH_WAR, {"event": "V.1", "outcome": "exhausted"}])
    assert late.steps[3].clauses == ("kernel.clock",)


def test_steps_that_depend_on_an_undecided_one_name_its_missing_fact():
    result = validator.check(example("1688.yaml", wars=None), [ROLL, annex("Luxemburg"), annex("Hainaut")])
    assert verdicts(result) == ["undecided", "undecided", "illegal"]
    assert {each.fact for each in result.missing} == {"wars"}
    assert set(result.state["provinces"]["Luxemburg"]["owner"]["one_of"]) == {"SPA", "FRA"}


def test_a_saved_doubt_asks_for_the_fact_itself_and_can_be_settled():
    saved = validator.check(example("1688.yaml", wars=None), [ROLL]).state
    asked = {each.fact for each in validator.check(saved, [annex("Luxemburg")]).missing}
    assert any(path.startswith("events.V.3") for path in asked)
    settled = {
        "do": "set",
        "fact": "events.V.3",
        "value": {"status": "running", "played": 2, "since": 40, "annexed": "none"},
    }
    assert validator.check(saved, [settled, annex("Luxemburg")]).verdict == "legal"


def test_a_state_without_a_turn_number_still_counts_turns():
    state = example("1688.yaml", turn=None)
    saved = validator.check(state, [ROLL, annex("Luxemburg")]).state
    assert verdicts(validator.check(saved, [DUTCH_WAR])) == ["legal"]
    assert verdicts(validator.check(saved, [END, DUTCH_WAR])) == ["legal", "illegal"]
    dated = validator.check(saved, [END, {"do": "set", "fact": "turn", "value": 41}]).state
    assert dated["events"]["V.3"]["since"] == 40


def test_a_numbered_start_needs_the_turn():
    state = example("1688.yaml", turn=None, events={"V.3": {"played": 2, "since": 40, "annexed": "none"}})
    assert [each.fact for each in validator.check(state, [annex("Luxemburg")]).missing] == ["turn"]


def test_a_declaration_without_the_cb_is_referred_and_warned_of():
    result = validator.check(STATE, [ROLL, annex("Luxemburg"), {"by": "ENG", "do": "declare_war", "against": ["FRA"]}])
    assert result.verdict == "legal"
    assert [each.clause for each in result.referrals] == ["base.declaration"]
    assert [each.clause for each in result.warnings] == ["V.3.second.events.2"]


def test_a_stated_period_moves_on_with_the_calendar():
    state = {"game": "eu", "turn": 42, "period": "V"}
    assert validator.check(state, [END]).state["period"] == "VI"
    assert validator.check({**state, "calendar": {"VI": 45}}, [END]).state["period"] == "V"


def test_inputs_may_be_models_and_results_are_frozen():
    result = validator.check(validator.State(**STATE), validator.Turn(steps=[ROLL]))
    assert dumped(result) == dumped(validator.check(STATE, {"steps": [ROLL]}))
    with pytest.raises(ValueError, match="frozen"):
        result.verdict = "illegal"


@pytest.mark.parametrize(
    ("changes", "steps", "expected"),
    [
        ({}, [ROLL, annex("Luxemburg"), DUTCH_WAR], {"legal"}),
        ({}, [ROLL, annex("Hainaut")], {"illegal"}),
        ({}, [ROLL, annex("Luxemburg"), END, DUTCH_WAR], {"illegal"}),
        ({}, [ROLL, END], {"legal"}),
        ({"wars": None}, [ROLL], {"legal", "illegal"}),
        ({"wars": None}, [ROLL, annex("Luxemburg")], {"legal", "illegal"}),
    ],
)
def test_plain_clingo_gives_the_same_verdict_on_the_export(changes, steps, expected):
    remarks = []
    control = clingo.Control(["--project", "0"], logger=lambda _, message: remarks.append(message))
    control.add("base", [], validator.export(example("1688.yaml", **changes), steps))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        found = [str(atom.arguments[0]) for m in models for atom in m.symbols(shown=True) if atom.name == "verdict"]
    assert sorted(found) == sorted(expected)
    assert remarks == []
