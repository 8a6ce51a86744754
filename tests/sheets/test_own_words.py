"""Sheets as a group keeps them, in and out. The sample is model-written."""

import csv
import re
import shutil
from pathlib import Path

import pytest
import yaml

import validator
from tests.support import EXAMPLES, ROOT, dumped, run
from validator import InputError, import_sheets, sheet_templates
from validator.files.documents import load_document
from validator.rulebook.rulebook import load_rulebook
from validator.state.reading import read_state
from validator.state.writing import write_state

SAMPLE, TURNS = Path(__file__).parent / "sample", ROOT / "tests" / "mail" / "sample"
REICHE = "Land;Glaube;Kasse\nFrankreich;Katholisch;640\nSweden;Lutherisch;\n"
GERMAN = {
    "sheet Reiche": "countries",
    "column Land in Reiche": "country",
    "column Glaube in Reiche": "faith",
    "column Kasse in Reiche": "treasury",
    "value Frankreich": "FRA",
    "value Katholisch in faith": "catholic",
    "value Lutherisch in faith": "protestant",
}
FLEETS = [{"owner": "ENG", "zone": "CTZ England", "level": 5}, {"owner": "FRA", "zone": "CTZ France", "level": 1}]


@pytest.fixture
def read(tmp_path):
    def read(mapping=None, game="eu", **sheets):
        for name, text in sheets.items():
            (tmp_path / f"{name}.csv").write_text(text, "utf-8")
        return dumped(import_sheets([tmp_path / f"{name}.csv" for name in sheets], game=game, mapping=mapping))

    return read


def whole(state):
    document = load_document(state)
    return write_state(read_state(document, load_rulebook(document.data["game"]))[0])


def rows(file):
    return list(csv.reader(file.read_text("utf-8-sig").splitlines()))


def test_the_sample_imports_as_it_is():
    meant = yaml.safe_load((TURNS / "turn-35" / "state.yaml").read_text("utf-8"))
    for on_no_sheet in ("german_empire", "emperor", "peter_received", "asiento", "kalmar_union", "corrupted_pashas"):
        del meant[on_no_sheet]
    del meant["provinces"]["Crete"]
    assert dumped(import_sheets(SAMPLE, turn=35)) == whole(meant)


@pytest.mark.parametrize(
    "grid",
    [
        "Zone,FRA,England,Total,# mine\nCTZ France,1,,1,x\nCTZ England,0,5,5,\nTotal,1,5,6,\n",
        "Power;CTZ France;CTZ England\nFrance;1;-\nENG;;5\n",
        ",FRA,ENG\nCTZ France,1,\nCTZ England,,5\n",
        "Trade, turn 35\n\nSea zone,FRA,ENG,Notes,Remarks\nCTZ France,1,,busy\nCTZ England,,5,,seen in turn 3\n",
    ],
)
def test_a_grid_is_a_list(read, grid):
    assert read(fleets=grid)["fleets"] == FLEETS


def test_a_grid_is_known_without_its_name(read):
    assert read(trade="Zone,FRA,ENG\nCTZ France,1,\nCTZ England,,5\n")["fleets"] == FLEETS


@pytest.mark.parametrize(
    ("sheets", "line", "meant", "path", "value"),
    [
        ({"countries": "Land,Stab\nFRA,2"}, "column Land in countries", "country", "countries.FRA.stability", 2),
        (
            {"x": "Power,Faith\nHOL,Calvinist"},
            "value Calvinist in faith",
            "protestant",
            "countries.HOL.faith",
            "protestant",
        ),
        (
            {"x": "Power,Faith\nHOL,Muslim (CR)"},
            "value Muslim (CR) in faith",
            "muslim",
            "countries.HOL.faith",
            "muslim",
        ),
        ({"x": "Power,Stab\nHOL,top: #A"}, '"value top: #A in stability"', "3", "countries.HOL.stability", 3),
        (
            {"x": "Event,Turn\n1:V,T35"},
            "blank status in x",
            "finished",
            "events.V.1",
            {"status": "finished", "since": 35},
        ),
        (
            {"fleets": "Zone,FRA,Eng.land2\nCTZ France,1,\nCTZ England,,5"},
            "value Eng.land2 in owner",
            "ENG",
            "fleets",
            FLEETS,
        ),
    ],
)
def test_what_is_not_understood_is_refused_with_the_line_that_mends_it(read, sheets, line, meant, path, value):
    with pytest.raises(InputError, match=re.escape(f"`{line}: ")):
        read(**sheets)
    found = read(yaml.safe_load(f"{line}: {meant}"), **sheets)
    for part in re.split(r"(?<!V)\.", path):
        found = found[part]
    assert found == value


def test_an_unread_column_of_countries_is_warned_of(tmp_path):
    (file := tmp_path / "provinces.csv").write_text("Province,Owner,Controlled by\nArtois,Spain,France\n")
    assert "`column Controlled by in provinces: COLUMN`" in import_sheets(file, game="eu").warnings[0].message
    state = import_sheets(file, mapping={"column Controlled by in provinces": "occupier"}).state
    assert state["provinces"] == {"Artois": {"owner": "SPA", "occupier": "FRA"}}


