"""A referral that later steps have met closes by itself."""

import validator
from tests.support import ROOT

BY_MAIL = ROOT / "tests" / "games" / "eu" / "by_mail"


def referred(state, steps):
    return [each.text for each in validator.agenda(state, steps).referrals]


def test_the_rules_close_a_referral_with_the_step_that_completes_it():
    steps = ["Event V.12", "a rolled revolt (minus) is placed in Ulster", "a rolled revolt (plus) is placed in Wessex"]
    halfway, done = (
        referred(BY_MAIL / "state-38.yaml", ["HOL rolls 3 for its monarch's survival", *steps[:n]]) for n in (2, 3)
    )
    assert [text.split(" on ")[0] for text in halfway if text not in done] == ["Roll two revolts"]


def test_stating_the_facts_that_were_left_in_doubt_closes_their_referral():
    offered = ["Event V.9", "ENG pays the toll on 2 of its fleet levels in CTZ France"]
    saved = validator.check(BY_MAIL / "state-35.yaml", offered).state
    (doubt,) = (each for each in saved["journal"] if "manufactures_available.Art" in each["text"])

    assert doubt["text"] in referred(saved, ["set countries.FRA.treasury to 10"])
    assert doubt["text"] not in referred(saved, ["set countries.FRA.manufactures.Art to 1"])
