"""From mails to a draft, and from the draft to rulings."""

import os
import select
import subprocess
import sys
from contextlib import suppress

import pytest

import validator
from tests.campaigns.games import ANNEX, DECLARE, END, assert_export_agrees, on_record, play, receive, texts
from tests.support import ROOT, verdicts
from validator.campaigns.record import reading

EVENT = "Event V.3"
IF_ANNEXED = "If France annexes Luxemburg, I declare war on France using V.3."
FOR_ANOTHER = "France annexes Luxemburg."  # unclear when Holland writes it


def saved(body, address="anne@example.org", hour=10):
    headers = f"From: {address}\nDate: Mon, 7 Dec 2026 {hour}:00:00 +0000\nMessage-ID: <{hour}{address}>"
    return f"{headers}\n\n{body}\n"


def line_of(file, sender):
    return [line for line in validator.campaign_draft(file, preview=False).lines if line.sender == sender][-1]


def fates(file, turn=40):
    with reading(file) as record:
        return [(line.status, line.fired) for line in record.lines(turn) if line.kind == "conditional"]


def test_mails_are_played_in_phase_order_whatever_their_own(game):
    receive(game, holland="I declare war on France using V.3.", france="I annex Luxemburg.")
    receive(game, master=EVENT)
    preview = validator.campaign_draft(game)
    result = validator.campaign_play(game, end_turn=True)

    assert (texts(result), result.verdict, result.turn) == ([EVENT, ANNEX, DECLARE, END], "legal", 41)
    assert [each.result for each in preview.steps] == list(result.steps[:3])
    assert [step.sender for step in on_record(game, 40)] == ["master", "FRA", "HOL", "master"]
    assert validator.campaign_draft(game).lines == ()
    assert_export_agrees(game)


def test_the_masters_mail_changes_how_earlier_ones_are_read(game):
    receive(game, france="I annex Luxemburg.", holland="I accept.")
    receive(game, master="Event V.17: offered")
    assert line_of(game, "HOL").orders == ("HOL accepts the event V.17",)


def test_senders_come_from_the_list_and_a_mail_counts_once(game, tmp_path):
    validator.campaign_players(game, {"FRA": "anne@example.org", "HOL": "wim@example.org", "ENG": "jo@example.org"})
    mails = [saved("I annex Luxemburg."), saved("Nothing this turn.", "wim@example.org")]
    (tmp_path / "in.mbox").write_text("".join(f"From x Mon Dec  7 10:00:00 2026\n{each}\n" for each in mails * 2))

    result = validator.campaign_receive(game, tmp_path / "in.mbox")
    assert [(m.sender, m.repeated) for m in result.mails] == [
        ("FRA", False),
        ("HOL", False),
        ("FRA", True),
        ("HOL", True),
    ]
    assert result.not_heard_from == ("ENG",)
    validator.campaign_play(game, end_turn=True)
    assert all(each.repeated for each in validator.campaign_receive(game, tmp_path / "in.mbox").mails)


@pytest.mark.parametrize("author", ["stranger@example.org", "France <stranger@example.org>"])
def test_a_mail_from_an_unlisted_address_is_refused(game, author):
    validator.campaign_players(game, {"FRA": "anne@example.org"})
    with pytest.raises(validator.InputError, match="--from"):
        receive(game, master=EVENT, message=saved("I annex Luxemburg.", author))
    assert validator.campaign_draft(game).lines == ()


def test_a_later_mail_corrects_an_earlier_one_even_if_it_arrives_first(game):
    receive(game, master=EVENT, france=saved("Correction: I annex Luxemburg instead.", hour=12))
    receive(game, france=saved("I annex Lorraine.", hour=11))
    assert texts(validator.campaign_play(game)) == [EVENT, ANNEX]


def test_an_order_that_is_sent_again_is_not_played_twice(game):
    receive(game, master=EVENT, france="I annex Luxemburg.")
    receive(game, france="Hello again.\nI annex Luxemburg.")
    assert texts(validator.campaign_play(game)) == [EVENT, ANNEX]


