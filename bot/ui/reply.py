"""Answering an interaction: always, once, and within Discord's three seconds."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot.service import metrics
from bot.service.service import Service
from bot.store import StoreError, StoreUnsure, Unreadable
from bot.table.commands import Ask, Request
from bot.table.places import Chat, DirectMessage, GroupChat, ServerChannel
from bot.table.refusal import Refused
from bot.table.seats import Person
from bot.ui.sending.automod import is_blocked
from bot.ui.sending.channels import channels_of, token_of
from bot.ui.sending.components import modal
from bot.ui.sending.outgoing import Outgoing, outgoing
from bot.ui.sending.outlets import Sent, follow_up
from bot.ui.sending.requests import REQUEST_ERRORS, REQUEST_SECONDS, in_time, is_upload_refused
from bot.views.message import Form, Message, worded
from bot.views.names import Names
from data.catalogue import Catalogue, catalogue, language_for

log = logging.getLogger(__name__)

Response = discord.InteractionCallbackResponse[discord.Client]

# Together they leave half of Discord's three seconds for the network.
PATIENCE_SECONDS, LAST_CHANCE_SECONDS = 1.0, 0.3
LONG_UPLOAD_SECONDS = 120
ALREADY_ANSWERED = 40060
# A component holds twice as many.
MOST_PLAIN_CHARACTERS = 2_000


def language_of(interaction: discord.Interaction) -> str:
    """The reader's own, unless the client speaks one to everybody, as the demo can."""
    return getattr(interaction.client, "language", None) or language_for(interaction.locale.value)


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.say = catalogue(language_of(interaction))
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self._data: dict[str, Any] = dict(interaction.data or {})
        # An answer and the late acknowledgement must not both be the first response.
        self._first = asyncio.Lock()
        self._upload: asyncio.Timeout | None = None
        self._is_answered = self._is_thinking = False
        # Whether a first response that seemed to fail had reached Discord all the same.
        self._has_landed = False
        self.token = token_of(interaction)
        # Set by a screen. Any other interaction revives its channel's table afterwards.
        self.has_tried_to_show = False

    @property
    def is_thinking(self) -> bool:
        """Whether its maker is waiting for a private answer that was promised."""
        return self._is_thinking

    @property
    def has_answered(self) -> bool:
        return self._is_answered and not self._is_thinking

    @property
    def is_command(self) -> bool:
        return self.interaction.type is discord.InteractionType.application_command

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
    def custom_id(self) -> str:
        return str(self._data.get("custom_id"))

    @property
    def chosen(self) -> list[str]:
        """The values of a select."""
        return list(self._data.get("values", ()))

    def asking(self, request: Request) -> Ask:
        return Ask(self.person, request, is_moderator=self.interaction.permissions.manage_channels)

    async def acknowledge(self, thinking: bool = False) -> None:
        """`thinking` shows that a private answer is on its way, as it always does for a command."""
        if self._upload and not self._upload.expired():
            # A picture that does not get through in time is cut off, and sent again afterwards.
            self._upload.reschedule(asyncio.get_running_loop().time() + LAST_CHANCE_SECONDS)
        async with self._first:
            await self._defer(thinking)

    async def privately(self, answer: str | Message) -> None:
        interaction = self.interaction
        if isinstance(answer, str) and len(answer) <= MOST_PLAIN_CHARACTERS:
            text = answer
            if (
                await self._as_first(lambda: interaction.response.send_message(text, ephemeral=True))
                or self._has_landed
            ):
                return
            # Discord has deprecated a follow-up that ends "thinking", so that takes the edit below.
            if not self._is_thinking:
                self.token.follow_ups_left -= 1
                await in_time(interaction.followup.send(text, ephemeral=True))
                return
        message = await outgoing(worded(answer) if isinstance(answer, str) else answer)
        view, files = message.view, message.files
        if (
            await self._as_first(
                lambda: interaction.response.send_message(view=view, files=files(), ephemeral=True)
            )
            or self._has_landed
        ):
            return
        # A file for one person holds up no table, and a replay is large.
        if self._is_thinking:
            await in_time(
                interaction.edit_original_response(view=view, attachments=files()), LONG_UPLOAD_SECONDS
            )
            self._is_thinking = False
        else:
            self.token.follow_ups_left -= 1
            await in_time(
                interaction.followup.send(view=view, files=files(), ephemeral=True), LONG_UPLOAD_SECONDS
            )

    async def ask(self, form: Form) -> None:
        response = await self._as_first(
            lambda: self.interaction.response.send_modal(modal(form)), is_form=True
        )
        if not response and not self._has_landed:
            raise Refused("too-busy")

    async def update(self, message: Message | Outgoing) -> object:
        """Edit the message that was clicked, or that was the answer. Gives the message as it is now."""
        message, interaction = await outgoing(message), self.interaction
        edit = message.as_edit
        if response := await self._as_first(lambda: interaction.response.edit_message(**edit())):
            self._note_clicked_as_original()
            return response.resource
        if self._has_landed:
            self._note_clicked_as_original()
        edited = await in_time(interaction.edit_original_response(**edit()))
        self._is_thinking = False
        return edited

    async def post(self, message: Message | Outgoing) -> int | None:
        """Post for all to see. A command that has been acknowledged in private no longer can."""
        try:
            sent = await self.send((await outgoing(message)).as_post)
        except discord.HTTPException as error:
            if not is_blocked(error):
                raise
            await self.privately(self.say("post-blocked"))
            return None
        return sent.id if sent else None

    async def send(self, arguments: Callable[[], dict[str, Any]]) -> Sent | None:
        """As `post`. The arguments are made for each try, since sending uses a file up."""
        interaction = self.interaction
        response = await self._as_first(lambda: interaction.response.send_message(**arguments()))
        if response and response.message_id:
            self.token.original_id = response.message_id
            return Sent(response.message_id, response.resource)
        if self._has_landed:
            landed = await in_time(interaction.original_response())
            self.token.original_id = landed.id
            return Sent(landed.id, landed)
        if response or self._is_thinking:
            return None
        return await follow_up(self.token, arguments())

    async def send_privately(self, message: Outgoing) -> Sent:
        """A new message that only its maker sees. A click's own message can still be updated afterwards."""
        interaction = self.interaction

        def arguments() -> dict[str, Any]:
            return {**message.as_post(), "ephemeral": True}

        if not self.is_command:
            await self.acknowledge()
        if sent := await self.send(arguments):
            return sent
        edited = await in_time(interaction.edit_original_response(**message.as_edit()))
        self._is_thinking = False
        return Sent(edited.id, edited)

    async def finish(self) -> None:
        """Leave nobody waiting: a command that has said nothing would be shown as thinking for good."""
        if self._is_thinking or (self.is_command and not self._is_answered):
            await self.privately(self.say("not-shown"))
        else:
            await self.acknowledge()

    def lend_token(self) -> None:
        """Let the channel's table be shown through this interaction, where the bot cannot post by itself."""
        if self.has_answered and self.interaction.channel_id:
            channels_of(self.interaction.client).keep(self.interaction.channel_id, self.token)

    async def _as_first(
        self, respond: Callable[[], Awaitable[Response | None]], is_form: bool = False
    ) -> Response | None:
        """Respond, unless the interaction has been acknowledged or has to be before this is through."""
        async with self._first:
            self._has_landed = False
            if self._is_answered:
                return None
            try:
                async with asyncio.timeout(REQUEST_SECONDS) as self._upload:
                    response = await respond()
            except (OSError, aiohttp.ClientError):
                self._upload = None
                # Only Discord knows whether it arrived, and says so by refusing another first response.
                if not await self._defer() and (is_form or not await self._is_only_deferred()):
                    self._note_landed()
                return None
            except discord.HTTPException as error:
                # After a server error discord.py sends it again, though the first may have landed.
                if error.code != ALREADY_ANSWERED:
                    raise
                self._note_landed()
                return None
            finally:
                self._upload = None
            self._is_answered = True
            return response

    def _note_landed(self) -> None:
        self._has_landed, self._is_answered, self._is_thinking = True, True, False
        self.token.original_id = None

    async def _is_only_deferred(self) -> bool:
        """An acknowledgement that is sent twice is refused too."""
        with suppress(*REQUEST_ERRORS):
            original, clicked = await in_time(self.interaction.original_response()), self.interaction.message
            return original.flags.loading or bool(clicked and clicked.id == original.id)
        return False

    def _note_clicked_as_original(self) -> None:
        if clicked := self.interaction.message:
            self.token.original_id = clicked.id

    async def _defer(self, thinking: bool = False) -> bool:
        """False if Discord had a first response already, which may be this one's own first try."""
        if self._is_answered:
            return False
        is_first = True
        try:
            await in_time(
                self.interaction.response.defer(ephemeral=True, thinking=thinking or self.is_command)
            )
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            is_first = False
        self._is_answered, self._is_thinking = True, thinking or self.is_command
        if not self._is_thinking:
            self._note_clicked_as_original()
        return is_first


