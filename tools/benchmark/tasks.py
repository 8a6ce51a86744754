"""Commands on whole boards, each with what its answer must hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from tools.benchmark import maps
from tools.benchmark.positions import Data, example_campaign


@dataclass(frozen=True)
class Task:
    command: str
    files: Callable[[int], tuple[Data, Sequence[Data | str]]]  # a state, and turns as data or as orders
    is_right: Callable[[Data], bool]
    options: tuple[str, ...] = ()
    status: int = 0


def options(state: Callable[[int], Data], verb: str, *turns: str) -> Task:
    """One of the options must have that verb."""
    return Task("options", lambda n: (state(n), turns), lambda a: any(o["step"]["do"] == verb for o in a["options"]))


def map_options(times: float = 1) -> Task:
    return options(lambda number: maps.full_map(number, times), "take_royal_marines")


def famine(provinces: int) -> Task:
    return options(lambda number: maps.famine_map(number, provinces), "take_losses", "Event 23")


def events(times: float = 1) -> Task:
    return Task("events", lambda number: (maps.full_map(number, times), ()), lambda answer: len(answer["events"]) == 17)


def peace(times: float = 1, heir: str = "FRA") -> Task:
    return Task(
        "check",
        lambda number: (maps.full_map(number, times, heir), [{"steps": maps.peace(heir)}]),
        lambda answer: answer["state"]["events"]["V.7"]["status"] == "finished",
    )


def ask(answer: str, clause: str, *, turns: int = 0) -> Task:
    """From the example campaign's position after so many turns."""

    @cache
    def state() -> Data:
        steps = example_campaign("log")["steps"]
        ends = [0, *(at for at, step in enumerate(steps, 1) if step.get("do") == "end_turn")]
        return maps.after(example_campaign("start"), steps[: ends[turns]])

    status = ("possible", "impossible").index(answer)
    return Task("ask", lambda _: (state(), ()), lambda found: found["answer"] == answer, ("--clause", clause), status)


WHY = Task(
    "check",
    lambda number: (maps.full_map(number), ["RUS declares war on FRA using V.7"]),
    lambda answer: answer["steps"][0]["why"]["complete"] and bool(answer["steps"][0]["why"]["suggestions"]),
    ("--why",),
    status=1,
)
SORT = Task(
    "check",
    maps.unsorted,
    lambda answer: [each["verdict"] for each in answer["steps"]].count("illegal") == 2 and bool(answer["missing"]),
    ("--sort",),
    status=1,
)
LOG = Task("check", lambda _: (example_campaign("start"), [example_campaign("log")]), lambda a: len(a["steps"]) > 70)
