"""Work that nobody waits for does not hold up the rest."""

import asyncio
import os
import time

from tests.front.web.serving import PATIENCE
from validator.front.web.async_pool import AsyncPool


def test_a_cancelled_call_that_runs_on_loses_its_worker():
    async def workers():
        pool = AsyncPool(1, 3600)
        try:
            first, again = await pool.call(os.getpid), await pool.call(os.getpid)
            endless = asyncio.create_task(pool.call(time.sleep, 3600))
            await asyncio.sleep(0.1)
            endless.cancel()
            return first, again, await asyncio.wait_for(pool.call(os.getpid), PATIENCE)
        finally:
            pool.close()

    first, again, afterwards = asyncio.run(workers())
    assert first == again != afterwards
