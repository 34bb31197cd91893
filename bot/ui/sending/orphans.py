"""Orphans: messages that were posted as a table's live one, but whose id was never stored."""

from collections.abc import Iterable, Iterator

import discord

from bot.service.showing import Scene
from bot.store.delivery import Delivery
from bot.views.ids import prefix_of
from bot.views.pictures import board_name_prefix

MOST_SEARCHED = 50


async def clear(client: discord.Client, scene: Scene, live_id: int) -> None:
    """Without Read Message History this finds none, and an orphan goes when it is clicked."""
    channel, posted = client.get_partial_messageable(scene.table.place.channel_id), scene.delivery.posted
    after = discord.Object(posted.message_id) if posted else None
    async for message in channel.history(limit=MOST_SEARCHED, after=after):
        await clear_one(client, scene.table.id, scene.delivery, message, live_id)


async def clear_one(
    client: discord.Client, table_id: int, delivery: Delivery, message: discord.Message | None, live_id: int
) -> None:
    posted = delivery.posted
    known = (live_id, posted.message_id, *posted.earlier) if posted else (live_id,)
    if not message or message.id in known or message.flags.ephemeral:
        return
    if client.user and message.author.id == client.user.id and _shows(table_id, message):
        await message.delete()


def _shows(table_id: int, message: discord.Message) -> bool:
    """A computer's turn has no buttons, so its picture's name has to tell."""
    return any(
        (getattr(part, "custom_id", None) or "").startswith(prefix_of(table_id))
        or any(board_name_prefix(table_id) in item.media.url for item in getattr(part, "items", ()))
        for part in _parts(message.components)
    )


def _parts(components: Iterable[object]) -> Iterator[object]:
    for component in components:
        yield component
        yield from _parts(getattr(component, "children", ()))
