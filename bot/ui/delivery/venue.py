"""A tournament in its channel: its one message, and its tables' threads."""

from collections.abc import Collection
from contextlib import suppress
from hashlib import blake2s
from typing import Final, cast

import discord

from bot.league.tournament.model import Tournament
from bot.service.showing import Failure, ShowFailed
from bot.store.tournaments import Posting
from bot.ui.delivery.outgoing import Outgoing, outgoing
from bot.ui.delivery.requests import REQUEST_ERRORS, TOO_MANY_EDITS, in_time
from bot.ui.delivery.screens import MESSAGE_GONE, failure_of
from bot.ui.views.tournament import board, threads

# The longest that Discord offers, so that a game by post stays in sight.
THREAD_STAYS_OPEN_MINUTES: Final = 10_080


class ChannelVenue:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def show(self, tournament: Tournament, posting: Posting, unpinged: Collection[int]) -> int:
        message = await outgoing(board.board(tournament, posting.cannot_open_threads, unpinged))
        channel = self._client.get_partial_messageable(tournament.place.channel_id)
        old = channel.get_partial_message(posting.message_id) if posting.message_id else None
        try:
            if old and not posting.is_to_move and await _edit(old, message):
                return old.id
            new_id = await self._send(channel.id, message, f"{tournament.id}:{posting.message_id}")
        except REQUEST_ERRORS as error:
            raise ShowFailed(failure_of(error)) from error
        if old:
            # If it stays, its buttons still work.
            with suppress(*REQUEST_ERRORS):
                await in_time(old.delete())
        return new_id

    async def prepare_thread(self, tournament: Tournament, table_id: int, unpinged: Collection[int]) -> int:
        # Only a channel that can have threads is given a tournament.
        if not (
            parent := cast(
                "discord.TextChannel | None", self._client.get_channel(tournament.place.channel_id)
            )
        ):
            raise ShowFailed(Failure.OUTAGE)
        name = threads.thread_name(tournament, table_id)
        # One may have been opened just before a crash, or by a request whose answer was lost.
        own_id = self._client.user and self._client.user.id
        found = (t for t in parent.threads if (t.name, t.owner_id) == (name, own_id) and t.id > tournament.id)
        kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
        try:
            thread = next(found, None) or await in_time(
                parent.create_thread(name=name, type=kind, auto_archive_duration=THREAD_STAYS_OPEN_MINUTES)
            )
            await self._send(
                thread.id, await outgoing(threads.call(tournament, table_id, unpinged)), str(table_id)
            )
        except REQUEST_ERRORS as error:
            raise ShowFailed(failure_of(error)) from error
        return thread.id

    async def _send(self, channel_id: int, message: Outgoing, key: str) -> int:
        """Discord takes a second message with the same key, within a few minutes, for the first."""
        sending = self._client.get_partial_messageable(channel_id).send(
            **message.as_post(),
            nonce=blake2s(f"{channel_id}:{key}".encode(), digest_size=12).hexdigest(),
        )
        return (await in_time(sending)).id


async def _edit(old: discord.PartialMessage, message: Outgoing) -> bool:
    try:
        await in_time(old.edit(**message.as_edit()))
    except discord.HTTPException as error:
        if error.code not in (MESSAGE_GONE, TOO_MANY_EDITS):
            raise
        return False
    return True
