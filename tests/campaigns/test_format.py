"""`format-1.campaign` was saved by the first release of campaigns. It must open whole for good: never make it anew."""

import shutil
from pathlib import Path

import pytest

import validator
from tests.campaigns.games import ANNEX, END, assert_export_agrees, on_record
from validator.campaigns.record import reading


@pytest.fixture
def saved(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("format-1.campaign"), tmp_path))


def test_it_holds_its_steps_mails_draft_and_house_rules(saved):
    assert [step.result.text for step in on_record(saved, 40)] == [
        "Event V.3",
        ANNEX,
        "note: Anne changed her mind",
        END,
    ]
    with reading(saved) as record:
        overview, present = record.overview(), record.present()
        assert [step.result.text for step in record.replaced_steps(40)] == ["FRA annexes Lorraine"]
        assert [mail.sender for mail in record.mails(40)] == ["master", "FRA", "HOL"]
    assert (overview.title, overview.turn, overview.rules) == ("The Reunions", 41, ("wider-reunions",))
    assert (overview.players["FRA"], present.not_heard_from) == ("anne@example.org", ("FRA",))
    assert [line.kind for line in present.lines if line.turn == 41] == ["order", "unclear"]


@pytest.mark.slow
def test_it_can_be_played_on(saved):
    [change] = validator.campaign_history(saved, "provinces.Luxemburg.owner").changes
    assert (change.turn, change.old, change.new) == (40, "SPA", "FRA")
    assert ANNEX in [each.order for each in validator.campaign_report(saved, "FRA").orders]
    assert [step.text for step in validator.campaign_play(saved).steps] == ["HOL declares war on SPA"]
    assert validator.campaign_amend(saved, 40, ["Event V.3", "FRA annexes Lorraine"]).stored
    assert_export_agrees(saved)
