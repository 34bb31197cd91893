"""The daily game: one attempt for each person, and how it compares."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from bot.league.daily import streak
from bot.service.clock import Clock
from bot.service.locks import Locks
from bot.service.scenes import Answer
from bot.service.tables import Tables
from bot.store import Store
from bot.table.commands import Ask, ShowBoard
from bot.table.daily import seed_for
from bot.table.model import Table
from bot.table.par import par_of
from bot.table.places import Daily, Private
from bot.table.refusal import Refused
from bot.table.rules.private_games import DAILY_COLOUR, new_daily
from bot.table.seats import Person
from render.subjects.daily import DailyCard


class DailyResult(NamedTuple):
    """All that a person is told of their finished game."""

    card: DailyCard
    par: int
    # Among everyone on this host who has finished.
    place: int
    finished: int
    is_shared: bool
    is_reminded: bool
    # The net worth of each person in the server who has finished, the best first.
    worths: Mapping[int, int]
    # When the next game opens, unless it has.
    next_at: datetime | None


class Dailies:
    def __init__(self, store: Store, clock: Clock, tables: Tables, lock: Locks) -> None:
        self._store = store
        self._clock = clock
        self._tables = tables
        self._lock = lock
        self.set_shared = store.dailies.set_shared

    async def play(self, person: Person, guild_id: int, language: str, answer: Answer) -> Table:
        """Show today's game or the one left unfinished, and give it. One that is over is not shown."""
        dailies, showing = self._store.dailies, Ask(person, ShowBoard())
        async with self._lock(person.id):
            latest = next(iter(await dailies.attempts(person.id)), None)
            # A game that was begun before midnight is finished first.
            is_under_way = latest and latest.worth is None and await self._store.is_open(latest.table_id)
            day = latest.day if latest and is_under_way else self._clock.today()
            if not is_under_way and await self._store.bars.has(day.toordinal(), person.id):
                raise Refused("daily-was-played", when=_midnight_after(day))
            table_id = await dailies.begin(person.id, day, self._tables.new_id())
            if guild_id:
                await dailies.enter(guild_id, day, person.id)
            if table := await self._store.table(table_id):
                return table if table.is_closed else await self._tables.ask(table.id, showing, answer)
            place = Private(table_id, Daily(day, seed_for(await dailies.secret(), day)))
            table, record = new_daily(place, person, language, self._clock.now())
            await self._tables.open(table, showing, answer, record)
            return table

    async def result(self, person: Person, guild_id: int, table_id: int, daily: Daily) -> DailyResult:
        """Asking in a server enters them in its ranking."""
        card, day = await self.card(person, table_id), daily.day
        worths, midnight = {}, _midnight_after(day)
        if guild_id:
            await self._store.dailies.enter(guild_id, day, person.id)
            worths = await self._store.dailies.ranking(guild_id, day)
        place, finished = await self._store.dailies.place_among_all(day, card.worth)
        return DailyResult(
            card=card,
            par=await asyncio.to_thread(par_of, daily),
            place=place,
            finished=finished,
            is_shared=await self._store.dailies.is_shared(table_id),
            is_reminded=bool((await self._store.preferences.of_person(person.id)).daily_reminder),
            worths=worths,
            next_at=midnight if self._clock.now() < midnight else None,
        )

    async def card(self, person: Person, table_id: int) -> DailyCard:
        attempts = await self._store.dailies.attempts(person.id)
        for day, found, place, worth in attempts:
            if found == table_id and place and worth is not None:
                run = streak({attempt.day for attempt in attempts if attempt.place}, day)
                return DailyCard(day, person.name, DAILY_COLOUR, place, worth, run)
        raise Refused("game-gone")


def _midnight_after(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)
