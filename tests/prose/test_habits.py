"""Habits of printed rules, each in a small text."""

from pathlib import Path

import pytest

from validator.prose import lint

HABITS = Path(__file__).parent / "habits"
FLAWS = {
    "bracket-numbers.txt": [("range-gap", 9), ("skipped-number", 11), ("broken-reference", 12)],
    "cards.txt": [("skipped-number", 5), ("broken-reference", 6)],
    "cases-and-table.txt": [("broken-reference", 7), ("broken-reference", 8), ("repeated-number", 9)],
    "must-be-at-peace.txt": [("no-outcome", 4)],
    "not-marked-off.txt": [("inverted-condition", 4)],
    "void-while.txt": [("inverted-condition", 4)],
    "wrong-die.txt": [("wrong-die", 1)],
}


@pytest.mark.parametrize("name", sorted(path.name for path in HABITS.iterdir()))
def test_a_text_is_read_whole_and_has_just_its_flaws(name):
    result = lint(HABITS / name)
    assert [(each.code, each.line) for each in result.findings if each.severity != "note"] == FLAWS.get(name, [])
    assert result.coverage.read == result.coverage.lines


@pytest.mark.parametrize(("name", "notes"), [("own-table.txt", 0), ("not-marked-off.txt", 0), ("same-title.txt", 1)])
def test_no_note_gainsays_the_text(name, notes):
    assert sum(each.severity == "note" for each in lint(HABITS / name).findings) == notes


@pytest.mark.parametrize("name", ["bracket-numbers.txt", "quoted-title.txt", "no-full-stop.txt"])
def test_each_of_three_clauses_is_seen(name):
    assert len(set(lint(HABITS / name).clauses)) == 3
