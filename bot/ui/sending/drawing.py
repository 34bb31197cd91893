"""The order in which pictures are drawn. Each queue is a thread that waits for a process."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import TypeVar

from bot.service import metrics
from bot.service.worker_process import WorkerProcess
from bot.views.message import Picture
from bot.views.pictures import empty_board
from data.catalogue import catalogue
from render.drawings import Drawing, emojis

log = logging.getLogger(__name__)

T = TypeVar("T")

# One process draws every picture, since each more would hold its own scenery, fonts and libraries.
_process = WorkerProcess()
_pictures, _slow_cards, _replays = (ThreadPoolExecutor(1, name) for name in ("picture", "card", "replay"))


async def warm_up() -> None:
    """The first picture draws the scenery that all languages share, so no click should wait for it."""
    await drawn(empty_board("board.jpg", catalogue()))


async def drawn(picture: Picture) -> Drawing | None:
    try:
        with metrics.PICTURE_SECONDS.time():
            return await (_slowly if picture.is_slow else _quickly)(picture.draw)
    except Exception:
        log.exception("A picture failed, so its message is sent in words")
        return None


async def drawn_emojis() -> dict[str, bytes]:
    return await _slowly(emojis)


async def drawn_replay(draw: Callable[[], T]) -> T:
    """It takes seconds and is seldom wanted, so it has a process that ends with it."""

    def draw_alone() -> T:
        with closing(WorkerProcess()) as process:
            return process.call(draw)

    return await asyncio.get_running_loop().run_in_executor(_replays, draw_alone)


async def _quickly(draw: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_pictures, _process.call, draw)


async def _slowly(draw: Callable[[], T]) -> T:
    """Slow cards join the queue one at a time, so that a board waits behind one at most."""
    return await asyncio.get_running_loop().run_in_executor(
        _slow_cards, lambda: _pictures.submit(_process.call, draw).result()
    )
