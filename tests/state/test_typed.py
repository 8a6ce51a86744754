"""What people type by hand is read as they meant it, or named."""

import pytest

import validator
from tests.support import dumped, verdicts
from validator.core.errors import InputError

NO_NAMES = [
    *("?", "??", "SPA?", "(?)", "no", "No.", "n/a", "N.A.", "-", "\u2014", "tbd", "nobody", "#REF!", "0", "SPA*"),
    *("FRA, Poland", "SPA and HOL", "FRA/SPA", "FRA or SPA", "FRA SPA", "FRA & Spain", "FRA; Genoa", "Genoa+FRA"),
]


def eu(**facts):
    return {"game": "eu", "turn": 40, **facts}


def warnings(state, steps=()):
    return [each.message for each in validator.check(state, list(steps)).warnings]


def stating(fact, value):
    return {"do": "set", "fact": fact, "value": value}


@pytest.mark.parametrize("typed", NO_NAMES)
def test_what_is_no_name_is_refused_wherever_it_stands(typed, tmp_path):
    guard = "'" if typed in ("?", "-", "\u2014", "n/a") else ""  # A sheet has meanings of its own for these.
    (tmp_path / "provinces.csv").write_text(f'province,owner\nArtois,"{guard}{typed}"\n', "utf-8")
    for state, steps in [
        (eu(provinces={"Artois": {"owner": typed}}), []),
        (eu(countries={typed: {"faith": "catholic"}}), []),
        (eu(wars=[{"attackers": ["TUR"], "defenders": [typed]}]), []),
        (eu(), [stating("provinces.Artois.occupier", typed)]),
        (eu(), [{"do": "report_war", "attackers": ["TUR"], "defenders": [typed]}]),
        (eu(), [f'set provinces.Artois.occupier to "{typed}"']),
    ]:
        with pytest.raises(InputError, match="is no country"):
            validator.check(state, {"steps": steps})
    with pytest.raises(InputError, match=r"row 2, column B \(owner\)"):
        validator.import_sheets(tmp_path / "provinces.csv", game="eu")


def test_the_other_game_refuses_them_too():
    with pytest.raises(InputError, match="'Spain/Austria' is no power"):
        validator.check({"game": "hre", "states": {"Saxony": {"holder": "Spain/Austria"}}}, [])


@pytest.mark.parametrize(
    "typed", ["FRA, Poland", "FRA and Poland", "France/Poland", "FRA Poland", "FRA; Poland,", "FRA, and Poland"]
)
def test_a_list_may_lack_its_brackets(typed):
    war = {"attackers": "TUR", "defenders": typed}
    for result in (validator.check(eu(wars=[war]), []), validator.check(eu(wars=[]), [{"do": "report_war", **war}])):
        assert result.state["wars"] == [{"attackers": ["TUR"], "defenders": ["FRA", "Poland"]}]


def test_a_power_in_a_list_without_brackets_is_at_war():
    state = eu(wars=[{"attackers": "TUR", "defenders": "FRA, Poland"}])
    assert verdicts(validator.check(state, [{"event": "V.1", "outcome": "reroll"}])) == ["legal"]


@pytest.mark.parametrize(
    "name", ["Trinidad and Tobago", "St. John's", "Saxe-Coburg", "Baden/Durlach", "Reuss (Elder)", "'s-Hertogenbosch"]
)
def test_a_real_name_may_have_joints_and_marks(name):
    result = validator.check(eu(countries={"SPA": {"provinces": name}}), [])
    assert (list(result.state["provinces"]), result.warnings) == ([name], ())


@pytest.mark.parametrize(
    "name", ["SPA and Genoa", "Genoa, Lucca", "SPA (minor)", "Poland-Saxony", "probably FRA", "FRA->SPA"]
)
def test_what_may_be_one_name_or_two_gets_a_warning(name):
    [warning] = warnings(eu(emperor=name))
    assert name in warning


@pytest.mark.parametrize("name", ["SPA and HOL", "Genoa, Lucca", "Polland"])
def test_a_name_under_names_is_taken_as_it_stands_for_good(name):
    facts = {"emperor": name, "names": {"country": [name]}}
    for result in (validator.check(eu(**facts), []), validator.check(eu(), [{"do": "set", "facts": facts}])):
        assert (result.state["emperor"], result.warnings, warnings(dumped(result))) == (name, (), [])


@pytest.mark.parametrize("name", ["?", "no", "FRA, Poland"])
def test_a_saved_state_opens_with_whatever_names_it_holds(name):
    state = eu(format=1, phase="monarch", wars=[{"attackers": ["TUR"], "defenders": [name]}])
    result = validator.check(state, [])
    assert dumped(result) == state
    assert repr(name) in result.warnings[0].message


def test_a_name_that_is_nearly_one_of_the_states_gets_a_warning():
    state = {"game": "hre", "turn": 6, "provinces": {"Magdeburg": {}}}
    [both] = warnings({**state, "states": {"Saxony": {"provinces": ["Magdeberg"]}}})
    assert "Magdeberg and Magdeburg" in both
    [later] = warnings(state, [stating("states.Saxony.provinces", ["Magdeberg"])])
    assert "Did you mean Magdeburg?" in later
    assert (
        "Did you mean Brabant?" in warnings(eu(names={"province": "Brabant"}), [stating("provinces.Barbant.vp", 1)])[0]
    )


@pytest.mark.parametrize(
    "names",
    [
        ["Gambia", "Zambia"],
        ["Bern", "Bonn", "Born"],
        ["Gold Coast 1", "Gold Coast 2", "Gold Coast 12", "Gold Coast 21"],
        ["Sumatra N", "Sumatra S"],
        ["Siberia II", "Siberia III"],
        [f"Province{letter}" for letter in "abcd"],
    ],
)
def test_numbered_names_and_series_are_no_slips(names):
    assert warnings(eu(provinces={name: {"vp": 1} for name in names})) == []


@pytest.mark.parametrize("number", ["1.000", "1,000", "1 000", "1.200"])
def test_a_thousand_is_never_one(number, tmp_path):
    state = eu(wars=[], events={"V.9": {"since": 39, "versailles_paid": 0}})
    for text in (
        f"game: eu\ncountries:\n  FRA:\n    treasury: {number}\n",
        f"game: eu\ncountries: {{FRA: {{treasury: {number}}}}}\n",
    ):
        (tmp_path / "state.yaml").write_text(text)
        with pytest.raises(InputError, match="digits alone"):
            validator.check(tmp_path / "state.yaml", [])
    for line in (f"set countries.FRA.treasury to {number}", f"FRA pays {number}d for Versailles"):
        with pytest.raises(InputError):
            validator.check(state, validator.Orders(line))


def test_a_thousand_in_a_list_is_not_one_and_nought(tmp_path):
    (tmp_path / "state.yaml").write_text("game: eu\ncountries: {FRA: {treasury: {one_of: [1,000, 900]}}}\n")
    with pytest.raises(InputError, match="digits alone"):
        validator.check(tmp_path / "state.yaml", [])


@pytest.mark.parametrize("value", ["?", "SPA?", "no", "n/a", "SPA and HOL", "FRA, Poland"])
def test_a_line_that_sets_no_name_is_never_kept_as_a_remark(value):
    with pytest.raises(InputError):
        validator.check(eu(), validator.Orders(f"set provinces.Artois.owner to {value}"), rest="note")


def test_a_line_may_set_a_flag_to_no():
    assert validator.check(eu(), validator.Orders("set german_empire to no")).state["german_empire"] is False
