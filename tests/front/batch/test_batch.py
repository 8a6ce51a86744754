import json
import os
import signal
import time
from contextlib import closing

import pytest

import validator
from tests.front.batch.support import (
    alive,
    children,
    crowns_left,
    eventually,
    line,
    linux_only,
    long_request,
    purchase,
    send,
    started,
)
from tests.support import EXAMPLES, run
from validator.files.limits import MAX_FILE_BYTES
from validator.front.batch import numbered_lines


def test_answers_keep_their_order_and_an_endless_source_is_read_only_a_little_ahead():
    asked = []

    def endless():
        request = purchase(0)
        while True:  # one mapping, changed each time
            request["state"]["powers"]["Spain"]["crowns"] = 4 + len(asked)
            asked.append(None)
            yield request

    with closing(validator.batch(endless(), jobs=2)) as answers:
        assert [crowns_left(next(answers)) for _ in range(10)] == list(range(10))
        time.sleep(0.2)
        assert len(asked) < 100


def test_packs_errors_and_a_source_that_fails():
    def requests():
        yield from (purchase(12), {"command": lambda: 0}, "state.yaml", purchase(6))
        raise KeyError("the caller's own")

    answers = validator.batch(requests(), jobs=1, rules=EXAMPLES / "house-rules/dear-reiters")
    assert crowns_left(next(answers)) == 6
    assert [next(answers)["error"]["kind"] for _ in range(2)] == ["input", "input"]
    assert crowns_left(next(answers)) == 0
    with pytest.raises(KeyError, match="the caller's own"):
        next(answers)


@pytest.mark.parametrize("options", [{"jobs": 0}, {"seconds": 0}, {"rules": "no-such-folder"}])
def test_bad_settings_are_refused_before_any_request(options):
    with pytest.raises(validator.InputError):
        validator.batch([], **options)


@pytest.mark.slow
def test_a_bad_line_costs_that_line_alone(tmp_path):
    bad = {
        b'{"command": ': "not valid JSON",
        b"[1]": "expected a request",
        b'{"command": "new", "game": "eu", "game": "hre"}': "given twice",
        b'{"command": NaN}': "NaN is no number",
        b"\x81\x00\x00\xff": "binary",
        b"[" * 100_000: "nest",
        b"9" * 5000: "too many digits",
        b" " * 2 * MAX_FILE_BYTES + b"{}": "too large",
    }
    file = tmp_path / "requests.jsonl"
    file.write_bytes(line(purchase(5)) + b"\n" + b"\n".join(bad) + b"\n" + line(purchase(3)).strip())
    result = run("batch", file, "--jobs", 1)
    first, *errors, last = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, result.stderr, crowns_left(first), last["verdict"]) == (2, "", 1, "illegal")
    for number, (answer, message) in enumerate(zip(errors, bad.values(), strict=True), 3):
        assert (answer["error"]["kind"], answer["error"]["line"]) == ("input", number)
        assert message in answer["error"]["message"]


@pytest.mark.slow
@pytest.mark.parametrize(("crowns", "status"), [([], 0), ([4, None], 3), ([None, 3, 4], 1)])
def test_the_status_is_that_of_the_worst_line(crowns, status):
    result = run("batch", "--jobs", 1, input="".join(line(purchase(each)).decode() for each in crowns))
    assert (result.returncode, len(result.stdout.splitlines())) == (status, len(crowns))


@pytest.mark.slow
def test_the_answers_can_go_to_a_file(tmp_path):
    result = run("batch", "--jobs", 1, "-o", tmp_path / "out", input=line(purchase(5)).decode())
    assert (result.stdout, crowns_left(json.loads((tmp_path / "out").read_text()))) == ("", 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lines_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "in").write_bytes('"Comté\u2028"\r\n \r\n2\r\n\x1a'.encode(encoding))
    assert list(numbered_lines(str(tmp_path / "in"))) == [(1, '"Comté\u2028"\n'.encode()), (3, b"2\n")]


def test_a_missing_file_is_named():
    with pytest.raises(validator.InputError, match=r"nowhere\.jsonl: cannot be read"):
        next(numbered_lines("nowhere.jsonl"))


@linux_only
def test_a_bot_that_waits_for_each_answer_outlives_a_worker():
    with started("batch", "--jobs", 1) as process:
        send(process, line(long_request()) + line(purchase(4)))
        os.kill(eventually(lambda: children(process.pid))[0], signal.SIGKILL)
        assert json.loads(process.stdout.readline())["error"]["kind"] == "tool"
        assert crowns_left(json.loads(process.stdout.readline())) == 0
        send(process, line(purchase(9)))
        assert crowns_left(json.loads(process.stdout.readline())) == 5
        assert (process.communicate(timeout=60), process.returncode) == ((b"", b""), 4)


@linux_only
def test_a_closed_pipe_ends_it_quietly_while_its_input_is_open():
    with started("batch", "--jobs", 1) as process:
        send(process, line(purchase(4)))
        process.stdout.readline()
        workers = children(process.pid)
        process.stdout.close()
        send(process, line(purchase(5)) + line(long_request()))
        assert (process.wait(60), process.stderr.read()) == (141, b"")
        assert workers
        assert not any(map(alive, workers))
