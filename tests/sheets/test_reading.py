import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import validator
from tests.support import EXAMPLES, dumped, run, seeded
from validator import import_sheets
from validator.core.errors import InputError
from validator.rulebook.rulebook import games, load_rulebook
from validator.sheets.tables import tables_of

CLEAN = {"Artois": {"owner": "SPA", "occupier": "FRA"}, "Nord": {"owner": "FRA"}}


def test_from_the_example_sheets_and_a_mail_to_a_verdict(tmp_path):
    state = tmp_path / "1688.yaml"
    state.write_text("older")
    done = run("import", EXAMPLES / "sheets", "-o", state)
    assert "column B (Colour): countries has no such column" in done.stdout
    assert (done.returncode, (tmp_path / "1688.yaml.1.bak").read_text()) == (0, "older")
    result = validator.check(state, sorted((EXAMPLES / "mail").glob("*.txt")), sort=True, rest="note")
    assert (result.verdict, result.state["provinces"]["Luxemburg"]["owner"]) == ("legal", "FRA")


def test_the_command_prints_a_state_or_the_librarys_result():
    sheet = EXAMPLES / "sheets" / "wars.csv"
    piped = run("import", "-", input=sheet.read_text())
    assert piped.stdout == "format: 1\ngame: eu\nwars:\n  - {attackers: [TUR], defenders: [Habsburgs, Poland]}\n"
    assert "1 row of wars (taken to be all there are)" in piped.stderr
    assert json.loads(run("import", sheet, "--json").stdout) == validator.import_sheets(sheet).model_dump(mode="json")


@pytest.mark.parametrize(
    "text",
    [
        "province,owner,occupier\nArtois,SPA,FRA\nNord,FRA,\n",
        "sep=;\nProvince;Owner;Occupier\nArtois;SPA;FRA\nNord;FRA",
        "Provinces, owners and so on\n\n,,\nOccupied by\tName\tOWNER\nFRA\tArtois\tSPA\n\t\t\n-\tNord\tFRA\n",
        ',Province , Owner,Occupier,Income\n,Artois, "SPA" ,FRA,5\n,# the north\n,Nord,FRA,n/a,3\n,Total,,,8\n',
        "Province|Owner|Occupier\nArtois|SPA|FRA\nProvince|Owner|Occupier\nNord|FRA|\nSaved on Monday\n",
        "```\nColour,Province,Owner,Occupier\n#ff0000,Artois,SPA,FRA\n#12,Nord,FRA,\n# gone!,Alsace,FRA,\n```\n",
    ],
)
def test_a_sheet_is_known_by_its_header_whatever_surrounds_it(read, text):
    assert dumped(read(export=text)) == {"format": 1, "game": "eu", "provinces": CLEAN}


def test_it_says_what_it_read_and_what_it_left_out(read):
    result = read(provinces="Map\nProvince,Income,Owner,\nArtois,4,SPA,old\nAtlantis,2,Mu,\nNord,3,,\nTotal,9,,\n")
    assert [(s.table, s.header_row, s.rows, s.columns) for s in result.read] == [
        ("provinces", 2, 2, ("province", "owner"))
    ]
    assert [each.what for each in result.left_out] == ["column B (Income)", "column D", "row 1", "row 5", "row 6"]
    assert result.new_names == {"country": ("Mu",), "province": ("Atlantis",)}


def test_an_empty_cell_is_never_false_or_zero(read):
    result = read(countries="country,treasury,hre,civil war,faith\nFRA,,,,catholic\nENG,0,no,?,\n")
    assert result.state["countries"] == {
        "FRA": {"faith": "catholic"},
        "ENG": {"treasury": 0, "hre": False, "civil_war": "unknown"},
    }


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1 200", 1200),
        ('"1,200"', 1200),
        ('"1,000"', 1000),
        ('"1,200.00"', 1200),
        ("40.0", 40),
        ("(40)", -40),
        ("\uff14-", -4),
    ],
)
def test_numbers_as_spreadsheets_show_them(read, text, number):
    assert read(countries=f"country,treasury,vp\nFRA,{text},\n").state["countries"] == {"FRA": {"treasury": number}}


