"""Requests, and the means to watch processes."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def purchase(crowns):
    """Two reiters cost four crowns."""
    return {
        "command": "check",
        "state": {"game": "hre", "turn": 4, "powers": {"Spain": {} if crowns is None else {"crowns": crowns}}},
        "turn": {"steps": [{"by": "Spain", "do": "buy", "units": {"reiter": 2}}]},
    }


def long_request():
    return {**purchase(100_000), "turn": purchase(0)["turn"]["steps"] * 5000}


def crowns_left(answer):
    return answer["state"]["powers"]["Spain"]["crowns"]


def line(request):
    return json.dumps(request).encode() + b"\n"


@contextmanager
def started(*arguments, **streams):
    """The command line, in a process group of its own as under a shell."""
    command = [sys.executable, "-m", "validator", *map(str, arguments)]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(command, env=environment, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def send(process, data):
    process.stdin.write(data)
    process.stdin.flush()


def _status(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    return None


def alive(pid):
    return bool(status := _status(pid)) and status[0] != b"Z"


def children(parent):
    pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
    return [pid for pid in pids if (status := _status(pid)) and int(status[1]) == parent and status[0] != b"Z"]


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
