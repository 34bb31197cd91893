"""Keeping a tournament's entry among a server's events true."""

from contextlib import suppress

import discord

from bot.league.tournament.model import Listing, Tournament
from bot.ui.sending.requests import as_the_bot
from bot.views.tournament.threads import event_words


async def keep_event(guild: discord.Guild, tournament: Tournament, wanted: Listing | None) -> int | None:
    """Gives the event's id. One that somebody has deleted or ended is not made again, unless it is moved."""
    event = None
    if tournament.event_id:
        with suppress(discord.NotFound):
            event = await as_the_bot(guild.fetch_scheduled_event(tournament.event_id, with_counts=False))
    is_waiting = bool(event and event.status is discord.EventStatus.scheduled)
    is_active = bool(event and event.status is discord.EventStatus.active)
    if wanted and not wanted.has_begun:
        if event and is_waiting:
            await as_the_bot(event.edit(start_time=wanted.starts_at, end_time=wanted.ends_at))
            return event.id
        if event and is_active:
            # Discord began it while the bot was down, and it cannot go back.
            await as_the_bot(event.delete())
        return await _create(guild, tournament, wanted)
    if event and wanted and (is_waiting or is_active):
        if is_waiting:
            # It may begin so early that it ends before the start that was listed.
            await as_the_bot(event.start())
        if wanted.ends_at > event.start_time:
            await as_the_bot(event.edit(end_time=wanted.ends_at))
        return event.id
    if event and (is_waiting or is_active):
        await as_the_bot(event.end() if is_active else event.cancel())
    return None


async def _create(guild: discord.Guild, tournament: Tournament, wanted: Listing) -> int:
    name, about = event_words(tournament)
    link = f"https://discord.com/channels/{guild.id}/{tournament.place.channel_id}"
    # It may have been made just before a crash, or by a request whose answer was lost.
    own = (guild.me.id, link, wanted.starts_at, discord.EventStatus.scheduled)
    for event in await as_the_bot(guild.fetch_scheduled_events(with_counts=False)):
        if (event.creator_id, event.location, event.start_time, event.status) == own:
            return event.id
    made = guild.create_scheduled_event(
        name=name,
        description=about,
        start_time=wanted.starts_at,
        end_time=wanted.ends_at,
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        location=link,
    )
    return (await as_the_bot(made)).id
