"""Many requests, answered in order by worker processes as they come."""

from __future__ import annotations

import codecs
import io
import json
import pickle
import queue
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from validator.commands.as_data import answer, error_object, read_request
from validator.core.errors import InputError, Problem, RuleError
from validator.files.limits import MAX_FILE_BYTES
from validator.files.syntax import parse_json
from validator.files.text import STANDARD_INPUT, decode, display_name
from validator.rulebook.asking import Packs, folders_of
from validator.state.values import shown
from validator.workers import SECONDS, Pool, WorkerError

Answer = dict[str, Any]
Result = TypeVar("Result")

_READ_AHEAD = 32  # requests a worker: enough to keep the others busy while one is slow or is being replaced


def batch(
    requests: Iterable[Mapping[str, Any]], *, jobs: int | None = None, rules: Packs = None, seconds: float = SECONDS
) -> Generator[Answer, None, None]:
    """One answer for each request, in order: what `--json` prints, or `{"error": ...}`.

    `requests` is read on another thread, a bounded way ahead, so it may be endless or wait for earlier answers.
    The workers end when the iterator is used up or closed.
    """
    if isinstance(requests, str | bytes | Mapping) or not isinstance(requests, Iterable):
        raise InputError(f"expected a sequence of requests, found {shown(requests)}")
    pool, folders = _prepare(jobs, rules, seconds)

    def work(request: bytes | InputError) -> Answer:
        if isinstance(request, InputError):
            return error_object(request)
        try:
            return pool.call(_answer_snapshot, request, folders, seconds=seconds)
        except (InputError, RuleError, WorkerError) as error:
            return error_object(error)

    return _in_order(pool, (partial(work, _snapshot(request)) for request in requests))


def batch_lines(
    lines: Iterable[tuple[int, bytes]], *, jobs: int | None = None, rules: Packs = None, seconds: float = SECONDS
) -> Generator[tuple[str, str], None, None]:
    """For each numbered line of JSON: its verdict or kind of error, and its answer as a line of JSON.

    The workers parse and print, so that this process is never the bottleneck.
    """
    pool, folders = _prepare(jobs, rules, seconds)

    def work(number: int, line: bytes) -> tuple[str, str]:
        try:
            return pool.call(_answer_line, line, folders, seconds=seconds)
        except (InputError, RuleError, WorkerError) as error:
            fault = {**error_object(error)["error"], "line": number}
            return fault["kind"], json.dumps({"error": fault})

    return _in_order(pool, (partial(work, *each) for each in lines))


def numbered_lines(file: str) -> Iterator[tuple[int, bytes]]:
    """The lines of a file (`-` is standard input) that are not blank, as they arrive. One that is too long is cut."""
    try:
        # A reader of its own: Python cannot shut down while a thread waits on `sys.stdin`.
        with open(sys.stdin.fileno() if file == "-" else file, "rb", closefd=file != "-") as stream:
            # Windows PowerShell writes UTF-16. Bad bytes are passed on, to spoil their own line alone.
            wide = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            encoding, errors = ("utf-16", "backslashreplace") if wide else ("utf-8-sig", "surrogateescape")
            text = io.TextIOWrapper(stream, encoding, errors)
            for number, line in enumerate(iter(lambda: text.readline(MAX_FILE_BYTES + 1), ""), 1):
                rest = line
                while len(rest) > MAX_FILE_BYTES and not rest.endswith("\n"):
                    rest = text.readline(MAX_FILE_BYTES + 1)
                if len(line) > MAX_FILE_BYTES or line.strip().strip("\x1a"):  # DOS tools end a file with Ctrl-Z
                    yield number, line.encode(errors="surrogateescape")
    except (OSError, ValueError) as error:
        name = STANDARD_INPUT if file == "-" else display_name(file)
        raise InputError(Problem(f"cannot be read: {getattr(error, 'strerror', None) or error}", name)) from None


def _prepare(jobs: int | None, rules: Packs, seconds: float) -> tuple[Pool, list[Path]]:
    """Refuse at once what would spoil every answer."""
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise InputError(f"seconds: expected a number above 0, found {shown(seconds)}")
    folders = folders_of(rules)
    for folder in folders:
        from validator.rulebook.packs.folder import read_files

        read_files(folder)
    # A later worker may start after the caller has changed its directory.
    return Pool(jobs), [folder.absolute() for folder in folders]


def _in_order(pool: Pool, tasks: Iterable[Callable[[], Result]]) -> Generator[Result, None, None]:
    threads = ThreadPoolExecutor(pool.jobs)
    room = threading.Semaphore(_READ_AHEAD * pool.jobs)
    started: queue.SimpleQueue[Future[Result] | BaseException | None] = queue.SimpleQueue()

    def feed() -> None:
        try:
            for task in tasks:
                started.put(threads.submit(task))  # raises once the reader has left
                room.acquire()
            started.put(None)
        except BaseException as error:
            started.put(error)

    # A daemon, since nothing can interrupt its wait for input.
    threading.Thread(target=feed, daemon=True).start()
    try:
        while (head := _awaited(started.get, queue.Empty)) is not None:
            if isinstance(head, BaseException):
                raise head
            _awaited(head.exception, TimeoutError)
            yield head.result()
            room.release()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.close()
        room.release()


def _awaited(wait: Callable[..., Result], not_yet: type[Exception]) -> Result:
    """On Windows, Ctrl-C cannot end a wait that has no time limit."""
    while True:
        with suppress(not_yet):
            return wait(timeout=0.2)


def _snapshot(request: object) -> bytes | InputError:
    """The request as it is now: its maker may change it for the next one."""
    try:
        return pickle.dumps(request)
    except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as error:
        return InputError(f"a request must be plain data: {error}")


def _answer_snapshot(request: bytes, folders: list[Path]) -> Answer:
    return answer(read_request(pickle.loads(request)), folders)


def _answer_line(line: bytes, folders: list[Path]) -> tuple[str, str]:
    result = answer(read_request(parse_json(decode(line, "request").rstrip())), folders)
    return result.get("verdict", "legal"), json.dumps(result)
