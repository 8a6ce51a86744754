import pytest

import validator
from tests.support import EXAMPLES, run
from validator.core.results import Answer, Assumed, ReadingUsed
from validator.reports.folding import Folding
from validator.reports.outlook import agenda_report, events_report
from validator.reports.page import Page
from validator.reports.play import check_report
from validator.reports.rules import rules_report

STATE, LEGAL, FAULTS, UNKNOWN = (EXAMPLES / f"{name}.yaml" for name in ("1688", "augsburg", "faults", "unknown"))
CHATTER = [{"do": "note", "text": f"Greetings {number}"} for number in range(30)]


@pytest.fixture(scope="module")
def campaign():
    return validator.check(EXAMPLES / "campaign" / "start.yaml", EXAMPLES / "campaign" / "log.yaml")


def short(result):
    return check_report(result, whole=False).render()


def test_notes_are_counted_unless_they_have_a_deadline():
    result = validator.check(STATE, [*CHATTER, {"do": "note", "text": "Pay the Swiss", "until": 41}])
    for report in (short(result), agenda_report(validator.agenda(result.state), whole=False).render()):
        assert "Greetings" not in report
        assert "Pay the Swiss" in report
        assert "30 notes" in report


@pytest.mark.slow
def test_a_long_turn_gives_its_verdicts_its_net_changes_and_all_that_is_left_to_do(campaign):
    report = short(campaign)
    assert len(report.splitlines()) < len(check_report(campaign).render().splitlines()) / 2
    assert "provinces, Gibraltar, owner: SPA -> ENG" in report
    told = [each.message for each in (*campaign.referrals, *campaign.warnings, *campaign.pending)]
    told += [step.text for step in campaign.steps if step.step.get("do") != "note"]
    told += [each.id for each in campaign.readings]
    told += [each.message for each in campaign.readings if each.alternatives or each.id == "india_table"]
    told += [each.fact for each in campaign.assumed if each.because == "left_out"]
    assert [each for each in told if each not in report] == []


@pytest.mark.parametrize(("state", "turn"), [(STATE, FAULTS), (UNKNOWN, LEGAL)])
def test_nothing_behind_a_refusal_is_folded(state, turn):
    result = validator.check(state, turn)
    told = [each.message for step in result.steps for each in (*step.violations, *step.risks)]
    told += [each.fact for each in (*result.missing, *result.assumed)]
    assert told
    assert [each for each in told if each not in short(result)] == []


def test_a_reading_is_told_where_it_decides_and_named_where_it_does_not():
    state = {"game": "eu", "turn": 40, "german_empire": False, "countries": {"Sweden": {"eliminated": True}}}
    report = events_report(validator.events(state), whole=False).render()
    assert "scanian_missing_rival: The text does not cover" in report
    reading = ReadingUsed(id="pounds", choice="ducats", clauses=("V.9.events.2",), message="It is 10d.")
    Folding(whole=False).caveats(page := Page(), Answer(readings=(reading,)))
    assert "pounds" in page.render()
    assert "It is 10d." not in page.render()


@pytest.mark.parametrize("refused", [True, False])
def test_an_old_fact_is_told_only_if_something_was_refused(refused):
    old = Assumed(fact="emperor", value="SPA", because="stated_earlier", message="SPA is the emperor.")
    Folding(whole=False).caveats(page := Page(), Answer(assumed=(old,)), refused=refused)
    assert ("SPA is the emperor." in page.render(), "1 old fact" in page.render()) == (refused, not refused)


@pytest.mark.slow
def test_all_unfolds():
    assert "Folded:" in run("check", STATE, LEGAL).stdout
    assert run("check", STATE, LEGAL, "--all").stdout == check_report(validator.check(STATE, LEGAL)).render()


@pytest.mark.parametrize(
    ("wanted", "packs", "in_order"),
    [
        ("V.12", None, "Glorious|Conditions|[V.12.pre.1]|events phase|[rebellion_end]|diplomacy phase|peace phase"),
        ("V.3", None, "Conditions (first)|diplomacy phase (first)|Conditions (second)|events phase (second)"),
        ("V.7", None, "monarch phase|[V.7.diplomacy.3]|[V.7.A.diplomacy.1]|[V.7.B.diplomacy.1]|[V.7.peace.1]"),
        ("HRE.event.21", None, "21 Famine|[HRE.event.21]|[HRE.event.21a]|[attrition_conditions]|[HRE.event.21b]"),
        ("VI.6", EXAMPLES / "house-rules" / "period-6", "Bubble|Conditions|events phase|administration phase"),
    ],
)
def test_rules_tells_an_event_in_the_order_of_play_and_in_words(wanted, packs, in_order):
    result = validator.rules(wanted, rules=packs)
    report = rules_report(result).render()
    places = [report.index(each) for each in in_order.split("|")]
    assert places == sorted(places)
    assert all(f"[{each.id}]" in report for each in (*result.clauses, *result.readings))
    assert ":-" not in report


def test_rules_shows_the_encoding_on_request():
    assert "restoration_sought :-" in run("rules", "V.12", "--asp").stdout
