"""`hotels demo`: the real bot in a simulated Discord, in the browser."""

import asyncio
import logging
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.demo.page import Page
from bot.host.client import HotelsClient, system_clock
from bot.host.process import run_until_stopped, set_up_logging
from bot.host.settings import Settings
from bot.ui.delivery.emojis import named_pictures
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


class Demo(NamedTuple):
    env: simcord.Env
    client: HotelsClient
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    preview: simcord.Preview
    page: Page


async def _serve(database: Path, open_browser: bool, language: str) -> None:
    async with open_demo(database, language) as demo:
        print(f"The demo is at {demo.page.url}\nPress Ctrl+C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(demo.page.url,), daemon=True).start()
        await _keep_time(demo.env, demo.preview, demo.page.turn)


@asynccontextmanager
async def open_demo(database: Path, language: str) -> AsyncIterator[Demo]:
    """A channel with a lobby in it, and its page. The clock stands still."""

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
        guild = env.create_guild(say("demo-title"))
        channel = guild.create_text_channel(say("demo-channel"), topic=say("demo-topic"))
        people = [env.create_user(say("demo-player", number=n + 1)) for n in range(len(Colour))]
        # The first manages the server, so that its settings can be tried.
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(person, roles=[manager] * (person is people[0])) for person in people]
        await players[0].slash(channel, "hotels start")
        assets = await _emoji_pictures(client)
        try:
            async with (
                env.preview(
                    channel, viewers=players, layout="channel", locale=_locale(language), assets=assets
                ) as preview,
                Page(preview, say, dict(assets.values())) as page,
            ):
                yield Demo(env, client, guild, channel, preview, page)
        finally:
            await client.service.close()
            await client.store.close()


async def _emoji_pictures(client: HotelsClient) -> dict[str, tuple[str, bytes]]:
    """The simulator keeps an emoji's name and drops its picture, so the page is given them by address."""
    pictures = await named_pictures()
    emojis = await client.fetch_application_emojis()
    return {f"{CDN_BASE}/emojis/{e.id}.png": (f"{e.name}.png", pictures[e.name]) for e in emojis}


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
