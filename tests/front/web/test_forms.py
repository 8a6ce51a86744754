"""The fields that ask for a fact."""

import pytest

from tests.support import example
from validator.core.errors import InputError
from validator.files.documents import load_document, parse_document
from validator.front.web.forms import fact_form
from validator.rulebook.rulebook import load_rulebook

STATE = example("1688.yaml")


def form(path, state=STATE, turn=None):
    return fact_form(load_rulebook(state["game"]), load_document(state), turn, path)


@pytest.mark.parametrize(
    ("path", "shape", "kind", "value"),
    [
        ("german_empire", "one", "flag", False),
        ("countries.France.treasury", "one", "number", 400),
        ("countries.RUS.dti", "one", "number", None),
        ("countries.Poland.faith", "one", "word", "catholic"),
        ("provinces.Hainaut.owner", "one", "name", "SPA"),
        ("countries.Prussia.provinces", "set", "name", ["Brandenburg", "East Prussia"]),
        ("provinces.Nord.borders", "set", "name", None),
        ("wars.FRA.SPA", "one", "flag", None),
        ("colonies.Goa.level", "one", "number", None),
    ],
)
def test_a_fact_gets_the_field_of_its_type(path, shape, kind, value):
    found = form(path)
    assert (found["field"]["shape"], found["field"]["type"]["kind"], found["value"]) == (shape, kind, value)


def test_a_list_comes_with_the_rows_that_the_turn_left():
    turn = {"steps": [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Luxemburg"}]}
    found = form("wars", turn=turn)
    assert [column["name"] for column in found["field"]["columns"]] == ["attackers", "defenders", "cause"]
    assert {"attackers": ["FRA"], "defenders": ["SPA"], "cause": "V.3"} in found["value"]
    assert (found["partial"], form("fleets")["partial"]) == (False, True)


@pytest.mark.parametrize("more", [{"exists": "unknown"}, {"note": "since 1683"}, {"cause": "unknown"}])
def test_what_a_form_cannot_hold_is_offered_as_text_and_not_dropped(more):
    wars = [{"attackers": ["TUR"], "defenders": ["Poland"], **more}]
    found = form("wars", {"game": "eu", "wars": wars})
    assert found["field"]["type"]["kind"] == "data"
    assert parse_document(found["value"], "wars").data == wars


def test_a_path_that_names_nothing_is_bad_input():
    with pytest.raises(InputError, match="Did you mean treasury"):
        form("countries.FRA.tresury")
