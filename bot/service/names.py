"""Keeping the names in the league as Discord has them now."""

from contextlib import suppress
from functools import lru_cache

from bot.store import Store, StoreError
from bot.table.seats import Person

MOST_REMEMBERED = 10_000


class LeagueNames:
    def __init__(self, store: Store) -> None:
        self._league = store.league
        # One mutable cell for each of the people last seen, so that most clicks cost no query.
        self._last_seen = lru_cache(MOST_REMEMBERED)(lambda guild_id, user_id: list[str]())

    async def seen(self, guild_id: int, person: Person) -> None:
        remembered = self._last_seen(guild_id, person.id)
        if remembered != [person.name]:
            # A name that stays old is put right the next time.
            with suppress(StoreError):
                await self._league.rename(guild_id, person)
                remembered[:] = [person.name]
