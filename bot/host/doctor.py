"""A check-up that changes nothing: it neither writes to the database nor opens the gateway."""

import asyncio
import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import discord

from bot.host import process
from bot.host.copying import connected
from bot.host.settings import BadSettings, Settings, read_settings
from bot.store.database import StoreError, schema_version
from bot.store.migrations import MIGRATIONS
from bot.store.store import described, driver_for, is_url
from bot.ui.permissions import invite_link

DISCORD_TIMEOUT_SECONDS = 20


class Finding(NamedTuple):
    subject: str
    words: str
    is_problem: bool = False


async def examine() -> AsyncIterator[Finding]:
    try:
        settings, slips = read_settings()
    except BadSettings as error:
        yield Finding("settings", str(error), is_problem=True)
        return
    for slip in slips:
        yield Finding("settings", slip, is_problem=True)
    if not slips:
        shards = settings.shards
        yield Finding("settings", f"this process runs {len(shards.ids)} of {shards.total} shards")
    try:
        yield Finding("database", await _examine_database(settings.database))
    except (StoreError, OSError) as error:
        yield Finding("database", str(error), is_problem=True)
    try:
        for finding in await _examine_application(settings):
            yield finding
    except process.CannotStart as error:
        yield Finding("token", str(error), is_problem=True)
    except process.DISCORD_FAILURES as error:
        yield Finding("token", process.explain(error, settings), is_problem=True)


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


async def _examine_application(settings: Settings) -> list[Finding]:
    process.require_token(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await asyncio.wait_for(client.login(settings.token), DISCORD_TIMEOUT_SECONDS)
    application = client.application
    assert application
    findings = [Finding("token", f"Discord accepts it, for {client.user}")]
    if application.interactions_endpoint_url:
        words = "clicks go to the Interactions Endpoint URL, not to the bot: clear it in the developer portal"
        findings.append(Finding("discord", words, is_problem=True))
    if (servers := application.approximate_guild_count) > process.SERVERS_A_SHARD * settings.shard_count:
        words = f"the bot is in about {servers:,} servers: {process.MORE_SHARDS}"
        findings.append(Finding("shards", words, is_problem=True))
    return [*findings, Finding("invite", invite_link(application.id))]
