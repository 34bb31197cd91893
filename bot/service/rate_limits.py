"""Limits on requests, so that neither one person nor a crowd can slow the tables that are playing."""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta

from cachetools import LRUCache

from bot.service.clock import Clock
from bot.table.refusal import Refused

MOST_IN_FLIGHT, MOST_FOR_A_CHANNEL, MOST_FOR_A_PERSON = 100, 12, 4
MOST_REPEATS, REPEAT_WINDOW = 10, timedelta(seconds=10)
MOST_REMEMBERED = 10_000


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # Each has an id for every request that is in flight.
        self._people: list[int] = []
        self._channels: list[int] = []
        self._repeats: LRUCache[Hashable, tuple[datetime, int]] = LRUCache(MOST_REMEMBERED)

    def admit(self, user_id: int, channel_id: int) -> Callable[[], None]:
        """Count a request as in flight, until the function that this returns is called."""
        if self._people.count(user_id) >= MOST_FOR_A_PERSON:
            raise _slow_down()
        if self._channels.count(channel_id) >= MOST_FOR_A_CHANNEL or len(self._channels) >= MOST_IN_FLIGHT:
            raise Refused("too-busy")
        self._people.append(user_id)
        self._channels.append(channel_id)

        def leave() -> None:
            self._people.remove(user_id)
            self._channels.remove(channel_id)

        return leave

    def count_repeat(self, *request: Hashable) -> None:
        now = self._clock.now()
        since, count = self._repeats.get(request, (now, 0))
        if since <= now - REPEAT_WINDOW:
            since, count = now, 0
        if count >= MOST_REPEATS:
            raise _slow_down()
        self._repeats[request] = since, count + 1


def _slow_down() -> Refused:
    return Refused("slow-down", most=MOST_REPEATS, seconds=REPEAT_WINDOW.seconds)
