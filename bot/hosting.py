"""Running the bot as a process."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.client import create_bot
from bot.settings import Settings
from bot.store import StoreError

log = logging.getLogger(__name__)

WHERE_TO_GET_A_TOKEN = "copy it from the Bot page of the Discord developer portal"


class CannotStart(Exception):
    """One line for the host, with the cause."""


def run_bot(settings: Settings) -> None:
    if not settings.token:
        raise CannotStart(f"DISCORD_TOKEN is not set: {WHERE_TO_GET_A_TOKEN} into the environment or .env")
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise CannotStart(f"DISCORD_TOKEN holds characters that no token has: {WHERE_TO_GET_A_TOKEN}")
    set_up_logging(logging.INFO)
    try:
        run_until_stopped(_serve(settings))
    except StoreError as error:
        raise CannotStart(str(error)) from error
    except discord.LoginFailure as error:
        raise CannotStart(f"Discord rejected DISCORD_TOKEN: {WHERE_TO_GET_A_TOKEN}") from error
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise CannotStart(f"cannot connect to Discord: {' '.join(str(error).split())}") from error
    log.info("Stopped. Every game is stored.")


def set_up_logging(level: int) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)
    # Its only warnings are about voice, which the bot does not use.
    logging.getLogger("discord.client").setLevel(logging.ERROR)


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run until SIGTERM or Ctrl+C, either of which cancels the work so that it can clean up."""

    async def supervise() -> None:
        task = asyncio.ensure_future(work)
        # Windows has no signal handlers in its event loop.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(supervise())


async def _serve(settings: Settings) -> None:
    async with create_bot(settings) as client:
        await client.start(settings.token)
