"""Turns 35 to 38 of a campaign, from mails to briefings. The game master settles each line as its writer meant it."""

import csv
import re

import pytest

import validator
from tests.campaigns.games import assert_export_agrees
from tests.games.eu.test_by_mail import AFTERWARDS, FOLDER
from tests.support import ROOT
from validator.campaigns.conditions import is_understood
from validator.campaigns.record import reading
from validator.reports.briefing import briefing_report
from validator.state.lookup import value_at
from validator.turns.table import open_state

SAMPLE = ROOT / "tests" / "mail" / "sample"
HOLDS = "if they give me Crete"  # the one condition that the rules cannot see, and that came true


def meant(turn):
    with (SAMPLE / f"turn-{turn}" / "meant.tsv").open(encoding="utf-8") as file:
        return {row["line"]: row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}


def is_unsettled(line):
    unseen = line.kind == "conditional" and not line.fired and not is_understood(line.condition)
    return line.status == "open" and (line.kind == "unclear" or unseen)


def settle(file, turn):
    """The master's own lines come first, since they change how the others are read."""
    labels = meant(turn)
    while left := list(filter(is_unsettled, validator.campaign_draft(file, preview=False).lines)):
        how = {"accept": [], "orders": {}, "drop": []}
        for line in [each for each in left if each.sender == "master"] or left:
            if line.kind == "conditional":
                how["accept" if HOLDS in line.text else "drop"].append(line.id)
            elif (label := labels.get(line.text)) and label["kind"] == ("conditional" if line.condition else "order"):
                how["orders"][line.id] = label["steps"]
            else:
                how["drop"].append(line.id)
        validator.campaign_draft(file, **how, preview=False)


def missing_facts(turn):
    lines = (FOLDER / f"orders-{turn}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.startswith("set ")]


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """The campaign after turn 38, and what `play` said of each turn. With `report`, a turn takes four commands."""
    file = tmp_path_factory.mktemp("four-turns") / "game.db"
    validator.campaign_start(file, SAMPLE / "turn-35" / "state.yaml")
    results = {}
    for turn in AFTERWARDS:
        folder = SAMPLE / f"turn-{turn}"
        validator.campaign_receive(file, sorted([*folder.glob("*.txt"), *folder.glob("*.eml")]))
        validator.campaign_draft(file, add=missing_facts(turn), preview=False)
        settle(file, turn)
        results[turn] = validator.campaign_play(file, end_turn=True)
    return file, results


@pytest.mark.slow
@pytest.mark.parametrize("turn", AFTERWARDS)
def test_a_turn_ends_as_the_rulebook_has_it(campaign, turn):
    file, results = campaign
    assert (results[turn].stored, results[turn].turn) == (True, turn + 1)
    with reading(file) as record:
        position = open_state(record.state_after(turn)).position
    assert {path: value_at(position, path) for path in AFTERWARDS[turn]} == AFTERWARDS[turn]


@pytest.mark.slow
def test_only_the_illegal_orders_are_bounced_and_only_unmet_conditions_lapse(campaign):
    _, results = campaign
    assert [(turn, s.text) for turn, result in results.items() for s in result.steps if s.verdict != "legal"] == [
        (36, "ENG collects income from the COL or TP in Madras"),
        (36, "TUR attempts a reform"),
    ]
    assert [(turn, each.line.text, each.because) for turn, result in results.items() for each in result.left] == [
        (36, "- If France annexes Luxemburg I declare war", "lapsed"),
        (38, "If France says no, then Bavaria.", "lapsed"),
    ]


@pytest.mark.slow
def test_the_export_gives_the_present_state(campaign):
    assert_export_agrees(campaign[0])


@pytest.fixture(scope="module")
def briefings(campaign):
    return {turn: {b.by: b for b in validator.campaign_reports(campaign[0], turn).briefings} for turn in AFTERWARDS}


@pytest.mark.slow
@pytest.mark.parametrize(("turn", "bystander"), [(35, "RUS"), (35, "TUR"), (36, "RUS"), (37, "RUS"), (38, "TUR")])
def test_a_bystanders_briefing_is_short(briefings, turn, bystander):
    assert len(briefing_report(briefings[turn][bystander]).render().split()) < 200
    assert briefings[turn][bystander].readings == ()


@pytest.mark.slow
def test_each_player_sees_one_treasury_at_most(briefings):
    for turn in briefings.values():
        assert list(turn) == ["ENG", "FRA", "HOL", "RUS", "SPA", "TUR"]
        for player, briefing in turn.items():
            assert set(re.findall(r"treasury of (\w+)", briefing.model_dump_json())) <= {player}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("turn", "player", "part", "words"),
    [
        (35, "FRA", "changes", "The treasury of FRA is now 570 (was 640)."),
        (35, "RUS", "news", "FRA is now at war with SPA."),
        (36, "ENG", "orders", "The TP in Madras yields no income"),
        (36, "HOL", "orders", "Its condition did not come about."),
        (37, "FRA", "stakes", "until the end of turn 40. FRA has now paid 250d of the 300d."),
        (37, "SPA", "changes", "The owner of Luxemburg is now FRA (was SPA)."),
        (38, "ENG", "stakes", "Gibraltar"),
        (38, "ENG", "decisions", "ENG takes the Royal Marines"),
    ],
)
def test_a_briefing_tells_what_its_player_needs(briefings, turn, player, part, words):
    assert words in briefings[turn][player].model_dump_json(include={part})
