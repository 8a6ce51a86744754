"""What a player is told of a turn."""

import email
import email.policy
import json
import shutil

import pytest

import validator
from tests.campaigns.games import ANNEX, DECLARE, END, REUNIONS, play, receive
from tests.support import EXAMPLES, run
from validator.reports.briefing import briefing_report, message_of

EVENT = "Event V.3"
CROWNS = {"game": "hre", "turn": 6, "powers": {"France": {"crowns": 3}, "Sweden": {"crowns": 4711}}}


def said(sentences):
    return [each.text for each in sentences]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    file = tmp_path_factory.mktemp("briefed") / "game.db"
    validator.campaign_start(file, REUNIONS, title="Louis\nBcc: all@example.org")
    validator.campaign_players(file, {"FRA": "anne@example.org", "RUS": "ivan@example.org", "master": "gm@example.org"})
    receive(file, france="I annex Hainaut.", holland="France annexes Lorraine.")
    play(file, EVENT)
    validator.campaign_play(file)
    play(file, ANNEX, DECLARE, "set countries.SPA.treasury to 4711", END)
    return file


@pytest.fixture(scope="module")
def briefings(played):
    return {each.by: each for each in validator.campaign_reports(played).briefings}


def test_a_player_learns_the_fate_of_each_order_and_what_changed(briefings):
    france = briefings["FRA"]
    assert (france.turn, france.over) == (40, True)
    assert [(each.fate, each.order) for each in france.orders] == [
        ("bounced", "FRA annexes Hainaut"),
        ("played", ANNEX),
    ]
    assert france.orders[0].why[0].clauses == ("V.3.second.events.1",)
    assert said(france.changes) == ["The owner of Luxemburg is now FRA (was SPA)."]
    assert [each.fate for each in briefings["HOL"].orders] == ["played", "unclear"]


def test_a_bystander_gets_the_news_and_nobodys_mail(briefings):
    russia = briefings["RUS"]
    assert {"The owner of Luxemburg is now FRA.", "HOL is now at war with FRA."} <= set(said(russia.news))
    assert (russia.orders, russia.changes, russia.decisions, russia.stakes, russia.readings) == ((),) * 5
    assert not any(word in russia.model_dump_json() for word in ("Hainaut", "Lorraine", "4711"))


def test_a_stated_treasury_is_told_to_its_owner(played):
    assert "The treasury of SPA is now 4711 (was 120)." in said(validator.campaign_report(played, "Spain").changes)


def test_an_amended_order_is_told_as_such(played, tmp_path):
    file = shutil.copy(played, tmp_path)
    validator.campaign_amend(file, 40, [EVENT, "FRA annexes Lorraine"])
    fates = {each.order: each.fate for each in validator.campaign_report(file, "FRA", 40).orders}
    assert (fates[ANNEX], fates["FRA annexes Lorraine"]) == ("amended", "played")


def test_a_message_is_addressed_and_no_title_can_add_a_header(briefings):
    message = email.message_from_string(message_of(briefings["FRA"]), policy=email.policy.default)
    assert (message["From"], message["To"], message["Bcc"]) == ("gm@example.org", "anne@example.org", None)
    assert message.get_content().split() == briefing_report(briefings["FRA"]).render().split()


@pytest.mark.slow
def test_all_writes_a_file_for_each_player(played, tmp_path):
    assert run("campaign", "report", played, "--all", "--format", "mail", "-o", tmp_path / "out").returncode == 0
    assert sorted(each.name for each in (tmp_path / "out").iterdir()) == ["FRA.eml", "HOL.eml", "RUS.eml"]
    assert run("campaign", "report", played, "--all").returncode == 2


@pytest.mark.parametrize(
    ("by", "turn", "message"), [("Frence", None, "France"), ("master", None, "for a player"), ("FRA", 7, "no turn 7")]
)
def test_a_report_on_nobody_or_no_turn_is_refused(played, by, turn, message):
    with pytest.raises(validator.InputError, match=message):
        validator.campaign_report(played, by, turn)


def test_in_mid_turn_a_player_is_told_what_is_owed_and_by_when(game):
    play(game, "Event V.17: offered")
    briefing = validator.campaign_report(game, "HOL")
    assert (briefing.over, said(briefing.news)) == (False, ["Event V.17 (De Witt) is on offer."])
    assert [(each.owed, each.phase, each.turn) for each in briefing.decisions] == [(True, "events", 40)]


def test_a_payment_that_bounces_is_not_received(tmp_path):
    validator.campaign_start(tmp_path / "game", CROWNS)
    receive(tmp_path / "game", france="France pays Sweden 5 crowns.\nFrance pays Sweden 2 crowns.")
    result = validator.campaign_play(tmp_path / "game")
    assert [each["crowns"] for each in result.state["powers"].values()] == [3 - 2, 4711 + 2]
    sweden = validator.campaign_report(tmp_path / "game", "Sweden")
    assert (said(sweden.news), sweden.orders) == (["Sweden receives 2 crowns."], ())
    assert "4713" not in validator.campaign_report(tmp_path / "game", "France").model_dump_json()


def test_no_order_escapes_an_event_that_was_rolled_before_it(tmp_path):
    stacks = [{"power": "Bavaria", "units": {"infantry": 3, "light_artillery": 1}}]
    validator.campaign_start(
        tmp_path / "game", {**CROWNS, "provinces": {"Munich": {"stacks": stacks}, "*": {"stacks": []}}}
    )
    receive(tmp_path / "game", master="Event 23", bavaria="Bavaria moves 3 infantry from Munich to Prague.")
    assert validator.campaign_draft(tmp_path / "game").steps[0].result.text == "Event 23"


@pytest.mark.slow
def test_a_pack_has_its_stakes_without_saying_so(tmp_path):
    state = {"game": "eu", "turn": 45, "wars": [], "provinces": {"Ingria": {"owner": "Sweden"}}}
    validator.campaign_start(tmp_path / "game", state, rules=EXAMPLES / "house-rules" / "period-6")
    play(tmp_path / "game", "Event VI.1")
    done = run("campaign", "report", tmp_path / "game", "--by", "RUS", "--json")
    clauses = {clause for each in json.loads(done.stdout)["stakes"] for clause in each["clauses"]}
    assert clauses >= {"VI.1.diplomacy.1", "VI.1.diplomacy.2", "VI.1.peace.1", "VI.1.peace.2"}
    assert not any(".pre." in each or ".events." in each for each in clauses)


@pytest.mark.slow
def test_a_whole_game_briefs_all_its_players_on_every_step(tmp_path):
    morris = EXAMPLES / "games" / "morris"
    (tmp_path / "start.yaml").write_text(validator.new("morris", rules=morris))
    validator.campaign_start(tmp_path / "game", tmp_path / "start.yaml", rules=morris)
    play(tmp_path / "game", {"by": "White", "do": "place", "point": "a1"})
    black, white = validator.campaign_reports(tmp_path / "game").briefings
    assert (said(black.news), len(black.decisions), white.decisions) == (["White places a man on a1."], 1, ())
