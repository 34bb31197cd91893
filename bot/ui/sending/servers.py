"""What the service asks of a server: a thread for a table, an event, a podium, and who has left."""

import logging
from collections.abc import Collection
from typing import cast

import discord

from bot.display.model import Failure
from bot.display.plan import Route
from bot.league.tournament.model import Listing, Tournament
from bot.service.seasons import Podium
from bot.table.refusal import Refused
from bot.ui.sending.errors import REQUEST_ERRORS, code_of, failure_of
from bot.ui.sending.events import keep_event
from bot.ui.sending.podiums import post_podium
from bot.ui.sending.requests import as_the_bot
from bot.ui.sending.routes import ChannelRoutes
from bot.ui.sending.threads import open_thread
from bot.views.tournament import threads

log = logging.getLogger(__name__)

UNKNOWN_MEMBER, UNKNOWN_USER = 10007, 10013


class DiscordServers:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def prepare_thread(self, tournament: Tournament, table_id: int, unpinged: Collection[int]) -> int:
        # Only a channel that can have threads is given a tournament.
        parent = cast("discord.TextChannel | None", self._client.get_channel(tournament.place.channel_id))
        if not parent:
            raise Refused("table-out-of-reach")
        name = threads.thread_name(tournament, table_id)
        # One may have been opened just before a crash, or by a request whose answer was lost.
        own_id = self._client.user and self._client.user.id
        found = (t for t in parent.threads if (t.name, t.owner_id) == (name, own_id) and t.id > tournament.id)
        thread = next(found, None) or await open_thread(parent, name, tournament.plan.language)
        call = threads.call(tournament, table_id, unpinged)
        try:
            await ChannelRoutes(self._client, thread.id).tell(Route.BOT, call, str(table_id))
        except REQUEST_ERRORS as error:
            is_forbidden = failure_of(error) is Failure.FORBIDDEN
            raise Refused("table-call" if is_forbidden else "table-out-of-reach") from error
        return thread.id

    def may_list_events(self, guild_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return bool(guild and not guild.unavailable and guild.me.guild_permissions.create_events)

    async def list_event(self, tournament: Tournament, wanted: Listing | None) -> int | None:
        if not (guild := self._client.get_guild(tournament.place.guild_id)):
            raise ConnectionError("the server is out of reach")
        try:
            return await keep_event(guild, tournament, wanted)
        except REQUEST_ERRORS as error:
            log.warning("The event of tournament %s is not up to date: %r", tournament.id, error)
            if failure_of(error) is Failure.OUTAGE:
                raise ConnectionError from error
            # A refusal is not tried again until there is something else to say.
            return tournament.event_id

    async def post_podium(self, podium: Podium) -> None:
        await post_podium(self._client, podium)

    async def who_left(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """Only a privileged intent would tell the bot, so it asks. Nobody has left unless Discord says so."""
        if not (guild := self._client.get_guild(guild_id)):
            return set()
        gone = set()
        # They share one bucket, which discord.py overruns when it has a queue.
        for user_id in user_ids:
            try:
                await as_the_bot(guild.fetch_member(user_id))
            except REQUEST_ERRORS as error:
                if code_of(error) not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                    # The rest would fail too, each after a wait of its own.
                    break
                gone.add(user_id)
        return gone
