"""What is known of each channel that has been used lately. It is in memory only, and never stored."""

from collections import OrderedDict
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

import discord

MOST_CHANNELS, MOST_TOKENS = 5_000, 4
# Discord allows 15 minutes, and a request takes some time to arrive.
TOKEN_LASTS = timedelta(minutes=14)
# Discord's limit where the application is not in the server.
FOLLOW_UPS = 5
MESSAGES_UNTIL_BURIED = 8


@dataclass
class Token:
    """An answered interaction's right to post in its channel, and to edit what it has posted."""

    interaction: discord.Interaction
    ends: datetime
    # The message that it answered by editing or by posting.
    original_id: int | None = None
    follow_up_ids: list[int] = field(default_factory=list)
    follow_ups_left: int = FOLLOW_UPS

    def can_edit(self, message_id: int) -> bool:
        return message_id == self.original_id or message_id in self.follow_up_ids


def token_of(interaction: discord.Interaction) -> Token:
    """It keeps a copy without the message and the person, which are most of an interaction's memory."""
    bare = copy(interaction)
    bare.message, bare.data, bare.user = None, None, discord.utils.MISSING
    return Token(bare, discord.utils.utcnow() + TOKEN_LASTS)


@dataclass
class Channel:
    tokens: list[Token] = field(default_factory=list)
    refused_at: datetime | None = None
    # The table of which AutoMod has blocked a message here.
    blocked_table_id: int | None = None
    # The live message, and how many messages others have posted below it.
    live_id: int | None = None
    messages_below: int = 0

    def usable_tokens(self) -> list[Token]:
        """Newest first."""
        now = discord.utils.utcnow()
        return [token for token in reversed(self.tokens) if token.ends > now]

    def keep(self, token: Token) -> None:
        if any(kept is token for kept in self.tokens):
            return
        if len(self.tokens) == MOST_TOKENS:
            # Onlookers' clicks must not push out the token that can edit the live message.
            self.tokens.remove(next(t for t in self.tokens if t is not self._editor()))
        self.tokens.append(token)

    def shown(self, message_id: int) -> None:
        if message_id != self.live_id:
            self.live_id, self.messages_below = message_id, 0

    def _editor(self) -> Token | None:
        return next((t for t in reversed(self.tokens) if self.live_id and t.can_edit(self.live_id)), None)


class Channels:
    def __init__(self) -> None:
        self._channels: OrderedDict[int, Channel] = OrderedDict()
        # In the order in which they were last given one.
        self._with_tokens: OrderedDict[int, Channel] = OrderedDict()

    def __getitem__(self, channel_id: int) -> Channel:
        if channel_id not in self._channels:
            self._channels[channel_id] = Channel()
            if len(self._channels) > MOST_CHANNELS:
                forgotten_id, _ = self._channels.popitem(last=False)
                self._with_tokens.pop(forgotten_id, None)
        self._channels.move_to_end(channel_id)
        return self._channels[channel_id]

    def keep(self, channel_id: int, token: Token) -> None:
        """It also lets go of the tokens of channels in which every one has expired."""
        channel = self._with_tokens[channel_id] = self[channel_id]
        channel.keep(token)
        self._with_tokens.move_to_end(channel_id)
        while self._with_tokens and not next(iter(self._with_tokens.values())).usable_tokens():
            self._with_tokens.popitem(last=False)[1].tokens.clear()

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
