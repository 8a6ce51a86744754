"""What a pack can do to a game."""

import pytest

from tests.rulebook.packs.building import PACKS, pack, play
from tests.support import dumped, verdicts
from validator.core.errors import RuleError
from validator.packs import rulebook_with
from validator.rulebook.packs.survey import Survey
from validator.rulebook.rulebook import games, load_rulebook
from validator.turns.table import replay

WIDER = [PACKS / "wider-reunions"]
LORRAINE = {"german_empire": False, "provinces": {"Alsace": {"owner": "Lorraine"}, "Lorraine": {"owner": "Lorraine"}}}
AUGSBURG = {
    "wars": [],
    "events": {"V.3": {"played": 2, "since": 36, "annexed": "none", "victim": "none"}},
    "provinces": {name: {"owner": "SPA"} for name in ("Luxemburg", "Artois")},
}
DUTCH_WAR = {"by": "HOL", "do": "declare_war", "against": ["FRA"], "cb": "V.3"}


def annex(province):
    return {"by": "FRA", "do": "annex", "province": province}


def test_a_replaced_clause_rules_in_place_of_the_old():
    state = {**LORRAINE, "german_empire": True}
    assert play(WIDER, state, {"event": "V.3"}).steps[0].outcome == "reroll"
    assert play([], state, {"event": "V.3"}).steps[0].outcome == "mark_off"


def test_a_dropped_clause_does_nothing():
    def attackers(folders):
        wars = dumped(play(folders, AUGSBURG, annex("Luxemburg"), DUTCH_WAR))["wars"]
        return {country for war in wars for country in war["attackers"]}

    assert (attackers([]), attackers(WIDER)) == ({"FRA", "HOL", "Sweden"}, {"FRA", "HOL"})
    assert "augsburg_active_sweden" not in rulebook_with("eu", WIDER).readings


def test_a_table_gains_and_loses_rows(tmp_path):
    occupied = {name: {"owner": "SPA", "occupier": "FRA"} for name in ("Hainaut", "Nord")}
    state = {"events": {"V.3": {"played": 1, "since": 36}}, "provinces": occupied}
    narrower = pack(tmp_path, manifest='tables: {reunion_claim("Nord"): null}')
    assert verdicts(play([], state, annex("Hainaut"), annex("Nord"))) == ["illegal", "legal"]
    assert verdicts(play([*WIDER, narrower], state, annex("Hainaut"), annex("Nord"))) == ["legal", "illegal"]


def test_a_pack_chooses_a_reading_and_a_state_may_choose_another():
    state = {"german_empire": True, "provinces": {"Alsace": {"owner": "FRA"}}}
    assert play(WIDER, state, {"event": "V.3"}).steps[0].outcome == "mark_off_played"
    state["readings"] = {"reunions_both_bars": "not_played"}
    assert play(WIDER, state, {"event": "V.3"}).steps[0].outcome == "reroll"


def test_a_pack_adds_a_reading(tmp_path):
    rules = '%% H.0\n%% Precedence.\noverrides("H.1.pre.2", "H.1.pre.1") :- reading(bank_both, mark_off).'
    declared = "readings: {bank_both: {clauses: [H.1.pre.1], flaw: Both hold., choices: {mark_off: It is marked off.}}}"
    state = {"countries": {"ENG": {"civil_war": True, "stability": -1}}}
    result = play(
        [PACKS / "bank-draft", pack(tmp_path, rules, declared)], state, {"event": "H.1", "outcome": "mark_off"}
    )
    assert result.verdict == "legal"
    assert "bank_both" in result.model_dump_json(include={"readings"})


def test_an_event_may_be_allowed_more_often(tmp_path):
    state = {"countries": {"ENG": {"stability": 1}}, "events": {"H.1": {"played": 1}}}
    again = pack(tmp_path, declarations="events: {H.1: {times: 2}}")
    assert play([PACKS / "bank"], state, {"event": "H.1"}).steps[0].outcome == "exhausted"
    assert play([PACKS / "bank", again], state, {"event": "H.1"}).steps[0].outcome == "occurs"


def test_a_shared_module_is_loaded_without_being_asked_for(tmp_path):
    rules = '%% H.2.events.1\n%% A gift.\ntransfers("H.2.events.1", "Gibraltar", "ENG") :- begins("H.2").'
    result = play([pack(tmp_path, rules, "events: {H.2: {title: Gift}}")], {}, {"event": "H.2"})
    assert dumped(result)["provinces"]["Gibraltar"]["owner"] == "ENG"


def test_a_helper_that_others_read_is_not_lost_in_silence(tmp_path):
    with pytest.raises(RuleError, match=r"also defines augsburg_seized/0, which V\.3\.second\.events\.2 reads"):
        rulebook_with("eu", [pack(tmp_path, manifest="drop: [V.3.second.events.1]")])


def test_a_kept_helper_still_serves_the_clauses_that_stay(tmp_path):
    manifest = "drop: [V.3.second.events.1]\nkeep: [augsburg_seized, event_war/3, lasts_with_its_war, V.7.diplomacy.2]"
    folders = [pack(tmp_path, manifest=manifest)]
    seized = {**AUGSBURG, "events": {"V.3": {"played": 2, "since": 36, "annexed": "Nord", "victim": "SPA"}}}
    assert verdicts(play(folders, AUGSBURG, annex("Luxemburg"))) == ["illegal"]
    assert verdicts(play(folders, seized, DUTCH_WAR)) == ["legal"]


