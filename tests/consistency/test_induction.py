"""What is proved holds for runs of any length, and nothing that a run can reach is proved unreachable."""

import pytest

from tests.consistency.planted import ENDS, PAYS, bar, clause, fair
from validator.search.goals import Goal
from validator.search.scenes import scene_of
from validator.search.search import Search

COUNTS = 'adds("F.1.3", fair_days, 1) :- running("F.1"), step(end_turn), fair_days(Days), Days < 30.'
DAYS = """
types: {days: {min: 0, max: 40}}
facts: {fair_days: {path: events/F.1/days, type: days, initial: 0, label: days}}
"""


def proved(rulebook, conditions, *, restless):
    extra = "\n".join(f"audit_goal(wanted({key})) :- audit_judged, {body}." for key, body in conditions.items())
    search = Search(rulebook, scene_of(rulebook, ["F.1"]), extra=extra)
    goals = [Goal(atom) for atom in search.atoms("audit_goal") if atom.args[0].name == "wanted"]
    assert len(goals) == len(conditions)
    return {goal.atom.args[0].args[0].name for goal in search.proved_unreachable(goals, restless=restless)}


def test_a_goal_beyond_the_longest_run_is_not_proved_unreachable(tmp_path):
    rulebook = fair(tmp_path, PAYS + clause("F.1.3", COUNTS), DAYS)
    conditions = {"late": "fair_days(30)", "never": "fair_days(31)", "twice": 'played("F.1", 2)'}
    assert proved(rulebook, conditions, restless=True) == {"never", "twice"}


@pytest.mark.parametrize(("restless", "expected"), [(True, {"paved"}), (False, {"paved", "wagons"})])
def test_only_a_fixed_fact_stays_on_a_restless_board(restless, expected, tmp_path):
    rules = ENDS + bar("F.1.1", "mark_off", "paved") + bar("F.1.2", "mark_off", 'wagons_of("HOL", 3)')
    more = "facts: {wagons_of(country): {path: 'countries/{country}/wagons', type: wagons, label: wagons}}"
    conditions = {"paved": 'running("F.1"), paved', "wagons": 'running("F.1"), wagons_of("HOL", 3)'}
    assert proved(fair(tmp_path, rules, more), conditions, restless=restless) == expected


def test_nothing_is_proved_where_a_run_cannot_follow_the_referee(tmp_path):
    chain = "".join(
        f'then("F.1.3", 1, link({n + 1})) :- step(link({n})).\nthen("F.1.3", 2, aside({n})) :- step(link({n})).\n'
        for n in range(5)
    )
    rules = f'then("F.1.3", 1, link(0)) :- begins("F.1").\n{chain}sets("F.1.3", fair_paid, true) :- step(link(5)).\n'
    rules += 'tells("F.1.3", in_mud) :- step(aside(_)), fair_paid.'
    assert proved(fair(tmp_path, ENDS + clause("F.1.3", rules)), {"paid": "fair_paid"}, restless=True) == set()
