"""The service's parts, started and stopped together, and told what happens to servers and channels."""

from collections.abc import Collection
from datetime import UTC

from bot.service.clock import Clock
from bot.service.names import LeagueNames
from bot.service.old_games import count_old_games
from bot.service.rate_limits import RateLimits
from bot.service.retention import Retention
from bot.service.showing import Screen
from bot.service.tables import TableService
from bot.service.tournaments import TournamentService, Venue
from bot.store import Store
from bot.store.shards import Shards
from engine.dice import Dice


class Service:
    def __init__(
        self, store: Store, shards: Shards, clock: Clock, dice: Dice, channel_screen: Screen, venue: Venue
    ) -> None:
        self.store = store
        self.clock = clock
        self.tables = TableService(store, shards, clock, dice, channel_screen)
        self.tournaments = TournamentService(store, shards, clock, self.tables, channel_screen, venue)
        self.limits = RateLimits(clock)
        self.names = LeagueNames(store)
        self._shards = shards
        self._retention = Retention(store, shards, clock)

    async def prepare(self) -> None:
        if latest := await self.store.latest_change(self._shards):
            self.clock.not_before(latest)
        await self.tables.downtime.load()
        await count_old_games(self.store)

    async def resume(self) -> None:
        """Start the clocks: people can reach the bot."""
        self.tables.scheduler.start()
        self.tournaments.scheduler.start()
        await self.tables.downtime.came_up()

    async def suspend(self) -> None:
        self.tables.scheduler.stop()
        self.tournaments.scheduler.stop()
        await self.tables.downtime.went_down()

    async def close(self) -> None:
        """Let the moves in flight finish."""
        self._retention.stop()
        await self.tournaments.scheduler.close()
        await self.tables.finish_work()
        await self.suspend()

    async def forget(self, user_id: int) -> None:
        today = self.clock.now().astimezone(UTC).date()
        if any(attempt.day == today for attempt in await self.store.dailies.attempts(user_id)):
            # They have seen today's dice.
            await self.store.bars.add(today.toordinal(), user_id)
        # Tournaments come first, so that none seats them at a new table meanwhile.
        await self.tournaments.forget(user_id)
        await self.tables.forget(user_id)

    async def server_left(self, guild_id: int) -> None:
        self.tables.downtime.server_is_back(guild_id)
        await self._retention.left(guild_id)

    async def used_without_the_bot(self, guild_id: int) -> None:
        await self._retention.used(guild_id)

    async def server_unavailable(self, guild_id: int) -> None:
        """Nobody there can click, so no clock may run."""
        self.tables.downtime.server_went(guild_id)
        for table, _ in await self.store.open_tables_on(guild_id):
            await self.tables.stop_clocks(table.id)
        # It may have come back while its clocks were being stopped.
        if not self.tables.downtime.is_unavailable(guild_id):
            await self.try_again_on(guild_id)

    async def server_available(self, guild_id: int) -> None:
        if self.tables.downtime.is_unavailable(guild_id):
            self.tables.downtime.server_is_back(guild_id)
            await self.try_again_on(guild_id)

    async def server_joined(self, guild_id: int) -> None:
        await self._retention.joined(guild_id)
        await self.try_again_on(guild_id)

    async def servers_are(self, guild_ids: Collection[int]) -> None:
        await self._retention.reconcile(guild_ids)

    async def try_again_on(self, guild_id: int) -> None:
        """Something has changed in this server that may let the bot post where it was refused."""
        for table, delivery in await self.store.open_tables_on(guild_id):
            if delivery.failures:
                self.tables.scheduler.override(table.id, self.clock.now())

    async def channel_deleted(self, channel_id: int) -> None:
        if stored := await self.tables.in_channel(channel_id):
            await self.tables.check_channel(stored.table.id)
