"""Playing files into a campaign, and asking about it."""

import json
import shutil

import pytest

import validator
from tests.campaigns.games import ANNEX, DECLARE, END, REUNIONS, assert_export_agrees, on_record, play, state_of
from tests.support import EXAMPLES, dumped, run, verdicts
from validator.campaigns.record import reading
from validator.core.results import CheckResult
from validator.referee.referee import Referee

BANK = EXAMPLES / "house-rules" / "bank"
TURN = ["Event V.3", "FRA annexes Hainaut", ANNEX, DECLARE, END]


def test_the_result_is_that_of_check_and_an_illegal_step_is_bounced(game):
    result = play(game, *TURN, why=True)
    checked = validator.check(REUNIONS, TURN, why=True)

    assert result.model_dump(include=set(CheckResult.model_fields)) == checked.model_dump()
    assert (result.verdict, result.stored, result.turn) == ("illegal", True, 41)
    assert [step.stands for step in on_record(game, 40)] == [True, False, True, True, True]
    assert state_of(game) == dumped(checked)
    assert_export_agrees(game)


def test_an_undecided_step_stores_nothing(tmp_path):
    file = tmp_path / "game"
    validator.campaign_start(file, {"game": "eu", "turn": 40})
    before = file.read_bytes()
    result = play(file, "note: first", "Event V.1")
    assert (result.verdict, result.stored, file.read_bytes()) == ("undecided", False, before)


def test_a_turn_may_come_in_parts_and_several_at_once(game):
    play(game, "Event V.3")
    play(game, ANNEX, END, END, "note: late")
    with reading(game) as record:
        assert [(turn.number, len(turn.steps)) for turn in record.turns()] == [(40, 3), (41, 1), (42, 1)]
        assert record.turn(41).opening["provinces"]["Luxemburg"]["owner"] == "FRA"
    assert_export_agrees(game)


def test_turns_count_from_one_until_the_state_gives_the_number(tmp_path):
    file = tmp_path / "game"
    assert validator.campaign_start(file, {"game": "eu"}).turn == 1
    assert play(file, END).turn == 2
    assert play(file, "set turn to 38", END).turn == 39
    with reading(file) as record:
        assert record.turn_numbers() == [1, 38, 39]
    assert_export_agrees(file)


def test_playing_judges_no_earlier_step(game, monkeypatch):
    play(game, "note: old", END, END)
    judged, judge = [], Referee.play
    monkeypatch.setattr(Referee, "play", lambda self, step, *rest: judged.append(step.verb) or judge(self, step, *rest))
    play(game, "note: new")
    assert judged == ["note"]


def test_every_question_reads_the_present_state(game, tmp_path):
    play(game, "Event V.3", ANNEX)
    assert verdicts(validator.check(game, [DECLARE])) == ["legal"]
    assert DECLARE in [each.text for each in validator.options(game, by="HOL").options]
    assert validator.agenda(game) == validator.agenda(state_of(game))
    assert validator.export(game, facts=True) == validator.export(state_of(game), facts=True)
    (tmp_path / "holland.txt").write_text("I declare war on France using V.3.")
    assert validator.read_mail(game, tmp_path / "holland.txt").lines[0].orders == (DECLARE,)
    validator.sheet_templates(tmp_path / "sheets", state=game)
    assert '"Luxemburg","FRA"' in (tmp_path / "sheets" / "provinces.csv").read_text(encoding="utf-8-sig")


def test_nothing_overwrites_a_campaign(game):
    before = game.read_bytes()
    with pytest.raises(validator.InputError, match="it is a campaign"):
        validator.apply(game, ["Event V.3"], game)
    with pytest.raises(validator.InputError, match="exists already"):
        validator.campaign_start(game, REUNIONS)
    assert run("agenda", game, "-o", game).returncode == 2
    assert (game.read_bytes(), [each.name for each in game.parent.iterdir()]) == (before, [game.name])


@pytest.mark.slow
def test_house_rules_outlast_their_folder(tmp_path):
    file, pack = tmp_path / "game", shutil.copytree(BANK, tmp_path / "bank")
    assert validator.campaign_start(file, pack / "play" / "london.yaml", rules=pack).rules == ("bank",)
    shutil.rmtree(pack)

    assert verdicts(validator.campaign_play(file, BANK / "play" / "loans.yaml")) == ["legal", "illegal", "legal"]
    assert_export_agrees(file)
    validator.apply(file, [], tmp_path / "now.yaml", rules=BANK)
    assert "H.1" in [each.event for each in validator.agenda(tmp_path / "now.yaml").events]


def test_the_command_line_keeps_the_exit_status(game, tmp_path):
    (tmp_path / "turn.txt").write_text("\n".join(TURN))
    done = run("campaign", "play", game, tmp_path / "turn.txt", "--json")
    assert (done.returncode, json.loads(done.stdout)["stored"]) == (1, True)


def test_settings_and_players_are_kept(game):
    validator.campaign_settings(game, title="Louis", settings={"sheets": {"Geld": "treasury"}, "spare": 1})
    validator.campaign_players(game, {"france": "Anne <Anne@example.org>", "HOL": "wim@example.org"})
    validator.campaign_players(game, {"Holland": ""})
    now = validator.campaign_settings(game, settings={"spare": None})
    assert (now.title, now.settings) == ("Louis", {"sheets": {"Geld": "treasury"}})
    assert now.players == {"FRA": "anne@example.org"}


@pytest.mark.parametrize("players", [{"Atlantis": "a@example.org"}, {"FRA": "anne"}, {"FRA": "a@b.org, c@d.org"}])
def test_a_bad_player_is_refused(game, players):
    with pytest.raises(validator.InputError):
        validator.campaign_players(game, {"HOL": "wim@example.org", **players})
    assert validator.campaign_players(game).players == {}
