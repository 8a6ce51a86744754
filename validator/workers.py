"""The one kind of child process. Nothing else can stop a grounding, or give back the memory that clingo took."""

from __future__ import annotations

import gc
import math
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import IO, Any, Literal, TypeVar, cast

from validator.core.effort import listening, report
from validator.core.errors import InputError, RuleError

Job = TypeVar("Job")
Result = TypeVar("Result")

SECONDS = 60.0
MEGABYTES = 2048
# clingo never frees a symbol, so a worker is replaced after so many calls, or once it has grown so large.
MOST_CALLS = 1000
MOST_MEGABYTES = 256
_SECONDS_TO_START = 60
_TICK = 0.05  # seconds between looks at a worker. On Windows, Ctrl-C too is noticed only between two waits.

_to_parent: IO[bytes] | None = None


class WorkerError(RuntimeError):
    """A worker ran out of time or memory, died, or met a fault of the tool. Exit status 4."""

    def __init__(
        self, message: str, cause: Literal["time", "memory", "death", "tool"] = "tool", suspects: Sequence[str] = ()
    ) -> None:
        super().__init__("\n".join([message, *suspects]))
        self.message, self.cause, self.suspects = message, cause, suspects
        self.late = cause == "time"

    def blamed_on_the_rules(self, suspects: Sequence[str] = ()) -> Exception:
        if self.cause == "tool":
            return self
        advice = f"{self.message}: a rule probably makes terms without end, or too many"
        return RuleError("\n".join([advice, *(suspects or self.suspects)]))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_guarded() -> bool:
    """Whether this process is a worker, whose parent keeps it within limits."""
    return _to_parent is not None


def guarded(
    function: Callable[..., Result], *args: Any, seconds: float = 30, megabytes: int = MEGABYTES, **keywords: Any
) -> Result:
    """Return `function(*args, **keywords)`, or raise its InputError or RuleError. Past a limit, raise RuleError.

    The function, its arguments and its result are pickled. It has no standard input. Within a worker it runs in
    place, under that worker's limits.
    """
    if is_guarded():
        return function(*args, **keywords)
    try:
        with Pool(1, megabytes=megabytes) as pool:
            return pool.call(partial(function, *args, **keywords), seconds=seconds)
    except WorkerError as error:
        raise error.blamed_on_the_rules() from None


def name_suspects(lines: Sequence[str]) -> None:
    """Tell the parent, while there is still time, where to look if this call runs away."""
    _tell("suspects", lines)


class Pool(AbstractContextManager["Pool"]):
    """Up to `jobs` workers (by default one a core), started when needed. Any thread may call."""

    def __init__(self, jobs: int | None = None, *, most_calls: int = MOST_CALLS, megabytes: int = MEGABYTES) -> None:
        if jobs is not None and (type(jobs) is not int or jobs < 1):
            raise InputError(f"jobs: expected a whole number from 1 up, found {jobs!r}")
        self.jobs = jobs or usable_cores()
        self._most_calls, self._megabytes = most_calls, megabytes
        self._change = threading.Condition()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False

    def call(
        self,
        function: Callable[..., Result],
        *args: Any,
        seconds: float = SECONDS,
        cancel: threading.Event | None = None,
    ) -> Result:
        """Return `function(*args)`, or raise its InputError or RuleError. Any other failure is a WorkerError.

        The function must be an importable module's own. The wait for a free worker does not count against `seconds`.
        """
        request = pickle.dumps((function, args))
        worker = self._take()
        try:
            return cast(Result, worker.call(request, seconds, cancel))
        finally:
            self._give_back(worker)

    def call_each(
        self, function: Callable[[Job], Result], jobs: Sequence[Job], seconds: float = math.inf
    ) -> Iterator[tuple[Job, Result | WorkerError]]:
        """Each job with its result, as they finish. `jobs` may grow meanwhile, and `seconds` is for them all."""
        done: queue.SimpleQueue[tuple[Job, Any]] = queue.SimpleQueue()

        def attend(job: Job) -> None:
            try:
                done.put((job, self.call(function, job, seconds=math.inf)))
            except Exception as error:
                done.put((job, error))

        deadline, started, finished = time.monotonic() + seconds, 0, 0
        while finished < len(jobs):
            for job in jobs[started : finished + self.jobs]:
                threading.Thread(target=attend, args=(job,), daemon=True).start()
                started += 1
            if time.monotonic() > deadline:
                raise _out_of_time(seconds)
            try:
                job, result = done.get(timeout=_TICK)
            except queue.Empty:
                continue
            if isinstance(result, Exception) and not isinstance(result, WorkerError):
                raise result
            finished += 1
            yield job, result

    def _take(self) -> _Worker:
        with self._change:
            self._change.wait_for(lambda: self._closed or len(self._busy) < self.jobs)
            if self._closed:
                raise WorkerError("the workers have been stopped")
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().stop()
            worker = self._idle.pop() if self._idle else _Worker(self._megabytes)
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
            for worker in (*self._busy, *self._idle):
                worker.stop()
            self._idle.clear()

    def __exit__(self, *_: object) -> None:
        self.close()


