"""Erasing what is of no more use: the data of a server that removed the bot, closed lobbies, and the like."""

import logging
from collections.abc import Collection
from datetime import UTC, datetime, time, timedelta

from cachetools import LRUCache

from bot.service.clock import Clock
from bot.service.job import Job
from bot.store import Store
from bot.store.shards import Shards

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
# The finale of a try has buttons for as long as Discord keeps that private message.
KEPT_AFTER_CLOSING = timedelta(days=1)
USE_IS_STORED_EVERY = timedelta(hours=1)
MOST_REMEMBERED = 1_000


class Retention:
    def __init__(self, store: Store, shards: Shards, clock: Clock) -> None:
        self._erasure = store.erasure
        self._bars = store.bars
        self._shards = shards
        self._clock = clock
        self.job = Job("Erasing old data", clock)
        # When each server's use was last stored, so that most clicks cost no query.
        self._last_stored: LRUCache[int, datetime] = LRUCache(MOST_REMEMBERED)

    async def left(self, guild_id: int) -> None:
        await self._erasure.mark_servers([guild_id], self._clock.now())
        self.job.start(self._erase)

    async def used(self, guild_id: int) -> None:
        """A server that has only the commands never says that it has left, so its last use counts."""
        stored, now = self._last_stored.get(guild_id), self._clock.now()
        if not stored or stored <= now - USE_IS_STORED_EVERY:
            self._last_stored[guild_id] = now
            await self.left(guild_id)

    async def joined(self, guild_id: int) -> None:
        await self._erasure.mark_servers([guild_id], None)

    async def reconcile(self, present: Collection[int]) -> None:
        """Servers come and go while the bot is down."""
        known, here = await self._erasure.servers(self._shards), set(present)
        await self._erasure.mark_servers((g for g, left in known.items() if left and g in here), None)
        gone = (guild_id for guild_id, left in known.items() if not left and guild_id not in here)
        await self._erasure.mark_servers(gone, self._clock.now())
        self.job.start(self._erase)

    async def _erase(self) -> datetime:
        """Gives the time at which to look again, which is the next midnight at the latest."""
        now = self._clock.now().astimezone(UTC)
        await self._bars.end_days_before(now.date())
        await self._erasure.erase_disposable(self._shards, now - KEPT_AFTER_CLOSING)
        moments = [datetime.combine(now.date() + timedelta(days=1), time(), UTC)]
        for guild_id, left_at in (await self._erasure.servers(self._shards)).items():
            if left_at and left_at + KEPT_AFTER_REMOVAL <= now:
                await self._erasure.erase_server(guild_id)
                log.info("Erased the data of server %s", guild_id)
            elif left_at:
                moments.append(left_at + KEPT_AFTER_REMOVAL)
        return min(moments)
