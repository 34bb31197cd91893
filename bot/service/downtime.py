"""When the bot was down or a server unavailable, so that no clock counts that time."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta

from bot.service.clock import Clock
from bot.store import Store, StoreError
from bot.store.shards import Shards
from bot.store.uptime import Outage
from bot.table.timers import ABANDONED

log = logging.getLogger(__name__)

# A crash leaves no time of death, so it counts from the last heartbeat, and players gain the difference.
HEARTBEAT = timedelta(minutes=30)
# While nothing happens, heartbeats slow to this share of the time that it has been quiet.
SHARE_OF_QUIET = 0.1
# Every open table is attended to within this time, and takes what it is owed.
REMEMBERED = 2 * ABANDONED


class Downtime:
    def __init__(self, store: Store, shards: Shards, clock: Clock) -> None:
        self._uptime = store.uptime
        self._shards = shards
        self._clock = clock
        self._outages: list[Outage] = []
        self._down_since: dict[int, datetime] = {}
        # Discord says afresh at each start which servers are unavailable, so these are not stored.
        self._unavailable_since: dict[int, datetime] = {}
        self._server_outages: dict[int, list[tuple[datetime, datetime]]] = {}
        self._heartbeats: asyncio.Task[None] | None = None
        self._up_since: datetime | None = None
        self._active_at: datetime | None = None
        self._interval = HEARTBEAT

    @property
    def up_since(self) -> datetime:
        return self._up_since or self._clock.now()

    async def load(self) -> None:
        self._outages = await self._uptime.outages(self._shards)
        for outage in self._outages:
            # One that seemed still to come would be given back to every table, at each click.
            self._clock.not_before(outage.ended)
        self._down_since = await self._uptime.last_seen(self._shards)

    async def came_up(self) -> None:
        if self._up_since:
            return
        now = self._up_since = self._clock.now()
        ended = [Outage(shard, began, now) for shard, began in self._down_since.items() if began < now]
        forgotten = now - REMEMBERED
        self._outages = [outage for outage in self._outages if outage.ended > forgotten] + ended
        self._down_since = {}
        self._heartbeats = asyncio.create_task(self._beat())
        try:
            await self._uptime.seen(self._shards, now, ended, forgotten)
        except StoreError:
            log.exception("The time that the bot was down could not be stored")

    async def went_down(self) -> None:
        if self._heartbeats:
            self._heartbeats.cancel()
            self._heartbeats = self._up_since = None
            self._down_since = dict.fromkeys(self._shards.ids, self._clock.now())
            await self._mark()

    def is_unavailable(self, guild_id: int) -> bool:
        return guild_id in self._unavailable_since

    def server_went(self, guild_id: int) -> None:
        self._unavailable_since.setdefault(guild_id, self._clock.now())

    def server_is_back(self, guild_id: int) -> None:
        if began := self._unavailable_since.pop(guild_id, None):
            now = self._clock.now()
            earlier = [span for span in self._server_outages.get(guild_id, ()) if span[1] > now - REMEMBERED]
            self._server_outages[guild_id] = [*earlier, (began, now)]

    def note_activity(self) -> None:
        self._active_at = self._clock.now()
        if self._heartbeats and self._interval > HEARTBEAT:
            self._heartbeats.cancel()
            self._heartbeats = asyncio.create_task(self._beat())

    def lost_since(self, guild_id: int, since: datetime, now: datetime) -> timedelta:
        """The time in which nobody in this server could play."""
        shard = self._shards.of(guild_id)
        spans = [(o.began, o.ended) for o in self._outages if o.ended > since and o.shard == shard]
        spans += self._server_outages.get(guild_id, ())
        spans += ((self._down_since.get(shard, now), now), (self._unavailable_since.get(guild_id, now), now))
        lost, counted_to = timedelta(), since
        for began, ended in sorted(spans):
            lost += max(ended - max(began, counted_to), timedelta())
            counted_to = max(counted_to, ended)
        return lost

    async def _beat(self) -> None:
        while True:
            quiet = self._clock.now() - (self._active_at or self.up_since)
            self._interval = max(HEARTBEAT, quiet * SHARE_OF_QUIET)
            await self._clock.sleep(self._interval.total_seconds())
            # Cancelling a heartbeat must not cut a transaction short.
            await asyncio.shield(self._mark())

    async def _mark(self) -> None:
        # A missed mark only makes the next outage look longer.
        with suppress(StoreError):
            now = self._clock.now()
            await self._uptime.seen(self._shards, now, [], now - REMEMBERED)
