import pytest

from tools.benchmark import calls
from tools.benchmark.measures import Cost, Row, WrongAnswerError, side_by_side


def test_sides_take_turns_and_never_share_a_position():
    seen = []

    def trial(side, seconds):
        def run(number):
            seen.append((side, number))
            return Cost(seconds.pop(0), len(seconds))

        return run

    assert side_by_side(trial("a", [99, 1, 9, 2]), trial("b", [99, 4, 4, 5]), 3) == (Cost(2, 2), Cost(4, 2))
    assert "".join(side for side, _ in seen) == "ababbaab"
    assert len({number for _, number in seen}) == len(seen)


@pytest.mark.parametrize(
    ("compares", "cells"),
    [
        (("time",), "0.50x time | at most 1.7x | yes"),
        (("time", "memory"), "0.50x time, 3.00x memory | at most 1.7x | no"),
        (("throughput",), "2.00x throughput | at least 1.7x | yes"),
    ],
)
def test_a_row_holds_its_ratios_against_the_target(compares, cells):
    assert cells in Row("", "", 1.7, lambda: (Cost(1, 30), Cost(2, 10)), compares).markdown()


def test_lint_finds_the_flaws_of_the_made_up_rulebook():
    assert calls.lint(1, size=20_000).seconds > 0


def test_a_wrong_verdict_is_never_timed(monkeypatch):
    assert calls.check(1).seconds > 0
    monkeypatch.setattr(calls, "USUAL_TURN", calls.USUAL_TURN[1:])
    with pytest.raises(WrongAnswerError, match="illegal"):
        calls.check(2)
