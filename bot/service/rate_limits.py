"""Limits on requests, so that neither one person nor a crowd can slow the tables that are playing."""

from collections.abc import Callable, Hashable, Iterator
from datetime import timedelta
from itertools import count

from cachetools import TTLCache

from bot.service.clock import Clock
from bot.table.refusal import Refused

MOST_IN_FLIGHT, MOST_FOR_A_CHANNEL, MOST_FOR_A_PERSON = 100, 12, 4
MOST_REPEATS, REPEAT_WINDOW = 10, timedelta(seconds=10)
MOST_REMEMBERED = 10_000


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        # Each has an id for every request that is in flight.
        self._people: list[int] = []
        self._channels: list[int] = []
        self._repeats: TTLCache[Hashable, Iterator[int], float] = TTLCache(
            MOST_REMEMBERED, REPEAT_WINDOW.total_seconds(), lambda: clock.now().timestamp()
        )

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
        if next(self._repeats.setdefault(request, count())) >= MOST_REPEATS:
            raise _slow_down()


def _slow_down() -> Refused:
    return Refused("slow-down", most=MOST_REPEATS, seconds=REPEAT_WINDOW.seconds)
