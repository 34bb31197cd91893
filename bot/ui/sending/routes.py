"""Posting, editing and deleting in one channel, by each of the three routes."""

from collections.abc import Callable
from hashlib import blake2s

import discord

from bot.display.plan import Route
from bot.ui.reply import Reply
from bot.ui.sending.channels import channels_of
from bot.ui.sending.errors import BLOCKED, TOKEN_SPENT
from bot.ui.sending.payloads import Arguments, Payload, as_plain_post
from bot.ui.sending.requests import as_the_bot
from bot.ui.sending.tokens import Token
from bot.views.message import PlainText


class ChannelRoutes:
    def __init__(self, client: discord.Client, channel_id: int, reply: Reply | None = None) -> None:
        self._client, self._channel_id, self._reply = client, channel_id, reply
        self.tokens = channels_of(client).tokens(channel_id)

    async def post(self, route: Route, arguments: Callable[[], Arguments], key: str) -> int:
        """Discord takes the bot's second post with the same key, within a few minutes, for the first."""
        if route is Route.BOT:
            nonce = blake2s(f"{self._channel_id}:{key}".encode(), digest_size=12).hexdigest()
            return (await as_the_bot(self._channel.send(**arguments(), nonce=nonce))).id
        if route is Route.ANSWER and self._reply:
            return await self._reply.post_table(arguments)
        token = next(token for token in self.tokens if token.follow_ups_left > 0)
        try:
            return await token.post(arguments())
        except discord.HTTPException as error:
            if error.code in TOKEN_SPENT:
                token.follow_ups_left = 0
            raise

    async def ping(self, route: Route, plain: PlainText, key: str) -> int:
        return await self.post(route, lambda: as_plain_post(plain), key)

    async def tell(self, route: Route, plain: PlainText, key: str) -> None:
        """If AutoMod blocks the words, its people are still pinged."""
        try:
            await self.post(route, lambda: as_plain_post(plain) | {"suppress_embeds": True}, key)
        except discord.HTTPException as error:
            if error.code not in BLOCKED:
                raise
            mentions = " ".join(f"<@{user_id}>" for user_id in plain.pings)
            await self.ping(route, plain._replace(text=f"🏨 {mentions}"), key)

    async def edit(self, route: Route, message_id: int, payload: Payload) -> None:
        if route is Route.BOT:
            await as_the_bot(self._channel.get_partial_message(message_id).edit(**payload.as_edit()))
        elif route is Route.ANSWER and self._reply and self._reply.clicked_id == message_id:
            await self._reply.update(payload)
        else:
            await self._token(route, message_id).edit(message_id, payload.as_edit())

    async def delete(self, route: Route, message_id: int) -> None:
        if route is Route.BOT:
            await as_the_bot(self._channel.get_partial_message(message_id).delete())
        else:
            await self._token(route, message_id).delete(message_id)

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(self._channel_id)

    def _token(self, route: Route, message_id: int) -> Token:
        if route is Route.ANSWER and self._reply:
            return self._reply.token
        # Discord answers that a message is unknown to any token that cannot reach it.
        return next((token for token in self.tokens if message_id in token.message_ids), self.tokens[0])
