"""A border or an alliance holds for both sides."""

import pytest

import validator
from tests.support import dumped, verdicts
from validator.files.documents import load_document
from validator.rulebook.rulebook import load_rulebook
from validator.state.lookup import value_at
from validator.state.reading import read_state


def both_ways(state, path, one, other):
    position, _ = read_state(load_document(state), load_rulebook(state["game"]))
    return {value_at(position, path.format(*pair)) for pair in ((one, other), (other, one))}


def border(state, one="Artois", other="Nord"):
    return both_ways(state, "provinces.{}.borders.{}", one, other)


def board(partial=(), **borders):
    provinces = {name: {"vp": 1, "borders": borders.get(name)} for name in ("Artois", "Nord", "Flandre")}
    return {"game": "eu", "provinces": provinces, "partial": [f"provinces.{name}.borders" for name in partial]}


def test_france_takes_a_province_whose_border_is_typed_for_its_neighbour():
    state = {
        "game": "eu",
        "turn": 42,
        "wars": [{"attackers": ["FRA"], "defenders": ["SPA", "Habsburgs"], "cause": "V.7"}],
        "countries": {"SPA": {"provinces": ["Artois"]}},
        "provinces": {"Picardie": {"owner": "FRA", "borders": ["Artois"]}},
        "events": {"V.7": {"since": 41, "heir": "Habsburgs"}},
    }
    peace = {"by": "FRA", "do": "make_peace", "result": "victory", "with": ["SPA", "Habsburgs"]}
    taking = {"by": "FRA", "do": "take_provinces", "provinces": ["Artois"]}
    assert verdicts(validator.check(state, [peace, taking])) == ["legal", "legal"]


@pytest.mark.parametrize(
    ("state", "holds", "warned"),
    [
        (board(Nord=["Artois"]), True, False),
        (board(["Nord"], Nord=["Artois"]), True, False),
        (board(["Artois"], Nord=["Artois"], Artois=["Flandre"]), True, False),
        (board(Nord=["Artois"], Artois="unknown"), True, False),
        (board(Nord=["Artois"], Artois=[]), True, True),
        (board(Nord=["Flandre"]), False, False),
        (board(["Nord"], Nord=["Flandre"]), "unknown", False),
        (board(["Nord"], Nord=[{"name": "Artois", "exists": False}]), False, False),
        (board(Nord=[{"name": "Artois", "exists": "unknown"}], Artois=[]), "unknown", False),
    ],
)
def test_what_one_list_says_holds_for_both_and_is_saved(state, holds, warned):
    result = validator.check(state, [])
    assert border(state) == border(dumped(result)) == {holds}
    assert ["lacks Nord" in each.message for each in result.warnings] == [True] * warned
    again = validator.check(dumped(result), [])
    assert (again.state, again.warnings) == (result.state, ())


@pytest.mark.parametrize("start", [board(), board(Nord=["Artois"]), board(Nord=["Artois"], Artois=["Nord"])])
@pytest.mark.parametrize("side", ["Artois", "Nord"])
@pytest.mark.parametrize("holds", [True, False, "unknown"])
def test_a_set_changes_both_sides(start, side, holds):
    other = "Nord" if side == "Artois" else "Artois"
    whole = {True: [other], False: ["Flandre"], "unknown": "unknown"}[holds]
    for fact, value in ((f"provinces.{side}.borders", whole), (f"provinces.{side}.borders.{other}", holds)):
        saved = dumped(validator.check(start, [{"do": "set", "fact": fact, "value": value}]))
        assert border(saved) == {holds}


def test_an_alliance_holds_for_both_and_ends_for_both():
    state = {"game": "hre", "powers": {"Spain": {"allies": ["Austria"]}}}
    assert both_ways(state, "powers.{}.allies.{}", "Spain", "Austria") == {True}
    assert validator.check(state, []).state["powers"] == state["powers"]
    after = dumped(validator.check(state, [{"do": "set", "fact": "powers.Austria.allies", "value": []}]))
    assert both_ways(after, "powers.{}.allies.{}", "Spain", "Austria") == {False}


def test_a_sheet_that_lists_each_border_once_changes_nothing(tmp_path):
    sheet = tmp_path / "provinces.csv"
    sheet.write_text("province,borders\nNord,Artois\nArtois,Flandre\n")
    state = dumped(validator.import_sheets(sheet, game="eu"))
    assert border(state) == border(state, "Artois", "Flandre") == {True}
    assert validator.import_sheets(sheet, update=state).turn.steps == ()
