"""Work that nobody waits for does not hold up the rest."""

import asyncio
import os
import time

from tests.front.web.serving import PATIENCE
from validator.front.web.crew import Crew


def test_a_cancelled_call_that_runs_on_loses_its_worker():
    async def workers():
        crew = Crew(1, 3600)
        try:
            first, again = await crew.call(os.getpid), await crew.call(os.getpid)
            endless = asyncio.create_task(crew.call(time.sleep, 3600))
            await asyncio.sleep(0.1)
            endless.cancel()
            return first, again, await asyncio.wait_for(crew.call(os.getpid), PATIENCE)
        finally:
            crew.close()

    first, again, afterwards = asyncio.run(workers())
    assert first == again != afterwards
