import json
from collections import Counter

import pytest

import validator
from tests.support import ROOT
from tools.reference import page_of, reference
from validator.questions.cases.loading import load_cases
from validator.rulebook.rulebook import games, load_rulebook

CASES = load_cases()


@pytest.mark.parametrize(("game", "count"), [("eu", 163), ("hre", 66)])
def test_every_clause_of_the_text_is_listed(game, count):
    in_text = json.dumps(json.loads((ROOT / "facts" / game / "fingerprints.json").read_text()))
    clauses = validator.rules(game).clauses
    assert len(clauses) == count
    assert [clause.id for clause in clauses if f'"{clause.id}"' not in in_text] == []


def test_few_clauses_of_period_v_are_not_enforced():
    clauses = validator.rules("eu").clauses
    statuses = Counter(clause.status for clause in clauses)
    assert statuses["heading"] <= 11
    assert statuses["referred"] <= 10
    assert all(clause.reason for clause in clauses if clause.status == "referred")


def test_every_enforced_clause_has_a_case_where_it_fires_and_a_near_miss():
    fires = {c for case in CASES for c in (*case.end.in_force, *(case.end.pending or ()))}
    fires |= {clause for case in CASES for step in case.expectations for clause in step.fires}
    misses = {clause for case in CASES for clause in case.end.not_in_force}
    misses |= {clause for case in CASES for step in case.expectations for clause in step.misses}
    enforced = {clause.id for clause in validator.rules().clauses if clause.status == "enforced"}
    assert (enforced - fires, enforced - misses) == (set(), set())


@pytest.mark.parametrize("game", games())
def test_the_reference_is_up_to_date(game):
    assert page_of(game).read_text(encoding="utf-8") == reference(load_rulebook(game)), "run: python -m tools.reference"
