"""Correcting the record, and the history of a fact."""

import pytest

import validator
from tests.campaigns.games import ANNEX, DECLARE, END, assert_export_agrees, on_record, play, state_of
from validator.campaigns.record import reading

# V.1 gives FRA 30 VP for winning its War of Devolution.
START = {
    "game": "eu",
    "turn": 35,
    "wars": [],
    "countries": {"FRA": {"vp": 100}, "SPA": {"vp": 100}, "HOL": {"vp": 100}, "ENG": {"vp": 100}},
    "provinces": {"Artois": {"owner": "SPA"}, "Flandre": {"owner": "SPA"}},
}
WAR = ["Event V.1", "FRA declares war on SPA using V.1", END]
PEACE = ["FRA makes peace with SPA: victory, cede Artois to FRA", END]


@pytest.fixture
def devolution(tmp_path):
    validator.campaign_start(tmp_path / "game", START)
    assert play(tmp_path / "game", *WAR, *PEACE, "note: quiet", END).verdict == "legal"
    return tmp_path / "game"


def amend(file, turn, *orders, **options):
    return validator.campaign_amend(file, turn, {"steps": list(orders)}, **options)


def changes(file, fact):
    return [(c.turn, c.old, c.new, c.clause) for c in validator.campaign_history(file, fact).changes]


def journal(file):
    return {entry["id"]: (entry["text"], "settled" in entry) for entry in state_of(file)["journal"]}


def test_amending_a_turn_two_back_shows_what_changes(devolution):
    before = devolution.read_bytes()
    trial = amend(devolution, 35, END, dry_run=True)
    assert (trial.stored, devolution.read_bytes()) == (False, before)

    result = amend(devolution, 35, END)
    assert [(c.turn, c.step["do"], c.old, c.new) for c in result.changed_verdicts] == [
        (36, "make_peace", "legal", "illegal")
    ]
    facts = {each.fact: (each.old, each.new) for each in result.changed_facts}
    assert (facts["countries.FRA.vp"], facts["provinces.Artois.owner"]) == ((130, 100), ("FRA", "SPA"))
    assert (trial.changed_verdicts, trial.changed_facts) == (result.changed_verdicts, result.changed_facts)
    assert changes(devolution, "countries.FRA.vp") == []
    with reading(devolution) as record:
        assert [step.result.text for step in record.replaced_steps(35)] == WAR[:2]
    assert_export_agrees(devolution)


def test_a_bounced_step_is_judged_again_and_keeps_its_id(devolution):
    present, peace = state_of(devolution), on_record(devolution, 36)[0].id
    amend(devolution, 35)
    result = amend(devolution, 35, *WAR)
    assert [(each.id, each.new) for each in result.changed_verdicts] == [(peace, "legal")]
    assert state_of(devolution)["countries"] == present["countries"]


def test_only_the_turns_from_the_amended_one_are_replayed(devolution, monkeypatch):
    from validator.referee.referee import Referee

    judged, judge = [], Referee.play
    monkeypatch.setattr(Referee, "play", lambda self, step, *rest: judged.append(step.verb) or judge(self, step, *rest))
    amend(devolution, 37)
    assert judged == ["end_turn"]


def test_an_amendment_after_which_a_turn_cannot_end_is_not_stored(game):
    play(game, END, "note: later")
    result = amend(game, 40, "Event V.17: offered")
    assert (result.verdict, result.stored) == ("illegal", False)
    assert "Turn 40 could no longer end" in result.obstacle


@pytest.mark.slow
def test_an_amendment_with_an_undecided_step_is_not_stored(devolution):
    result = amend(devolution, 35, "set wars to unknown", *WAR)
    assert (result.verdict, result.stored, result.missing[0].fact) == ("undecided", False, "wars")


@pytest.mark.parametrize(("turn", "orders"), [(34, []), (35, [END, END]), (35, ["FRA dances"])])
def test_a_bad_amendment_changes_nothing(devolution, turn, orders):
    before = devolution.read_bytes()
    with pytest.raises(validator.InputError):
        amend(devolution, turn, *orders)
    assert devolution.read_bytes() == before


def test_journal_entries_keep_their_numbers(game):
    play(game, "note: first", "note: second", END, "note: third", "settle 2", END)
    amend(game, 40, "note: new", "note: other", "note: second")
    assert journal(game) == {4: ("new", False), 5: ("other", False), 2: ("second", True), 3: ("third", False)}
    assert_export_agrees(game)

    result = amend(game, 40)
    assert [(each.text, each.new) for each in result.changed_verdicts] == [("settle 2", "illegal")]
    play(game, "note: last")
    assert journal(game) == {3: ("third", False), 6: ("last", False)}
    assert_export_agrees(game)


def test_single_steps_can_be_changed_removed_and_put_in(game):
    play(game, "note: stray", "Event V.3", "FRA annexes Lorraine", END)
    stray, _, annex, end = (step.id for step in on_record(game, 40))
    result = validator.campaign_edit(game, remove=[stray], replace={annex: [ANNEX]}, insert={end: [DECLARE]})
    assert (result.verdict, result.stored) == ("legal", True)
    assert [step.result.text for step in on_record(game, 40)] == ["Event V.3", ANNEX, DECLARE, END]
    assert_export_agrees(game)


def test_the_end_of_a_turn_can_be_undone_unless_steps_follow(game):
    play(game, END, "note: later")
    (end,), (later,) = on_record(game, 40), on_record(game, 41)
    assert not validator.campaign_edit(game, remove=[end.id]).stored
    validator.campaign_edit(game, remove=[later.id])
    assert validator.campaign_edit(game, remove=[end.id]).stored
    assert validator.campaign_settings(game).turn == 40


def test_history_says_why_a_power_gained_and_lost_its_vp(devolution):
    play(devolution, "set countries.FRA.vp to 90")
    assert changes(devolution, "countries.france.vp") == [(36, 100, 130, "V.1.peace.1"), (38, 130, 90, "kernel.set")]
    gain = validator.campaign_history(devolution, "countries.FRA.vp").changes[0]
    assert (gain.step["do"], "30 VP" in gain.rule) == ("make_peace", True)


def test_history_follows_rows_events_and_whole_entries(devolution):
    assert [each[:3] for each in changes(devolution, "wars.FRA.SPA")] == [(35, False, True), (36, True, False)]
    assert [each[2] for each in changes(devolution, "events.V.1.status")] == ["running", "finished"]
    assert [each[:3] for each in changes(devolution, "countries.FRA.provinces")] == [(36, "SPA", "FRA")]
    assert changes(devolution, "provinces.Artois") == changes(devolution, "provinces.Artois.owner") != []
    with pytest.raises(validator.InputError, match="not a fact"):
        validator.campaign_history(devolution, "countries.FRA.luck")


def test_history_sees_a_list_that_is_stated_anew(devolution):
    play(devolution, "set wars to unknown", "set wars to []")
    assert [each[1:3] for each in changes(devolution, "wars.HOL.ENG")] == [(False, "unknown"), ("unknown", False)]
