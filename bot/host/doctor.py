"""A check-up that neither writes to the database nor opens the gateway."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import discord

from bot.host import process
from bot.host.channel_trial import ChannelTrial, Listener
from bot.host.copying import connected
from bot.host.environment import BadSettings
from bot.host.finding import Finding, Verdict
from bot.host.portal import examine_installs, examine_verification
from bot.host.settings import Settings, read_settings
from bot.store.database import StoreError, schema_version
from bot.store.migrations import MIGRATIONS
from bot.store.store import described, driver_for, is_url
from bot.ui.permissions import account_link, invite_link

DISCORD_TIMEOUT_SECONDS = 20


async def examine(channel_id: int | None = None) -> AsyncIterator[Finding]:
    try:
        settings, slips = read_settings()
    except BadSettings as error:
        yield Finding("settings", str(error), Verdict.PROBLEM)
        return
    for slip in slips:
        yield Finding("settings", slip, Verdict.PROBLEM)
    if not slips:
        shards = settings.shards
        yield Finding("settings", f"this process runs {len(shards.ids)} of {shards.total} shards")
    for name, value in (("HOTELS_PRIVACY_URL", settings.privacy_url), ("HOTELS_CONTACT", settings.contact)):
        if not value:
            yield Finding("settings", f"{name} is not set, and Discord asks for it", Verdict.NOTE)
    try:
        yield Finding("database", await _examine_database(settings.database))
    except (StoreError, OSError) as error:
        yield Finding("database", str(error), Verdict.PROBLEM)
    try:
        async for finding in _examine_discord(settings, channel_id):
            yield finding
    except process.CannotStart as error:
        yield Finding("token", str(error), Verdict.PROBLEM)
    except process.DISCORD_FAILURES as error:
        yield Finding("token", process.explain(error, settings), Verdict.PROBLEM)


async def _examine_database(location: str) -> str:
    driver, name, version = driver_for(location), described(location), 0
    try:
        if is_url(location) or _is_there_to_write(Path(location)):
            async with connected(driver, read_only=True) as database:
                async with database.snapshot() as session:
                    version = await schema_version(session)
                await database.examine()
    except StoreError as error:
        raise StoreError(f"cannot use {name}: {error}") from error
    if version > len(MIGRATIONS):
        raise StoreError(f"{name} is from a newer release")
    if not version:
        return f"{name} holds no games yet, and the first start will set it up"
    if version < len(MIGRATIONS):
        return f"{name} is from an older release, and the next start will upgrade it: back it up first"
    return f"{name} is up to date"


def _is_there_to_write(file: Path) -> bool:
    # SQLite keeps its log beside the file, so it needs the folder too.
    if not file.parent.is_dir():
        raise StoreError(f"there is no folder {file.parent}")
    for path in (file.parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise StoreError(f"this user cannot write to {path.resolve()}")
    return file.exists()


async def _examine_discord(settings: Settings, channel_id: int | None) -> AsyncIterator[Finding]:
    process.require_token(settings)
    listener = Listener()
    async with discord.Client(
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        http_trace=listener.trace,
    ) as client:
        await asyncio.wait_for(client.login(settings.token), DISCORD_TIMEOUT_SECONDS)
        yield Finding("token", f"Discord accepts it, for {client.user}")
        assert client.application
        assert client.user
        for finding in _examine_application(client.application, client.user, settings):
            yield finding
        if channel_id:
            async for finding in ChannelTrial(client, listener, channel_id).run(settings.links):
                yield finding


def _examine_application(
    application: discord.AppInfo, user: discord.ClientUser, settings: Settings
) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        words = "clicks go to the Interactions Endpoint URL, not to the bot: clear it in the developer portal"
        yield Finding("discord", words, Verdict.PROBLEM)
    if (servers := application.approximate_guild_count) > process.SERVERS_A_SHARD * settings.shard_count:
        words = f"the bot is in about {servers:,} servers: {process.MORE_SHARDS}"
        yield Finding("shards", words, Verdict.PROBLEM)
    yield from examine_installs(application)
    yield from examine_verification(application, user.public_flags.verified_bot)
    yield Finding("invite", invite_link(application.id))
    if application.user_integration_config:
        yield Finding("account", account_link(application.id))
