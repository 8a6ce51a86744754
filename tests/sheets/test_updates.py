import pytest

import validator
from tests.support import EXAMPLES, example, run
from validator.core.errors import InputError
from validator.reports.page import Page
from validator.reports.sheets import changes_lines
from validator.state.net_changes import net_changes
from validator.turns.table import open_state, replay

STATE = EXAMPLES / "1688.yaml"
WARS = "attackers,defenders,cause\n"
ANNEXATION = [{"event": "V.3"}, {"by": "FRA", "do": "annex", "province": "Luxemburg"}]
SWEDES = {"power": "Sweden", "units": {"infantry": 6, "reiter": 2}, "leaders": ["Gustavus"]}
POSEN = {"game": "hre", "provinces": {"Posen": {"stacks": [SWEDES]}, "*": {"stacks": []}}}


def applied(state, result):
    checked = validator.check(state, result.turn)
    assert checked.verdict == "legal"
    return checked.state.model_dump(mode="json")


def cells(changes):
    return [(each.sheet, *each.row, each.column, each.old, each.new) for each in changes]


def test_only_what_differs_becomes_a_step(read):
    countries = "country,treasury,vp,faith\nFrance,350,310,catholic\nENG,,?,\nVenice,,,catholic\n"
    result = read(update=STATE, countries=countries, provinces="province,borders\nHainaut,Artois\n")
    facts = {"FRA": {"treasury": 350}, "ENG": {"vp": "unknown"}, "Venice": {"faith": "catholic"}}
    assert result.turn.steps == (
        {"do": "set", "facts": {"countries": facts, "provinces": {"Hainaut": {"borders": ["Artois"]}}}},
    )
    assert ("countries", "FRA", "treasury", 400, 350) in cells(result.changes)
    assert applied(STATE, result)["countries"]["ENG"]["treasury"] == 250


def test_a_new_war_is_reported_by_its_step(read):
    result = read(update=STATE, wars=f"{WARS}Poland & Habsburgs,TUR,\nSweden,Denmark,13:V\n")
    assert result.turn.steps == (
        {"do": "report_war", "attackers": ["Sweden"], "defenders": ["Denmark"], "cause": "V.13"},
    )
    assert (result.verdict, result.questions) == ("legal", ())


def test_wars_that_the_state_did_not_know_are_only_stated(read):
    state = example("1688.yaml", wars=None)
    result = read(update=state, wars=f"{WARS}TUR,Poland,\n")
    assert [step["do"] for step in result.turn.steps] == ["set"]
    assert "use report_war" in result.warnings[0].message
    after = applied(state, result)
    assert (after["wars"], after["partial"]) == (
        [{"attackers": ["TUR"], "defenders": ["Poland"]}],
        ["colonies", "fleets"],
    )


@pytest.mark.parametrize(("rows", "gone"), [("TUR,Habsburgs,", 1), ("", 2), ("none", 2)])
def test_a_vanished_war_raises_the_question_of_its_peace(read, rows, gone):
    result = read(update=STATE, wars=WARS + rows)
    assert (result.verdict, result.turn.steps, len(result.questions)) == ("undecided", (), gone)
    step = result.questions[-1].step
    assert step == {"by": "TUR", "do": "make_peace", "with": ["Poland"], "result": "?"}
    assert validator.check(STATE, {"steps": [{**step, "result": "white"}]}).verdict == "legal"
    assert read(update=STATE, wars=WARS + rows, partial="wars").questions == ()


def test_the_command_writes_the_turn_with_its_questions_and_exits_3(tmp_path):
    (tmp_path / "wars.csv").write_text(f"{WARS}TUR,Habsburgs\nFRA,Venice\n")
    done = run("import", tmp_path / "wars.csv", "--update", STATE, "-o", tmp_path / "turn.yaml")
    assert (done.returncode, "wars, FRA / Venice: a new row" in done.stdout) == (3, True)
    assert (
        (tmp_path / "turn.yaml")
        .read_text()
        .startswith("# Open question: The state says that TUR is at war with Poland")
    )
    assert [step.step["do"] for step in validator.check(STATE, tmp_path / "turn.yaml").steps] == ["report_war"]


def test_the_state_is_never_replaced_by_its_update(read, tmp_path):
    state = tmp_path / "state.yaml"
    state.write_text("game: eu")
    with pytest.raises(InputError, match="one of the inputs"):
        read(update=state, output=state, wars=f"{WARS}none")


def test_a_value_that_undoes_a_clause_gets_a_warning_that_names_it(read):
    state = validator.check(STATE, {"steps": ANNEXATION}).state
    assert [w.clause for w in read(update=state, provinces="province,owner\nLuxemburg,SPA").warnings] == [
        "V.3.second.events.1"
    ]
    assert read(update=state, provinces="province,owner\nLuxemburg,HOL").warnings == ()


@pytest.mark.parametrize(("treasury", "clauses"), [(640, 1), (660, 1), (650, 0)])
def test_a_sheet_from_before_several_changes_gets_a_warning(read, treasury, clauses):
    start = {"game": "eu", "turn": 35, "wars": [], "countries": {"FRA": {"treasury": 640}, "ENG": {"treasury": 410}}}
    start["fleets"] = [{"owner": "ENG", "zone": "CTZ France", "level": 2}]
    orders = (
        "Event V.9\nENG pays the toll on 2 of its fleet levels in CTZ France\nFRA pays 100d for Versailles\nend turn"
    )
    state = validator.check(start, validator.Orders(orders)).state
    warnings = read(update=state, countries=f"country,treasury\nFRA,{treasury}").warnings
    assert [each.clause[:3] for each in warnings if "countries.FRA.treasury" in each.message] == ["V.9"] * clauses


