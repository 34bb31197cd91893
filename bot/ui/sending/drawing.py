"""Drawing off the event loop. Boards, slow cards and replays each queue for a thread of their own."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.service import metrics
from bot.views.message import Picture
from bot.views.pictures import empty_board
from data.catalogue import catalogue, languages
from render.drawings import Drawing, emojis

log = logging.getLogger(__name__)

T = TypeVar("T")

# It includes the wait in the queue, where a replay may be behind five others.
STUCK_AFTER_SECONDS = {"board": 60.0, "card": 60.0, "replay": 300.0}

_threads = {kind: ThreadPoolExecutor(1, kind) for kind in STUCK_AFTER_SECONDS}


async def warm_up() -> None:
    """The first picture is slow, so no click should have to wait for it."""
    for language in languages():
        await drawn(empty_board("board.jpg", catalogue(language)))


async def drawn(picture: Picture) -> Drawing | None:
    try:
        with metrics.PICTURE_SECONDS.time():
            return await _in_thread("card" if picture.is_slow else "board", picture.draw)
    except Exception:
        log.exception("A picture failed, so its message is sent in words")
        return None


async def drawn_emojis() -> dict[str, bytes]:
    return await _in_thread("card", emojis)


async def drawn_replay(draw: Callable[[], T]) -> T:
    return await _in_thread("replay", draw)


async def _in_thread(kind: str, draw: Callable[[], T]) -> T:
    try:
        async with asyncio.timeout(STUCK_AFTER_SECONDS[kind]):
            return await asyncio.get_running_loop().run_in_executor(_threads[kind], draw)
    except TimeoutError:
        # A thread cannot be stopped, so later pictures get a new one.
        _threads[kind] = ThreadPoolExecutor(1, kind)
        raise
