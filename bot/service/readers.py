"""Which language each person reads."""

from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from bot.store import Store, StoreError

MOST_REMEMBERED = 5_000


class _Languages(NamedTuple):
    chosen: str | None = None
    of_discord: str | None = None


class Readers:
    def __init__(self, store: Store) -> None:
        self._preferences = store.preferences
        self._last_read: LRUCache[int, _Languages] = LRUCache(MOST_REMEMBERED)

    async def choice_of(self, user_id: int, discord_language: str) -> str | None:
        """It is read each time, since they may have chosen through another process."""
        with suppress(StoreError):
            its = await self._preferences.of_person(user_id)
            self._last_read[user_id] = _Languages(its.chosen_language, its.discord_language)
            if its.discord_language:
                await self.keep(user_id, discord_language)
        return self.last_choice_of(user_id)

    def last_choice_of(self, user_id: int) -> str | None:
        """For an answer that cannot wait for the store."""
        return self._last_read.get(user_id, _Languages()).chosen

    async def choose(self, user_id: int, language: str | None, discord_language: str) -> None:
        await self._preferences.change_person(user_id, language=language, discord_language=discord_language)
        self._last_read[user_id] = _Languages(language, discord_language)

    async def keep(self, user_id: int, discord_language: str) -> None:
        """For someone who plays. Discord tells it only with a click, and their pings come without one."""
        known = self._last_read.get(user_id, _Languages())
        if known.of_discord != discord_language:
            # Their next click tries this again.
            with suppress(StoreError):
                await self._preferences.change_person(user_id, discord_language=discord_language)
                self._last_read[user_id] = known._replace(of_discord=discord_language)

    def forget(self, user_id: int) -> None:
        self._last_read.pop(user_id, None)
