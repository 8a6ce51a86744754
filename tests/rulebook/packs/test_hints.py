"""A `load` or `surveys` hint never changes a verdict."""

import pytest

from tests.rulebook.packs.building import pack, play
from validator.packs import rulebook_with
from validator.turns.table import replay

DECLARED = "events: {H.1: {title: Truce}}\nsays: {truce: the truce holds}\n"
WAR = {"by": "FRA", "do": "declare_war", "against": "SPA"}


@pytest.mark.parametrize("hint", ["", "load: [named]", "load: [odds]\nserves: [V.3]"])
@pytest.mark.parametrize(
    ("condition", "record"), [('running("H.1")', {"H.1": {"since": 35}}), ('not took_effect("H.1")', {})]
)
def test_a_ban_holds_whenever_its_module_asks_to_be_loaded(tmp_path, hint, condition, record):
    rules = f'%% H.1.1\n%% No wars.\nbans("H.1.1", truce) :- {condition}, do(declare_war).'
    [step] = play([pack(tmp_path, rules, DECLARED + hint)], {"wars": [], "events": record}, WAR).steps
    assert (step.verdict, step.clauses) == ("illegal", ("H.1.1",))


@pytest.mark.parametrize("hint", ["", "surveys: {}", "surveys: {province: [options]}"])
def test_a_rule_ranges_over_every_name_whatever_its_module_surveys(tmp_path, hint):
    rules = '%% H.1.1\n%% All gain.\nadds("H.1.1", treasury(Who), 5) :- begins("H.1"), civil_war(Who).'
    state = {"countries": {"Ruritania": {"civil_war": True, "treasury": 1}}}
    result = play([pack(tmp_path, rules, DECLARED + hint)], state, {"event": "H.1"})
    assert result.state.model_dump(mode="json")["countries"]["Ruritania"]["treasury"] == 6


def test_a_rule_sees_a_table_of_an_event_that_is_unplayed(tmp_path):
    rules = '%% H.1.1\n%% Nord is claimed.\nbans("H.1.1", truce) :- do(declare_war), reunion_claim("Nord").'
    assert play([pack(tmp_path, rules, DECLARED)], {"wars": []}, WAR).verdict == "illegal"


def test_a_rule_sees_the_rights_that_another_verb_has(tmp_path):
    rules = '%% H.1\n%% No pause while one can buy.\nbans("H.1", truce) :- step(end_turn), grants(_, buy("Spain")).'
    rulebook = rulebook_with("hre", [pack(tmp_path, rules, "says: {truce: one can buy}")])
    state = {"game": "hre", "powers": {"Spain": {"crowns": 12}}}
    assert replay(state, [{"do": "end_turn"}], rulebook=rulebook).verdict == "illegal"