@asynccontextmanager
async def answering(service: Service, interaction: discord.Interaction) -> AsyncIterator[Reply]:
    reply, outcome = Reply(interaction), "done"
    patience = _Patience(reply)
    try:
        with metrics.ANSWER_SECONDS.time():
            try:
                if interaction.guild_id:
                    await service.names.seen(interaction.guild_id, reply.person)
                yield reply
                await reply.finish()
            except Refused as refusal:
                outcome = "limited" if refusal.why == "slow-down" else "refused"
                await reply.privately(_explain(refusal, reply.say))
            except REQUEST_ERRORS as error:
                if not is_upload_refused(error):
                    raise
                outcome = "refused"
                await reply.privately(reply.say("upload-refused"))
            except Exception as error:
                outcome = "error"
                await reply.privately(reply.say(_apology(error)))
                if not isinstance(error, StoreError | Unreadable):
                    raise
                log.exception("The database failed a request")
    except REQUEST_ERRORS as error:
        outcome = "unanswered"
        log.warning("An interaction could not be answered: %r", error)
    finally:
        patience.cancel()
        metrics.CLICKS.labels(outcome).inc()
    reply.lend_token()
    if interaction.channel_id and not reply.has_tried_to_show and outcome in ("done", "refused"):
        with suppress(StoreError):
            await service.tables.revive(interaction.channel_id)


