"""Long work tells how far it is, and says when it has stopped short."""

import validator
from tests.support import EXAMPLES
from validator.core.effort import listening
from validator.questions.why import explaining
from validator.reports.outlook import options_report
from validator.reports.play import check_report
from validator.turns import sorting

STATE = EXAMPLES / "1688.yaml"
ROLL = {"event": "V.3"}
ANNEX = {"by": "FRA", "do": "annex", "province": "Luxemburg"}


def test_an_explanation_out_of_time_keeps_its_chain_and_says_so(monkeypatch):
    monkeypatch.setattr(explaining, "SECONDS_A_SEARCH", 0)
    result = validator.check(STATE, [ANNEX], why=True)
    why, text = result.steps[0].why, check_report(result).render("text")
    assert (bool(why.chain), why.suggestions, why.complete) == (True, (), False)
    assert "ran out of time" in text
    assert "No small change" not in text


def test_sorting_out_of_time_loses_no_step_and_says_so(monkeypatch):
    monkeypatch.setattr(sorting, "SECONDS", 0)
    result = validator.check(STATE, [{"by": "HOL", "do": "declare_war", "against": ["TUR"]}, ROLL], sort=True)
    assert [step.step.get("do", "event") for step in result.steps] == ["event", "declare_war"]
    assert any("sorting ran out of time" in each.message for each in result.warnings)


def test_progress_is_heard_also_from_under_house_rules():
    heard = []
    with listening(lambda *progress: heard.append(progress)):
        validator.check(STATE, [ROLL, ANNEX], rules=EXAMPLES / "house-rules" / "period-6")
    assert heard == [("Playing steps", 0, 2), ("Playing steps", 1, 2)]


def test_options_that_differ_in_one_name_are_one_entry_and_certain_ones_come_first():
    state = {"game": "eu", "turn": 40, "wars": [], "events": {"V.1": "finished", "V.3": {"played": 1}}}
    state |= {"german_empire": False, "provinces": {name: {"owner": "SPA"} for name in ("Luxemburg", "Nord")}}
    result = validator.options(state, event="V.3", do="annex")
    lines = options_report(result).render("text").splitlines()
    entries = [line.split()[0] for line in lines if "FRA annexes" in line]
    assert len(result.options) > 2
    assert entries == ["legal", "undecided"]
    assert "province: 1 of Luxemburg, Nord" in [line.strip() for line in lines]
