"""Answering an interaction: once, whichever of Discord's ways is still open."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.table.commands import Ask, Request
from bot.table.places import Chat, DirectMessage, GroupChat, ServerChannel
from bot.table.refusal import Refused
from bot.table.seats import Person
from bot.ui.sending.components import modal
from bot.ui.sending.errors import ALREADY_ANSWERED, BLOCKED, REQUEST_ERRORS
from bot.ui.sending.payloads import Arguments, Payload, payload_of
from bot.ui.sending.requests import REQUEST_SECONDS, in_time
from bot.ui.sending.tokens import Token
from bot.views.message import MOST_PLAIN_CHARACTERS, Form, Message, worded
from data.catalogue import catalogue, language_for

Response = discord.InteractionCallbackResponse[discord.Client]

# With the second that a reply is given first, it leaves half of Discord's three for the network.
LAST_CHANCE_SECONDS = 0.3
# A file for one person holds up no table, and a replay is large.
LONG_UPLOAD_SECONDS = 120


class Stage(Enum):
    UNANSWERED = auto()
    # Its maker is waiting for a private answer that was promised.
    THINKING = auto()
    ANSWERED = auto()


class _Outcome(Enum):
    """What became of a first response that Discord did not confirm."""

    # It seemed to fail, and had reached Discord all the same.
    LANDED = auto()
    # The interaction has been acknowledged instead.
    TOO_LATE = auto()


def discord_language(interaction: discord.Interaction) -> str:
    """The nearest to what the reader's Discord is in. The demo stands in for that with its own."""
    return getattr(interaction.client, "language", None) or language_for(interaction.locale.value)


