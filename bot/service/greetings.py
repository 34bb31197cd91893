"""When the bot may speak without being asked."""

from datetime import timedelta

from bot.service.clock import Clock
from bot.service.locks import Locks
from bot.store import Store

BETWEEN_POINTERS = timedelta(days=1)


class Greetings:
    def __init__(self, store: Store, clock: Clock, lock: Locks) -> None:
        self._store = store
        self._clock = clock
        self._lock = lock

    async def take_hello(self, guild_id: int) -> bool:
        """Whether this server has yet to be greeted. Asking uses that up."""
        return await self._store.usage.is_new_server(guild_id)

    async def take_pointer(self, user_id: int) -> bool:
        """Whether their words may be answered. Asking uses that up."""
        preferences, now = self._store.preferences, self._clock.now()
        async with self._lock(user_id):
            last = (await preferences.of_person(user_id)).pointed_at
            if last and now < last + BETWEEN_POINTERS:
                return False
            await preferences.change_person(user_id, pointed_at=now)
            return True
