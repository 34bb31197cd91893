"""One request at a time, for a person, a channel or a finished table."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, any_id: int) -> asyncio.Lock:
        return self._locks.setdefault(any_id, asyncio.Lock())
