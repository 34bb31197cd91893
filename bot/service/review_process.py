"""Working out reviews in another process, since a thread would fight the event loop for the interpreter."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.service.worker_process import WorkerProcess
from bot.table.authorship import Stretch
from engine.review.walk import Walk, walk_if_whole

# Even at the lowest priority, work on one core slows its neighbour. So after a review the next one waits,
# for this many times the CPU that the games used meanwhile.
REST_FACTOR, LONGEST_REST_SECONDS = 5, 3.0


class ReviewProcess:
    def __init__(self) -> None:
        # One at a time, which leaves the other cores to the games that are being played.
        self._thread = ThreadPoolExecutor(1, "review")
        self._process = WorkerProcess(is_background=True)
        self._rested_at = 0.0

    async def walk(self, stretch: Stretch) -> Walk | None:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self.walk_and_wait, stretch)

    def end(self) -> None:
        """This frees its memory. The next review starts another."""
        self._thread.submit(self._process.close)

    def walk_and_wait(self, stretch: Stretch) -> Walk | None:
        time.sleep(max(0, self._rested_at - time.monotonic()))
        began = time.process_time()
        walk = self._process.call(partial(walk_if_whole, *stretch))
        rest = min(REST_FACTOR * (time.process_time() - began), LONGEST_REST_SECONDS)
        self._rested_at = time.monotonic() + rest
        return walk
