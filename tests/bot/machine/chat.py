"""As much of Discord as the bot's handlers touch. It holds every message to the limits, and can fail."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from types import SimpleNamespace
from typing import Any, NamedTuple

import discord

from tests.bot.machine import limits
from tests.bot.machine.limits import Json

GUILD, CHANNELS = 1 << 40, (501, 502)
DIRECT_MESSAGE, GROUP_CHAT = 401, 402
# A channel of another server, where no game is ever played.
ELSEWHERE = 601
BOT = discord.Object(1)


class Fault(Enum):
    """Discord's status and error code."""

    OUTAGE = (503, 0)
    REFUSAL = (403, 50013)
    CHANNEL_GONE = (404, 10003)
    DIRECT_MESSAGES_CLOSED = (403, 50007)
    TOO_MANY_CHATS = (400, 40003)

    def error(self) -> discord.HTTPException:
        return _error(*self.value)


OF_A_CHANNEL = (Fault.OUTAGE, Fault.REFUSAL, Fault.CHANNEL_GONE)
OF_DIRECT_MESSAGES = (Fault.OUTAGE, Fault.DIRECT_MESSAGES_CLOSED, Fault.TOO_MANY_CHATS)


def _error(status: int, code: int) -> discord.HTTPException:
    response: Any = SimpleNamespace(status=status, reason="")
    return discord.HTTPException(response, {"code": code, "message": ""})


class Field(dict):
    """A control is a key, so its form's fields need a hash."""

    def __hash__(self) -> int:
        return hash(self["custom_id"])


class Control(NamedTuple):
    """A button, one option of a select, a picker or a form."""

    custom_id: str
    value: str | None = None
    type: discord.ComponentType = discord.ComponentType.button
    # A form's own.
    fields: tuple[Json, ...] = ()

    @property
    def words(self) -> list[str]:
        return self.value.split(":") if self.value else self.custom_id.split(":")[2:]

    @property
    def kind(self) -> str:
        words = self.words
        # Each move and each house rule is a kind of its own.
        return words[{"move": 2, "house_rules": 1}.get(words[0], 0)]


def controls_in(parts: Iterable[Json]) -> list[Control]:
    return [
        Control(part["custom_id"], option.get("value"), discord.ComponentType(part["type"]))
        for part in parts
        if "custom_id" in part and not part.get("disabled")
        for option in part.get("options", [{}])
    ]


@dataclass
class Member:
    id: int
    # It is in every name that they take, so that a search of the database finds any of them.
    mark: str
    display_name: str
    locale: discord.Locale
    is_moderator: bool = False
    bot: bool = False


@dataclass
class Message:
    id: int
    channel: "Channel"
    is_private: bool
    controls: list[Control] = field(default_factory=list)
    text: str = ""
    # The search for orphans reads these, and finds none.
    components = ()
    author = BOT

    @property
    def flags(self) -> discord.MessageFlags:
        return discord.MessageFlags(ephemeral=self.is_private)

    def show(self, view: Any) -> None:
        parts = list(limits.flattened(view.to_components()))
        limits.check_message(parts)
        self.controls, self.text = controls_in(parts), limits.text_of(parts)
        self.channel.chat.remember(self)
        if not self.is_private:
            self.channel.said.append(self.text)

    async def edit(self, view: discord.ui.LayoutView, **_: object) -> None:
        self.channel.require_working()
        self.show(view)

    async def delete(self) -> None:
        self.channel.require_working()
        self.controls = []


@dataclass
class Channel:
    id: int
    chat: "Chat"
    fault: Fault | None = None
    # The latest message that everyone can see.
    bottom: Message | None = None
    type: discord.ChannelType = discord.ChannelType.text
    name: str = ""
    threads: list["Channel"] = field(default_factory=list)
    # Every text that everyone could see, with each edit.
    said: list[str] = field(default_factory=list)
    # Whether it is someone's direct messages, to which their turns are sent.
    is_direct: bool = False
    has_failed: bool = False
    owner_id = BOT.id

    def is_news(self) -> bool:
        return False

    async def create_thread(self, name: str, type: discord.ChannelType, **_: object) -> "Channel":
        self.require_working()
        thread = Channel(next(self.chat.ids), self.chat, type=type, name=name)
        self.chat.channels[thread.id] = thread
        self.threads.append(thread)
        return thread

    def require_working(self) -> None:
        if self.fault:
            self.has_failed = True
            raise self.fault.error()

    def post(self, view: discord.ui.LayoutView, is_private: bool = False) -> Message:
        message = Message(next(self.chat.ids), self, is_private)
        self.chat.messages[message.id] = message
        message.show(view)
        if not is_private:
            self.bottom = message
        return message

    def post_ping(self, text: str) -> Message:
        assert 0 < len(text) <= limits.MOST_PLAIN_TEXT, f"a ping has {len(text)} characters"
        message = Message(next(self.chat.ids), self, False, text=text)
        self.bottom = self.chat.messages[message.id] = message
        self.said.append(text)
        return message

    async def send(self, content: str = "", view: Any = None, **_: object) -> Message:
        self.require_working()
        return self.post(view) if view else self.post_ping(content)

    def get_partial_message(self, message_id: int) -> Message:
        # A game that has moved still names its message in the old channel.
        return self.chat.messages[message_id]

    async def history(self, **_: object) -> AsyncIterator[Message]:
        nothing: list[Message] = []
        for message in nothing:
            yield message


