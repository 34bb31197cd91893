"""Strays: messages that were posted as a display's live one, but whose id was never stored."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import discord

from bot.display.model import Display
from bot.ui.sending.errors import REQUEST_ERRORS
from bot.ui.sending.requests import as_the_bot
from bot.views.pictures import board_name_prefix

MOST_SEARCHED = 50


async def search(client: discord.Client, subject_id: int, display: Display, live_id: int) -> None:
    """Without Read Message History this finds none, and a stray goes when it is clicked."""

    async def latest() -> list[discord.Message]:
        channel = client.get_partial_messageable(display.address.channel_id)
        after = discord.Object(display.posted.message_id) if display.posted else None
        return [message async for message in channel.history(limit=MOST_SEARCHED, after=after)]

    with suppress(*REQUEST_ERRORS):
        for message in await as_the_bot(latest()):
            await clear(client, subject_id, display, message, live_id)


async def clear(
    client: discord.Client, subject_id: int, display: Display, message: discord.Message | None, live_id: int
) -> None:
    """Delete the message if it is one."""
    posted = display.posted
    known = (live_id, posted.message_id, *posted.earlier) if posted else (live_id,)
    if not message or message.id in known or message.flags.ephemeral:
        return
    if client.user and message.author.id == client.user.id and _shows(subject_id, message):
        with suppress(*REQUEST_ERRORS):
            await as_the_bot(message.delete())


def _shows(subject_id: int, message: discord.Message) -> bool:
    """A computer's turn has no buttons, so its picture's name has to tell."""
    return any(
        str(subject_id) in (getattr(part, "custom_id", None) or "").split(":")
        or any(board_name_prefix(subject_id) in item.media.url for item in getattr(part, "items", ()))
        for part in _parts(message.components)
    )


def _parts(components: Iterable[object]) -> Iterator[object]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))
