"""`hotels demo`: the real bot in a simulated Discord, in the browser."""

import asyncio
import logging
import sys
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import discord
import simcord

from bot.demo.page import Page
from bot.host.client import HotelsClient, system_clock
from bot.host.process import run_until_stopped, set_up_logging
from bot.host.settings import Settings
from data.catalogue import catalogue
from engine.game import Colour

TICK_SECONDS = 0.2
# Room for the first picture on a slow machine.
SETTLE_SECONDS = 30


def run_demo(open_browser: bool, language: str) -> None:
    set_up_logging(logging.WARNING)
    sys.unraisablehook = _unless_a_picture_worker
    with TemporaryDirectory(prefix="hotels-demo-") as folder:
        run_until_stopped(_serve(Path(folder) / "demo.db", open_browser, language))


def _unless_a_picture_worker(failure: "sys.UnraisableHookArgs") -> None:
    """The preview kills its worker for a replaced picture, and Python complains of the pipes at exit."""
    if getattr(failure.object, "__qualname__", "") != "BaseSubprocessTransport.__del__":
        sys.__unraisablehook__(failure)


async def _serve(database: Path, open_browser: bool, language: str) -> None:
    async def sleep(seconds: float) -> None:
        # Left to itself the simulator would hold each click until the computers had finished playing.
        await env.external_wait(asyncio.sleep(seconds), reason="a table's deadline")

    client = HotelsClient(
        Settings.model_construct(database=str(database)), clock=system_clock(sleep), language=language
    )
    async with simcord.run(client, settle_timeout=SETTLE_SECONDS, check_errors=False) as env:
        assert client.user
        say = catalogue(language)
        await client.user.edit(username=say("demo-bot"))
        guild = env.create_guild("Hotels demo")
        channel = guild.create_text_channel("hotels", topic=say("demo-topic"))
        people = [env.create_user(say("demo-player", number=n + 1)) for n in range(len(Colour))]
        # The first manages the server, so that its settings can be tried.
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(person, roles=[manager] * (person is people[0])) for person in people]
        await players[0].slash(channel, "hotels start")
        try:
            async with (
                env.preview(channel, viewers=players, layout="channel", locale=_locale(language)) as preview,
                Page(preview) as page,
            ):
                print(f"The demo is at {page.url}\nPress Ctrl+C to stop.", flush=True)
                if open_browser:
                    # Some browsers do not return until they are closed.
                    Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
                await _keep_time(env, preview, page.turn)
        finally:
            await client.service.close()
            await client.store.close()


def _locale(language: str) -> str:
    return next(locale.value for locale in discord.Locale if locale.value.startswith(language))


async def _keep_time(env: simcord.Env, preview: simcord.Preview, turn: asyncio.Lock) -> None:
    """Move the simulated clock along with the real one, and show whatever the bot then does."""
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with turn:
            requests = len(env.http_requests)
            await env.advance_time(TICK_SECONDS)
            if len(env.http_requests) != requests:
                await preview.refresh()
