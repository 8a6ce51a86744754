"""The fields that ask for a fact."""

import pytest

from tests.support import example
from validator.core.errors import InputError
from validator.front.web.forms import fact_form
from validator.turns.table import replay

STATE = example("1688.yaml")


def form(path, state=STATE, turn=None):
    return fact_form(replay(state, turn), path)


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
        ("wars.FRA.SPA", "one", "flag", False),
        ("colonies.Goa.level", "one", "number", 3),
        ("countries.Ruritania.faith", "one", "word", None),
        ("countries.HOL.provinces", "set", "name", ["Brabant"]),
    ],
)
def test_a_fact_gets_the_field_of_its_type(path, shape, kind, value):
    found = form(path)
    assert (found["field"]["shape"], found["field"]["type"]["kind"], found["value"]) == (shape, kind, value)


def test_a_list_comes_with_the_rows_that_the_turn_left():
    turn = {"steps": [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Luxemburg"}]}
    found = form("wars", turn=turn)
    assert [column["name"] for column in found["field"]["columns"]][:3] == ["attackers", "defenders", "cause"]
    assert {"attackers": ["FRA"], "defenders": ["SPA"], "cause": "V.3"} in found["value"]
    assert (found["partial"], form("fleets")["partial"]) == (False, True)


def test_a_list_inside_a_row_comes_with_what_is_known():
    found = form("provinces.Magdeburg.stacks.Sweden.units", example("hre/1631.yaml"))
    assert (found["field"]["shape"], found["value"]) == ("map", {"infantry": 3, "light_artillery": 1})


def test_a_path_that_names_nothing_is_bad_input():
    with pytest.raises(InputError, match="Did you mean treasury"):
        form("countries.FRA.tresury")
