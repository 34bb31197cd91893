"""Limits on requests, so that neither one person nor a crowd can slow the tables that are playing."""

from collections import Counter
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
        self._people: Counter[int] = Counter()
        self._channels: Counter[int] = Counter()
        self._in_flight = 0
        self._repeats: LRUCache[Hashable, tuple[datetime, int]] = LRUCache(MOST_REMEMBERED)

    def admit(self, user_id: int, channel_id: int) -> Callable[[], None]:
        """Count a request as in flight, until the function that this returns is called."""
        if self._people[user_id] >= MOST_FOR_A_PERSON:
            raise _slow_down()
        if self._channels[channel_id] >= MOST_FOR_A_CHANNEL or self._in_flight >= MOST_IN_FLIGHT:
            raise Refused("too-busy")
        self._people[user_id] += 1
        self._channels[channel_id] += 1
        self._in_flight += 1

        def leave() -> None:
            self._in_flight -= 1
            for counts, key in ((self._people, user_id), (self._channels, channel_id)):
                counts[key] -= 1
                if not counts[key]:
                    del counts[key]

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
