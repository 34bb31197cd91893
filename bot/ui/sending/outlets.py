"""The two ways to post, edit and delete in a channel: as the bot, and through interactions' tokens."""

from typing import Any, NamedTuple, Protocol

import discord

from bot.ui.sending.channels import Channel, Token
from bot.ui.sending.requests import as_the_bot, code_of, in_time

DEAD_TOKEN = (10015, 50027)
NO_MORE_FOLLOW_UPS = 40094


class Sent(NamedTuple):
    id: int
    # Discord's answer, which is usually the message.
    answer: object = None


class NoToken(Exception):
    """No interaction that is still alive can do this."""


class Outlet(Protocol):
    async def send(self, arguments: dict[str, Any], nonce: str) -> Sent: ...

    async def edit(self, message_id: int, arguments: dict[str, Any]) -> Sent: ...

    async def delete(self, message_id: int) -> None: ...


class BotOutlet:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._channel = client.get_partial_messageable(channel_id)

    async def send(self, arguments: dict[str, Any], nonce: str) -> Sent:
        message = await as_the_bot(self._channel.send(**arguments, nonce=nonce))
        return Sent(message.id, message)

    async def edit(self, message_id: int, arguments: dict[str, Any]) -> Sent:
        return Sent(
            message_id, await as_the_bot(self._channel.get_partial_message(message_id).edit(**arguments))
        )

    async def delete(self, message_id: int) -> None:
        await as_the_bot(self._channel.get_partial_message(message_id).delete())


class TokenOutlet:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    @property
    def can_send(self) -> bool:
        return any(token.follow_ups_left > 0 for token in self._channel.usable_tokens())

    async def send(self, arguments: dict[str, Any], nonce: str) -> Sent:
        """A follow-up takes no nonce."""
        for token in self._channel.usable_tokens():
            if token.follow_ups_left > 0:
                return await follow_up(token, arguments)
        raise NoToken

    async def edit(self, message_id: int, arguments: dict[str, Any]) -> Sent:
        return await edit_with(self._editor_of(message_id), message_id, arguments)

    async def delete(self, message_id: int) -> None:
        await delete_with(self._editor_of(message_id), message_id)

    def _editor_of(self, message_id: int) -> Token:
        for token in self._channel.usable_tokens():
            if token.can_edit(message_id):
                return token
        raise NoToken


async def follow_up(token: Token, arguments: dict[str, Any]) -> Sent:
    token.follow_ups_left -= 1
    try:
        message = await in_time(token.interaction.followup.send(**arguments, wait=True))
    except discord.HTTPException as error:
        if code_of(error) in (*DEAD_TOKEN, NO_MORE_FOLLOW_UPS):
            token.follow_ups_left = 0
        raise
    token.follow_up_ids.append(message.id)
    return Sent(message.id, message)


async def edit_with(token: Token, message_id: int, arguments: dict[str, Any]) -> Sent:
    interaction = token.interaction
    if message_id == token.original_id:
        return Sent(message_id, await in_time(interaction.edit_original_response(**arguments)))
    return Sent(message_id, await in_time(interaction.followup.edit_message(message_id, **arguments)))


async def delete_with(token: Token, message_id: int) -> None:
    if message_id == token.original_id:
        await in_time(token.interaction.delete_original_response())
    else:
        await in_time(token.interaction.followup.delete_message(message_id))
