"""`hotels demo`: the real bot in a simulated Discord, in the browser."""

import asyncio
import logging
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

import discord
from discord import app_commands

# As it is imported, simcord inspects a client with no intents, and discord.py would warn about that client.
try:
    logging.disable(logging.WARNING)
    import simcord
finally:
    logging.disable(logging.NOTSET)

from bot.demo.page import serving
from bot.demo.preview import Preview
from bot.demo.server import Server
from bot.host.client import HotelsClient, system_clock
from bot.host.process import run_until_stopped, set_up_logging
from bot.host.settings import Settings
from bot.ui.sending.emojis import named_pictures
from data.catalogue import catalogue
from engine.game import Colour

# Room for the first picture on a slow machine.
SETTLE_SECONDS = 30


def run_demo(open_browser: bool, language: str) -> None:
    set_up_logging(logging.WARNING)
    with TemporaryDirectory(prefix="hotels-demo-") as folder:
        run_until_stopped(_serve(Path(folder) / "demo.db", open_browser, language))


class Demo(NamedTuple):
    env: simcord.Env
    client: HotelsClient
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    preview: Preview
    url: str


async def _serve(database: Path, open_browser: bool, language: str) -> None:
    async with open_demo(database, language) as demo:
        print(f"The demo is at {demo.url}\nPress Ctrl+C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(demo.url,), daemon=True).start()
        await demo.preview.keep_time()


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
        channel = guild.create_text_channel(say("demo-channel"))
        # There is one more than there are cars, so that sharing one can be tried.
        people = [env.create_user(say("demo-player", number=n + 1)) for n in range(len(Colour) + 1)]
        # The first manages the server, so that its settings can be tried.
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        players = [guild.add_member(person, roles=[manager] * (person is people[0])) for person in people]
        await players[0].slash(channel, "hotels start")
        server = Server(client.user, players, channel, say, await _commands(client))
        preview = Preview(env, server)
        try:
            async with serving(preview, server, await _emoji_pictures(client)) as url:
                yield Demo(env, client, guild, channel, preview, url)
        finally:
            await client.service.close()
            await client.store.close()


async def _commands(client: HotelsClient) -> dict[str, app_commands.AppCommandGroup]:
    """As they were registered, with their translations."""
    return {
        command.qualified_name: command
        for group in await client.tree.fetch_commands()
        for command in group.options
        if isinstance(command, app_commands.AppCommandGroup)
    }


async def _emoji_pictures(client: HotelsClient) -> dict[int, bytes]:
    """The simulator keeps an emoji's name and drops its picture."""
    pictures = await named_pictures()
    return {emoji.id: pictures[emoji.name] for emoji in await client.fetch_application_emojis()}