def test_blank_counts_are_unknown_until_a_mapping_says_otherwise(read):
    def units(mapping):
        state = read(mapping, "hre", stacks="Province,Power,Infantry,Reiter\nPosen,Sweden,6,\n")
        return state["provinces"]["Posen"]["stacks"][0]["units"]

    assert (units(None), units({"blank units": 0})) == ({"infantry": 6, "reiter": "unknown"}, {"infantry": 6})


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        (["sheet x"], "a mapping has lines"),
        ({"Land": "country"}, "begins with"),
        ({"column Land": None}, "after the colon"),
        ({"column Land": "contry"}, "Did you mean country"),
        ({"sheet x": "realms"}, "no table 'realms'"),
        ({"grid x": "faith"}, "no list with two keys"),
        ({"column Land in x": "zone"}, "countries has no such column"),
        ({"column Land": "vp", "Column LAND": "dti"}, "already said"),
    ],
)
def test_a_faulty_mapping_is_refused(read, mapping, cause):
    with pytest.raises(InputError, match=cause):
        read(mapping, x="Power,Stab,Land\nFRA,2,1\n")


def test_a_mapping_serves_both_ways(read, tmp_path):
    state = read(GERMAN, **{"Runde 35 - Reiche": REICHE})
    assert state["countries"] == {"FRA": {"faith": "catholic", "treasury": 640}, "Sweden": {"faith": "protestant"}}
    sheet_templates(tmp_path / "out", state=state, mapping=GERMAN)
    assert rows(tmp_path / "out" / "Reiche.csv") == [line.split(";") for line in REICHE.splitlines()]


def test_a_mapping_writes_no_formula_and_no_file_elsewhere(tmp_path):
    mapping = {"sheet ../up": "wars", "column =1+1": "treasury", "value @x": "FRA"}
    state = {"format": 1, "game": "eu", "countries": {"FRA": {"treasury": 5}}}
    sheet_templates(out := tmp_path / "out", state=state, mapping=mapping)
    assert list(tmp_path.iterdir()) == [out]
    assert {"'=1+1", "'@x"} <= {cell for row in rows(out / "countries.csv") for cell in row}
    assert dumped(import_sheets(out, mapping=mapping)) == state


@pytest.mark.parametrize(
    "state",
    [
        *sorted((ROOT / "tests" / "release" / "formats" / "1").glob("*.yaml")),
        *(TURNS / name / "state.yaml" for name in ("turn-37", "hre-turn-6")),
        EXAMPLES / "unknown.yaml",
    ],
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_a_whole_state_comes_back(tmp_path, state):
    sheet_templates(tmp_path, state=state)
    assert dumped(import_sheets(tmp_path)) == whole(state)
    update = import_sheets(tmp_path, update=state)
    assert (update.turn.steps, update.questions) == ((), ())


def test_an_edited_cell_beats_the_remainder(tmp_path):
    doubts = {name: {"stability": {"one_of": [1, 2]}} for name in ("FRA", "SPA")}
    sheet_templates(tmp_path, state={"game": "eu", "countries": doubts})
    (tmp_path / "countries.csv").write_text("country,stability\nFRA,3\n")
    result = import_sheets(tmp_path)
    assert result.state["countries"] == {"FRA": {"stability": 3}, "SPA": doubts["SPA"]}
    assert any("countries.FRA.stability" in each.message for each in result.warnings)
    with (tmp_path / "remainder.csv").open("a") as file:
        file.write("oops,1,2\n")
    with pytest.raises(InputError, match="changed by hand"):
        import_sheets(tmp_path)


@pytest.mark.slow
def test_a_campaign_starts_from_sheets_is_updated_from_them_and_writes_them(tmp_path):
    game, sheets, out = tmp_path / "game.db", Path(shutil.copytree(SAMPLE, tmp_path / "in")), tmp_path / "out"
    assert validator.campaign_start(game, sheets, turn=35).turn == 35
    powers = sheets / "Campaign 1660 - Powers.csv"
    powers.write_text(powers.read_text().replace("640", "700").replace("Orthodox", "Old Believer"))
    mapping = {"value Old Believer in faith": "orthodox"}
    assert not validator.campaign_update(game, sheets, mapping=mapping, dry_run=True).stored
    with pytest.raises(InputError, match="Old Believer"):
        validator.campaign_update(game, sheets)
    result = validator.campaign_update(game, sheets, mapping=mapping)
    assert [(each.fact, each.old, each.new) for each in result.changes] == [("countries.FRA.treasury", 640, 700)]
    assert validator.campaign_update(game, sheets).turn.steps == ()
    assert run("sheets", game, out).returncode == 0
    assert rows(out / "Powers.csv")[0] == ["Power", "Religion", "Stab", "Ducats", "VPs", "DTI", "FTI"]
    assert ["FRA", "counter-reform", "2", "700", "412", "2", "3"] in rows(out / "Powers.csv")
    assert ["Sweden", "protestant", "FRA", "MA"] in rows(out / "Diplomacy.csv")
    assert rows(out / "Trade fleets.csv")[0] == ["Zone", "ENG", "FRA", "HOL", "Portugal", "SPA", "Venice"]
    (tmp_path / "mapping.yaml").write_text(run("campaign", "mapping", game).stdout)
    assert import_sheets(out, mapping=tmp_path / "mapping.yaml").state == validator.check(game, []).state

    (sheets / "Campaign 1660 - Wars.csv").write_text("Attacker,Defender\nRussia,Poland\n")
    powers.write_text(powers.read_text().replace("700", "1"))
    asked = validator.campaign_update(game, sheets)
    assert (asked.verdict, asked.stored, asked.revision) == ("undecided", False, result.revision)
