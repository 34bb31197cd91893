"""Opening a thread for a game."""

import logging
from http import HTTPStatus
from typing import Final

import discord

from bot.table.refusal import Refused
from bot.ui.sending.errors import (
    BLOCKED,
    CHANNEL_GONE,
    MISSING_PERMISSIONS,
    NO_ACCESS,
    REQUEST_ERRORS,
    code_of,
    status_of,
)
from bot.ui.sending.requests import HeldBack, as_the_bot
from data.catalogue import catalogue

log = logging.getLogger(__name__)

# The longest that Discord offers, so that a game by post stays in sight.
THREAD_STAYS_OPEN_MINUTES: Final = 10_080
WRONG_KIND_OF_CHANNEL = 50024
# In a text channel, and in an announcement channel.
TOO_MANY_THREADS = (160006, 160007)


async def open_thread(parent: discord.TextChannel, name: str, language: str) -> discord.Thread:
    """Raises `Refused`, whose message names the cause, from Discord's own error."""
    try:
        try:
            return await _create(parent, name)
        except discord.HTTPException as error:
            if error.code not in BLOCKED:
                raise
            return await _create(parent, catalogue(language)("thread-name-plain"))
    except REQUEST_ERRORS as error:
        log.warning("No thread was opened in channel %s: %r", parent.id, error)
        raise _refusal(error) from error


async def _create(parent: discord.TextChannel, name: str) -> discord.Thread:
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    earlier = {thread.id for thread in parent.threads}
    try:
        return await as_the_bot(
            parent.create_thread(name=name, type=kind, auto_archive_duration=THREAD_STAYS_OPEN_MINUTES)
        )
    except TimeoutError as error:
        # discord.py keeps the answer to a window's last request until it ends. The gateway tells sooner.
        for thread in () if isinstance(error, HeldBack) else parent.threads:
            if thread.id not in earlier and (thread.name, thread.owner_id) == (name, parent.guild.me.id):
                return thread
        raise


def _refusal(error: Exception) -> Refused:
    status = status_of(error)
    if isinstance(error, HeldBack | discord.RateLimited) or status == HTTPStatus.TOO_MANY_REQUESTS:
        return Refused("threads-too-fast")
    if not status or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Refused("thread-unanswered")
    by_code = {
        CHANNEL_GONE: Refused("thread-channel-gone"),
        NO_ACCESS: Refused("thread-no-access"),
        MISSING_PERMISSIONS: Refused("thread-no-permission"),
        WRONG_KIND_OF_CHANNEL: Refused("thread-wrong-channel"),
        **dict.fromkeys(TOO_MANY_THREADS, Refused("too-many-threads")),
        **dict.fromkeys(BLOCKED, Refused("thread-title-blocked")),
    }
    # A tournament stores only the name of a refusal, so none has details.
    return by_code.get(code_of(error) or 0, Refused("thread-declined"))
