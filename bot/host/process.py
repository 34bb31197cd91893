"""Running the bot as a process."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import aiohttp
import discord

from bot.host import logs
from bot.host.client import create_bot
from bot.host.monitor import CannotListen, Monitor
from bot.host.oversight import keep_following
from bot.host.settings import Settings
from bot.store import StoreError
from bot.store.shard_lock import AlreadyRunning
from bot.store.store import shard_lock_for, unusable

if sys.platform == "win32":
    from asyncio import new_event_loop as quickest_loop
else:
    from uvloop import new_event_loop as quickest_loop

log = logging.getLogger(__name__)

COLLECTION_THRESHOLDS = (10_000, 3, 3)
WHERE_TO_GET_A_TOKEN = "copy it from the Bot page of the Discord developer portal"
REJECTED = f"Discord rejected DISCORD_TOKEN: {WHERE_TO_GET_A_TOKEN}"
SERVERS_A_SHARD = 2_500
MORE_SHARDS = f"raise HOTELS_SHARD_COUNT, since a shard carries at most {SERVERS_A_SHARD:,} servers"
# The gateway's close codes that the host can do something about.
CLOSED_FOR = {
    4004: REJECTED,
    4010: "Discord refused this process's shards: check HOTELS_SHARD_COUNT and HOTELS_SHARD_IDS",
    4011: f"Discord requires more shards: {MORE_SHARDS}",
}
DISCORD_FAILURES = (aiohttp.ClientError, OSError, discord.DiscordException)


class CannotStart(Exception):
    """One line for the host, with the cause."""


def run_bot(settings: Settings) -> None:
    require_token(settings)
    set_up_logging(logging.INFO, settings)
    try:
        run_until_stopped(_serve_alone(settings), quickest_loop)
    except (StoreError, AlreadyRunning, CannotListen) as error:
        raise CannotStart(str(error)) from error
    except DISCORD_FAILURES as error:
        raise CannotStart(explain(error, settings)) from error
    except Exception as error:
        # Python's own traceback would not pass through the log, which takes the secrets out.
        log.exception("The bot has failed")
        raise CannotStart(f"stopped by an unexpected {type(error).__name__}") from error
    log.info("Stopped. Every game is stored.")


def require_token(settings: Settings) -> None:
    if not settings.token:
        raise CannotStart(f"DISCORD_TOKEN is not set: {WHERE_TO_GET_A_TOKEN} into the environment or .env")
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise CannotStart(f"DISCORD_TOKEN holds characters that no token has: {WHERE_TO_GET_A_TOKEN}")


def explain(failure: Exception, settings: Settings) -> str:
    if isinstance(failure, discord.LoginFailure):
        return REJECTED
    if isinstance(failure, discord.ConnectionClosed) and failure.code in CLOSED_FOR:
        return CLOSED_FOR[failure.code]
    cause = " ".join(str(failure).split()) or type(failure).__name__
    return f"cannot connect to Discord: {logs.redacted(cause, settings.secrets)}"


def set_up_logging(level: int, settings: Settings | None = None) -> None:
    settings = settings or Settings.model_construct()
    logs.send_to_standard_error(logs.Lines(settings.log_format == "json", settings.secrets))
    logging.getLogger("bot").setLevel(level)
    # Its only warnings are about voice, which the bot does not use.
    logging.getLogger("discord.client").setLevel(logging.ERROR)


def _collect_less() -> None:
    # What exists by now lasts as long as the process, and every table waits while it is searched.
    gc.collect()
    gc.freeze()
    # A click holds hundreds of objects, so Python's default of 700 keeps searching the clicks in flight.
    gc.set_threshold(*COLLECTION_THRESHOLDS)


def run_until_stopped(
    work: Coroutine[Any, Any, None], new_loop: Callable[[], asyncio.AbstractEventLoop] | None = None
) -> bool:
    """Whether the work got to its end. SIGTERM or Ctrl+C cancels it, so that it can clean up."""

    async def supervise() -> None:
        task = asyncio.ensure_future(work)

        def stop() -> None:
            # A second signal would cut the cleaning up short.
            if not task.cancelling():
                task.cancel()

        # Windows has no signal handlers in its event loop.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(supervise())
        return True
    return False


async def _serve_alone(settings: Settings) -> None:
    """The lock comes before anything is written, and lasts until the last move is stored."""
    lock = shard_lock_for(settings.database, settings.shards)
    async with AsyncExitStack() as running:
        running.push_async_callback(lock.release)
        try:
            await lock.take()
        except StoreError as error:
            raise unusable(settings.database, error) from error
        tasks = [asyncio.create_task(work) for work in (lock.keep(), _serve(settings))]
        for task in tasks:
            running.push_async_callback(_cancel, task)
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()


async def _cancel(task: asyncio.Task[None]) -> None:
    if task.cancel():
        with suppress(asyncio.CancelledError):
            await task


async def _serve(settings: Settings) -> None:
    client = create_bot(settings)
    async with AsyncExitStack() as running:
        # Before the login: a port that is taken should not cost one of the day's.
        if settings.metrics_port:
            monitor = Monitor(client.store, lambda: client.is_serving)
            await running.enter_async_context(monitor.listening(settings.metrics_host, settings.metrics_port))
        await running.enter_async_context(client)
        await client.login(settings.token)
        running.push_async_callback(_cancel, asyncio.create_task(keep_following(client.service.host_orders)))
        _collect_less()
        await client.connect()
