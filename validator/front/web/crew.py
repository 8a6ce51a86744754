"""Workers that can be awaited, and called off."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from validator.workers import Pool

_GRACE = 2  # seconds that a cancelled call may run on: most end sooner, and a warm worker is worth keeping


class Crew:
    """Calls are served in the order in which they came. Each worker has a pool to itself, so it can be stopped."""

    def __init__(self, jobs: int, seconds: float) -> None:
        self._seconds, self._threads = seconds, ThreadPoolExecutor(jobs)
        self._pools: set[Pool] = set()
        self._idle: asyncio.LifoQueue[Pool] = asyncio.LifoQueue()
        self._closed = False
        for _ in range(jobs):
            self._hire()

    def _hire(self) -> None:
        pool = Pool(1)
        if self._closed:
            pool.close()  # so that calls which still wait fail at once
        self._pools.add(pool)
        self._idle.put_nowait(pool)

    def _dismiss(self, pool: Pool) -> None:
        self._pools.remove(pool)
        pool.close()

    def _release(self, pool: Pool, job: asyncio.Future[Any]) -> None:
        job.exception()  # nobody may be waiting for it any more
        if pool in self._pools:
            self._idle.put_nowait(pool)
        else:
            self._hire()

    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        pool, loop = await self._idle.get(), asyncio.get_running_loop()
        job = loop.run_in_executor(self._threads, partial(pool.call, function, *arguments, seconds=self._seconds))
        job.add_done_callback(partial(self._release, pool))
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            loop.call_later(_GRACE, lambda: None if job.done() else self._dismiss(pool))
            raise

    def close(self) -> None:
        self._closed = True
        for pool in self._pools:
            pool.close()
