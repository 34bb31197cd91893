"""Work that is done again and again in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot.service.clock import Clock

log = logging.getLogger(__name__)

RETRY = timedelta(minutes=10)


class Job:
    def __init__(self, name: str, clock: Clock) -> None:
        self._name = name
        self._clock = clock
        self._task: asyncio.Task[None] | None = None

    def start(self, work: Callable[[], Awaitable[datetime]]) -> None:
        """Unless it has been started. Each time, `work` gives the time at which it is next due."""
        self._task = self._task or asyncio.create_task(self._repeat(work))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _repeat(self, work: Callable[[], Awaitable[datetime]]) -> None:
        while True:
            try:
                due_at = await work()
            except Exception:
                log.exception("%s failed, and will be tried again", self._name)
                due_at = self._clock.now() + RETRY
            await self._clock.sleep_until(due_at)