class _Worker:
    """A fresh Python on two pipes: a fork is unsafe among threads, and a spawn would run the caller's script again.

    In a group of its own it never sees Ctrl-C, so it ends when its input closes.
    """

    def __init__(self, megabytes: int) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve({int(megabytes)})"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if os.environ.get("VALIDATOR_DEBUG") else subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(str(path or os.curdir) for path in sys.path)},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise WorkerError(f"a worker could not be started: {error}") from None
        self.calls, self.fit = 0, False
        self._limit, self._pid = megabytes, self.process.pid
        self._requests = cast(IO[bytes], self.process.stdin)
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        ended = partial(self._replies.put, pickle.dumps(("ended", None)))
        threading.Thread(target=_listen, args=(self.process.stdout, self._replies, ended), daemon=True).start()

    def call(self, request: bytes, seconds: float, cancel: threading.Event | None) -> object:
        self.calls, self.fit = self.calls + 1, False
        with suppress(OSError, ValueError):  # the listener reports a worker that has gone
            _send(self._requests, request)
        deadline, begun, suspects = time.monotonic() + _SECONDS_TO_START + seconds, False, ()
        while True:
            kind, content = "", cast(Any, None)
            with suppress(queue.Empty):
                kind, content = pickle.loads(self._replies.get(timeout=_TICK))
            if kind in ("result", "error"):
                self.fit = self._megabytes() < MOST_MEGABYTES
                if kind == "error":
                    raise content
                return content
            if kind == "begun":
                # In a virtual environment on Windows, the process that was started is only a launcher.
                deadline, begun, self._pid = time.monotonic() + seconds, True, content
            elif kind == "suspects":
                suspects = content
            elif kind == "progress":
                report(*content)
            elif kind == "ended":
                self.stop()
                fault = f"the worker stopped with status {self.process.returncode}"
                raise WorkerError(fault, "death", suspects) if begun else WorkerError(f"{fault} before it began")
            elif kind == "memory" or self._megabytes() > self._limit:
                raise WorkerError(f"no answer within {self._limit} MB of memory", "memory", suspects)
            elif time.monotonic() > deadline:
                raise _out_of_time(seconds, suspects)
            elif cancel and cancel.is_set():
                raise WorkerError("the call was cancelled")

    def _megabytes(self) -> int:
        import psutil  # slow to import, and most commands start no worker

        try:
            return int(psutil.Process(self._pid).memory_info().rss) >> 20
        except psutil.Error:
            return 0

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self._requests.close()


def _out_of_time(seconds: float, suspects: Sequence[str] = ()) -> WorkerError:
    return WorkerError(f"no answer within {seconds:g} seconds", "time", suspects)


def _send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _listen(pipe: IO[bytes], messages: queue.SimpleQueue[bytes], at_the_end: Callable[[], object]) -> None:
    """A pipe closes however its writer ends, and clingo lets this thread run while it works."""
    try:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                messages.put(pickle.load(pipe))
    finally:
        at_the_end()


def _tell(kind: str, content: object) -> None:
    if _to_parent is not None:
        _send(_to_parent, pickle.dumps((kind, content)))


def _serve(megabytes: int) -> None:
    global _to_parent
    _to_parent, from_parent = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(0), "rb")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(from_parent, requests, partial(os._exit, 0)), daemon=True).start()
    if sys.platform != "win32":
        import resource

        # The parent cannot watch while it is suspended. Only Linux heeds this, and it counts memory that is not in use.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (2 * megabytes << 20, resource.getrlimit(resource.RLIMIT_AS)[1]))
    gc.set_threshold(200_000)
    try:
        while True:
            _answer(requests.get())
    finally:
        os._exit(1)


def _answer(request: bytes) -> None:
    try:
        function, args = pickle.loads(request)
        _tell("begun", os.getpid())
        with listening(lambda *progress: _tell("progress", progress)):
            _tell("result", function(*args))
    except MemoryError:
        _tell("memory", None)
    except (InputError, RuleError) as error:
        _tell("memory" if isinstance(error, RuleError) and "bad_alloc" in str(error) else "error", error)
    except Exception as error:
        where = f"\n{traceback.format_exc()}" if os.environ.get("VALIDATOR_DEBUG") else ""
        _tell("error", WorkerError(f"fault of the tool: {error!r}{where}"))
