"""The application's own emojis. Until they are known, and if Discord refuses them, views do without."""

import logging
from collections.abc import Iterable, Mapping
from hashlib import sha256
from weakref import WeakKeyDictionary

import discord

from bot.service.clock import Clock
from bot.ui.sending.drawing import drawn_emojis
from bot.ui.sending.errors import REQUEST_ERRORS

log = logging.getLogger(__name__)

DIGEST_LETTERS = 4
# Old messages, and processes that have not looked again yet, still show the one before.
EARLIER_PICTURES_KEPT = 1
SECONDS_BETWEEN_LOOKS = 600

_known: WeakKeyDictionary[discord.Client, Mapping[str, str]] = WeakKeyDictionary()


def emojis_of(client: discord.Client) -> Mapping[str, str]:
    """How each is written in a message, by its picture's name."""
    return _known.get(client, {})


async def keep_emojis(client: discord.Client, clock: Clock, uploads: bool) -> None:
    """They belong to the application, so one process uploads them and the others only look."""
    while True:
        try:
            listed = await look_up_emojis(client)
            if uploads:
                await _upload(client, listed)
                return
        except REQUEST_ERRORS as error:
            log.warning("The application's emojis are not up to date, so standard ones stand in: %r", error)
            if isinstance(error, discord.Forbidden | discord.NotFound):
                return
        await clock.sleep(SECONDS_BETWEEN_LOOKS)


async def look_up_emojis(client: discord.Client) -> list[discord.Emoji]:
    """Oldest first. Views use them from now on."""
    listed = sorted(await client.fetch_application_emojis(), key=lambda emoji: emoji.id)
    _use(client, listed)
    return listed


async def named_pictures() -> dict[str, bytes]:
    """An emoji's picture cannot be replaced, so its name ends in a digest that tells when it has changed."""
    pictures = await drawn_emojis()
    return {f"{name}_{sha256(png).hexdigest()[:DIGEST_LETTERS]}": png for name, png in pictures.items()}


async def _upload(client: discord.Client, listed: list[discord.Emoji]) -> None:
    by_name = {emoji.name: emoji for emoji in listed}
    pictures = await named_pictures()
    for name, png in pictures.items():
        if name not in by_name:
            by_name[name] = await client.create_application_emoji(name=name, image=png)
    _use(client, (by_name[name] for name in pictures))
    for name in pictures:
        earlier = [e for e in listed if e.name != name and _picture_name(e.name) == _picture_name(name)]
        for emoji in earlier[:-EARLIER_PICTURES_KEPT]:
            await emoji.delete()


def _use(client: discord.Client, emojis: Iterable[discord.Emoji]) -> None:
    _known[client] = {_picture_name(emoji.name): str(emoji) for emoji in emojis}


def _picture_name(emoji_name: str) -> str:
    return emoji_name.rpartition("_")[0]
