"""Timing two things side by side, and the table's rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import inf
from statistics import median

_numbers = count(1)


class WrongAnswerError(Exception):
    """A timed call did not give the expected answer, so its time means nothing."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


Trial = Callable[[int], Cost]
"""One timed call, on the position with this number."""


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise WrongAnswerError(f"{what}: expected {expected!r}, found {found!r}")


def fresh_number() -> int:
    return next(_numbers)


def side_by_side(first: Trial, second: Trial, runs: int, *, warm_up: bool = True) -> tuple[Cost, Cost]:
    """The median time and the peak memory of each. They take turns to go first, so that a drift hits both alike."""
    trials = (first, second)
    for trial in trials if warm_up else ():
        trial(fresh_number())
    costs: tuple[list[Cost], list[Cost]] = [], []
    for run in range(runs):
        for side in (run % 2, 1 - run % 2):
            costs[side].append(trials[side](fresh_number()))
    return summary(costs[0]), summary(costs[1])


def summary(costs: Sequence[Cost]) -> Cost:
    return Cost(median(each.seconds for each in costs), max(each.megabytes for each in costs))


@dataclass(frozen=True)
class Row:
    measure: str
    against: str
    target: float
    costs: Callable[[], tuple[Cost, Cost]]
    compares: tuple[str, ...] = ("time",)
    most_megabytes: float = inf

    def markdown(self) -> str:
        own, other = self.costs()
        every = {
            "time": own.seconds / other.seconds,
            "memory": own.megabytes / other.megabytes,
            "throughput": other.seconds / own.seconds,
        }
        ratios = {name: every[name] for name in self.compares}
        least = "throughput" in ratios
        met = all(ratio >= self.target if least else ratio <= self.target for ratio in ratios.values())
        met = met and own.megabytes < self.most_megabytes
        cells = (
            self.measure,
            self.against,
            ", ".join(f"{ratio:.2f}x {name}" for name, ratio in ratios.items()),
            f"at {'least' if least else 'most'} {self.target:g}x",
            "yes" if met else "no",
            f"{_duration(own.seconds)} / {_duration(other.seconds)}",
            f"{own.megabytes:.0f} / {other.megabytes:.0f} MB",
        )
        return f"| {' | '.join(cells)} |"


HEADING = "| Measure | Against | Ratio | Target | Met | Times | Peak memory |\n|---|---|---|---|---|---|---|"


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"
