"""Closing each server's season when its month ends, and voiding a result before then."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from bot.league.seasons import EARLIEST_ZONE, LATEST_ZONE, month_after, month_of, start_of
from bot.service.clock import Clock
from bot.service.job import Job
from bot.service.locks import Locks
from bot.service.past import NEWEST, Past, Sheet
from bot.store import Store
from bot.store.season_games import Game
from bot.store.shards import Shards
from bot.table.refusal import Refused
from data.catalogue import DEFAULT_LANGUAGE, language_for

# Every time zone's midnight is on a quarter of an hour.
QUARTER = timedelta(minutes=15)


class Podium(NamedTuple):
    guild_id: int
    sheet: Sheet
    # How many games each channel or thread had, the busiest first.
    games: Mapping[int, int]
    language: str


class Podiums(Protocol):
    async def post_podium(self, podium: Podium) -> None:
        """Raises `ConnectionError` in an outage."""


class Seasons:
    def __init__(self, store: Store, shards: Shards, clock: Clock, past: Past, podiums: Podiums) -> None:
        self._store, self._games = store, store.league.season_games
        self._shards, self._clock, self._past, self._podiums = shards, clock, past, podiums
        self._lock = Locks()
        self.job = Job("Closing a season", clock)

    async def voidable(self, guild_id: int, among: list[int]) -> set[int]:
        month = await self._games.current(guild_id, self._clock.wall())
        return await self._games.numbers(guild_id, month, among)

    async def void(self, guild_id: int, number: int) -> int:
        """Gives the number of later games, which have been counted again."""
        async with self._lock(guild_id):
            month = await self._games.current(guild_id, self._clock.wall())
            if await self._games.numbers(guild_id, month, [number]):
                later = await self._store.league.void(Game(guild_id, month, number))
                if later is not None:
                    return later
            raise Refused("cannot-void")

    async def close_if_due(self) -> datetime:
        """Gives the time at which to look again."""
        now = self._clock.wall()
        month = month_of(now, EARLIEST_ZONE)
        if await self._close_those_ended(now) and month == month_of(now, LATEST_ZONE):
            wake_at = start_of(month_after(month), EARLIEST_ZONE)
        else:
            wake_at = now + QUARTER - (now - start_of(month, EARLIEST_ZONE)) % QUARTER
        return wake_at + self._clock.lead

    async def _close_those_ended(self, now: datetime) -> bool:
        """Whether none is left to try again."""
        is_done = True
        for guild_id, month in await self._games.unclosed(self._shards, month_of(now, EARLIEST_ZONE)):
            if (current := await self._games.current(guild_id, now)) <= month:
                continue
            try:
                async with self._lock(guild_id):
                    await self._games.begin(guild_id, current)
                    if month_after(month) == current:
                        await self._post_podium(guild_id, month)
                    await self._games.close(guild_id, month)
            except ConnectionError:
                is_done = False
        return is_done

    async def _post_podium(self, guild_id: int, month: int) -> None:
        settings = await self._store.preferences.of_server(guild_id)
        sheet = await self._past.leaderboard(guild_id, None, "month", season=month)
        if settings.podium and sheet.leaders:
            language = language_for(settings.language or await self._last_language(guild_id))
            games = await self._games.channels(guild_id, month)
            await self._podiums.post_podium(Podium(guild_id, sheet, games, language))

    async def _last_language(self, guild_id: int) -> str:
        latest = await self._past.history(guild_id, NEWEST, 1)
        return next((table.options.language for _, table in latest if table), DEFAULT_LANGUAGE)
