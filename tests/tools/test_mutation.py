import json
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from tests.support import ROOT
from tools.mutate.equivalence import Prover
from tools.mutate.killers import Killers
from tools.mutate.mutants import mutants_of
from tools.mutate.trial import Fate, all_mutants, allow, in_workers, run, sample
from validator.questions.cases.loading import LoadedCase, load_cases
from validator.questions.cases.models import EndExpectation, StepExpectation
from validator.rulebook.modules import parse_module
from validator.rulebook.rulebook import Rulebook, load_rulebook

pytestmark = pytest.mark.slow

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no timer of processor time")


def mutants(text):
    return list(mutants_of(parse_module("eu/toy", text, ""), "toy.lp"))


def test_each_literal_is_dropped_and_negated_and_each_number_shifted():
    found = mutants('#defined b/1.\n% 7 is no number here\na(0, "V.1") :-\n    b(X),\n    not c(X).')
    assert [(each.line, each.text, each.is_safe) for each in found] == [
        (4, 'a(0, "V.1") :- not c(X).', False),
        (4, 'a(0, "V.1") :- not b(X); not c(X).', False),
        (5, 'a(0, "V.1") :- b(X).', True),
        (5, 'a(0, "V.1") :- b(X); c(X).', True),
        (3, 'a((-1), "V.1") :- b(X); not c(X).', True),
        (3, 'a(1, "V.1") :- b(X); not c(X).', True),
    ]


def test_a_condition_stays_with_its_literal():
    found = mutants("a :- b, c(X) : d(X), e(X); f.")
    assert [each.text for each in found if each.kind == "drop"] == [
        "a :- c(X) : d(X), e(X); f.",
        "a :- b; f.",
        "a :- b; c(X) : d(X), e(X).",
    ]


@pytest.mark.parametrize(
    ("rules", "equivalent"),
    [
        ("t_p(X) :- t_q(X), t_r(X).", True),
        ("t_p(X) :- t_s(X). t_s(Y) :- t_q(Y).", True),
        ("t_p(X) :- t_q(X). t_p(X) :- t_r(X).", False),
        ("t_p(X) :- t_q(X). t_p(1).", False),
        ("t_p(X) :- t_r(X), not t_q(X).", False),
        ("t_p(Y) :- t_r(Y), t_q(X).", False),
        ("t_p(X) :- t_r(X), t_q(_).", False),
        ("t_p(X + 1) :- t_q(X).", False),
        ("t_p(X) :- t_goal(X).", False),
    ],
)
def test_equivalence_is_claimed_only_where_it_follows(rules, equivalent):
    module = parse_module("eu/toy", f"t_goal(X) :- t_p(X), t_q(X). {rules}", "")
    prover = Prover(Rulebook("eu", [*load_rulebook("eu").modules.values(), module]))
    mutant = next(each for each in mutants_of(module, "toy.lp") if each.change == "drop `t_q(X)`")
    assert prover.is_equivalent(mutant) == equivalent


def test_a_sample_is_seeded_and_safe():
    every = all_mutants(["v03"])
    assert sample(every, 10, 1) == sample(every[::-1], 10, 1) != sample(every, 10, 2)
    assert [each.is_safe for each in sample(every, 10, 1)] == [True] * 10


def reunions(empire, outcome):
    state = {"game": "eu", "turn": 36, "german_empire": empire, "provinces": {"Alsace": {"owner": "Lorraine"}}}
    steps = [{"event": "V.3", "outcome": outcome}]
    return LoadedCase("here", outcome, state, steps, [StepExpectation()], EndExpectation())


@pytest.mark.parametrize(
    ("cases", "pruning", "fate"),
    [
        ([reunions(True, "mark_off")], True, Fate.unreached),
        ([reunions(True, "mark_off")], False, Fate.survived),
        ([reunions(True, "mark_off"), reunions(False, "occurs")], True, Fate.killed),
        ([reunions(False, "reroll")], True, Fate.unreached),  # a case that fails anyway kills nothing
    ],
)
def test_only_a_case_that_tells_the_difference_kills(cases, pruning, fate):
    chosen = [each for each in all_mutants(["v03"]) if each.change == "drop `german_empire`"][:1]
    assert list(run(chosen, cases, pruning=pruning).fates.values()) == [fate]


def test_a_remembered_killer_is_tried_first_and_never_taken_on_trust(tmp_path):
    [mutant] = [each for each in all_mutants(["v03"]) if each.change == "drop `german_empire`"][:1]
    killer, path = reunions(False, "occurs"), tmp_path / "killers.jsonl"
    for namesake in (reunions(True, "mark_off"), reunions(False, "reroll")):  # one is blunt, and one fails anyway
        run([mutant], [killer], killers=Killers(path))
        assert Killers(path).among([mutant], [namesake, killer]) == {mutant: killer}
        tally = run([mutant], [replace(namesake, name=killer.name)], killers=Killers(path))
        assert (tally.survivors, Killers(path).knows(mutant)) == ([mutant], False)


def work(job):
    allow(0.1)
    while job == "endless":
        time.process_time()
    return job.upper()


def test_a_worker_that_runs_away_costs_only_its_own_job():
    assert dict(in_workers(work, ["a", "endless", "b"], 2)) == {"a": "A", "endless": None, "b": "B"}


def test_the_command_lists_survivors_and_fails_below_the_threshold(tmp_path):
    case = reunions(True, "mark_off")
    steps = [{**case.steps[0], "expect": {"outcome": "mark_off"}}]
    (tmp_path / "one.yaml").write_text(json.dumps({"state": case.state, "cases": [{"name": "one", "steps": steps}]}))
    line = next(each.line for each in all_mutants(["v03"]) if each.change == "drop `german_empire`")
    options = ["--module", "v03", "--line", str(line), "--cases", str(tmp_path), "--min-kill", "0.95"]
    done = subprocess.run([sys.executable, "-m", "tools.mutate", *options], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"asp/eu/v03_reunions.lp:{line}: drop `german_empire`" in done.stdout
    assert "killed 1 of 2: 50.0%" in done.stdout


def test_pruning_loses_no_kill():
    chosen, cases = sample(all_mutants(["v03"]), 25, 3), load_cases([ROOT / "tests/cases/eu/v03.yaml"])
    assert run(chosen, cases).having(Fate.killed) == run(chosen, cases, pruning=False).having(Fate.killed)
