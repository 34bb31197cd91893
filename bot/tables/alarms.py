"""One sleeping task for each table that has a deadline."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime

from bot.tables.timing import Clock


class Alarms:
    def __init__(self, clock: Clock, ring: Callable[[int], Awaitable[None]]) -> None:
        self._clock = clock
        self._ring = ring
        self._sleeping: dict[int, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, table_id: int, deadline: datetime | None) -> None:
        if earlier := self._sleeping.pop(table_id, None):
            earlier.cancel()
        if deadline and not self._closed:
            task = self._sleeping[table_id] = asyncio.create_task(self._wait(table_id, deadline))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """Cancel the sleepers, and let those that are ringing finish."""
        self._closed = True
        for table_id in list(self._sleeping):
            self.set(table_id, None)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _wait(self, table_id: int, deadline: datetime) -> None:
        while (seconds := (deadline - self._clock.now()).total_seconds()) > 0:
            await self._clock.sleep(seconds)
        # From here on it is making a move, and must not be cancelled.
        del self._sleeping[table_id]
        await self._ring(table_id)