async def turn_away(interaction: discord.Interaction, refusal: Refused) -> None:
    metrics.CLICKS.labels("limited").inc()
    reply = Reply(interaction)
    with suppress(*REQUEST_ERRORS):
        await reply.privately(_explain(refusal, reply.say))


class _Patience:
    """Acknowledges a reply that is slow. Few are, so the task is made only then."""

    def __init__(self, reply: Reply) -> None:
        self._reply = reply
        self._next: asyncio.TimerHandle | asyncio.Task[None]
        self._next = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._run_out)

    def cancel(self) -> None:
        self._next.cancel()

    def _run_out(self) -> None:
        self._next = asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> None:
        with suppress(*REQUEST_ERRORS):
            await self._reply.acknowledge()


def _apology(error: Exception) -> str:
    match error:
        case Unreadable():
            return "refused-unreadable"
        case StoreUnsure():
            return "error-unsure"
        case StoreError():
            return "error-not-stored"
        case _:
            return "error-unexpected"


def _explain(refusal: Refused, say: Catalogue) -> str:
    key, details = f"refused-{refusal.why}", dict(refusal.details)
    if "colour" in details:
        details["colour"] = say.colour(str(details["colour"]))
    return Names(refusal.seats, say).phrase(key, **details) if refusal.seats else say(key, **details)
