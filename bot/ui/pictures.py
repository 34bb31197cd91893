"""Pictures for messages. They are drawn off the event loop, and one that fails is left out."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, NamedTuple

import discord
from discord import ui

from bot import metrics
from bot.tables.table import Table
from bot.ui.names import Names
from data.catalogue import Catalogue, catalogue, languages
from engine.board import Deed, standard_board
from engine.events import Event
from engine.game import Hotel
from engine.statistics import summarise
from render.board.frame import draw_board, draw_empty_board
from render.cards.deed import draw_deed
from render.cards.finale import describe_finale, draw_finale
from render.description import describe_board, describe_deed

log = logging.getLogger(__name__)

# Each thread that draws needs some 30 MB, so there are few. Deeds and finales are slower, and get their own.
_boards, _sheets = ThreadPoolExecutor(2, "board"), ThreadPoolExecutor(1, "sheet")


class Picture(NamedTuple):
    name: str
    content: bytes
    description: str

    def gallery(self) -> ui.MediaGallery[Any]:
        return ui.MediaGallery(
            discord.MediaGalleryItem(f"attachment://{self.name}", description=self.description)
        )


async def prepare() -> None:
    """The first picture is slow, so no click should have to wait for it."""
    for language in languages():
        await empty_board("board.jpg", catalogue(language))


async def board_picture(table: Table, names: Names, say: Catalogue) -> Picture | None:
    name = f"board-{table.id}-{table.version}.jpg"
    if not (game := table.game):
        return await empty_board(name, say)
    description = describe_board(game, say)
    return await _drawn(name, lambda: draw_board(game, names=names.plain, language=say.language), description)


async def deed_picture(deed: Deed, hotel: Hotel, say: Catalogue) -> Picture | None:
    description = describe_deed(deed, hotel.stage, say)
    return await _drawn(
        "deed.jpg", lambda: draw_deed(deed, hotel.stage, hotel.owner, say.language), description, _sheets
    )


async def finale_picture(events: Sequence[Event], names: Names, say: Catalogue) -> Picture | None:
    def draw() -> Picture:
        summary = summarise(events)
        content = draw_finale(summary, names=names.plain, language=say.language)
        return Picture("finale.jpg", content, describe_finale(summary, say))

    return await _off_the_loop(_sheets, draw)


async def empty_board(name: str, say: Catalogue) -> Picture | None:
    board = standard_board()
    description = say("alt-empty", spaces=len(board.spaces), lands=len(board.deeds))
    return await _drawn(name, lambda: draw_empty_board(board, say.language), description)


async def _drawn(
    name: str, draw: Callable[[], bytes], description: str, threads: Executor = _boards
) -> Picture | None:
    return await _off_the_loop(threads, lambda: Picture(name, draw(), description))


async def _off_the_loop(threads: Executor, draw: Callable[[], Picture]) -> Picture | None:
    try:
        with metrics.PICTURE_SECONDS.time():
            return await asyncio.get_running_loop().run_in_executor(threads, draw)
    except Exception:
        log.exception("A picture failed, so its message is sent in words")
        return None