def test_a_correction_of_what_has_been_played_is_left_to_the_master(game):
    receive(game, master=EVENT, france="I annex Lorraine.")
    validator.campaign_play(game)
    receive(game, france="Correction: I annex Luxemburg instead.")
    result = validator.campaign_play(game)
    assert (result.steps, [each.because for each in result.left]) == ((), ["unclear"])


def test_an_unclear_line_is_never_played_and_never_lost(game):
    receive(game, master=EVENT, holland=FOR_ANOTHER)
    result = validator.campaign_play(game)
    assert (texts(result), [each.because for each in result.left]) == ([EVENT], ["unclear"])

    assert validator.campaign_play(game, end_turn=True).turn == 41
    assert [(line.turn, line.text) for line in validator.campaign_draft(game).lines] == [(40, FOR_ANOTHER)]


def test_orders_that_a_file_passes_over_stay_in_the_draft_and_are_not_played_late(game):
    receive(game, master=EVENT)
    assert [each.line.text for each in play(game, END).left] == [EVENT]
    assert validator.campaign_play(game).steps == ()
    assert line_of(game, "master").guessed_orders == ((EVENT,),)


@pytest.mark.parametrize(
    ("how", "played"),
    [
        (lambda line: {"accept": [line]}, [ANNEX]),
        (lambda line: {"orders": {line: "France annexes Lorraine"}}, ["FRA annexes Lorraine"]),
        (lambda line: {"drop": [line]}, []),
    ],
)
def test_the_master_settles_a_line(game, how, played):
    receive(game, master=EVENT, holland=FOR_ANOTHER)
    assert validator.campaign_draft(game, **how(line_of(game, "HOL").id)).left == ()
    receive(game, master="note: the players' mails are read again")
    assert [text for text in texts(validator.campaign_play(game)) if "annexes" in text] == played


@pytest.mark.parametrize("how", [{"accept": [99]}, {"accept": {2: 7}}, {"accept": [1]}, {"orders": {2: "FRA dances"}}])
def test_a_bad_settling_changes_nothing(game, how):
    revision = receive(game, master=EVENT, holland=FOR_ANOTHER).revision
    with pytest.raises(validator.InputError):
        validator.campaign_draft(game, **how, add="note: too")
    assert validator.campaign_settings(game).revision == revision


@pytest.mark.slow
def test_a_missing_fact_is_added_without_retyping(game):
    play(game, "set provinces.Luxemburg.owner to unknown")
    receive(game, master=EVENT, france="I annex Luxemburg.")
    result = validator.campaign_play(game)
    assert (result.verdict, result.stored) == ("undecided", False)

    assert validator.campaign_draft(game, add="set provinces.Luxemburg.owner to SPA").verdict == "legal"
    assert verdicts(validator.campaign_play(game)) == ["legal"] * 3


@pytest.mark.parametrize(("province", "fired"), [("Luxemburg", True), ("Lorraine", False)])
def test_a_conditional_order_fires_only_after_the_step_that_it_names(game, province, fired):
    receive(game, holland=IF_ANNEXED, master=EVENT)
    assert [each.because for each in validator.campaign_play(game).left] == ["waiting"]

    receive(game, france=f"I annex {province}.")
    result = validator.campaign_play(game, end_turn=True)
    assert texts(result) == [f"FRA annexes {province}", *[DECLARE] * fired, END]
    assert fates(game) == [("played" if fired else "lapsed", fired)]


def test_a_bounced_step_fires_nothing(game):
    receive(game, holland=IF_ANNEXED, france="I annex Luxemburg.")
    assert verdicts(validator.campaign_play(game, end_turn=True)) == ["illegal", "legal"]
    assert fates(game) == [("lapsed", False)]


@pytest.mark.parametrize(("first", "played"), [("Lorraine", ["legal"]), ("Hainaut", ["illegal", "legal"])])
def test_a_fallback_fires_if_the_first_choice_is_bounced(game, first, played):
    play(game, EVENT)
    receive(game, france=f"I annex {first}. Otherwise I annex Luxemburg.")
    assert verdicts(validator.campaign_play(game, end_turn=True))[:-1] == played


