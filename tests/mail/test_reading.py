"""Orders in the players' own words."""

import json
import unicodedata
from pathlib import Path

import pytest

import validator
from tests.mail.scoring import SAMPLE, score_folders, score_lines
from tests.support import EXAMPLES, run
from validator import Orders
from validator.mail.messages import Message
from validator.mail.reading import read_message
from validator.turns.table import open_state

STATE = EXAMPLES / "1688.yaml"
DTI, FTI = {"by": "RUS", "do": "raise_dti"}, {"by": "RUS", "do": "raise_fti"}


def read(text, sender="RUS", state=STATE, turn=None, **options):
    return validator.read_mail(state, Orders(text), turn, sender=sender, **options).lines


@pytest.mark.slow
def test_the_sample():
    score = score_folders(SAMPLE)
    assert (score.wrong, score.bad_labels) == ([], [])
    assert score.share("read") >= 0.85
    assert score.share("read", "guessed") >= 0.95
    assert score.share("lost") <= 0.02


@pytest.mark.slow
@pytest.mark.parametrize("group", ["first", "second", "third"])
def test_the_mails_of_other_groups(group):
    score = score_folders(SAMPLE.with_name("further") / group)
    assert (score.wrong, score.bad_labels) == ([], [])
    assert score.share("read") >= 0.70
    assert score.share("read", "guessed") >= 0.90
    assert score.share("lost") <= 0.02


@pytest.mark.slow
def test_lines_for_every_verb():
    score = score_lines(Path(__file__).with_name("lines.txt"))
    assert (score.wrong, score.bad_labels) == ([], [])
    assert score.share("read") >= 0.85
    assert score.share("read", "guessed") >= 0.98


@pytest.mark.slow
def test_nothing_but_an_order_gives_a_step():
    score = score_lines(Path(__file__).with_name("no_orders.txt"))
    assert score.wrong == []


@pytest.mark.slow
def test_orders_among_words_that_change_nothing():
    score = score_lines(Path(__file__).with_name("asides.txt"))
    assert (score.wrong, score.bad_labels, score.missed) == ([], [], [])


def test_the_words_that_were_passed_over_are_shown():
    (line,) = read("Raise DTI in the ordinary way, I like it.")
    assert (line.steps, line.reason) == ((DTI,), "Taken to change nothing: 'I like it', 'ordinary', 'way'")


def test_each_kind_of_line():
    mail = "Hi,\nRaise DTI.\nSorry, raise FTI instead of DTI.\nBuild 2 forts.\nSpain declares war on Turkey.\n"
    lines = read(f"{mail}If Turkey declares war on me, I court Sweden.")
    assert [each.kind for each in lines] == ["chatter", "withdrawn", "order", "base_game", "unclear", "conditional"]
    assert [each.steps for each in lines[:5]] == [(), (), (FTI,), (), ()]
    assert lines[4].guesses[0] == ({"by": "SPA", "do": "declare_war", "against": ["TUR"]},)
    assert lines[5].condition.step == {"by": "TUR", "do": "declare_war", "against": ["RUS"]}


@pytest.mark.parametrize(
    ("sender", "mail", "kinds"),
    [
        ("RUS", "Hi Martin,\nb. Raise DTI.\nd. Sweden is courted.\nThat is all.", "chatter order order chatter"),
        ("RUS", "I'd also like to court Sweden.\nThanks!\nPeter", "order chatter chatter"),
        ("RUS", "Raise DTI.\nCourt Denmark.\nThat's Sweden, not Denmark.", "order unclear unclear"),
        ("RUS", "Court Denmark. If Turkey declares war on me, court Sweden instead.", "unclear conditional"),
        ("RUS", "Court Denmark.\nMake that Sweden, I misclicked.", "withdrawn order"),
        ("RUS", "And we attack Poland: formal declaration of war, no CB.", "order"),
        ("RUS", "I don't see why I shouldn't raise DTI.", "unclear"),
        ("master", "Event V.9\nDrew V.1 as well but it has been played, so that was a re-roll.", "order unclear"),
        ("master", "Event V.1\nNo, Dave, you may not have an extension.", "order chatter"),
        ("RUS", "Raise DTI.\nThat, because Sweden.", "unclear chatter"),
        ("master", "Louis XIV is no more", "unclear"),
        ("master", "No more declarations of war", "unclear"),
        ("master", "The Tsar did not live to see the spring.", "unclear"),
        ("master", "Event V.15, Turkey to say yes or no\nDeadline is Friday midnight.", "order chatter"),
    ],
)
def test_no_order_is_lost_among_remarks_and_negations(sender, mail, kinds):
    assert [each.kind for each in read(mail, sender)] == kinds.split()


