"""Workers that can be awaited, and called off."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from validator.workers import Pool

_GRACE = 2  # seconds that a cancelled call may run on: most end sooner, and a warm worker is worth keeping


class AsyncPool:
    """Calls are served in the order in which they came."""

    def __init__(self, jobs: int, seconds: float) -> None:
        self._pool, self._threads, self._seconds = Pool(jobs), ThreadPoolExecutor(jobs), seconds

    async def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        loop, cancel = asyncio.get_running_loop(), threading.Event()
        work = partial(self._pool.call, function, *arguments, seconds=self._seconds, cancel=cancel)
        try:
            return await loop.run_in_executor(self._threads, work)
        except asyncio.CancelledError:
            loop.call_later(_GRACE, cancel.set)
            raise

    def close(self) -> None:
        self._pool.close()