def test_a_clause_that_waits_for_a_dropped_one_is_named(tmp_path):
    with pytest.raises(RuleError, match=r"V\.3\.second\.diplomacy\.1 builds on V\.3\.second\.events\.2"):
        rulebook_with("eu", [pack(tmp_path, manifest="drop: [V.3.second.events.2]")])


def test_a_replacement_defines_a_helper_anew(tmp_path):
    clause = load_rulebook("eu").clauses["V.3.second.events.1"]
    rules = f"%% {clause.id}\n%% Artois for Luxemburg.\n" + clause.encoding.replace('"Luxemburg"', '"Artois"')
    result = play([pack(tmp_path, rules)], AUGSBURG, annex("Luxemburg"), annex("Artois"), DUTCH_WAR)
    assert verdicts(result) == ["illegal", "legal", "legal"]


TWINS = "events: {H.1: {title: One}, H.2: {title: Two}}"
SHARED = "%% H.1.events.1, H.2.events.1\n%% ENG gains 10d.\n"
GAIN = 'adds(Clause, treasury("ENG"), 10) :- '


@pytest.mark.parametrize(
    "rules",
    [
        f'twin("H.1.events.1", "H.1"; "H.2.events.1", "H.2"). {GAIN}twin(Clause, Event), begins(Event).',
        f'twin("H.1", "H.1.events.1"; "H.2", "H.2.events.1"). {GAIN}twin(Event, Clause), begins(Event).',
        f'{GAIN}(Clause, Event) = (("H.1.events.1", "H.1"); ("H.2.events.1", "H.2")), begins(Event).',
        'twin("H.1", "H.1.events.1"; "H.2", "H.2.events.1"). twin_now(1, Clause) :- twin(Event, Clause), begins(Event).'
        f"{GAIN}twin_now(_, Clause).",
    ],
)
def test_one_clause_of_a_shared_header_goes_and_the_other_stays(tmp_path, rules):
    def treasury(*folders):
        state = {"countries": {"ENG": {"treasury": 0}}}
        return dumped(play(folders, state, {"event": "H.1"}, {"event": "H.2"}))["countries"]["ENG"]["treasury"]

    twins = pack(tmp_path, SHARED + rules, TWINS)
    dropping = pack(tmp_path, manifest="drop: [H.1.events.1]")
    replacing = pack(tmp_path, '%% H.1.events.1\n%% Less.\nadds("H.1.events.1", treasury("ENG"), 3) :- begins("H.1").')
    assert [treasury(twins), treasury(twins, dropping), treasury(twins, replacing)] == [20, 10, 13]


@pytest.mark.parametrize("clause", ["H.1.events.1", "H.2.events.1"])
def test_clauses_that_cannot_be_told_apart_go_together(tmp_path, clause):
    twins = pack(tmp_path, SHARED + 'adds("H.1.events.1", treasury("ENG"), 10) :- begins("H.1"; "H.2").', TWINS)
    with pytest.raises(RuleError, match="cannot be told apart"):
        rulebook_with("eu", [twins, pack(tmp_path, manifest=f"drop: [{clause}]")])
    both = pack(tmp_path, manifest="drop: [H.1.events.1, H.2.events.1]")
    assert clause not in rulebook_with("eu", [twins, both]).clauses


def test_an_edited_pack_is_read_again(tmp_path):
    folder = pack(tmp_path, declarations="events: {H.1: {title: One}}")
    assert rulebook_with("eu", [folder]).events["H.1"].title == "One"
    (folder / "house.yaml").write_text("events: {H.1: {title: Two}}")
    assert rulebook_with("eu", [folder]).events["H.1"].title == "Two"
    assert "H.1" not in load_rulebook("eu").events


@pytest.mark.slow
@pytest.mark.parametrize("game", games())
def test_any_clause_is_either_dropped_for_good_or_refused_with_advice(tmp_path, game):
    rulebook = load_rulebook(game)
    for clause in (each for each in rulebook.clauses.values() if not rulebook.is_general(each)):
        try:
            rest = rulebook_with(game, [pack(tmp_path, manifest=f"drop: [{clause.id}]")])
        except RuleError as error:
            assert "`keep`" in str(error) or "together" in str(error), error
            continue
        heads = [atom for rule in Survey(rest.modules.values()).rules for atom in rule.statement.defines]
        speakers = {atom.arguments[0][0].text for atom in heads if atom.arguments and atom.node.text != "overrides"}
        assert f'"{clause.id}"' not in speakers


def test_a_price_is_changed_and_the_summary_says_so():
    rulebook = rulebook_with("hre", [PACKS / "dear-reiters"])
    state = {"game": "hre", "turn": 4, "powers": {"Spain": {"crowns": 12}}}
    result = replay(state, [{"by": "Spain", "do": "buy", "units": {"reiter": 2}}], rulebook=rulebook).result()
    assert dumped(result)["powers"]["Spain"]["crowns"] == 6
    assert rulebook.clauses["HRE.cost.4"].summary.endswith("House rule: (reiter, 3) in place of (reiter, 2).")


def test_a_header_pasted_with_no_break_spaces_is_still_a_header(tmp_path):
    folder = pack(tmp_path, "%%\xa0H.1\xa0[heading]\n%%\xa0A\xa0trial.\n", "")
    clause = rulebook_with("eu", [folder]).clauses["H.1"]
    assert (clause.status, clause.summary) == ("heading", "A trial.")
