"""Posting a season's podium where most of its games were played."""

import logging
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

import discord

from bot.display.model import Failure
from bot.display.plan import Route
from bot.service.seasons import Podium
from bot.ui.sending.errors import BLOCKED, REQUEST_ERRORS, code_of, failure_of, is_upload_refused
from bot.ui.sending.payloads import payload_of
from bot.ui.sending.requests import as_the_bot
from bot.ui.sending.routes import ChannelRoutes
from bot.views.message import Message
from bot.views.nameless import nameless
from bot.views.pages.podium import podium_message

log = logging.getLogger(__name__)

# Each thread that has been archived costs a request.
MOST_LOOKED_UP = 50


async def post_podium(client: discord.Client, podium: Podium) -> None:
    if not (guild := client.get_guild(podium.guild_id)):
        return
    if guild.unavailable:
        raise ConnectionError("the server is unavailable")
    try:
        if channel := await _busiest(guild, podium.games):
            await _post(ChannelRoutes(client, channel.id), podium)
    except REQUEST_ERRORS as error:
        log.warning("The podium of server %s was not posted: %r", guild.id, error)
        if failure_of(error) is Failure.OUTAGE:
            raise ConnectionError from error


async def _post(routes: ChannelRoutes, podium: Podium) -> None:
    async def post(message: Message) -> None:
        await routes.post(Route.BOT, (await payload_of(message)).as_post, f"podium {podium.sheet.month}")

    try:
        await post(podium_message(podium))
    except discord.HTTPException as error:
        if code_of(error) in BLOCKED:
            await post(podium_message(nameless(podium)))
        elif is_upload_refused(error):
            await post(podium_message(podium)._replace(pictures=()))
        else:
            raise


async def _busiest(guild: discord.Guild, games: Mapping[int, int]) -> discord.abc.GuildChannel | None:
    """Among those where the bot may post. A thread's games count for its channel."""
    totals: Counter[discord.abc.GuildChannel] = Counter()
    for channel_id, count in islice(games.items(), MOST_LOOKED_UP):
        with suppress(discord.NotFound, discord.Forbidden):
            found = guild.get_channel_or_thread(channel_id) or await as_the_bot(
                guild.fetch_channel(channel_id)
            )
            channel = found.parent if isinstance(found, discord.Thread) else found
            if channel and isinstance(channel, discord.abc.Messageable):
                allowed = channel.permissions_for(guild.me)
                if allowed.send_messages and allowed.attach_files:
                    totals[channel] += count
    return max(totals, key=totals.__getitem__, default=None)
