"""Undoing, undecided steps, stating facts, and remedies."""

import pytest

import validator
from tests.support import dumped, example
from validator.campaigns.amending import Edits, amend
from validator.campaigns.playing import Move, play
from validator.campaigns.record import OvertakenError, reading, take_back
from validator.campaigns.remedies import remedies
from validator.campaigns.starting import start
from validator.campaigns.stating import statement, steps_that_lacked
from validator.core.errors import InputError
from validator.files.documents import load_document
from validator.state.restating import Restatement

ANY_VERDICT = ("legal", "illegal", "undecided")


def held(file):
    with reading(file) as record:
        return record.turns(), record.state(), record.present().lines


def texts(file):
    return [(step.result.text, step.result.verdict) for turn in held(file)[0] for step in turn.steps]


def test_each_kind_of_write_is_undone_and_done_again(game):
    writes = [
        lambda: validator.campaign_draft(game, add="Event V.3"),
        lambda: validator.campaign_play(game, end_turn=True),
        lambda: validator.campaign_edit(game, remove=[1]),
    ]
    stages = [held(game)]
    for write in writes:
        write()
        stages.append(held(game))
    told = []
    for stage in stages[-2::-1]:
        told.append(take_back(game, "undo", None))
        assert held(game) == stage
    assert told == ["the removal of Event V.3", "2 steps", "a change to the draft"]
    with pytest.raises(InputError, match="nothing to undo"):
        take_back(game, "undo", None)
    for stage in stages[1:]:
        take_back(game, "redo", None)
        assert held(game) == stage


def test_a_new_write_ends_redoing_and_a_stale_undo_is_refused(game):
    seen = validator.campaign_play(game, ["note: one"]).revision
    take_back(game, "undo", seen)
    with pytest.raises(OvertakenError):
        take_back(game, "redo", seen)
    validator.campaign_play(game, ["note: two"])
    with pytest.raises(InputError, match="nothing to redo"):
        take_back(game, "redo", None)


def test_an_answer_goes_before_the_roll_that_lacked_it_and_the_roll_follows(tmp_path):
    file = tmp_path / "blank.campaign"
    start(file, load_document({"game": "eu"}), [], None)
    play(file, Move([{"event": "V.12", "as_rolled": True}], kept=ANY_VERDICT))
    assert [step.id for step in steps_that_lacked(file, "countries.ENG.faith")] == [1]
    assert statement(file, Restatement("countries", {"ENG": {"vp": 1}}), "where_lacked").before is None

    step, before = statement(file, Restatement("countries", {"ENG": {"faith": "catholic"}}), "where_lacked")
    amend(file, Edits({}, (), {before: [step]}), None, dry_run=False)
    assert texts(file)[1] == ("Event V.12: mark_off_played", "legal")

    amend(file, Edits({}, [2], {}, keep_undecided=True), None, dry_run=False)
    assert texts(file) == [("Event V.12", "undecided")]
    validator.campaign_export(file, tmp_path)
    assert validator.check(tmp_path / "start.yaml", tmp_path / "log.yaml").state == held(file)[1]


def test_the_later_of_two_like_notes_stays_done_when_the_earlier_goes(game):
    validator.campaign_play(game, ["note: ask", "note: ask", "settle 2"])
    assert validator.campaign_edit(game, remove=[1]).changed_verdicts == ()
    assert validator.agenda(game).notes == ()


def test_a_remedy_is_an_edit_that_makes_the_step_legal(tmp_path):
    file = tmp_path / "late.campaign"
    steps = [*example("augsburg.yaml")["steps"][1:3], {"do": "end_turn"}, example("augsburg.yaml")["steps"][3]]
    start(file, load_document(example("1688.yaml")), [], None, steps)
    remedy = next(each for each in remedies(file, 4).remedies if each.suggestion.kind == "order")
    assert (remedy.before, remedy.replaces) == (3, True)
    amend(file, Edits({}, [4], {3: list(remedy.added)}), None, dry_run=False)
    assert texts(file)[2:] == [("HOL declares war on FRA using V.3", "legal"), ("end turn", "legal")]


FRENCH, DUTCH = example("1688.yaml")["fleets"]
WAR = example("1688.yaml")["wars"][0]


@pytest.mark.parametrize(
    ("change", "key", "rows", "partial"),
    [
        (Restatement("fleets", [], [FRENCH]), "fleets", [DUTCH], True),
        (Restatement("fleets", [DUTCH], [FRENCH, DUTCH], whole=False), "fleets", [DUTCH], True),
        (
            Restatement("fleets", [{**FRENCH, "owner": "ENG"}], [FRENCH]),
            "fleets",
            [{**FRENCH, "owner": "ENG"}, DUTCH],
            True,
        ),
        (Restatement("fleets", [DUTCH], whole=True), "fleets", [DUTCH], False),
        (
            Restatement("wars", [{**WAR, "defenders": ["Poland"]}], [WAR]),
            "wars",
            [{**WAR, "defenders": ["Poland"]}],
            False,
        ),
        (Restatement("wars", [WAR], [WAR], whole=False), "wars", [WAR], True),
    ],
)
def test_a_list_is_restated_as_it_was_edited(tmp_path, change, key, rows, partial):
    validator.campaign_start(file := tmp_path / "game.campaign", example("1688.yaml"))
    state = dumped(validator.campaign_play(file, [statement(file, change, None).step]))
    assert [row for row in state[key] if row.get("exists", True)] == rows
    assert (key in state["partial"]) == partial
