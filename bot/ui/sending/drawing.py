"""Where pictures are drawn, and in what order: in other processes, or in threads for a client without any."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager
from contextvars import ContextVar
from typing import TypeVar

from bot.service import metrics
from bot.ui.sending.drawing_process import DrawingProcess
from bot.views.message import Picture
from bot.views.pictures import empty_board
from data.catalogue import catalogue, languages
from render.drawings import Drawing, emojis

log = logging.getLogger(__name__)

T = TypeVar("T")

REPLAYS_AT_ONCE = 2


class _InProcesses:
    """One process draws every picture, since each more would hold its own scenery, fonts and libraries."""

    def __init__(self) -> None:
        self.process = DrawingProcess()
        self._one_slow, self._replays = asyncio.Lock(), asyncio.Semaphore(REPLAYS_AT_ONCE)

    async def quick(self, call: Callable[[], T]) -> T:
        return await self.process.draw(call)

    async def slow(self, call: Callable[[], T]) -> T:
        """They join the queue one at a time, so that a board waits behind one at most."""
        async with self._one_slow:
            return await self.process.draw(call)

    async def replay(self, call: Callable[[], T]) -> T:
        """It takes seconds and is seldom wanted, so it has a process that ends with it."""
        async with self._replays, aclosing(DrawingProcess()) as process:
            return await process.draw(call)


class _InThreads:
    def __init__(self) -> None:
        self._quick, self._slow = ThreadPoolExecutor(1, "board"), ThreadPoolExecutor(1, "card")
        self._replays = ThreadPoolExecutor(REPLAYS_AT_ONCE, "replay")

    async def quick(self, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._quick.submit(call))

    async def slow(self, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._slow.submit(call))

    async def replay(self, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._replays.submit(call))


_threads = _InThreads()
_queues: ContextVar[_InProcesses | _InThreads] = ContextVar("drawing queues", default=_threads)


@asynccontextmanager
async def drawing_in_processes() -> AsyncIterator[None]:
    """For this task and those that it starts. Any other draws in threads, as the demo does."""
    token = _queues.set(processes := _InProcesses())
    try:
        yield
    finally:
        _queues.reset(token)
        await processes.process.aclose()


async def warm_up() -> None:
    """The first picture is slow, so no click should have to wait for it."""
    for language in languages():
        await drawn(empty_board("board.jpg", catalogue(language)))


async def drawn(picture: Picture) -> Drawing | None:
    queues = _queues.get()
    try:
        with metrics.PICTURE_SECONDS.time():
            return await (queues.slow if picture.is_slow else queues.quick)(picture.draw)
    except Exception:
        log.exception("A picture failed, so its message is sent in words")
        return None


async def drawn_emojis() -> dict[str, bytes]:
    return await _queues.get().slow(emojis)


async def drawn_replay(draw: Callable[[], T]) -> T:
    return await _queues.get().replay(draw)
