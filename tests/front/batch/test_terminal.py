"""Long commands on a pseudo-terminal: a bar, and a clean end on Ctrl-C."""

import json
import os
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest

from tests.front.batch.support import alive, children, eventually, line, linux_only, long_request, purchase, started
from validator.front.cli.progress import progress_bar

pytestmark = linux_only
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"


@contextmanager
def terminal():
    """A terminal's descriptor, and all that is drawn on it."""
    near, far = os.openpty()
    screen = bytearray()

    def watch():
        with suppress(OSError):
            while data := os.read(near, 4096):
                screen.extend(data)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield far, screen
    finally:
        os.close(far)
        watcher.join(30)
        os.close(near)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "label", "workers"),
    [
        (["batch", "--jobs", 2], b"Answering", 2),
        (["audit", "eu", "--literal", "--jobs", 2], b"Searching", 2),
        (["test"], b"Testing", 0),
    ],
    ids=["batch", "audit", "test"],
)
def test_ctrl_c_ends_a_bar_and_its_workers(arguments, label, workers, tmp_path):
    (tmp_path / "in").write_bytes(line(long_request()) * 3)
    with (
        (tmp_path / "in").open("rb") as requests,
        terminal() as (far, screen),
        started(*arguments, stdin=requests, stderr=far) as process,
    ):
        eventually(lambda: label in screen and len(children(process.pid)) >= workers)
        family = children(process.pid)
        os.killpg(process.pid, signal.SIGINT)
        printed = process.stdout.read()
        assert process.wait(15) == 130
        assert b"Not searched" in printed if label == b"Searching" else not printed
    assert not any(map(alive, family))
    assert b"Traceback" not in screen
    assert screen.rfind(SHOW_CURSOR) > screen.rfind(HIDE_CURSOR) >= 0


@pytest.mark.parametrize("piped", [True, False])
def test_a_bar_leaves_the_answers_whole(tmp_path, piped):
    (tmp_path / "in").write_bytes(line(purchase(4)) * 3)
    with (
        terminal() as (far, screen),
        started("batch", tmp_path / "in", "--jobs", 1, stdout=subprocess.PIPE if piped else far, stderr=far) as process,
    ):
        output = process.communicate(timeout=60)[0] or b""
    assert b"3/3" in screen
    answers = [text[text.index(b"{") :] for text in (output if piped else screen).split(b"\n") if b"{" in text]
    assert [json.loads(each)["verdict"] for each in answers] == ["legal"] * 3


def test_no_bar_in_a_pipe_even_if_colour_is_forced(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    with progress_bar("Testing") as progress:
        progress(1, 2)
    assert capsys.readouterr() == ("", "")