class Reply:
    def __init__(self, interaction: discord.Interaction, chosen_language: str | None = None) -> None:
        self.interaction = interaction
        self.discord_language = discord_language(interaction)
        self.speak(chosen_language)
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self.data: dict[str, Any] = dict(interaction.data or {})
        self.stage = Stage.UNANSWERED
        self.token = Token(interaction)
        # Any other interaction gives its channel's table another try afterwards.
        self.has_tried_to_show = False
        # An answer and the late acknowledgement must not both be the first response.
        self._first = asyncio.Lock()
        self._upload: asyncio.Timeout | None = None
        # Once one has been sent, no other first response may be.
        self._acknowledgement: Callable[[], Awaitable[bool]] | None = None

    def speak(self, chosen_language: str | None) -> None:
        self.say = catalogue(chosen_language or self.discord_language)

    @property
    def is_on_a_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def is_command(self) -> bool:
        return self.interaction.type is discord.InteractionType.application_command

    @property
    def is_manager(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def clicked_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def chat(self) -> Chat:
        interaction = self.interaction
        if not interaction.channel_id:
            raise Refused("no-channel")
        if interaction.guild_id:
            return ServerChannel(interaction.guild_id, interaction.channel_id)
        return (GroupChat if interaction.context.private_channel else DirectMessage)(interaction.channel_id)

    @property
    def place(self) -> ServerChannel:
        """For what only a server has."""
        if not isinstance(chat := self.chat, ServerChannel):
            raise Refused("only-in-a-server")
        return chat

    @property
    def chosen(self) -> list[str]:
        """The values of a select."""
        return list(self.data.get("values", ()))

    @property
    def chosen_person(self) -> Person:
        """The value of a picker of people."""
        match data := self.data:
            case {"values": [str(chosen)], "resolved": {"users": dict(users)}} if not users[chosen].get(
                "bot"
            ):
                user, member = users[chosen], data["resolved"].get("members", {}).get(chosen, {})
                return Person(int(chosen), member.get("nick") or user.get("global_name") or user["username"])
            case _:
                raise Refused("friend-is-a-bot")

    def asking(self, request: Request) -> Ask:
        return Ask(self.person, request, is_moderator=self.interaction.permissions.manage_channels)

    async def acknowledge(self, thinking: bool = False) -> None:
        """`thinking` shows that a private answer is on its way, as it always does for a command."""
        if self._upload and not self._upload.expired():
            # A picture that does not get through in time is cut off, and sent again afterwards.
            self._upload.reschedule(asyncio.get_running_loop().time() + LAST_CHANCE_SECONDS)
        async with self._first:
            if self.stage is Stage.UNANSWERED:
                self._acknowledgement = self._acknowledgement or partial(self._defer, thinking)
                try:
                    await self._acknowledgement()
                except (OSError, aiohttp.ClientError):
                    # Sent again, it either lands or is refused as a repeat.
                    await self._acknowledgement()

    async def privately(self, answer: str | Message) -> None:
        is_plain = isinstance(answer, str) and len(answer) <= MOST_PLAIN_CHARACTERS
        payload = await payload_of(worded(answer) if isinstance(answer, str) else answer)

        def arguments() -> Arguments:
            return ({"content": answer} if is_plain else payload.as_post()) | {"ephemeral": True}

        outcome = await self._respond(lambda: self.interaction.response.send_message(**arguments()))
        if outcome is _Outcome.TOO_LATE:
            await self._follow_privately(payload, arguments)

    async def ask(self, form: Form) -> None:
        made = modal(form)
        outcome = await self._respond(lambda: self.interaction.response.send_modal(made), is_form=True)
        if outcome is _Outcome.TOO_LATE:
            raise Refused("too-busy")

    async def update(self, message: str | Message | Payload) -> None:
        """Edit the message that was clicked, or that was the answer."""
        message = worded(message) if isinstance(message, str) else message
        payload = message if isinstance(message, Payload) else await payload_of(message)
        outcome = await self._respond(lambda: self.interaction.response.edit_message(**payload.as_edit()))
        if outcome is not _Outcome.TOO_LATE:
            self.token.answered_with(self.clicked_id, self.interaction)
        if isinstance(outcome, _Outcome):
            await in_time(self.interaction.edit_original_response(**payload.as_edit()))
            self.stage = Stage.ANSWERED

    async def post(self, message: Message) -> int | None:
        """Post for all to see. A command that has been acknowledged in private no longer can."""
        try:
            return await self._send((await payload_of(message)).as_post)
        except discord.HTTPException as error:
            if error.code not in BLOCKED:
                raise
            await self.privately(self.say("post-blocked"))
            return None

    async def post_table(self, arguments: Callable[[], Arguments]) -> int:
        """As `post`, whatever has been answered so far. A click's own message can still be changed."""
        if not self.is_command:
            await self.acknowledge()
        if message_id := await self._send(arguments):
            return message_id
        await self.privately(self.say("posted-below"))
        return await self.token.post(arguments())

    async def post_privately(self, payload: Payload) -> int:
        """As `post_table`, but only its maker sees it."""

        def arguments() -> Arguments:
            return payload.as_post() | {"ephemeral": True}

        if not self.is_command:
            await self.acknowledge()
        return await self._send(arguments) or await self._follow_privately(payload, arguments)

    async def after_showing(self, is_shown: bool) -> None:
        self.has_tried_to_show = True
        if is_shown and self.is_command and self.stage is not Stage.ANSWERED:
            with suppress(*REQUEST_ERRORS):
                await self.privately(self.say("posted-below"))

    async def finish(self) -> None:
        """Leave nobody waiting: a command that has said nothing would be shown as thinking for good."""
        if self.stage is Stage.THINKING or (self.is_command and self.stage is Stage.UNANSWERED):
            await self.privately(self.say("not-shown"))
        else:
            await self.acknowledge()

    async def _send(self, arguments: Callable[[], Arguments]) -> int | None:
        """Unless it is thinking. The arguments are made for each try, since sending uses a file up."""
        outcome = await self._respond(lambda: self.interaction.response.send_message(**arguments()))
        if outcome is _Outcome.TOO_LATE:
            return None if self.stage is Stage.THINKING else await self.token.post(arguments())
        message_id = None if isinstance(outcome, _Outcome) else outcome.message_id
        message_id = message_id or (await in_time(self.interaction.original_response())).id
        self.token.answered_with(message_id, self.interaction)
        return message_id

    async def _follow_privately(self, payload: Payload, arguments: Callable[[], Arguments]) -> int:
        if self.stage is not Stage.THINKING:
            return await self.token.post(arguments(), LONG_UPLOAD_SECONDS)
        # Discord has deprecated a follow-up that ends "thinking".
        edited = await in_time(
            self.interaction.edit_original_response(**payload.as_edit()), LONG_UPLOAD_SECONDS
        )
        self.stage = Stage.ANSWERED
        return edited.id

    async def _respond(
        self, respond: Callable[[], Awaitable[Response | None]], is_form: bool = False
    ) -> Response | _Outcome:
        """Give the first response, unless the interaction is acknowledged before this is through."""
        async with self._first:
            if self.stage is Stage.UNANSWERED and self._acknowledgement:
                # It may have landed, and the refusal of this response would then be taken for its arrival.
                await self._acknowledgement()
            if self.stage is not Stage.UNANSWERED:
                return _Outcome.TOO_LATE
            response = None
            try:
                async with asyncio.timeout(REQUEST_SECONDS) as self._upload:
                    response = await respond()
            except (OSError, aiohttp.ClientError):
                self._upload = None
                # Only Discord knows whether it arrived, and says so by refusing another first response.
                if await self._defer() or (not is_form and await self._is_only_deferred()):
                    return _Outcome.TOO_LATE
                self.token.forget_the_original()
            except discord.HTTPException as error:
                # After a server error discord.py sends it again, though the first may have landed.
                if error.code != ALREADY_ANSWERED:
                    raise
            finally:
                self._upload = None
            self.stage = Stage.ANSWERED
            return response or _Outcome.LANDED

    async def _defer(self, thinking: bool = False) -> bool:
        """False if Discord had a first response already, which may be this one's own first try."""
        is_first, thinking = True, thinking or self.is_command
        try:
            await in_time(self.interaction.response.defer(ephemeral=True, thinking=thinking))
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            is_first = False
        self.stage = Stage.THINKING if thinking else Stage.ANSWERED
        self.token.answered_with(None if thinking else self.clicked_id, self.interaction)
        return is_first

    async def _is_only_deferred(self) -> bool:
        """An acknowledgement that is sent twice is refused too."""
        with suppress(*REQUEST_ERRORS):
            original = await in_time(self.interaction.original_response())
            return original.flags.loading or original.id == self.clicked_id
        return False