class Chat:
    """It stands in for the client."""

    def __init__(self) -> None:
        self.ids = count(1_000)
        self.channels = {
            channel_id: Channel(channel_id, self)
            for channel_id in (*CHANNELS, DIRECT_MESSAGE, GROUP_CHAT, ELSEWHERE)
        }
        self.messages: dict[int, Message] = {}
        # Every control that was ever posted, with its message.
        self.posted: dict[Control, Message] = {}
        self.user = BOT
        # The ids of those who have left the server.
        self.have_left: set[int] = set()
        self.direct: dict[int, Channel] = {}

    async def create_dm(self, user: discord.Object) -> Channel:
        if user.id not in self.direct:
            channel = self.direct[user.id] = Channel(next(self.ids), self, is_direct=True)
            self.channels[channel.id] = channel
        return self.direct[user.id]

    def remember(self, message: Message) -> None:
        self.posted.update(dict.fromkeys(message.controls, message))

    def get_partial_messageable(self, channel_id: int) -> Channel:
        return self.channels[channel_id]

    def get_guild(self, guild_id: int) -> Any:
        return SimpleNamespace(unavailable=True, fetch_member=self._fetch_member)

    async def _fetch_member(self, user_id: int) -> None:
        if user_id in self.have_left:
            raise _error(404, 10007)

    def get_channel(self, channel_id: int) -> Channel | None:
        return self.channels.get(channel_id)


class Webhook:
    """An interaction's token, which needs no permission in the channel."""

    def __init__(self, interaction: "Interaction") -> None:
        self._interaction = interaction
        self.send = interaction.send

    async def edit_message(self, message_id: int, view: Any, **_: object) -> None:
        self._find(message_id).show(view)

    async def delete_message(self, message_id: int) -> None:
        self._find(message_id).controls = []

    def _find(self, message_id: int) -> Message:
        made = self._interaction
        made.require_working()
        return made.client.messages[message_id]


class Interaction:
    """It is its own `response`."""

    filesize_limit, app_permissions = 10_000_000, discord.Permissions.all()

    def __init__(
        self, user: Member, channel: Channel, message: Message | None = None, data: Json | None = None
    ) -> None:
        self.user, self.locale, self.message, self.data = user, user.locale, message, data
        self.client, self.channel, self.channel_id = channel.chat, channel, channel.id
        self.type = discord.InteractionType.component if data else discord.InteractionType.application_command
        self.id = next(channel.chat.ids)
        self.permissions = discord.Permissions(
            send_messages=True, manage_channels=user.is_moderator, manage_guild=user.is_moderator
        )
        self.guild_id = {DIRECT_MESSAGE: None, GROUP_CHAT: None, ELSEWHERE: GUILD + 1}.get(channel.id, GUILD)
        if channel.is_direct:
            self.guild_id = None
        self.context = discord.app_commands.AppCommandContext(private_channel=channel.id == GROUP_CHAT)
        self.response, self.followup, self.original = self, Webhook(self), message
        self.is_answered = self._is_thinking = False
        # What only this person was shown.
        self.private: Message | None = None

    async def defer(self, thinking: bool = False, **_: object) -> None:
        self._answer()
        self._is_thinking = thinking

    async def send(self, content: str = "", view: Any = None, ephemeral: bool = False, **_: object) -> Any:
        is_first = not self.is_answered
        self._answer()
        if ephemeral and not view:
            assert 0 < len(content) <= limits.MOST_PLAIN_TEXT, f"an answer has {len(content)} characters"
            return SimpleNamespace(id=next(self.client.ids))
        message = self.channel.post(view, ephemeral) if view else self.channel.post_ping(content)
        if ephemeral:
            self.private = message
        if is_first:
            self.original = message
        return SimpleNamespace(id=message.id, message_id=message.id, resource=None)

    async def edit_message(self, view: discord.ui.LayoutView, **_: object) -> Any:
        self._answer()
        assert self.message
        self.message.show(view)
        if self.message.is_private:
            self.private = self.message
        return SimpleNamespace(resource=None)

    async def edit_original_response(self, view: discord.ui.LayoutView, **_: object) -> Any:
        if self._is_thinking:
            return await self.send(view=view, ephemeral=True)
        if self.original is self.message:
            await self.edit_message(view)
        else:
            await self.followup.edit_message(self.original.id, view)
        return self.original

    async def delete_original_response(self) -> None:
        assert self.response.original
        await self.followup.delete_message(self.response.original.id)

    async def send_modal(self, modal: discord.ui.Modal) -> Any:
        self._answer()
        limits.check_form(modal.to_dict())
        fields = tuple(Field(label["component"]) for label in modal.to_components())
        form = Control(modal.custom_id, type=discord.ComponentType.text_input, fields=fields)
        suggested = "".join(p.get("placeholder", "") for p in limits.flattened(modal.to_components()))
        self.private = Message(next(self.client.ids), self.channel, True, [form], suggested)
        self.client.remember(self.private)
        return SimpleNamespace()

    send_message = send

    def _answer(self) -> None:
        self.require_working()
        self.is_answered = True

    def require_working(self) -> None:
        # An interaction needs no permission in the channel.
        if self.channel.fault in (Fault.OUTAGE, Fault.CHANNEL_GONE):
            self.channel.require_working()