@pytest.mark.parametrize(("province", "fired"), [("Luxemburg", False), ("Lorraine", True)])
def test_that_a_step_was_not_played_counts_only_at_the_orders_last_chance(game, province, fired):
    receive(game, master=EVENT, turkey="If France does not annex Luxemburg, I attempt a reform.")
    assert texts(validator.campaign_play(game)) == [EVENT]
    receive(game, france=f"I annex {province}.")
    assert ("TUR attempts a reform" in texts(validator.campaign_play(game, end_turn=True))) == fired


def test_an_order_waits_for_a_fact(game):
    receive(game, master=EVENT, turkey="If France owns Luxemburg, I attempt a reform.")
    assert texts(validator.campaign_play(game)) == [EVENT]
    receive(game, france="I annex Luxemburg.")
    assert texts(validator.campaign_play(game)) == [ANNEX, "TUR attempts a reform"]


def test_only_the_master_fires_a_condition_that_was_not_understood(game):
    receive(game, turkey="If the weather is fine, I attempt a reform.")
    (left,) = validator.campaign_play(game).left
    assert left.unsettled
    while left := validator.campaign_draft(game, accept=[line_of(game, "TUR").id]).left:
        assert left[0].because == "undecidable"
    assert texts(validator.campaign_play(game)) == ["TUR attempts a reform"]


def test_an_offered_event_waits_for_its_answer_and_bounces_nobody(game):
    receive(game, master="Event V.17: offered\nend turn", turkey="I attempt a reform.")
    result = validator.campaign_play(game)
    assert (texts(result), result.turn) == (["Event V.17: offered"], 40)
    assert [each.because for each in result.left] == ["held", "held"]

    receive(game, holland="HOL declines the event V.17")
    result = validator.campaign_play(game)
    assert (verdicts(result), result.turn) == (["legal"] * 3, 41)


def test_a_step_that_needs_an_offered_event_waits_with_it(game):
    receive(game, master="HOL rolls 4 for its minister's term\nEvent V.17: offered")
    assert verdicts(validator.campaign_play(game)) == ["legal"]
    receive(game, holland="HOL accepts the event V.17")
    assert verdicts(validator.campaign_play(game)) == ["legal"] * 2


def test_a_right_that_came_about_after_an_order_was_read_is_asked_about(game):
    receive(game, holland="I declare war on France.")
    play(game, EVENT, ANNEX)
    with pytest.raises(validator.InputError, match=DECLARE):
        validator.campaign_play(game)


def test_a_typed_order_that_is_silent_on_a_right_is_asked_about(game):
    play(game, EVENT, ANNEX)
    (left,) = validator.campaign_draft(game, add="HOL declares war on FRA").left
    with pytest.raises(validator.InputError, match=DECLARE):
        validator.campaign_play(game)
    validator.campaign_draft(game, orders={left.line.id: "HOL declares war on FRA using none"})
    assert validator.campaign_play(game).steps[0].clauses == ("base.declaration",)


def test_an_amendment_warns_of_a_condition_that_it_overturns(game):
    receive(game, master=EVENT, holland=IF_ANNEXED, france="I annex Lorraine.")
    validator.campaign_play(game, end_turn=True)
    result = validator.campaign_amend(game, 40, [EVENT, ANNEX])
    assert any(IF_ANNEXED in each.message for each in result.warnings)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_one_key_settles_a_line_on_a_terminal(game):
    receive(game, master=EVENT, holland=FOR_ANOTHER)
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "validator", "campaign", "draft", str(game)]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=ROOT) as process:
        try:
            shown = b""
            while b"[q] quit" not in shown and select.select([ours], [], [], 60)[0]:
                shown += os.read(ours, 4096)
            # A key that comes before the terminal is raw is thrown away, so it is pressed until it is taken.
            for _ in range(300):
                os.write(ours, b"1")
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.2)
                    break
        finally:
            process.kill()
    os.close(ours)
    os.close(theirs)
    assert (process.returncode, line_of(game, "HOL").orders) == (0, (ANNEX,))
