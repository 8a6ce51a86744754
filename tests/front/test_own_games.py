"""A scaffold runs, and a game in a folder outside the checkout answers every command."""

import json
import shutil

import pytest

import validator
from tests.support import EXAMPLES, dumped, run
from validator.core.errors import InputError
from validator.files.documents import parse_document

PLACE = {"by": "White", "do": "place", "point": "a1"}


@pytest.fixture(scope="module")
def race(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games") / "Sea Race"
    return folder, validator.scaffold(folder)


@pytest.fixture
def morris(tmp_path):
    folder = shutil.copytree(EXAMPLES / "games/morris", tmp_path / "mill")
    return folder, parse_document(validator.new("morris", rules=folder), "state").data


def runs(written, *below):
    cases = validator.test(written.rules, rules=below)
    return validator.check(written.state, written.turn).verdict, cases.failed, cases.coverage[0].never_fired


def test_a_scaffolded_game_runs(race):
    assert race[1].game == "sea_race"
    assert runs(race[1]) == ("legal", 0, ())


@pytest.mark.slow
@pytest.mark.parametrize("game", ["hre", "eu"])
def test_a_scaffolded_pack_runs(tmp_path, game):
    assert runs(validator.scaffold(tmp_path, game=game)) == ("legal", 0, ())


@pytest.mark.slow
def test_a_pack_for_ones_own_game_runs_and_covers_only_itself(tmp_path, race):
    assert runs(validator.scaffold(tmp_path, rules=race[0]), race[0]) == ("legal", 0, ())


def test_a_scaffold_replaces_nothing(race, tmp_path):
    with pytest.raises(InputError, match="not empty"):
        validator.scaffold(race[0])
    with pytest.raises(InputError, match="--game eu"):
        validator.scaffold(tmp_path / "EU")


@pytest.mark.slow
def test_dice_events_and_duties(race):
    assert [each.probability for each in validator.odds(race[1].state, ["Red runs"]).outcomes] == ["1/6"] * 6
    assert [(each.event, each.outcome) for each in validator.events(race[1].state).events] == [("E.1", "occurs")]
    assert validator.check(race[1].state, ["Red runs, rolling 1", "end turn"]).verdict == "illegal"


@pytest.mark.slow
def test_the_scaffold_and_morris_are_clean(race, morris):
    for game, folder in (("sea_race", race[0]), ("morris", morris[0])):
        assert validator.audit(game, rules=folder, jobs=1).findings == ()
        assert validator.lint(next(folder.glob("*.md"))).clean


@pytest.mark.slow
def test_a_campaign_by_mail_outlives_the_folder(morris, tmp_path):
    folder, state = morris
    mail = tmp_path / "white.txt"
    mail.write_text("Hello,\n\nI place a man on a1.\n")
    file = tmp_path / "game.campaign"
    validator.campaign_start(file, state, rules=folder)
    shutil.rmtree(folder)
    assert [step for line in validator.read_mail(file, mail, sender="White").lines for step in line.steps] == [PLACE]
    validator.campaign_receive(file, [mail], sender="White")
    assert validator.campaign_play(file).verdict == "legal"
    assert len(validator.options(file).options) == 23
    assert [each.new for each in validator.campaign_history(file, "board.a1").changes] == ["White"]
    validator.campaign_export(file, tmp_path / "out")
    assert dumped(validator.check(tmp_path / "out/start.yaml", tmp_path / "out/log.yaml"))["board"] == {"a1": "White"}


@pytest.mark.slow
def test_a_position_goes_through_sheets_unchanged(morris, tmp_path):
    folder, state = morris
    state = dumped(validator.check(state, [PLACE], rules=folder))
    validator.sheet_templates(tmp_path / "sheets", state=state, rules=folder)
    read = dumped(validator.import_sheets([tmp_path / "sheets"], rules=folder))
    facts = ("board", "to_move", "in_hand", "must_remove", "turns_played")
    assert [read[each] for each in facts] == [{"a1": "White"}, "Black", {"White": 8, "Black": 9}, False, 1]


@pytest.mark.slow
def test_batch_and_the_server_answer_for_it(morris):
    from fastapi.testclient import TestClient

    from validator.front.web.app import create_app
    from validator.front.web.setting import read_setting

    folder, state = morris
    request = {"state": state, "turn": [PLACE, PLACE]}
    batch = run("batch", "--rules", folder, "--jobs", 1, input=json.dumps({"command": "check", **request}))
    assert '"illegal"' in batch.stdout
    with TestClient(create_app(read_setting(None, [folder])), base_url="http://127.0.0.1") as client:
        assert [each["verdict"] for each in client.post("/api/check", json=request).json()["steps"]] == [
            "legal",
            "illegal",
        ]
