import pytest

from tests.rulebook.packs.building import pack
from validator.consistency.origins import origin_of
from validator.packs import rulebook_with
from validator.rulebook.rulebook import load_rulebook

DECLARATIONS = """says: {h_toll: the toll}
readings: {h_war: {clauses: [H.1], flaw: It is silent on war., choices: {free: There is no toll.}}}
"""
ASKS = 'asks("H.1", h_toll) :- step(end_turn).\n'
BY_READING = 'answers("H.1", h_toll, 0) :- at_war("FRA"), reading(h_war, free).\n'
BY_TEXT = 'answers("H.1", h_toll, 5) :- not at_war("FRA").\n'


@pytest.mark.parametrize(
    ("rules", "origin"),
    [
        (ASKS + BY_TEXT + BY_READING, "derived"),
        (ASKS + BY_READING, "declared"),
        (BY_TEXT + 'asks("H.1", h_toll) :- at_war("FRA"), reading(h_war, literal).', "declared"),
        ('breaks("H.1", h_toll) :- at_war("FRA"), not reading(h_war, free).', "declared"),
    ],
)
def test_a_flaw_is_declared_if_a_rule_states_it(tmp_path, rules, origin):
    rulebook = rulebook_with("eu", [pack(tmp_path, f"%% H.1\n%% A toll.\n{rules}", DECLARATIONS)])
    assert origin_of(rulebook, "h_toll", "h_war") == origin


def test_a_shared_rule_that_breaks_a_step_for_want_of_a_reading_states_its_flaw(tmp_path):
    rules = '%% H.1\n%% A toll.\n\n%% base.toll\n%% Tolls.\nbreaks("H.1", h_toll) :- not reading(h_war, free).'
    assert origin_of(rulebook_with("eu", [pack(tmp_path, rules, DECLARATIONS)]), "h_toll", "h_war") == "declared"


def test_a_check_of_the_shared_rules_derives_its_flaw():
    assert origin_of(load_rulebook("eu"), "allied_with_an_enemy", "succession_hostile_heir") == "derived"
