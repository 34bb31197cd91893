"""Waiting for a condition, so that a slow machine makes a test slower and not wrong."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

# Only a failing test waits this long.
PATIENCE_SECONDS = float(os.environ.get("RIG_PATIENCE_SECONDS", 90))
FIRST_GLANCE, SLOWEST_GLANCE = 0.01, 0.25


async def until(condition: Callable[[], T | None], what: str) -> T:
    async def check() -> T:
        if not (found := condition()):
            raise AssertionError(f"Waited in vain for {what}")
        return found

    return await eventually(check)


async def eventually(check: Callable[[], Awaitable[T]], seconds: float = PATIENCE_SECONDS) -> T:
    """Repeat the check until its assertions hold."""
    give_up, pause = time.monotonic() + seconds, FIRST_GLANCE
    while True:
        try:
            return await check()
        except AssertionError:
            if time.monotonic() > give_up:
                raise
        await asyncio.sleep(pause)
        pause = min(pause * 1.3, SLOWEST_GLANCE)
