"""Each suggestion works, and on small cases none is smaller."""

from itertools import product
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import validator

STATE = Path(__file__).parents[2] / "examples" / "1688.yaml"
ROLL = {"event": "V.3"}
ANNEX = {"by": "FRA", "do": "annex", "province": "Luxemburg"}
WAR = {"by": "HOL", "do": "declare_war", "against": ["FRA"], "cb": "V.3"}


def why(turn, state=STATE):
    return validator.check(state, turn, why=True).steps[-1].why


def of_kind(explanation, kind):
    return [each for each in explanation.suggestions if each.kind == kind]


def is_legal(turn, state=STATE):
    return validator.check(state, turn).steps[-1].verdict == "legal"


def test_other_values_are_the_listed_provinces_that_are_not_french():
    found = why([ROLL, {**ANNEX, "province": "Hainaut"}])
    assert {each.changes[0].new for each in of_kind(found, "value")} == {"Franche-Comte", "Lorraine", "Luxemburg"}


def test_the_chain_leads_to_the_earlier_step():
    (link,) = why([ROLL, ANNEX, {**ANNEX, "province": "Lorraine"}]).chain
    assert link.clause == "V.3.second.events.1"
    assert ("events.V.3.annexed", "Luxemburg", 2) in {(each.fact, each.value, each.step) for each in link.facts}


def test_missing_steps_go_where_their_phase_was_open():
    found = of_kind(why([{"by": "TUR", "do": "declare_war", "against": ["RUS"]}, WAR]), "step")
    assert found
    assert {(s.size, s.first, s.steps[0]["event"], s.steps[1]["do"]) for s in found} == {(2, 1, "V.3", "annex")}


def test_a_step_out_of_phase_is_moved():
    (found,) = of_kind(why([ROLL, ANNEX, {"do": "end_turn"}, WAR]), "order")
    assert found.steps == (WAR, {"do": "end_turn"})


def test_a_fact_that_would_have_to_differ():
    state = {"game": "eu", "wars": [], "events": {"V.1": "finished", "V.3": {"played": 1}}}
    found = why([ROLL], {**state, "countries": {"FRA": {"civil_war": True}}})
    assert [(c.fact, c.new) for c in of_kind(found, "fact")[0].changes] == [("countries.FRA.civil_war", False)]


def test_the_nearest_amount_and_treasury():
    running = {"V.9": {"since": 36, "versailles_paid": 0}}
    state = {"game": "eu", "turn": 37, "wars": [], "countries": {"FRA": {"treasury": 47}}, "events": running}
    found = why([{"by": "FRA", "do": "pay_versailles", "amount": 90}], state)
    changes = {(c.slot or c.fact, c.new) for each in found.suggestions for c in each.changes}
    assert {("amount", 47), ("countries.FRA.treasury", 90)} <= changes


STEPS = st.one_of(
    st.builds(
        lambda by, p: {**ANNEX, "by": by, "province": p},
        st.sampled_from(["FRA", "SPA"]),
        st.sampled_from(["Nord", "Lorraine"]),
    ),
    st.builds(
        lambda by, on: {**WAR, "by": by, "against": [on]},
        st.sampled_from(["HOL", "RUS"]),
        st.sampled_from(["FRA", "SPA"]),
    ),
    st.sampled_from([ROLL, {"event": "V.1"}, {"by": "ENG", "do": "join_war", "ally": "HOL", "against": ["FRA"]}]),
)


@pytest.mark.slow
@settings(max_examples=6, phases=[Phase.generate], derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2), STEPS)
def test_each_suggestion_makes_its_step_legal(opening, step):
    turn = [*[ROLL, ANNEX][:opening], step]
    last = validator.check(STATE, turn, why=True).steps[-1]
    assert (last.why is not None) == (last.verdict == "illegal")
    for each in last.why.suggestions if last.why else ():
        result = validator.check(STATE, [*turn[: each.first - 1], *each.steps])
        assert result.verdict == "legal", each.message


@pytest.mark.parametrize(("by", "province"), [("SPA", "Lorraine"), ("SPA", "Hainaut")])
def test_no_change_of_values_is_smaller(by, province):
    sizes = [
        (who != by) + (where != province)
        for who, where in product(["FRA", "SPA"], ["Hainaut", "Lorraine", "Nord"])
        if is_legal([ROLL, {**ANNEX, "by": who, "province": where}])
    ]
    found = of_kind(why([ROLL, {**ANNEX, "by": by, "province": province}]), "value")
    assert {each.size for each in found} == {min(sizes)}


@pytest.mark.parametrize("flags", [(True, False), (True, True)])
def test_no_change_of_facts_is_smaller(flags):
    def state(civil_war, fronde):
        france = {"civil_war": civil_war, "fronde": fronde}
        events = {"V.1": "finished", "V.3": {"played": 1}}
        return {"game": "eu", "wars": [], "german_empire": True, "countries": {"FRA": france}, "events": events}

    others = [each for each in product([False, True], repeat=2) if is_legal([ROLL], state(*each))]
    least = min(sum(a != b for a, b in zip(flags, each, strict=True)) for each in others)
    assert {each.size for each in of_kind(why([ROLL], state(*flags)), "fact")} == {least}
