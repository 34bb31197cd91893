"""A message with its picture drawn, as discord.py sends it. A picture that fails is left out."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import NamedTuple

import discord
from discord import ui

from bot.service import metrics
from bot.ui.views.message import Attachment, Drawing, Message, Picture
from bot.ui.views.pictures import empty_board
from data.catalogue import catalogue, languages

log = logging.getLogger(__name__)

# Each thread that draws needs some 30 MB, so there are few.
_quick_threads, _slow_thread = ThreadPoolExecutor(2, "board"), ThreadPoolExecutor(1, "card")


class Outgoing(NamedTuple):
    view: ui.LayoutView
    attachment: Attachment | None
    pings: Sequence[int]

    def files(self) -> list[discord.File]:
        """New ones each time, since sending uses a file up."""
        return [discord.File(BytesIO(file.content), file.name)] if (file := self.attachment) else []

    def mentions(self) -> discord.AllowedMentions:
        return discord.AllowedMentions(
            everyone=False, roles=False, users=list(map(discord.Object, self.pings))
        )


async def warm_up() -> None:
    """The first picture is slow, so no click should have to wait for it."""
    for language in languages():
        await drawn(empty_board("board.jpg", catalogue(language)))


async def outgoing(message: Message | Outgoing) -> Outgoing:
    if isinstance(message, Outgoing):
        return message
    view, attachment = ui.LayoutView(timeout=None), message.attachment
    for picture in message.pictures:
        if drawing := await drawn(picture):
            attachment = Attachment(picture.name, drawing.content)
            shown = discord.MediaGalleryItem(f"attachment://{picture.name}", description=drawing.description)
            view.add_item(ui.MediaGallery(shown))
            break
    for item in message.items:
        view.add_item(item)
    # Clicks are routed by their ids, so discord.py need not keep the view.
    view.stop()
    return Outgoing(view, attachment, message.pings)


async def drawn(picture: Picture) -> Drawing | None:
    try:
        with metrics.PICTURE_SECONDS.time():
            threads = _slow_thread if picture.is_slow else _quick_threads
            return await asyncio.get_running_loop().run_in_executor(threads, picture.draw)
    except Exception:
        log.exception("A picture failed, so its message is sent in words")
        return None
