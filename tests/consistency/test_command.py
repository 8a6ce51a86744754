"""The command, and its worker processes."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import validator
from tests.consistency.planted import FAULTS, fair
from tests.front.batch.support import children
from tests.rulebook.packs.building import pack
from validator.core.errors import InputError

pytestmark = pytest.mark.slow

COMMAND = [sys.executable, "-m", "validator"]


def run(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=300)


def test_a_finding_is_printed_with_a_witness_that_check_replays(tmp_path):
    pack = tmp_path / "fair"
    fair(pack, FAULTS["two outcomes"][3])
    done = run("audit", "eu", "--rules", pack, "--event", "F.1", "--json")
    assert done.returncode == 1
    (finding,) = json.loads(done.stdout)["findings"]
    for name in ("state", "turn"):
        (tmp_path / f"{name}.json").write_text(json.dumps(finding[name]))
    checked = run("check", tmp_path / "state.json", tmp_path / "turn.json", "--rules", pack)
    assert checked.returncode == 3
    assert "F.1.1" in checked.stdout
    assert "F.1.2" in checked.stdout


def test_a_clean_report_states_its_bounds():
    done = run("audit", "eu", "--event", "V.10")
    assert done.returncode == 0
    assert "What was searched" in done.stdout
    assert "V.10: " in done.stdout
    assert done.stderr == ""


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"event": "V.99"}, "no event 'V.99'"),
        ({"reading": "reunions_both_bar"}, "Did you mean reunions_both_bars"),
        ({"reading": "devolution_far"}, "cannot be turned off"),
        ({"max_steps": 0}, "max_steps"),
        ({"jobs": -1}, "jobs"),
    ],
)
def test_bad_options_are_refused(options, said):
    with pytest.raises(InputError, match=said):
        validator.audit("eu", **options)


def test_progress_reaches_its_total():
    calls = []
    validator.audit("eu", event="V.10", progress=lambda *call: calls.append(call))
    assert calls[-1] == (len(calls), len(calls))


def test_the_audit_of_a_pack_keeps_to_its_time_limit(monkeypatch, tmp_path):
    rules = '%% H.1.pre.1\n%% Never.\nbars("H.1.pre.1", "H.1", reroll, title("H.1")) :- german_empire.\n'
    folder = pack(tmp_path, rules, "events: {H.1: {title: Trial}}")
    monkeypatch.setattr("validator.commands.consistency.LONG_WORK", 0.001)
    with pytest.raises(validator.RuleError, match=r"no answer within 0\.001 seconds"):
        validator.audit("eu", event="H.1", rules=folder, jobs=1)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
def test_ctrl_c_stops_the_workers():
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, "audit", "eu", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=allow_interrupts) as audit:
        try:
            while len(workers := children(audit.pid)) < 2 and audit.poll() is None:
                time.sleep(0.05)
            time.sleep(0.2)
            audit.send_signal(signal.SIGINT)
            _, said = audit.communicate(timeout=20)
        finally:
            audit.kill()
    assert len(workers) == 2
    assert "Traceback" not in said
    assert not any(Path(f"/proc/{worker}").exists() for worker in workers)
