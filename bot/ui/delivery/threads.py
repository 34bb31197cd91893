"""Opening a thread for a game."""

from typing import Final

import discord

from bot.table.refusal import Refused
from bot.ui.delivery.requests import REQUEST_ERRORS, in_time

# The longest that Discord offers, so that a game by post stays in sight.
THREAD_STAYS_OPEN_MINUTES: Final = 10_080


async def open_thread(parent: discord.TextChannel, name: str, language: str) -> discord.Thread:
    """Raises `Refused`, whose message names the cause, from Discord's own error."""
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    try:
        return await in_time(
            parent.create_thread(name=name, type=kind, auto_archive_duration=THREAD_STAYS_OPEN_MINUTES)
        )
    except REQUEST_ERRORS as error:
        raise Refused("no-thread") from error
