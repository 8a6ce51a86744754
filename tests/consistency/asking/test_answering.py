"""Can this still happen? The expected answers are the rulebook's."""

import json
import math
from random import Random

import pytest

import validator
from tests.properties.campaigns import END, moves, position
from tests.support import EXAMPLES, example, run
from validator.commands.as_data import read_request
from validator.consistency.asking.barring import bar
from validator.consistency.asking.casting import scenes_for
from validator.consistency.asking.goals import read_goals
from validator.consistency.asking.staging import Staging
from validator.reports.ask import ask_report
from validator.turns.table import open_state

START = example("campaign/start.yaml")
slow = pytest.mark.slow


def played(result):
    """What `check` makes of the run."""
    assert result.answer == "possible"
    checked = validator.check(result.state, result.turn)
    assert checked.verdict == "legal"
    return checked


def test_a_step_that_is_legal_now_is_the_whole_run():
    result = validator.ask(START, step="Event V.11")
    assert [each.text for each in played(result).steps] == ["Event V.11"]


def test_the_run_names_who_must_act():
    result = validator.ask(START, step="RUS accepts the treaty")
    assert [(each.text, each.by) for each in result.orders] == [("Event V.14", None), ("RUS accepts the treaty", "RUS")]
    assert "RUS must act" in ask_report(result).render()


def test_a_used_up_event_is_impossible():
    result = validator.ask(START, ["Event V.14", "RUS accepts the treaty"], clauses=["V.14.events.3"])
    assert (result.answer, result.clauses) == ("impossible", ("V.14.events.3", "V.14"))
    assert result.state is None


def test_from_any_board_the_run_brings_its_own_state():
    result = validator.ask("eu", clauses=["V.11.events.1"])
    assert "V.11.events.1" in played(result).steps[-1].applied


def test_a_search_that_is_too_short_is_unknown_and_not_impossible():
    result = validator.ask(START, step="RUS accepts the treaty", max_steps=1)
    assert (result.answer, result.bounds[0].events, result.bounds[0].steps) == ("unknown", ("V.14",), 1)
    assert "none of up to 1 step" in ask_report(result).render()


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ({}, "from one to 8 goals"),
        ({"clauses": ["V.11.events.9"]}, "no clause"),
        ({"facts": {"countries.FRA.tresury": 5}}, "treasury"),
        ({"facts": {"countries.FRA.stability": 9}}, "from -3 to 3"),
        ({"facts": {"wars": "none"}}, "not a single value"),
        ({"step": "FRA does nothing much"}, "order"),
        ({"step": "FRA annexes Hainaut, override agreed"}, "override"),
    ],
)
def test_a_bad_goal_is_refused(goals, message):
    with pytest.raises(validator.InputError, match=message):
        validator.ask(START, **goals)


def test_a_request_as_data_names_no_file():
    request = read_request({"command": "ask", "state_or_game": str(EXAMPLES / "1688.yaml"), "clauses": ["V.11"]})
    with pytest.raises(validator.InputError, match="game"):
        request.run()


@slow
def test_the_command_line_gives_the_answer_as_its_status(tmp_path):
    (turn := tmp_path / "turn.txt").write_text("Event V.11\n")
    start = EXAMPLES / "campaign/start.yaml"
    assert run("ask", start, "--clause", "V.11").returncode == 0
    barred = run("ask", start, turn, "--step", "Event V.11", "--json")
    assert (barred.returncode, json.loads(barred.stdout)["answer"]) == (1, "impossible")
    assert run("ask", start, "--fact", "turn").returncode == 2


@slow
def test_a_deadline_that_has_passed_is_impossible():
    """The Devolution's CB lasts for the turn of the event, and the war goes on."""
    turn = ["Event V.1", "FRA declares war on SPA using V.1", "end turn"]
    result = validator.ask(START, turn, clauses=["V.1.diplomacy.1"])
    assert (result.answer, result.clauses[0]) == ("impossible", "V.1.diplomacy.1")


@slow
@pytest.mark.parametrize("start", [START, "eu"], ids=["position", "any board"])
def test_outcomes_that_exclude_each_other_are_impossible_together(start):
    accepted, declined = "V.14.events.2", "V.14.events.3"
    assert validator.ask(start, clauses=[declined]).answer == "possible"
    both = validator.ask(start, clauses=[accepted, declined])
    assert (both.answer, both.clauses) == ("impossible", (accepted, declined))


