import json

import pytest

import validator
from tests.rulebook.packs.building import PACKS, pack
from tests.support import run
from validator import diff
from validator.consistency.diff import diff_rulebooks
from validator.packs import rulebook_with
from validator.turns.table import replay

pytestmark = pytest.mark.slow

BANK = PACKS / "bank"
INCOME = rulebook_with("eu", [BANK]).clauses["H.1.income.1"]


def compare(old, new, **options):
    """The differences by clause, each replayed here under both sides."""
    rulebooks = rulebook_with("eu", old), rulebook_with("eu", new)
    result = diff_rulebooks(*rulebooks, **options)
    assert result.unsettled == ()
    for difference in result.differences:
        for rulebook, side in zip(rulebooks, (difference.old, difference.new), strict=True):
            if side.verdict == "refused":
                with pytest.raises(validator.InputError):
                    replay(side.state, difference.turn, rulebook=rulebook)
            else:
                assert replay(side.state, difference.turn, rulebook=rulebook).verdict == side.verdict
    return {each.clause: each for each in result.differences}, result


def amended(tmp_path, old, new, declarations=None):
    assert old in INCOME.encoding
    rules = f"%% {INCOME.id}\n%% Amended.\n{INCOME.encoding.replace(old, new)}"
    return [BANK, pack(tmp_path, rules, declarations)]


def test_a_rule_set_does_not_differ_from_itself():
    _, result = compare([BANK], [BANK])
    assert (result.differences, result.alike) == ((), ())


def test_a_rewording_that_means_the_same_is_alike(tmp_path):
    found, result = compare([BANK], amended(tmp_path, "10, 100)", "5 + 5, 100)"), max_steps=4)
    assert (found, result.alike) == ({}, ("H.1.income.1",))


def test_a_wider_range_shows_in_a_step_that_only_one_side_allows(tmp_path):
    found, _ = compare([BANK], amended(tmp_path, "10, 100)", "10, 101)"))
    assert list(found) == ["H.1.income.1"]
    difference = found["H.1.income.1"]
    assert difference.orders == ("ENG borrows 101d from the Bank",)
    assert (difference.change, difference.old.verdict, difference.new.verdict) == ("changed", "illegal", "legal")


def test_another_effect_is_a_difference_though_both_are_legal(tmp_path):
    difference = compare([BANK], amended(tmp_path, 'treasury("ENG")', 'treasury("HOL")'))[0]["H.1.income.1"]
    assert (difference.old.verdict, difference.new.verdict) == ("legal", "legal")
    assert "treasury of HOL" in " ".join(difference.new.says)
    assert "treasury of HOL" not in " ".join(difference.old.says)


def test_an_effect_of_the_clock_is_found(tmp_path):
    found, _ = compare([BANK], amended(tmp_path, "step(end_turn)", "step(end_turn), bank_loan(_)"))
    assert found["H.1.income.1"].orders == ("end turn",)


def test_a_fact_that_one_side_lacks_is_left_out_of_its_state(tmp_path):
    declared = "facts: {panic: {path: panic, default: false, label: there is a panic}}"
    difference = compare([BANK], amended(tmp_path, "not bank_loan(_)", "not bank_loan(_), not panic", declared))[0]
    old, new = difference["H.1.income.1"].old, difference["H.1.income.1"].new
    assert (old.verdict, new.verdict) == ("legal", "illegal")
    assert ("panic" in old.state.model_dump(), new.state.model_dump()["panic"]) == (False, True)


def test_an_event_that_one_side_lacks():
    found, _ = compare([BANK], [])
    assert {"H.1.pre.1", "H.1.pre.2", "H.1.income.1"} == found.keys()
    assert {(each.change, each.new.verdict) for each in found.values()} == {("dropped", "refused")}


def test_two_readings():
    found, _ = compare([], [], new_readings={"reunions_both_bars": "played"})
    assert list(found) == ["V.3.first.pre.1", "V.3.first.pre.2"]
    difference = found["V.3.first.pre.1"]
    assert (difference.old.outcome, difference.new.outcome) == ("mark_off", "mark_off_played")
    assert difference.state.model_dump()["german_empire"] is True


def test_an_unknown_reading_is_bad_input():
    with pytest.raises(validator.InputError, match="Did you mean reunions_both_bars"):
        diff("eu", new_readings={"reunion_both_bars": "played"})


def test_the_command_exits_1_on_a_difference():
    done = run("diff", "eu", "--old", PACKS / "bank-draft", "--new", BANK, "--json")
    assert done.returncode == 1, done.stderr
    assert [each["clause"] for each in json.loads(done.stdout)["differences"]] == ["H.1.pre.2"]


def test_every_kind_of_change_in_one_pack():
    found, _ = compare([], [PACKS / "wider-reunions"])
    assert {clause: each.change for clause, each in found.items()} == {
        "V.3.first.pre.1": "changed",
        "V.3.first.pre.2": "changed",
        "V.3.first.events.2": "changed",
        "V.3.second.diplomacy.1": "dropped",
    }
    assert found["V.3.first.events.2"].orders == ("FRA annexes Hainaut",)


def test_a_changed_price():
    (difference,) = diff("hre", new=PACKS / "dear-reiters").differences
    assert difference.clause == "HRE.cost.4"
    assert difference.new.total * 2 == difference.old.total * 3
