"""Jobs in forked processes. A job that runs away takes only its own process with it."""

from __future__ import annotations

import gc
import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from validator.core.guard import MEGABYTES, limit_memory

Job = TypeVar("Job")
Result = TypeVar("Result")


def allow(seconds: float) -> None:
    """End this worker once it has used so much more processor time. A busy machine does not shorten it."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def in_workers(work: Callable[[Job], Result], jobs: Iterable[Job], workers: int) -> Iterator[tuple[Job, Result | None]]:
    """Each job with its result, as they finish. The result is None if the worker died."""
    context = multiprocessing.get_context("fork")
    gc.freeze()  # or each worker's first collection would copy every page
    running: dict[Any, tuple[Job, BaseProcess]] = {}
    waiting = list(jobs)[::-1]
    try:
        while waiting or running:
            while waiting and len(running) < workers:
                job = waiting.pop()
                receiver, sender = context.Pipe(duplex=False)
                process: BaseProcess = context.Process(target=_work, args=(work, job, sender), daemon=True)
                process.start()
                sender.close()
                running[receiver] = job, process
            for ready in wait(list(running)):
                job, process = running.pop(ready)
                with cast(Connection, ready) as receiver:
                    try:
                        result = receiver.recv()
                    except EOFError:
                        result = None
                process.join()
                yield job, result
    finally:
        for _, process in running.values():
            process.kill()


def _work(work: Callable[[Job], Result], job: Job, sender: Connection) -> None:
    limit_memory(MEGABYTES)
    sender.send(work(job))
