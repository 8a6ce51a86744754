"""A pool of worker processes. A call that crashes or runs away costs that call alone."""

from __future__ import annotations

import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self, TypeVar, cast

from validator.core.errors import InputError, RuleError

Result = TypeVar("Result")

SECONDS = 60.0
# clingo never frees a symbol, so a worker is replaced after so many calls, or once it has grown so large.
MOST_CALLS = 1000
MOST_MEGABYTES = 256
_START = "from validator.workers import _serve; _serve()"


class WorkerError(Exception):
    """A worker died, ran out of time or memory, or met a fault of the tool. Exit status 4."""

    def __init__(self, message: str, *, late: bool = False) -> None:
        super().__init__(message)
        self.late = late


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_interpreter(code: str) -> subprocess.Popen[bytes]:
    """A fresh Python on two pipes: a fork is unsafe among threads, and a spawn would run the caller's script again.

    In a session of its own it never sees Ctrl-C, so it must end when its input closes.
    """
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(path or os.curdir for path in sys.path)}
    command, pipe = [sys.executable, "-P", "-c", code], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True)


class Pool:
    """Up to `jobs` workers (by default one a core), started when needed. Any thread may call."""

    def __init__(self, jobs: int | None = None, *, most_calls: int = MOST_CALLS) -> None:
        if jobs is not None and (type(jobs) is not int or jobs < 1):
            raise InputError(f"jobs: expected a whole number from 1 up, found {jobs!r}")
        self.jobs = jobs or usable_cores()
        self._most_calls = most_calls
        self._change = threading.Condition()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False

    def call(self, function: Callable[..., Result], *args: Any, seconds: float = SECONDS) -> Result:
        """Return `function(*args)`, or raise its InputError or RuleError. Any other failure is a WorkerError.

        The function must be an importable module's own. The wait for a free worker does not count against `seconds`.
        """
        request = pickle.dumps((function, args))
        worker = self._take()
        try:
            return cast(Result, worker.call(request, seconds))
        finally:
            self._give_back(worker)

    def _take(self) -> _Worker:
        with self._change:
            self._change.wait_for(lambda: self._closed or len(self._busy) < self.jobs)
            if self._closed:
                raise WorkerError("the workers have been stopped")
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().stop()
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
            return worker

    def _give_back(self, worker: _Worker) -> None:
        with self._change:
            self._busy.remove(worker)
            self._change.notify()
            if worker.fit and worker.calls < self._most_calls and not self._closed:
                self._idle.append(worker)
            else:
                worker.stop()

    def close(self) -> None:
        """End every worker now. Calls that are under way raise WorkerError."""
        with self._change:
            self._closed = True
            self._change.notify_all()
            for worker in self._busy:
                worker.process.kill()
                worker.process.wait()
            while self._idle:
                self._idle.pop().stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Worker:
    """One process, as the pool sees it. Its messages are pairs of a kind and a content."""

    def __init__(self) -> None:
        try:
            self.process = start_interpreter(_START)
        except OSError as error:
            raise WorkerError(f"a worker could not be started: {error}") from None
        assert self.process.stdin and self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout
        self.calls = 0
        self.fit = False

    def call(self, request: bytes, seconds: float) -> object:
        self.fit = False
        self.calls += 1
        late = threading.Event()

        def stop() -> None:
            late.set()
            self.process.kill()

        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), stop)
        timer.daemon = True
        told: dict[str, Any] = {}
        try:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                pickle.dump(request, self._requests)
                self._requests.flush()
                while "megabytes" not in told:
                    kind, told[kind] = pickle.load(self._replies)
                    if kind == "begun":
                        timer.start()
        finally:
            timer.cancel()
        if "begun" in told:
            timer.join()  # or it might yet kill the worker during another's call
        self.fit = told.get("megabytes", MOST_MEGABYTES) < MOST_MEGABYTES and not late.is_set() and "memory" not in told
        if "result" in told:
            return told["result"]
        if "error" in told:
            raise told["error"]
        if late.is_set():
            fault = f"no answer within {seconds:g} seconds"
        elif "memory" in told:
            fault = "the worker ran out of memory"
        else:
            self.stop()
            fault = f"the worker stopped with status {self.process.returncode}"
        raise WorkerError("\n".join([fault, *told.get("suspects", ())]), late=late.is_set())

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in (self._requests, self._replies):
            with suppress(OSError):
                pipe.close()


def _serve() -> None:
    replies, lifeline = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(0), "rb")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(lifeline, requests), daemon=True).start()

    from validator.core import guard

    # The pool sets the limits, so rule packs need no further child.
    guard.report_to(replies)
    guard.limit_memory(guard.MEGABYTES)
    gc.set_threshold(20_000)
    try:
        while True:
            _answer(requests.get(), replies)
            replies.write(pickle.dumps(("megabytes", _megabytes())))
            replies.flush()
    except BrokenPipeError:
        os._exit(0)


def _answer(request: bytes, replies: IO[bytes]) -> None:
    try:
        function, args = pickle.loads(request)
        replies.write(pickle.dumps(("begun", None)))
        replies.flush()
        reply = pickle.dumps(("result", function(*args)))
    except MemoryError:
        reply = pickle.dumps(("memory", None))
    except (InputError, RuleError) as error:
        reply = pickle.dumps(("memory", None) if _is_want_of_memory(error) else ("error", error))
    except Exception as error:
        where = f"\n{traceback.format_exc()}" if os.environ.get("VALIDATOR_DEBUG") else ""
        reply = pickle.dumps(("error", WorkerError(f"fault of the tool: {error!r}{where}")))
    replies.write(reply)


def _is_want_of_memory(error: Exception) -> bool:
    return isinstance(error, RuleError) and "bad_alloc" in str(error)


def _receive(lifeline: IO[bytes], requests: queue.SimpleQueue[bytes]) -> None:
    # The pipe closes however the parent ends, and clingo lets this thread run while it works.
    try:
        while True:
            requests.put(pickle.load(lifeline))
    finally:
        os._exit(0)


def _megabytes() -> int:
    """This process's resident memory, or 0 where the system does not tell."""
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20
    except OSError:
        return 0
