"""Waking tables at their deadlines. These stay in the store: one task sleeps until the first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from operator import itemgetter
from typing import Protocol

from bot.service.clock import Clock
from bot.service.showing import FIRST_RETRY
from bot.store import StoreError
from bot.store.shards import Shards

log = logging.getLogger(__name__)

# A table that is woken makes up to two requests, and Discord allows the bot 50 a second.
MOST_IN_A_SECOND = 15
MOST_AT_ONCE = 60
SECOND = timedelta(seconds=1)
# Another process can make one of these shards' tables due, as `/hotels forget-me` does.
LOOK_FOR_OTHERS_CHANGES = timedelta(seconds=5)


class Deadlines(Protocol):
    async def deadlines(self, shards: Shards, most: int) -> dict[int, datetime]: ...


class Scheduler:
    def __init__(
        self, store: Deadlines, shards: Shards, clock: Clock, wake: Callable[[int], Awaitable[None]]
    ) -> None:
        self._store = store
        self._shards = shards
        self._clock = clock
        self._wake = wake
        self._is_on = self._is_sweeping = False
        self._next: datetime | None = None
        self._sleeper: asyncio.Task[None] | None = None
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._overrides: dict[int, datetime] = {}
        self._recent: list[datetime] = []

    def start(self) -> None:
        self._is_on = True
        self.expect(self._clock.now())

    def stop(self) -> None:
        self._is_on, self._next = False, None
        if self._sleeper and not self._is_sweeping:
            self._sleeper.cancel()

    async def close(self) -> None:
        """Stop, and let those that are awake finish."""
        self.stop()
        await asyncio.gather(*filter(None, [self._sleeper]), *self._waking.values(), return_exceptions=True)

    def expect(self, deadline: datetime | None) -> None:
        """A table has been stored with this deadline."""
        if not self._is_on or not deadline or (self._next and self._next <= deadline):
            return
        self._next = deadline
        if not self._is_sweeping:
            if self._sleeper:
                self._sleeper.cancel()
            self._sleeper = asyncio.create_task(self._run())

    def override(self, table_id: int, moment: datetime | None) -> None:
        """Wake it then, whatever the store says. None trusts the store again."""
        if moment:
            self._overrides[table_id] = moment
            self.expect(moment)
        else:
            self._overrides.pop(table_id, None)

    async def _run(self) -> None:
        while self._next:
            await self._clock.sleep_until(self._next)
            self._next, self._is_sweeping = None, True
            try:
                await self._sweep()
                if len(self._shards.ids) < self._shards.total:
                    self.expect(self._clock.now() + LOOK_FOR_OTHERS_CHANGES)
            except StoreError:
                log.exception("The deadlines could not be read, and will be again")
                self.expect(self._clock.now() + FIRST_RETRY)
            finally:
                self._is_sweeping = False

    async def _sweep(self) -> None:
        enough = len(self._waking) + len(self._overrides) + MOST_IN_A_SECOND + 1
        deadlines = await self._store.deadlines(self._shards, enough) | self._overrides
        now = self._clock.now()
        self._recent = [moment for moment in self._recent if moment > now - SECOND]
        for table_id, deadline in sorted(deadlines.items(), key=itemgetter(1)):
            if table_id in self._waking or not self._is_on:
                continue
            if deadline > now or len(self._recent) >= MOST_IN_A_SECOND or len(self._waking) >= MOST_AT_ONCE:
                self.expect(deadline if deadline > now else now + SECOND)
                return
            self._recent.append(now)
            self._overrides.pop(table_id, None)
            self._waking[table_id] = asyncio.create_task(self._wake_one(table_id))

    async def _wake_one(self, table_id: int) -> None:
        try:
            await self._wake(table_id)
        finally:
            del self._waking[table_id]
            # A sweep may have passed over this table while it was awake.
            self.expect(self._clock.now())
