"""Calls that are timed in a running process. Each checks its answer after the clock has stopped."""

from __future__ import annotations

import resource
import tempfile
from functools import cache
from pathlib import Path
from time import perf_counter

import validator
from tools.benchmark.measures import Cost, expect
from tools.benchmark.positions import (
    USUAL_PROVINCES,
    USUAL_TURN,
    Data,
    example_campaign,
    log,
    position,
    running_position,
)
from tools.benchmark.texts import rulebook
from validator.prose import lint_text
from validator.referee.referee import Referee
from validator.turns.table import replay, resume


def _cost_since(start: float) -> Cost:
    return Cost(perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


def _legal(state: Data, steps: list[Data]) -> Cost:
    start = perf_counter()
    result = validator.check(state, {"steps": steps})
    cost = _cost_since(start)
    expect("check", [step.verdict for step in result.steps], ["legal"] * len(steps))
    return cost


def check(number: int, provinces: int = USUAL_PROVINCES) -> Cost:
    return _legal(position(number, provinces), USUAL_TURN)


def check_log(number: int, turns: int) -> Cost:
    return _legal(running_position(number), log(turns))


@cache
def _campaign(turns: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "campaign")
        validator.campaign_start(file, running_position(0))
        if turns:
            expect("the campaign so far", validator.campaign_play(file, log(turns)).verdict, "legal")
        return file.read_bytes()


def campaign_turn(_: int, turns: int) -> Cost:
    """One more turn, in a fresh copy of a campaign that has had so many."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "campaign")
        file.write_bytes(_campaign(turns))
        start = perf_counter()
        result = validator.campaign_play(file, log(1)[1:])
        cost = _cost_since(start)
    expect("campaign play", (result.verdict, result.stored), ("legal", True))
    return cost


def options(number: int) -> Cost:
    state = position(number)
    start = perf_counter()
    result = validator.options(state, {"steps": USUAL_TURN})
    cost = _cost_since(start)
    # The annexation gives England and Holland a CB.
    at_war = {each.step.get("by") for each in result.options if each.verdict == "legal" and "against" in each.step}
    expect("who may declare war", at_war, {"ENG", "HOL"})
    return cost


def lint(number: int, size: int) -> Cost:
    text, flaws = rulebook(number, size)
    start = perf_counter()
    result = lint_text(text)
    cost = _cost_since(start)
    expect("lint", [each.code for each in result.findings if each.severity != "note"], flaws)
    return cost


@cache
def _before_the_last_step() -> Referee:
    return replay(example_campaign("start"), {"steps": example_campaign("log")["steps"][:-1]})


def example_log(_: int, *, resumed: bool) -> Cost:
    """The result after the example campaign's last step."""
    state, steps = example_campaign("start"), example_campaign("log")["steps"]
    earlier = _before_the_last_step()
    start = perf_counter()
    result = (resume(earlier, {"steps": steps[-1:]}) if resumed else replay(state, {"steps": steps})).result()
    cost = _cost_since(start)
    expect("the example campaign", (result.verdict, len(result.steps)), ("legal", len(steps)))
    return cost