@pytest.mark.parametrize(
    "sides", ['"Habsburgs, Poland"', "Habsburgs & Poland", "Habsburgs and Poland", "Poland/Habsburgs"]
)
def test_a_cell_may_list_names(read, sides):
    wars = read(wars=f"attacker,defender\nTUR,{sides}\n").state["wars"]
    assert wars == [{"attackers": ["TUR"], "defenders": ["Habsburgs", "Poland"]}]


def test_a_list_is_whole_unless_it_is_partial_or_has_no_rows(read):
    header = "attackers,defenders\n"
    assert "wars" not in dumped(read(wars=header))
    assert read(wars=f"{header}none\n").state["wars"] == []
    assert "partial" not in dumped(read(wars=f"{header}TUR,Poland\n"))
    assert read(wars=f"{header}TUR,Poland\n", partial="wars").state["partial"] == ["wars"]
    assert read(wars=f"{header}TUR,Poland\n", facts="fact,value\npartial,wars\n").state["partial"] == ["wars"]


def test_stacks_take_their_units_in_one_cell_or_a_column_each(read):
    listed = read(stacks='province,power,units,leaders\nPosen,Sweden,"6 infantry, reiter: 1",Gustavus\n')
    stack = {"power": "Sweden", "units": {"infantry": 6, "reiter": 1}, "leaders": ["Gustavus"]}
    assert (listed.game, listed.state["provinces"]) == ("hre", {"Posen": {"stacks": [stack]}, "*": {"stacks": []}})
    spread = read(stacks="Province,Power,Infantry,Reiters,Gendarme\nSt. Gallen,Sweden,6,,0\n", partial="stacks")
    stack = {"power": "Sweden", "units": {"infantry": 6, "reiter": "unknown"}}
    assert spread.state["provinces"] == {"St. Gallen": {"stacks": [stack]}}
    assert spread.state["partial"] == ["provinces.St. Gallen.stacks"]


def test_any_fact_can_be_given_by_its_path(read):
    state = read(facts="Fact,Value\nTurn,40\nYear,1688\nevents.1:V,finished\nevents.V.9.since,36\nemperor,none\n").state
    assert (state["turn"], state["emperor"], state["events"]["V.1"]) == (40, "none", "finished")
    assert state["events"]["V.9"]["since"] == 36