def test_a_sheet_that_lacks_a_clauses_war_is_told_so(read):
    result = read(update=validator.check(STATE, {"steps": ANNEXATION}).state, wars=f"{WARS}TUR,Habsburgs & Poland")
    assert (result.questions[0].fact, result.warnings[0].clause) == ("wars.FRA.SPA", "V.3.second.events.1")


def test_a_sheet_that_brings_back_lost_units_gets_a_warning(read):
    losses = {"by": "Sweden", "do": "battle_losses", "province": "Posen", "units": {"infantry": 1}}
    state = validator.check(POSEN, {"steps": [losses]}).state
    result = read(update=state, stacks="province,power,infantry\nPosen,Sweden,6")
    assert [warning.clause for warning in result.warnings] == ["base.battle"]


def test_a_war_that_a_peace_has_ended_is_not_brought_back_in_silence(read):
    peace = {"by": "TUR", "do": "make_peace", "with": ["Poland"], "result": "white"}
    state = validator.check(STATE, {"steps": [peace]}).state
    assert [w.clause for w in read(update=state, wars=f"{WARS}TUR,Habsburgs & Poland").warnings] == ["base.peace"]


def test_an_emptied_marker_is_asked_about_and_none_removes_it(read):
    result = read(update=STATE, countries="country,controller\nHabsburgs,\nPoland,\n")
    assert ([each.fact for each in result.questions], result.turn.steps) == (["countries.Habsburgs.controller"], ())
    removed = applied(STATE, read(update=STATE, countries="country,controller\nHabsburgs,none\n"))
    assert removed["countries"]["Habsburgs"].get("controller", "none") == "none"


def test_a_sheet_moves_neither_the_clock_nor_the_event_record(read):
    result = read(update=STATE, facts="fact,value\nturn,41", events="event,status\nV.1,finished\nV.9,running")
    assert (result.turn.steps, [each.fact for each in result.questions]) == ((), ["events.V.9"])
    assert "turn is 40 in the state and 41 in the sheet" in result.warnings[0].message.lower()


def test_rows_come_and_go_and_a_partial_list_stays_partial(read):
    result = read(update=STATE, colonies="province,owner,level\nGoa,Portugal,4\nSt. Kitts,ENG,1\n")
    after = applied(STATE, result)
    rows = [(row["province"], row.get("level"), row.get("exists", True)) for row in after["colonies"]]
    assert rows == [("Goa", 4, True), ("Havana", None, False), ("St. Kitts", 1, True)]
    assert (after["colonies"][0]["fort"], "colonies" in after["partial"]) == (1, True)
    assert ("colonies", "Havana", None, True, False) in cells(result.changes)


def test_a_vanished_revolt_is_put_down_by_its_step(read):
    state = example("1688.yaml", revolts=[{"province": "Nord"}])
    assert read(update=state, revolts="province,strength\nnone").turn.steps == (
        {"do": "put_down_revolt", "province": "Nord"},
    )


def test_a_countrys_list_of_provinces_moves_their_owners(read):
    after = applied(STATE, read(update=STATE, countries="country,provinces\nPrussia,Brandenburg & Alsace"))
    assert (after["provinces"]["Alsace"]["owner"], after["provinces"]["East Prussia"]) == ("Prussia", {"hre": False})


def test_an_empty_count_keeps_its_value(read):
    result = read(update=POSEN, stacks="province,power,infantry,reiter\nPosen,Sweden,4,\nSt. Gallen,Spain,1,\n")
    provinces = applied(POSEN, result)["provinces"]
    assert provinces["Posen"]["stacks"] == [{**SWEDES, "units": {"infantry": 4, "reiter": 2}}]
    assert provinces["St. Gallen"]["stacks"] == [{"power": "Spain", "units": {"infantry": 1, "reiter": "unknown"}}]


def test_an_update_to_an_impossible_position_is_refused(read):
    with pytest.raises(InputError, match="TUR has `at_war: false`"):
        read(update=STATE, countries="country,at war\nTUR,no")


def changes_of(state, steps):
    return net_changes(open_state(state).position, replay(state, {"steps": steps}).position)


def test_net_changes_are_the_boards_alone():
    there_and_back = [{"do": "set", "fact": "countries.FRA.vp", "value": vp} for vp in (1, 310)]
    changes = changes_of(STATE, [*ANNEXATION, *there_and_back, {"do": "end_turn"}])
    changes_lines(page := Page(), changes)
    assert page.render().splitlines()[1:] == [
        "  provinces, Luxemburg, owner: SPA -> FRA",
        "  wars, FRA / SPA: a new row",
        "  wars, FRA / SPA, cause: V.3",
    ]


def test_net_changes_of_a_move():
    move = {
        "by": "Sweden",
        "do": "move",
        "from": "Posen",
        "to": "Kalisz",
        "units": {"reiter": 2},
        "leaders": ["Gustavus"],
    }
    assert cells(changes_of(POSEN, [move])) == [
        ("stacks", "Kalisz", "Sweden", None, False, True),
        ("stacks", "Kalisz", "Sweden", "leaders", None, ["Gustavus"]),
        ("stacks", "Kalisz", "Sweden", "units.reiter", None, 2),
        ("stacks", "Posen", "Sweden", "leaders", ["Gustavus"], []),
        ("stacks", "Posen", "Sweden", "units.reiter", 2, 0),
    ]


def test_apply_ends_with_the_changes_to_copy_back(tmp_path):
    done = run("apply", STATE, EXAMPLES / "augsburg.yaml", "-o", tmp_path / "new.yaml")
    assert "provinces, Luxemburg, owner: SPA -> FRA" in done.stdout.partition("To copy back to the sheet")[2]
