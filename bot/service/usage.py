"""Counting the people who play each day."""

import logging
from datetime import date

from cachetools import LRUCache

from bot.service.clock import Clock
from bot.store import Store, StoreError

log = logging.getLogger(__name__)

MOST_REMEMBERED = 10_000


class Players:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._usage = store.usage
        self._clock = clock
        # So that only a person's first move of the day costs a query.
        self._counted_on: LRUCache[int, date] = LRUCache(MOST_REMEMBERED)

    async def moved(self, user_id: int) -> None:
        today = self._clock.today()
        if self._counted_on.get(user_id) != today:
            try:
                await self._usage.played(user_id, today)
            except StoreError as error:
                # The move itself is stored, so this must not reach its player as a move not made.
                log.warning("A player will be counted at their next move: %s", error)
            else:
                self._counted_on[user_id] = today
