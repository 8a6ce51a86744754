"""Calls under limits."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.rulebook.packs.building import pack
from validator.core.errors import InputError, RuleError
from validator.logic.grounding import Grounding
from validator.packs import guarded, rulebook_with
from validator.rulebook.modules import parse_module
from validator.rulebook.rulebook import load_rulebook
from validator.turns.table import replay

ENDLESS = "n(0). n(N + 1) :- n(N)."
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, or needs a limit on memory")


def test_results_come_back_to_each_thread():
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda n: guarded(int, n * 2, base=16), "123")) == [17, 34, 51]


def test_errors_come_back_as_they_were():
    with pytest.raises(InputError, match="unknown game 'chess'"):
        guarded(load_rulebook, "chess")
    with pytest.raises(RuleError, match="must be a clause id"):
        guarded(parse_module, "x", "%% ?", "")
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        guarded(divmod, 1, 0)


def test_printing_does_not_spoil_the_result():
    assert guarded(os.write, 1, b"noise") == 5


@on_linux
@pytest.mark.slow
def test_memory_is_limited():
    with pytest.raises(RuleError, match="within 300 MB"):
        guarded(Grounding, ENDLESS, megabytes=300)


def first_verdict(folder, state):
    return replay({"game": "eu", **state}, [{"event": "H.1"}], rulebook=rulebook_with("eu", [folder])).verdict


@pytest.mark.slow
def test_a_rule_that_runs_away_in_one_position_is_stopped_and_named(tmp_path):
    rules = "%% H.1.pre.1\n%% Counts.\nh_n(0) :- german_empire.\nh_n(N + 1) :- h_n(N), N != -1.\n"
    rules += 'bars("H.1.pre.1", "H.1", reroll, title("H.1")) :- h_n(-5).\n'  # a rule that nothing reads is left out
    folder = pack(tmp_path, rules, "events: {H.1: {title: Trial}}")
    assert guarded(first_verdict, folder, {"german_empire": False, "turn": 36}) in ("legal", "undecided")
    with pytest.raises(RuleError, match=r"no answer within .*\n.*house\.lp:4: look at this rule"):
        guarded(first_verdict, folder, {"german_empire": True}, seconds=60, megabytes=400)


def test_time_is_limited():
    with pytest.raises(RuleError, match=r"within 0\.5 seconds"):
        guarded(Grounding, ENDLESS, seconds=0.5)


def report_and_run_away(file):
    Path(file).write_text(str(os.getpid()))
    Grounding("n(1..2000). m :- n(A), n(B), n(C), A + B + C < 0.")


def _is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def _soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@on_linux
def test_the_child_does_not_outlive_a_killed_parent(tmp_path):
    file = tmp_path / "pid"
    code = f"from {__name__} import *; guarded(report_and_run_away, {str(file)!r})"
    with subprocess.Popen([sys.executable, "-c", code], cwd=Path(__file__).parents[3]) as parent:
        started = _soon(lambda: file.exists() and file.read_text())
        parent.kill()
    assert started
    assert _soon(lambda: not _is_running(started))
