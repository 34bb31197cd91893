"""Where a table is played or shown. Field names are the stored format."""

from datetime import date
from typing import ClassVar

from msgspec import Struct

# The server of a place that has none. By Discord's rule it falls to shard 0, as that place's events do.
NO_SERVER = 0


class ServerChannel(Struct, frozen=True, tag="server_channel"):
    guild_id: int
    channel_id: int


class Serverless(Struct, frozen=True):
    """It belongs to no league, and no server's leaving erases it."""

    guild_id: ClassVar[int] = NO_SERVER
    channel_id: int


class DirectMessage(Serverless, frozen=True, tag="direct_message"):
    """One person's chat with the bot."""


class GroupChat(Serverless, frozen=True, tag="group_chat"):
    """A group chat, or two friends' direct message. Only interactions' tokens can post there."""


class Daily(Struct, frozen=True):
    day: date
    # All of that day's dice follow from it. It is in no message and no record.
    seed: str


class Private(Serverless, frozen=True, omit_defaults=True, tag="private"):
    """Messages that only its player sees, wherever they ask. It has no channel, so that id is the table's."""

    daily: Daily | None = None


Chat = ServerChannel | DirectMessage | GroupChat
Place = Chat | Private
