"""A tournament's channel, in which it goes on without whatever AutoMod blocks."""

from collections.abc import Collection

import discord

from bot.league.tournament.model import Tournament
from bot.service.showing import ShowFailed
from bot.store.tournaments import Posting
from bot.ui.sending.automod import is_blocked, nameless
from bot.ui.sending.venue import ChannelVenue
from bot.views.message import Message, PlainText, Row, items_in, worded


class ModeratedVenue(ChannelVenue):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(client)
        # Each blocked message may alert the moderators, so these tournaments' names are not tried again.
        self._blocked_ids: set[int] = set()

    async def show(self, tournament: Tournament, posting: Posting, unpinged: Collection[int]) -> int:
        if tournament.id not in self._blocked_ids:
            try:
                return await super().show(tournament, posting, unpinged)
            except ShowFailed as failed:
                if not is_blocked(failed.__cause__):
                    raise
        self._blocked_ids.add(tournament.id)
        try:
            return await super().show(nameless(tournament), posting, unpinged)
        finally:
            if tournament.is_closed:
                self._blocked_ids.discard(tournament.id)

    async def _put(self, tournament: Tournament, posting: Posting, message: Message) -> int:
        try:
            return await super()._put(tournament, posting, message)
        except discord.HTTPException as error:
            if not is_blocked(error) or tournament.id not in self._blocked_ids:
                raise
        # The word is one of the bot's own. The buttons' answers are private, and so are not blocked.
        rows = (item for item in items_in(message.items) if isinstance(item, Row))
        return await super()._put(tournament, posting, worded("🏆", *rows))

    async def _call(self, channel_id: int, call: PlainText, key: str) -> None:
        try:
            await super()._call(channel_id, call, key)
        except ShowFailed as failed:
            if not is_blocked(failed.__cause__):
                raise
            mentions = " ".join(f"<@{user_id}>" for user_id in call.pings)
            await super()._call(channel_id, call._replace(text=f"🏆 {mentions}"), key)