def test_a_packs_facts_are_columns_too(read, tmp_path):
    pack = tmp_path / "pack"
    pack.mkdir()
    (pack / "pack.yaml").write_text("game: eu\n")
    (pack / "mint.lp").write_text("")
    (pack / "mint.yaml").write_text(
        "facts:\n  mints(country): {path: 'countries/{country}/mints', type: number, label: 'the mints of {country}'}\n"
    )
    result = read(countries="country,mints\nFRA,2\n", rules=pack, output=tmp_path / "state.yaml")
    assert result.state["countries"] == {"FRA": {"mints": 2}}
    assert validator.check(tmp_path / "state.yaml", {"steps": []}).verdict == "legal"


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"countries": "country,stability\nFRA,9"}, r"countries.csv: row 2, column B \(stability\): .* -3 to 3"),
        ({"countries": "country;treasury;vp\nFRA;1.000;"}, "decimals or thousands"),
        ({"provinces": "province,owner\nMalmö,DAN\nMALMO,SPA"}, "row 3: .* already given in row 2"),
        ({"provinces": "province,owner,ocupier\nNord,FRA,SPA"}, "Did you mean occupier"),
        ({"provinces": "province,owner,Owner\nNord,FRA,SPA"}, "the same column as B"),
        ({"provinces": "province,owner\nNord,#REF!"}, "a formula or its error"),
        ({"provinces": "province,owner\n,FRA"}, "row 2, column A .* needs its province"),
        ({"provinces": "province,borders\nNord,Artois,Flandre"}, "row 2: more cells than the header"),
        ({"provinces": 'province,owner\nNord,"FRA\nArtois,SPA'}, "row 2: a quote .* not closed"),
        ({"provinces": "province,owner\nNord,FRA\n\ncountry,faith\nFRA,catholic"}, "row 4: a table of countries"),
        ({"facts": "fact,value\n,40", "game": "eu"}, "row 2: the row needs its fact"),
        ({"provinces": "Nord,FRA\nArtois,SPA"}, "no header"),
        ({"provinces": "province,owner\nNord,FRA", "countries": "country,provinces\nSPA,Nord"}, "another value"),
        ({"wars": "attackers,defenders\nFRA,France"}, "at war with itself"),
        ({"sheet": "province,owner,occupier,level\nGoa,SPA,,1"}, "provinces or colonies"),
        ({"sheet": "country,treasury\nSpain,4"}, "give --game"),
        ({"facts": "fact,value\ngerman empir,no", "game": "eu"}, "Did you mean german_empire"),
        ({"facts": "fact,value\ngame,hre", "game": "eu"}, "the sheet says 'hre'"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_place_and_cause(read, sheets, cause):
    with pytest.raises(InputError, match=cause):
        read(**sheets)


def test_one_run_reports_every_bad_cell(read):
    with pytest.raises(InputError) as error:
        read(countries="country,stability,faith\nFRA,9,\n,1,\nENG,,jedi\n", wars="attackers,defenders\nFRA,\n")
    assert len(error.value.problems) == 4


@pytest.mark.parametrize("game", games())
def test_a_games_hints_name_declared_things(game):
    rulebook = load_rulebook(game)
    hinted = [table for table in tables_of(rulebook).values() if table.hints]
    hints = json.loads((EXAMPLES.parent / "facts" / game / "sheets.json").read_text())
    assert set(hints) <= {table.name for table in hinted}
    for table in hinted:
        assert set(table.hints.get("headers", ())) <= {column.name for column in (*table.keys, *table.columns)}
        for step in (table.hints[kind]["step"] for kind in ("new_row", "vanished_row") if kind in table.hints):
            assert set(step) - {"do"} <= set(rulebook.actions[step["do"]].slots)


HEADERS = {
    "eu": [
        ["province", "owner", "occupier", "borders", "note"],
        ["country", "faith", "stability", "provinces", "at_war"],
        ["attackers", "defenders", "cause"],
        ["event", "status", "played", "since"],
        ["province", "owner", "level", "borders"],
        ["fact", "value"],
    ],
    "hre": [
        ["province", "power", "units", "leaders"],
        ["province", "power", "infantry", "reiter", "units"],
        ["power", "crowns", "allies", "force_pool", "force_pool.infantry"],
        ["fact", "value"],
    ],
}
WORDS = [
    *("FRA", "SPA", "Sweden", "Nord", "St. X", "V.1", "13", "1", "0", "-3", "yes", "none", "unknown", "?", "*"),
    *("2 infantry", "FRA, SPA", "running", "catholic", "turn", "partial", "wars", "events.V.3", "events.*", "phase"),
    *("countries.FRA.vp", "countries.*.vp", "provinces.Nord.borders", "mercenary_pool", "note", "excused", "players"),
]
CELLS = st.one_of(st.just(""), st.sampled_from(WORDS), st.sampled_from(WORDS), st.text(max_size=6))
BASES = {
    "eu": EXAMPLES / "1688.yaml",
    "hre": {"game": "hre", "provinces": {"Nord": {"stacks": [{"power": "Sweden", "units": {"infantry": 2}}]}}},
}


@seeded(200)
@given(data=st.data(), game=st.sampled_from(sorted(HEADERS)), updating=st.booleans(), junk=st.binary(max_size=4))
def test_any_sheet_gives_a_result_or_an_input_error(tmp_path, data, game, updating, junk):
    header = data.draw(st.sampled_from(HEADERS[game]))
    rows = data.draw(st.lists(st.lists(CELLS, min_size=1, max_size=len(header)), max_size=2))
    delimiter = data.draw(st.sampled_from(",;\t"))
    text = "\n".join(delimiter.join(row) for row in [header, *rows])
    (tmp_path / "sheet.csv").write_bytes(text.encode() + (junk if len(junk) == 4 else b""))
    try:
        result = import_sheets(tmp_path / "sheet.csv", game=game, update=BASES[game] if updating else None)
    except InputError as error:
        assert error.problems
    else:
        assert (result.turn is not None, result.state is not None) == (updating, not updating)
