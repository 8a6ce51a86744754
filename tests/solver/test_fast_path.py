"""The fast path leaves out rules and facts. The whole program, with none left out, must rule the same."""

import os
from random import Random
from types import SimpleNamespace
from zlib import crc32

import pytest

from tools.benchmark import maps
from validator.questions.cases.loading import load_cases
from validator.referee.log import Log
from validator.referee.ruling import Ruling
from validator.solver.program import Program
from validator.solver.selection import Topic
from validator.turns.playing import open_turn, play_turn
from validator.turns.table import open_state, replay, step_from

CASES = [case for case in load_cases() if case.steps and case.end.refused is None]
SAMPLE = Random(1).sample([case for case in CASES if len(case.steps) <= 2], 4)
# All of them take half an hour. A case stays in the draw, or out of it, when others are added.
DRAWN = [case for case in CASES if os.environ.get("EVERY_CASE") or case in SAMPLE or crc32(case.name.encode()) % 4 == 0]


def case_id(case):
    return f"{case.file.rpartition('cases/')[2]}: {case.name}"


def with_whole_steps(case):
    """Each step and its follow-on steps are judged whole. The clock, and the list of what is in force, stay fast."""
    referee = open_state(case.state)
    referee.topic = Topic()  # without the search for assumptions, which changes no ruling
    prepare = referee.prepare

    def prepare_whole(step, log):
        position, topic, question = prepare(step, log)
        return position, topic._replace(whole=True), question

    referee.prepare = prepare_whole
    play_turn(referee, open_turn(case.steps, referee.position))
    return referee


def whole_throughout(case):
    """Every phase edge and observation is a whole solve too, which takes ten times as long."""
    referee = open_state(case.state, whole=True)
    referee.topic = Topic(whole=True)
    play_turn(referee, open_turn(case.steps, referee.position))
    return referee


def ruling(step):
    return {
        "verdict": step.verdict,
        "outcome": step.outcome,
        "total": step.total,
        "clauses": sorted(step.clauses),
        "effects": sorted((effect.clause, effect.message) for effect in step.effects if effect.certain),
    }


def assert_same_rulings(case, referee):
    for fast, whole in zip(replay(case.state, case.steps).steps, referee.steps, strict=True):
        assert ruling(fast) == ruling(whole), fast.text


@pytest.mark.parametrize(
    "case", [pytest.param(case, marks=() if case in SAMPLE else pytest.mark.slow, id=case_id(case)) for case in DRAWN]
)
def test_steps_are_ruled_alike(case):
    assert_same_rulings(case, with_whole_steps(case))


@pytest.mark.slow
@pytest.mark.parametrize("case", Random(2).sample(CASES, 6), ids=case_id)
def test_cases_played_whole_throughout_are_ruled_alike(case):
    assert_same_rulings(case, whole_throughout(case))


@pytest.mark.slow
@pytest.mark.parametrize("heir", ["FRA", "Habsburgs", "Bavaria"])
def test_a_turn_on_a_full_map_is_ruled_alike(heir):
    war = {"by": "RUS", "do": "declare_war", "against": ["SPA"], "cb": "V.7"}
    case = SimpleNamespace(state=maps.full_map(1, heir=heir), steps=[war, *maps.peace(heir)])
    referee = with_whole_steps(case)
    assert [step.verdict for step in referee.steps] == ["illegal", "legal"]
    assert_same_rulings(case, referee)


def test_a_step_is_not_given_the_facts_that_it_cannot_touch():
    referee = open_state(maps.full_map(1, times=0.2))
    step = step_from(referee, {"by": "ENG", "do": "take_royal_marines"})
    program = Ruling(*referee.prepare(step, Log(referee.caveats))).inquiry.program
    assert {"borders", "owner", "treasury"}.isdisjoint(fact.name for fact in program.scope.facts)
    assert "war" in {fact.name for fact in program.scope.facts}


def test_the_whole_program_has_the_rules_that_the_fast_path_leaves_out():
    position = open_state({"game": "eu", "turn": 40}).position
    fast, whole = (Program(position, Topic(whole=each)).rules.text for each in (False, True))
    for clause in ("V.3.second.events.1", "V.17.events.2"):
        assert clause in whole
        assert clause not in fast
