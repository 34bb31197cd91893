"""The service's parts, started and stopped together, and told what happens to servers and channels."""

from collections.abc import Collection

from bot.service import forgetting
from bot.service.choices import Choices
from bot.service.clock import Clock
from bot.service.dailies import Dailies
from bot.service.daily_reminders import DailyReminders
from bot.service.downtime import Downtime
from bot.service.finding import Finding
from bot.service.greetings import Greetings
from bot.service.host_orders import HostOrders
from bot.service.lobbies import Lobbies
from bot.service.locks import Locks
from bot.service.matches import Servers
from bot.service.names import LeagueNames
from bot.service.old_games import count_old_games
from bot.service.past import Past
from bot.service.private_games import PrivateGames
from bot.service.puzzles import Puzzles
from bot.service.rate_limits import RateLimits
from bot.service.readers import Readers
from bot.service.retention import Retention
from bot.service.retry_budget import RetryBudget
from bot.service.reviews import Reviews
from bot.service.runner import Surroundings
from bot.service.scenes import Send
from bot.service.seasons import Seasons
from bot.service.tables import Tables
from bot.service.tournaments import Tournaments
from bot.store import Store
from bot.store.shards import Shards
from engine.dice import Dice


class Service:
    def __init__(
        self, store: Store, shards: Shards, clock: Clock, dice: Dice, send: Send, servers: Servers
    ) -> None:
        self._store = store
        self.clock = clock
        self.downtime = Downtime(store, shards, clock)
        surroundings = Surroundings(store, shards, clock, self.downtime, RetryBudget(), send)
        self.tables: Tables = Tables(surroundings, dice, lambda own: self.tournaments.scheduler.hurry(own))
        self.tournaments = Tournaments(surroundings, self.tables, servers)
        self.lock = Locks()
        self.lobbies = Lobbies(self.tables, servers)
        self.private_games = PrivateGames(clock, self.tables, self.lock, dice)
        self.dailies = Dailies(store, clock, self.tables, self.lock)
        self.daily_reminders = DailyReminders(store, clock)
        self.finding = Finding(store, clock, self.tables, servers)
        self.choices = Choices(store, clock, self.tables)
        self.past = Past(store, clock)
        self.reviews = Reviews(self.past, store.reviewed)
        self.seasons = Seasons(store, shards, clock, self.past, servers)
        self.puzzles = Puzzles(store.puzzles)
        self.limits = RateLimits(clock)
        self.names = LeagueNames(store)
        self.readers = Readers(store)
        self.greetings = Greetings(store, clock, self.lock)
        self.host_orders = HostOrders(store, self.tables.scheduler)
        self._shards = shards
        self.retention = Retention(store, shards, clock)

    async def prepare(self) -> None:
        if latest := await self._store.latest_change(self._shards):
            self.clock.not_before(latest)
        await self.downtime.load()
        await self.host_orders.follow()
        await count_old_games(self._store)

    async def resume(self) -> None:
        """Start the clocks: people can reach the bot."""
        self.tables.scheduler.start()
        self.tournaments.scheduler.start()
        self.seasons.job.start(self.seasons.close_if_due)
        await self.downtime.came_up()

    async def suspend(self) -> None:
        self.tables.scheduler.stop()
        self.tournaments.scheduler.stop()
        self.seasons.job.stop()
        await self.downtime.went_down()

    async def close(self) -> None:
        """Let the moves in flight finish."""
        self.retention.job.stop()
        self.daily_reminders.job.stop()
        await self.tournaments.finish_work()
        await self.tables.finish_work()
        await self.suspend()

    async def forget(self, user_id: int) -> None:
        today = self.clock.today()
        await forgetting.forget(user_id, today, self._store, self.tables, self.tournaments)
        self.readers.forget(user_id)

    async def server_left(self, guild_id: int) -> None:
        self.downtime.server_is_back(guild_id)
        await self.retention.left(guild_id)

    async def server_unavailable(self, guild_id: int) -> None:
        """Nobody there can click, so no clock may run."""
        self.downtime.server_went(guild_id)
        for table, _ in await self._store.open_tables_on(guild_id):
            await self.tables.stop_clocks(table.id)
        # It may have come back while its clocks were being stopped.
        if not self.downtime.is_unavailable(guild_id):
            await self.try_again_on(guild_id)

    async def server_available(self, guild_id: int) -> None:
        if self.downtime.is_unavailable(guild_id):
            self.downtime.server_is_back(guild_id)
            await self.try_again_on(guild_id)

    async def server_joined(self, guild_id: int) -> None:
        await self.retention.joined(guild_id)
        await self.try_again_on(guild_id)

    async def servers_are(self, guild_ids: Collection[int]) -> None:
        await self._store.usage.add_servers(sorted(guild_ids))
        await self.retention.reconcile(guild_ids)

    async def try_again_on(self, guild_id: int) -> None:
        """Something has changed in this server that may let the bot post where it was refused."""
        for table, displays in await self._store.open_tables_on(guild_id):
            if not displays[0].is_current:
                self.tables.retry_soon(table.id)
        for tournament in await self._store.tournaments.open_on(guild_id):
            self.tournaments.retry_soon(tournament.id)

    async def channel_deleted(self, channel_id: int) -> None:
        if stored := await self.tables.in_channel(channel_id):
            await self.tables.check_channel(stored.table.id)