@slow
def test_a_step_that_no_clause_ever_grants_is_impossible():
    """Hainaut is on neither list of the Reunions."""
    result = validator.ask(START, step="FRA annexes Hainaut", max_steps=1)
    assert result.answer == "impossible"
    assert any(clause.startswith("V.3.") for clause in result.clauses)


@slow
def test_a_number_is_reached_by_an_amount_that_no_rule_names():
    state = example("hre/1631.yaml", powers={"Spain": {"crowns": 37}})
    assert [each.text for each in validator.ask(state, facts={"powers.Spain.crowns": 4}).orders] == [
        "Spain pays 33 crowns"
    ]


@slow
def test_a_fact_that_no_step_changes_is_impossible_from_a_position():
    assert validator.ask(START, facts={"german_empire": True}).clauses == ("kernel.set",)
    assert played(validator.ask("eu", facts={"german_empire": True})).state["german_empire"] is True


@slow
def test_a_province_can_always_be_ceded_at_a_peace():
    result = validator.ask(START, facts={"provinces.Gibraltar.owner": "ENG"})
    assert played(result).state["provinces"]["Gibraltar"]["owner"] == "ENG"
    assert len(result.orders) == 2
    assert {each.by for each in result.orders} <= {"ENG", "SPA", None}


@slow
def test_the_duty_of_another_running_event_is_met_on_the_way():
    result = validator.ask(START, [{"event": "V.17"}], step="FRA declares war on SPA using V.1")
    assert "roll_term" in [each.step.get("do") for each in played(result).steps]


@slow
def test_unknown_facts_are_supposed_and_said_so():
    result = validator.ask({"game": "eu", "turn": 36}, step="FRA declares war on SPA using V.1")
    played(result)
    assert any(each.fact.endswith(".owner") for each in result.supposed)


@slow
def test_england_gets_gibraltar_by_holding_or_besieging_it_when_spain_loses():
    log = example("campaign/log.yaml")["steps"]
    before_the_death = log[: log.index({"by": "SPA", "do": "monarch_dies"})]
    goals = {"clauses": ["V.7.B.peace.2b"], "facts": {"provinces.Gibraltar.owner": "ENG"}}
    result = validator.ask(START, before_the_death, **goals, seconds=600)
    steps = [each.step for each in played(result).steps]
    assert [each["fact"] for each in steps if each.get("do") == "set"] in (
        ["provinces.Gibraltar.occupier"],
        ["provinces.Gibraltar.besieger"],
    )
    assert {"by": "SPA", "do": "name_heir", "heir": "Habsburgs"} in steps


@slow
def test_the_other_game_is_asked_alike():
    state = example("hre/1631.yaml")
    assert "HRE.event.46" in played(validator.ask(state, clauses=["HRE.event.46"])).steps[0].applied


@slow
@pytest.mark.parametrize("seed", range(3))
def test_what_a_random_legal_run_has_met_is_never_impossible(seed):
    """`ask` says impossible only with this proof."""
    random = Random(seed)
    history = [(state, step, result) for state, _, step, result in moves(random, position(random), 20)]
    sure = [each for each in history if each[2].verdict != "illegal"]
    sure = sure[: next((at for at, each in enumerate(sure) if each[2].verdict == "undecided"), None)]
    # The search of V.7 takes too long to ask it this often.
    cheap = [
        at
        for at, each in enumerate(sure)
        if any(c.startswith("V.") and c[:3] != "V.7" for c in each[2].steps[0].applied)
    ]
    assert cheap
    for last in random.sample(cheap, min(3, len(cheap))):
        first = random.randint(0, last)
        _, step, result = sure[last]
        clause = random.choice([c for c in result.steps[0].applied if c.startswith("V.") and c[:3] != "V.7"])
        event = ".".join(clause.split(".")[:2])
        earlier = {c for each in sure[first:last] for c in each[2].steps[0].applied if c.startswith(f"{event}.")}
        goals = {"clauses": [clause, *sorted(earlier)[:1]]}
        goals["facts"] = {f"events.{event}.status": _status(result, event)}
        goals["step"] = step if step != END and random.random() < 0.5 else None
        referee = open_state(sure[first][0])
        asked = read_goals(referee, **goals)
        scene = scenes_for(asked, referee.position)[0]
        staging = Staging(scene, asked, referee.position, any_board=False, concrete=False)
        assert bar(staging, math.inf) is None, (first, last, goals)


def _status(result, event):
    entry = result.state.model_dump().get("events", {}).get(event, "unplayed")
    return entry if isinstance(entry, str) else entry.get("status", "unplayed")
