"""The example campaign, and a state typed in for its middle."""

import pytest

import validator
from tests.support import EXAMPLES, example

STEPS = example("campaign/log.yaml")["steps"]
TURN_ENDS = [at + 1 for at, step in enumerate(STEPS) if step.get("do") == "end_turn"]


@pytest.fixture(scope="module")
def campaign():
    return validator.check(EXAMPLES / "campaign/start.yaml", STEPS)


@pytest.mark.slow
def test_all_seventeen_events_occur_in_eight_legal_turns(campaign):
    assert campaign.verdict == "legal"
    assert campaign.state["turn"] == 35 + 8
    assert {step.step["event"] for step in campaign.steps if step.outcome == "occurs"} == {
        f"V.{n}" for n in range(1, 18)
    }
    # 30 for the War of Devolution, 100 for Versailles, 30 for the expulsion.
    assert campaign.state["countries"]["FRA"]["vp"] == 300 + 30 + 100 + 30
    owners = {name: campaign.state["provinces"][name]["owner"] for name in ("Malmö", "Gibraltar", "Milan", "Alsace")}
    assert owners == {"Malmö": "Sweden", "Gibraltar": "ENG", "Milan": "Habsburgs", "Alsace": "FRA"}

    # The same test, so that the campaign is replayed only once.
    cut = TURN_ENDS[4]
    resumed = validator.check(EXAMPLES / "campaign/turn-40.yaml", STEPS[cut:])
    assert [(s.verdict, s.clauses) for s in resumed.steps] == [(s.verdict, s.clauses) for s in campaign.steps[cut:]]
    assert resumed.state["countries"]["SPA"]["vp"] == campaign.state["countries"]["SPA"]["vp"] == 355 - 3 - 8 - 9


def test_the_agenda_remembers_what_old_events_still_allow():
    agenda = validator.agenda(EXAMPLES / "campaign/turn-40.yaml", STEPS[TURN_ENDS[4] : TURN_ENDS[5]], by="HOL")
    assert {each.event: each.status for each in agenda.events}.items() >= {"V.7": "armed", "V.9": "running"}.items()
    assert [(s.last_turn, s.expiring) for s in agenda.in_force if s.clause == "V.9.events.4"] == [(42, False)]
    assert all("HOL" in each.concerns or not each.concerns for each in agenda.in_force)
