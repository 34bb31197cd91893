"""Keeping one live message at the bottom of the channel."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2s

import aiohttp
import discord

from bot.tables.hall import ShowFailed
from bot.tables.table import Chapter, Table
from bot.ui.message import Message, history_message, live_message
from bot.ui.reply import Reply
from data.catalogue import catalogue

log = logging.getLogger(__name__)

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
MESSAGE_GONE, TOO_MANY_EDITS = 10008, 30046
RATE_LIMITED = 429


class ChannelScreen:
    """Shows a table through its channel: for the clock, and whenever an interaction cannot."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def show(self, table: Table, chapters: Sequence[Chapter]) -> int:
        live = await live_message(table, chapters, catalogue())
        turned = table.posted and not table.page_is_posted
        history = history_message(table, chapters, catalogue()) if turned else None
        try:
            return await self._put(table, live, history)
        except REQUEST_ERRORS as error:
            refused = (
                isinstance(error, discord.HTTPException)
                and error.status < 500
                and error.status != RATE_LIMITED
            )
            raise ShowFailed(refused) from error

    async def _put(self, table: Table, live: Message, history: Message | None) -> int:
        if table.posted and not history:
            try:
                await self._old(table).edit(view=live.view, attachments=live.files())
                return table.posted.message_id
            except discord.HTTPException as error:
                if error.code not in (MESSAGE_GONE, TOO_MANY_EDITS):
                    raise
        message_id = await self._send(table, live)
        await self._retire(table, history)
        return message_id

    async def _send(self, table: Table, live: Message) -> int:
        # The nonce makes it harmless to send the same version again after a crash.
        nonce = blake2s(f"{table.id}:{table.version}".encode(), digest_size=12).hexdigest()
        channel = self._client.get_partial_messageable(table.channel_id)
        sent = await channel.send(
            view=live.view, files=live.files(), allowed_mentions=live.mentions(), nonce=nonce
        )
        return sent.id

    async def _retire(self, table: Table, history: Message | None) -> None:
        """If this fails, the old message's buttons still answer that they are old."""
        if table.posted:
            with suppress(*REQUEST_ERRORS):
                old = self._old(table)
                await (old.edit(view=history.view, attachments=[]) if history else old.delete())

    def _old(self, table: Table) -> discord.PartialMessage:
        assert table.posted
        return self._client.get_partial_messageable(table.channel_id).get_partial_message(
            table.posted.message_id
        )


class ReplyScreen(ChannelScreen):
    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.interaction.client)
        self._reply = reply


class ClickScreen(ReplyScreen):
    """A click on the live message is shown in at most two requests, both the interaction's own."""

    async def _put(self, table: Table, live: Message, history: Message | None) -> int:
        clicked = self._reply.interaction.message
        if table.posted and clicked and clicked.id == table.posted.message_id:
            try:
                await self._reply.update(history or live)
                if message_id := await self._reply.post(live) if history else clicked.id:
                    return message_id
            except REQUEST_ERRORS as error:
                log.warning("Table %s is shown through its channel instead: %s", table.id, error)
        return await super()._put(table, live, history)


class CommandScreen(ReplyScreen):
    """A command's answer is the new live message, at the bottom."""

    async def _put(self, table: Table, live: Message, history: Message | None) -> int:
        message_id = None
        with suppress(*REQUEST_ERRORS):
            message_id = await self._reply.post(live)
        if not message_id:
            message_id = await self._send(table, live)
            with suppress(*REQUEST_ERRORS):
                await self._reply.privately(self._reply.say("posted-below"))
        await self._retire(table, history)
        return message_id
