"""A tournament in its channel: its one message, its notices, and its tables' threads."""

from collections.abc import Collection
from contextlib import suppress
from hashlib import blake2s
from typing import Any, cast

import discord

from bot.league.tournament.model import Tournament
from bot.league.tournament.notices import Notice
from bot.service.showing import Failure, ShowFailed
from bot.store.tournaments import Posting
from bot.ui.sending.members import who_left
from bot.ui.sending.outgoing import Outgoing, outgoing, pinging
from bot.ui.sending.requests import REQUEST_ERRORS, TOO_MANY_EDITS, in_time, is_upload_refused
from bot.ui.sending.screens import MESSAGE_GONE, MISSING_PERMISSIONS, failure_of
from bot.ui.sending.threads import open_thread
from bot.ui.sending.update import in_words
from bot.views.message import Message, PlainText, batches
from bot.views.tournament import board, threads

# Discord allows the whole bot 50 requests a second.
MEMBERS_AT_ONCE = 16


class ChannelVenue:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def show(self, tournament: Tournament, posting: Posting, unpinged: Collection[int]) -> int:
        message = board.board(tournament, posting.thread_refusal, unpinged)
        try:
            return await self._put(tournament, posting, message)
        except REQUEST_ERRORS as error:
            raise ShowFailed(failure_of(error)) from error

    async def tell(self, tournament: Tournament, posting: Posting, notice: Notice) -> None:
        if call := threads.told(tournament, notice, posting.thread_refusal):
            key = f"{tournament.id}:{notice.kind}:{notice.version}"
            await self._call(tournament.place.channel_id, call, key)

    async def who_left(self, tournament: Tournament) -> Collection[int]:
        user_ids = [tournament.entrants[number].person.id for number in tournament.still_in]
        gone: set[int] = set()
        for batch in batches(user_ids, MEMBERS_AT_ONCE):
            gone |= await who_left(self._client, tournament.place.guild_id, batch)
        return gone

    async def _put(self, tournament: Tournament, posting: Posting, message: Message) -> int:
        ready = await outgoing(message)
        channel = self._client.get_partial_messageable(tournament.place.channel_id)
        old = channel.get_partial_message(posting.message_id) if posting.message_id else None
        try:
            if old and not posting.is_to_move and await _edit(old, ready):
                return old.id
            new_id = await self._send(channel.id, ready.as_post(), f"{tournament.id}:{posting.message_id}")
        except discord.HTTPException as error:
            if not message.pictures or not (is_upload_refused(error) or error.code == MISSING_PERMISSIONS):
                raise
            return await self._put(tournament, posting, in_words(message, tournament.plan.language))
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
        thread = next(found, None) or await open_thread(parent, name, tournament.plan.language)
        await self._call(thread.id, threads.call(tournament, table_id, unpinged), str(table_id))
        return thread.id

    async def _call(self, channel_id: int, call: PlainText, key: str) -> None:
        plain = {"content": call.text, "allowed_mentions": pinging(call.pings), "suppress_embeds": True}
        try:
            await self._send(channel_id, plain, key)
        except REQUEST_ERRORS as error:
            raise ShowFailed(failure_of(error)) from error

    async def _send(self, channel_id: int, arguments: dict[str, Any], key: str) -> int:
        """Discord takes a second message with the same key, within a few minutes, for the first."""
        sending = self._client.get_partial_messageable(channel_id).send(
            **arguments,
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
