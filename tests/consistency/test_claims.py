"""`dead`, "proved" and "no difference" are said only where they are shown."""

import pytest

from tests.consistency.planted import ENDS, PAYS, bar, clause, fair
from tests.consistency.test_scope import OWN_PACKS, audited, shown
from validator.consistency.audit import audit_rulebook
from validator.consistency.diff import diff_rulebooks
from validator.packs import rulebook_with

pytestmark = pytest.mark.slow

MONEY = """
facts:
  purse: {path: purse, type: number, label: the purse}
  fair_takings: {path: events/F.1/takings, type: number, initial: 0, label: the takings}
  wagons_of(country): {path: 'countries/{country}/wagons', type: wagons, label: wagons}
"""
LASTS = clause("F.1.9", 'in_force("F.1.9", in_mud, for_good) :- running("F.1").')


def tells(condition):
    return clause("F.1.3", f'tells("F.1.3", in_mud) :- running("F.1"), step(end_turn), {condition}.')


def audit(folder, rules):
    result = audit_rulebook(fair(folder, rules, MONEY), event="F.1", jobs=1)
    return shown(result), [each.clauses for each in result.bounds.unsettled]


def test_a_stored_total_is_tried_at_the_rules_threshold():
    result = audited("false-dead", event="VI.6")
    assert (result.findings, result.bounds.unsettled) == ((), ())


@pytest.mark.parametrize(
    "rules",
    [
        tells("purse(Purse), 340 < Purse < 342"),
        tells("purse(777)"),
        tells("purse(Purse), fair_price(Price), Purse = Price") + "fair_price(412).",
        tells("purse(Purse), Purse * 2 = 50"),
        tells('age("F.1", Age), Age >= 15'),
        tells("fair_takings(7)") + clause("F.1.4", 'adds("F.1.4", fair_takings, 1) :- running("F.1"), step(end_turn).'),
    ],
    ids=["between", "written out", "from a table", "reckoned", "a long wait", "a counter"],
)
def test_the_values_that_a_rule_waits_for_are_tried(rules, tmp_path):
    assert audit(tmp_path, LASTS + rules) == ([], [])


@pytest.mark.parametrize(
    "rules",
    [
        tells("purse(Purse), Purse * Purse = 1369"),
        tells('age("F.1", 40)'),
        bar("F.1.1", "mark_off", 'wagons_of("HOL", 3)') + tells('wagons_of("HOL", 3)'),
    ],
    ids=["a number that was not tried", "beyond the longest run", "the base game can wake it"],
)
def test_a_clause_that_the_search_misses_is_not_called_dead(rules, tmp_path):
    assert audit(tmp_path, LASTS + rules) == ([], [("F.1.3",)])


def test_a_threshold_that_no_value_passes_is_dead(tmp_path):
    assert audit(tmp_path, LASTS + tells("purse(Purse), Purse > 500, Purse < 400")) == ([("dead", ("F.1.3",))], [])


def test_a_clause_that_needs_two_other_events_at_once_is_not_dead(tmp_path):
    assert audit(tmp_path, LASTS + tells('took_effect("F.2"), took_effect("V.10")')) == ([], [])


def test_a_flaw_that_no_run_reaches_is_proved_so(tmp_path):
    rules = (
        ENDS
        + PAYS
        + clause(
            "F.1.3",
            'asks("F.1.3", who_pays) :- step(end_turn), fair_stage(2).\ntells("F.1.3", in_mud) :- begins("F.1").',
        )
    )
    bounds = audit_rulebook(fair(tmp_path, rules), event="F.1", jobs=1).bounds
    assert ([each.clauses for each in bounds.proved], bounds.unsettled) == ([("F.1.3",)], ())
    assert all(scene.proved for scene in bounds.scenes)


def differences(old, new):
    result = diff_rulebooks(*(rulebook_with("eu", [OWN_PACKS / each]) for each in (old, new)))
    return [each.clause for each in result.differences]


def test_a_changed_threshold_is_a_difference():
    assert differences("diff-threshold-old", "false-dead") == ["VI.6.administration.2"]


def test_a_difference_that_needs_another_event_is_found():
    assert differences("no-scene", "diff-other-event-new") == ["VI.4.diplomacy.2"]


@pytest.mark.parametrize(
    ("old", "new"),
    [('age("F.1", 40)', 'age("F.1", 41)'), ("purse(P), P * P = 1369", "purse(P), P * P = 1444")],
    ids=["late", "not tried"],
)
def test_a_difference_that_the_search_misses_is_not_denied(old, new, tmp_path):
    sides = (fair(tmp_path / name, LASTS + tells(rules), MONEY) for name, rules in (("old", old), ("new", new)))
    result = diff_rulebooks(*sides, max_steps=6)
    assert (result.differences, result.alike, result.unsettled[0].clauses) == ((), (), ("F.1.3",))


PAYS_IN_WAR = """
duty("F.1.2", "HOL", must_pay, income) :- running("F.1"), not fair_paid.
grants("F.1.2", pay_toll("HOL")) :- running("F.1"), not fair_paid, at_war("HOL").
sets("F.1.2", fair_paid, true) :- under("F.1.2").
"""


def test_a_duty_cannot_count_on_the_base_game_for_its_means(tmp_path):
    """Anyone may declare war, but a power at peace owes what it cannot pay."""
    assert audit(tmp_path, ENDS + clause("F.1.2", PAYS_IN_WAR))[0] == [("gap", ("F.1.2",))]


def test_a_duty_may_be_to_take_a_step_of_the_base_game(tmp_path):
    rules = 'duty("F.1.2", "HOL", must_pay, diplomacy) :- running("F.1"), not at_war("HOL").'
    assert audit(tmp_path, ENDS + clause("F.1.2", rules))[0] == []


def test_a_cession_by_one_who_may_not_own_the_province_is_a_gap(tmp_path):
    rules = clause("F.1.1", 'cedes("F.1.1", "SPA", "Gibraltar", "HOL") :- begins("F.1").')
    assert ("gap", ("F.1.1",)) in audit(tmp_path, ENDS + rules)[0]