def test_a_players_remark_on_a_report_is_not_a_second_one():
    (line,) = read("The Tsar is dead, and about time.", turn=["the monarch of RUS dies"])
    assert (line.kind, line.reason) == ("unclear", "it may only speak of what has been played")


def test_what_a_condition_hands_over_is_guessed_as_a_term():
    (line,) = read("If Spain hands over Artois, I sign a level 1 victory with her.", "FRA")
    assert (line.kind, line.guesses[0][0]["cede"]) == ("unclear", {"Artois": "FRA"})


def test_what_became_of_a_spent_event_is_guessed_from_the_rules():
    (line,) = read("V-1 came up but has been used, so I tried my luck anew.", "master")
    assert (line.kind, line.guesses[0]) == ("unclear", ({"event": "V.1", "outcome": "exhausted"},))


def test_a_price_is_no_count():
    lines = read("I get 3 crowns, and spend 2 of them on a reiter.", "Austria", SAMPLE / "hre-turn-6" / "state.yaml")
    counts = [
        step["units"] for line in lines for steps in (line.steps, *line.guesses) for step in steps if "units" in step
    ]
    assert counts
    assert {"reiter": 2} not in counts


def test_accents_may_be_stored_either_way():
    mail = "I annex Franche-Comté."
    composed, apart = (read(unicodedata.normalize(form, mail), "FRA") for form in ("NFC", "NFD"))
    assert apart == composed
    assert apart[0].steps == ({"by": "FRA", "do": "annex", "province": "Franche-Comte"},)


def test_a_fallback_names_its_line():
    lines = read("Hello.\nCourt Sweden, otherwise Denmark.")
    assert (lines[2].condition.fallback_of, lines[2].orders) == (1, ("RUS courts Denmark",))


def test_a_later_mail_corrects_an_earlier_one():
    referee = open_state(STATE)
    earlier = read_message(referee, Message("Hi,\nRaise DTI."), "RUS").lines
    (line,) = read_message(referee, Message("Correction: raise FTI instead of DTI."), "RUS", earlier=earlier).lines
    assert (line.steps, line.withdraws) == ((FTI,), (1,))


def test_a_packs_event_is_read_without_words_of_its_own():
    options = {"rules": [EXAMPLES / "house-rules" / "bank"]}
    assert read("The Bank of England comes up.", "master", **options)[0].steps == ({"event": "H.1"},)
    lines = read("We borrow 80 ducats from the Bank.", "ENG", turn=["Event H.1"], **options)
    assert lines[0].steps == ({"by": "ENG", "do": "borrow_from_bank", "amount": 80},)
    lines = read("I take a loan of 80d from the Bank.", "ENG", turn=["Event H.1"], **options)
    assert lines[0].orders == ("ENG borrows 80d from the Bank",)


def test_the_sender_follows_from_the_name_or_is_asked_for():
    assert validator.read_mail(STATE, Orders("From: Russia <r@example.org>\n\nRaise DTI.")).lines[0].steps == (DTI,)
    with pytest.raises(validator.InputError, match="who sent this"):
        validator.read_mail(STATE, Orders("Raise DTI."))


def test_the_command():
    done = run("read", STATE, "--mail", "-", "--from", "Russia", "--json", input="Raise DTI.")
    result = json.loads(done.stdout)
    assert (done.returncode, result["sender"], result["lines"][0]["steps"]) == (0, "RUS", [DTI])
