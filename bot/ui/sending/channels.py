"""What is known of each channel that has been used lately. It is in memory only, and never stored."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

import discord
from cachetools import LRUCache, TTLCache

from bot.ui.sending.tokens import TOKEN_LASTS, Token

MOST_CHANNELS, MOST_TOKENS = 5_000, 4
MESSAGES_UNTIL_BURIED = 8
# For this long after the bot was shut out of a channel, it is not tried there while a token will do.
SHUT_OUT_FOR = timedelta(minutes=5)


@dataclass
class Channel:
    shut_out_at: datetime | None = None
    # The live message, and how many messages others have posted below it.
    live_id: int | None = None
    messages_below: int = 0

    @property
    def is_shut(self) -> bool:
        return bool(self.shut_out_at and self.shut_out_at > discord.utils.utcnow() - SHUT_OUT_FOR)

    def shown(self, message_id: int) -> None:
        if message_id != self.live_id:
            self.live_id, self.messages_below = message_id, 0


class Channels:
    def __init__(self) -> None:
        self._channels: LRUCache[int, Channel] = LRUCache(MOST_CHANNELS)
        self._tokens: TTLCache[int, list[Token], float] = TTLCache(
            MOST_CHANNELS, TOKEN_LASTS.total_seconds(), lambda: discord.utils.utcnow().timestamp()
        )

    def __getitem__(self, channel_id: int) -> Channel:
        return self._channels.setdefault(channel_id, Channel())

    def tokens(self, channel_id: int) -> list[Token]:
        """Newest first."""
        now = discord.utils.utcnow()
        return [token for token in self._tokens.get(channel_id, ()) if token.ends > now]

    def keep(self, channel_id: int, token: Token) -> None:
        tokens, live_id = [token, *self.tokens(channel_id)], self[channel_id].live_id
        # Onlookers' clicks must not push out the token that can edit the live message.
        editor = next((each for each in tokens if live_id in each.message_ids), token)
        others = [each for each in tokens if each is not editor]
        for each in others:
            each.forget_the_original()
        self._tokens[channel_id] = [each for each in tokens if each not in others[MOST_TOKENS - 1 :]]

    def count_message(self, channel_id: int) -> None:
        if channel := self._channels.get(channel_id):
            channel.messages_below += 1


_of_clients: WeakKeyDictionary[discord.Client, Channels] = WeakKeyDictionary()


def channels_of(client: discord.Client) -> Channels:
    if client not in _of_clients:
        _of_clients[client] = Channels()
    return _of_clients[client]


def is_buried(client: discord.Client, channel_id: int, message_id: int) -> bool:
    """Whether chat has pushed this live message out of sight."""
    channel = channels_of(client)[channel_id]
    if channel.live_id == message_id:
        return channel.messages_below >= MESSAGES_UNTIL_BURIED
    # Nothing was counted before this process began, so any later message may be one of many.
    return (getattr(client.get_channel(channel_id), "last_message_id", None) or 0) > message_id
