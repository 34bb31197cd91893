"""Keeping the names in the league as Discord has them now."""

from contextlib import suppress

from cachetools import LRUCache

from bot.store import Store, StoreError
from bot.table.seats import Person

MOST_REMEMBERED = 10_000


class LeagueNames:
    def __init__(self, store: Store) -> None:
        self._league = store.league
        # By server and user, so that most clicks cost no query.
        self._last_seen: LRUCache[tuple[int, int], str] = LRUCache(MOST_REMEMBERED)

    async def seen(self, guild_id: int, person: Person) -> None:
        if self._last_seen.get((guild_id, person.id)) != person.name:
            # A name that stays old is put right the next time.
            with suppress(StoreError):
                await self._league.rename(guild_id, person)
                self._last_seen[guild_id, person.id] = person.name
