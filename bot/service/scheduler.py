"""Waking tables or tournaments at their deadlines. Those stay stored: one task sleeps until the first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from operator import itemgetter

from bot.display.progress import FIRST_RETRY
from bot.service.clock import Clock
from bot.store import StoreError
from bot.store.shards import Shards
from bot.store.subjects import Subjects
from bot.table.timers import SECOND

log = logging.getLogger(__name__)

# A table that is woken makes up to two requests, and Discord allows the bot 50 a second.
MOST_IN_A_SECOND = 15
MOST_AT_ONCE = 60
# Another process can make one of these shards' tables due, as a move in a direct message does.
LOOK_FOR_OTHERS_CHANGES = timedelta(seconds=2)
LONGEST_HOLD = timedelta(minutes=5)


class Scheduler:
    """Whatever it wakes is held, until that says when it is next due."""

    def __init__(
        self, store: Subjects, shards: Shards, clock: Clock, wake: Callable[[int], Awaitable[None]]
    ) -> None:
        self._store = store
        self._shards = shards
        self._clock = clock
        self._wake = wake
        self._is_on = self._is_sweeping = False
        self._next: datetime | None = None
        self._sleeper: asyncio.Task[None] | None = None
        self._waking: set[asyncio.Future[None]] = set()
        self._held: dict[int, datetime] = {}
        self._hurried: dict[int, datetime] = {}
        self._recent: list[datetime] = []

    def start(self) -> None:
        self._is_on = True
        self._expect(self._clock.now())

    def stop(self) -> None:
        self._is_on, self._next = False, None
        if self._sleeper and not self._is_sweeping:
            self._sleeper.cancel()

    async def close(self) -> None:
        """Stop, and let those that are awake finish."""
        self.stop()
        await asyncio.gather(*filter(None, [self._sleeper]), *self._waking, return_exceptions=True)

    def look_again(self) -> None:
        """Another process has changed a deadline."""
        self._expect(self._clock.now())

    def hurry(self, subject_id: int) -> None:
        """Wake it as soon as there is room."""
        self._expect(self._hurried.setdefault(subject_id, self._clock.now()))

    def hold(self, subject_id: int, until: datetime) -> None:
        """Wake it then, whatever the store says."""
        self._held[subject_id] = until
        self._expect(until)

    def release(self, subject_id: int, deadline: datetime | None) -> None:
        """Trust the store again, which has this deadline for it."""
        self._held.pop(subject_id, None)
        if deadline:
            self._expect(deadline)

    def _expect(self, deadline: datetime) -> None:
        if not self._is_on or (self._next and self._next <= deadline):
            return
        self._next = deadline
        if not self._is_sweeping:
            if self._sleeper:
                self._sleeper.cancel()
            self._sleeper = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while self._next:
            await self._clock.sleep_until(self._next)
            self._next, self._is_sweeping = None, True
            try:
                await self._sweep()
                if len(self._shards.ids) < self._shards.total:
                    self._expect(self._clock.now() + LOOK_FOR_OTHERS_CHANGES)
            except StoreError:
                log.exception("The deadlines could not be read, and will be again")
                self._expect(self._clock.now() + FIRST_RETRY)
            finally:
                self._is_sweeping = False

    async def _sweep(self) -> None:
        enough = len(self._held) + len(self._hurried) + MOST_IN_A_SECOND + 1
        stored = await self._store.deadlines(self._shards, enough)
        now = self._clock.now()
        self._recent = [moment for moment in self._recent if moment > now - SECOND]
        if len(stored) == enough:
            # There may be more, and none of them is earlier.
            self._expect(max(*stored.values(), now + SECOND))
        for subject_id, deadline in sorted((stored | self._held | self._hurried).items(), key=itemgetter(1)):
            is_busy = len(self._recent) >= MOST_IN_A_SECOND or len(self._waking) >= MOST_AT_ONCE
            if deadline > now or is_busy or not self._is_on:
                self._expect(deadline if deadline > now else now + SECOND)
                return
            self._recent.append(now)
            self._hurried.pop(subject_id, None)
            self.hold(subject_id, now + LONGEST_HOLD)
            self._waking.add(waking := asyncio.ensure_future(self._wake(subject_id)))
            waking.add_done_callback(self._waking.discard)
