"""What the stand-in remembers: servers, channels, recent messages and interactions."""

import re
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

Json = dict[str, Any]

DISCORD_EPOCH_MS = 1_420_070_400_000
ID_SHIFT = 22
# A group chat's channel has this in place of a server. Its events reach shard 0.
NO_SERVER = 0
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
VIEW, SEND, ATTACH, READ_HISTORY, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 15, 1 << 16, 1 << 38
OPEN_THREADS = 1 << 35
GRANTED = VIEW | SEND | ATTACH | READ_HISTORY | SEND_IN_THREADS | OPEN_THREADS
MANAGE_CHANNELS, MANAGE_GUILD, CONNECT = 1 << 4, 1 << 5, 1 << 20
MESSAGES_KEPT = 30
NONCE_SECONDS = 120

_serial = count()


def snowflake() -> int:
    return (int(time.time() * 1000) - DISCORD_EPOCH_MS) << ID_SHIFT | next(_serial) % (1 << ID_SHIFT)


class User(NamedTuple):
    id: int
    name: str
    manages_channels: bool = False
    manages_guild: bool = False


BOT = User(7 << ID_SHIFT, "Hotels")


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(eq=False)
class Message:
    channel_id: int
    id: int = field(default_factory=snowflake)
    content: str = ""
    flags: int = 0
    components: list[Json] = field(default_factory=list)
    nonce: str | None = None
    by_interaction: bool = False
    posted_at: float = field(default_factory=time.monotonic)
    author: User = BOT
    # The id of each, by its file name.
    attachments: dict[str, int] = field(default_factory=dict)
    mentions: set[int] = field(default_factory=set)

    def mention(self, allowed: Json | None) -> None:
        """Each write works them out afresh, from its own `allowed_mentions`."""
        self.mentions = set(map(int, re.findall(r"<@(\d+)>", self.text)))
        if allowed is not None and "users" not in allowed.get("parse", ()):
            self.mentions &= set(map(int, allowed.get("users", ())))

    def parts(self) -> Iterator[Json]:
        return walk(self.components)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.content, *(part.get("content") for part in self.parts())]))

    @property
    def pictures(self) -> list[str]:
        """The description of each."""
        return [item.get("description", "") for part in self.parts() for item in part.get("items", ())]


def walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        if accessory := component.get("accessory"):
            yield accessory


@dataclass(eq=False)
class Guild:
    id: int
    has_bot: bool = True
    refuses_uploads: bool = False
    channels: list["Channel"] = field(default_factory=list)
    # The ids of those who have left. Anyone else is a member.
    left: set[int] = field(default_factory=set)
    # What AutoMod blocks in public messages and in threads' titles.
    blocked_words: set[str] = field(default_factory=set)
    most_active_threads: int = 1_000

    def blocks(self, text: str) -> bool:
        return any(word.casefold() in text.casefold() for word in self.blocked_words)

    def shard(self, shard_count: int) -> int:
        return (self.id >> ID_SHIFT) % shard_count


@dataclass(eq=False)
class Channel:
    guild: Guild
    parent: "Channel | None" = None
    id: int = field(default_factory=snowflake)
    name: str = "games"
    owner_id: int = 1
    permissions: int = GRANTED
    deleted: bool = False
    archived: bool = False
    locked: bool = False
    is_voice: bool = False
    # A private thread that the bot has not joined.
    is_private: bool = False
    # The user whose direct messages with the bot it is.
    recipient: int | None = None
    # Who was notified, and the text that their phone showed.
    pings: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=100))
    uploads: int = 0
    # Discord's rules, which a test can tighten or relax for one channel.
    first_answer_seconds: float = 3
    token_seconds: float = 15 * 60
    messages: dict[int, Message] = field(default_factory=dict)
    # How many of the bot's requests here were answered 403 or 404, or refused for the thread's state.
    refusals: int = 0
    refused_routes: set[str] = field(default_factory=set)
    awaiting_board: deque["Interaction"] = field(default_factory=lambda: deque(maxlen=MESSAGES_KEPT))

    @property
    def threads(self) -> list["Channel"]:
        return [channel for channel in self.guild.channels if channel.parent is self]

    def add(self, message: Message) -> None:
        self.messages[message.id] = message
        if len(self.messages) > MESSAGES_KEPT:
            # Those with buttons go last: a stray one is evidence.
            plain = (m for m in self.messages.values() if not any("custom_id" in p for p in m.parts()))
            oldest = next((m for m in plain if m is not message), next(iter(self.messages.values())))
            del self.messages[oldest.id]

    def with_nonce(self, nonce: str) -> Message | None:
        since = time.monotonic() - NONCE_SECONDS
        return next((m for m in self.messages.values() if m.nonce == nonce and m.posted_at > since), None)

    def note_board(self) -> None:
        while self.awaiting_board:
            self.awaiting_board.pop().board_at = time.monotonic()

    def require(self, needed: int = 0) -> None:
        if self.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        to_read = VIEW | (CONNECT if self.is_voice else 0)
        if not self.guild.has_bot or self.is_private or to_read & ~self.permissions:
            raise ApiError(403, 50001, "Missing Access")
        if needed & ~self.permissions:
            raise ApiError(403, 50013, "Missing Permissions")


@dataclass(eq=False)
class Interaction:
    """A click or a command, and what its maker has seen of the answer."""

    user: User
    channel: Channel
    # What `@original` names: the message that was clicked, until the answer is a new one.
    original: Message | None
    id: int = field(default_factory=snowflake)
    made_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    board_at: float | None = None
    changed_channel: bool = False
    follow_ups: list[int] = field(default_factory=list)
    private: list[str] = field(default_factory=list)
    # The private messages themselves, whose buttons can be pressed.
    private_messages: list[Message] = field(default_factory=list)
    form: Json | None = None
    # A fault or a kill may have cut its answer short.
    disturbed: bool = False

    @property
    def is_thinking(self) -> bool:
        return bool(self.original and self.original.flags & LOADING)

    @property
    def is_settled(self) -> bool:
        return bool(self.private or (self.board_at and (self.answered_at or self.disturbed)))
