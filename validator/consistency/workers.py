"""Independent pieces of an audit, spread over worker processes."""

from __future__ import annotations

import os
import pickle
import queue
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import TracebackType
from typing import IO, Any

from validator.core.errors import InputError, RuleError
from validator.rulebook.modules import Module
from validator.rulebook.rulebook import Rulebook
from validator.workers import start_interpreter

Job = tuple[Callable[[Rulebook, Any], Any], Any]  # a module's own function, and its argument after the rulebook
_START = "from validator.consistency.workers import _serve; _serve()"


class Workers:
    """Runs jobs in the order submitted. With a count of one, they run in this process.

    Workers are fresh interpreters: a fork is unsafe among threads, and a spawn would import the caller's script again.
    """

    def __init__(self, rulebook: Rulebook, count: int) -> None:
        self._rulebook, self._count = rulebook, count
        self._waiting: list[Job] = []
        self._idle: list[subprocess.Popen[bytes]] = []
        self._all: list[subprocess.Popen[bytes]] = []
        self._replies: queue.SimpleQueue[tuple[subprocess.Popen[bytes], Any]] = queue.SimpleQueue()

    def submit(self, function: Callable[[Rulebook, Any], Any], argument: Any) -> None:
        self._waiting.append((function, argument))

    def results(self) -> Iterator[Any]:
        """Each job's result, as it comes. More jobs may be submitted meanwhile."""
        while self._waiting or len(self._idle) < len(self._all):
            if self._count == 1:
                function, argument = self._waiting.pop(0)
                yield function(self._rulebook, argument)
                continue
            while self._waiting and (self._idle or len(self._all) < self._count):
                _send(self._idle.pop() if self._idle else self._start(), self._waiting.pop(0))
            worker, reply = self._replies.get()
            if isinstance(reply, Exception):
                raise reply
            self._idle.append(worker)
            yield reply

    def _start(self) -> subprocess.Popen[bytes]:
        worker = start_interpreter(_START)
        self._all.append(worker)
        threading.Thread(target=self._listen, args=(worker,), daemon=True).start()
        modules = [(each.name, each.blocks, each.declared) for each in self._rulebook.modules.values()]
        _send(worker, (self._rulebook.game, modules))
        return worker

    def _listen(self, worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdout
        with worker.stdout, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put((worker, pickle.load(worker.stdout)))
        self._replies.put((worker, RuleError("a worker of the audit died, perhaps for want of memory")))

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        for worker in self._all:
            worker.kill()
        for worker in self._all:
            worker.wait()
            with suppress(OSError):
                worker.stdin.close() if worker.stdin else None


def _send(worker: subprocess.Popen[bytes], message: object) -> None:
    assert worker.stdin
    with suppress(BrokenPipeError):  # its listener reports the death
        worker.stdin.write(pickle.dumps(message))
        worker.stdin.flush()


def _serve() -> None:
    replies, requests = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(0), "rb")
    os.dup2(2, 1)
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(requests, jobs), daemon=True).start()
    game, modules = jobs.get()
    rulebook = Rulebook(game, [Module(*each) for each in modules])
    while True:
        function, argument = jobs.get()
        try:
            reply = function(rulebook, argument)
        except (InputError, RuleError) as error:
            reply = error
        except MemoryError:
            reply = RuleError("the audit ran out of memory: a rule probably makes too many terms")
        except Exception:
            import traceback

            reply = RuntimeError(f"a worker of the audit failed:\n{traceback.format_exc()}")
        replies.write(pickle.dumps(reply))
        replies.flush()


def _receive(requests: IO[bytes], jobs: queue.SimpleQueue[Any]) -> None:
    # The pipe closes however the parent ends, and clingo lets this thread run while it works.
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(requests))
    os._exit(0)
