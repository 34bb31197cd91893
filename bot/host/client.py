"""The Discord client, which joins the store, the tables and the Discord face."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import SystemRandom

import discord
from discord import app_commands

from bot.host.settings import Settings
from bot.service.clock import Clock
from bot.service.service import Service
from bot.store import Store
from bot.table.refusal import Refused
from bot.ui import permissions, routing
from bot.ui.answering import turn_away
from bot.ui.commands import hotels_commands
from bot.ui.handlers import greeting
from bot.ui.registration import register_commands
from bot.ui.sending import drawing, requests
from bot.ui.sending.channels import channels_of
from bot.ui.sending.daily_reminders import send_reminder
from bot.ui.sending.emojis import keep_emojis
from bot.ui.sending.sender import send
from bot.ui.sending.servers import DiscordServers
from data.catalogue import DEFAULT_LANGUAGE
from engine.dice import Dice, RandomDice

log = logging.getLogger(__name__)

# The first, and twice the second, fit in the ten seconds that Docker allows before it kills.
SECONDS_TO_FINISH_MOVES = 6.0
SECONDS_TO_HANG_UP = 1.5
# The start waits for this, and Discord's limit on new commands lasts a day.
SECONDS_TO_REGISTER = 30.0


def system_clock(sleep: Callable[[float], Awaitable[object]] = asyncio.sleep) -> Clock:
    # Both are looked up at each call, because a simulator replaces them.
    return Clock(lambda: discord.utils.utcnow(), lambda: time.monotonic(), sleep)


class HotelsClient(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        *,
        dice: Dice | None = None,
        clock: Clock | None = None,
        language: str | None = None,
        uses_own_emojis: bool = True,
    ) -> None:
        shards = self._own_shards = settings.shards
        super().__init__(
            # The content of a direct message or a mention comes with it, and is never read.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            # `in_time` bounds each wait. `max_ratelimit_timeout` would refuse a long window that has room.
            http_trace=requests.tracing(),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            shard_ids=list(shards.ids),
            shard_count=shards.total,
        )
        # If set, it is spoken to everyone.
        self.language = language
        self._uses_own_emojis = uses_own_emojis
        self._keeping_emojis: asyncio.Task[None] | None = None
        clock = clock or system_clock()
        self.store = Store(settings.database)
        self.service = Service(
            self.store,
            shards,
            clock,
            dice or RandomDice(SystemRandom()),
            partial(send, self),
            DiscordServers(self),
        )
        self.tree = _Commands(self)
        self.tree.add_command(hotels_commands(self.service, settings.links))
        self._disconnected = set(shards.ids)
        self._awaiting_servers = set(shards.ids)
        self._switching = asyncio.Lock()
        self._in_flight: set[asyncio.Task[object]] = set()
        self._stopping: asyncio.Task[None] | None = None

    @property
    def is_serving(self) -> bool:
        """Whether people can reach the bot, on every one of this process's shards."""
        return not (self._disconnected or self._awaiting_servers or self._stopping)

    async def login(self, token: str) -> None:
        # A database that cannot be used should not cost one of the day's logins.
        await self.store.open(self.service.clock.now())
        await self.service.prepare()
        await super().login(token)

    async def setup_hook(self) -> None:
        await asyncio.gather(self._register_commands(), drawing.warm_up())
        if self._uses_own_emojis:
            keeping = keep_emojis(self, self.service.clock, uploads=0 in self._own_shards.ids)
            self._keeping_emojis = asyncio.create_task(keeping)
        if 0 in self._own_shards.ids:
            self.service.daily_reminders.start(partial(send_reminder, self))
        assert self.application_id
        log.info("Invite the bot to a server: %s", permissions.invite_link(self.application_id))
        log.info("Add it to an account, for group chats: %s", permissions.account_link(self.application_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._disconnected.discard(shard_id)
        self._awaiting_servers.add(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        log.info("Shard %s of %s is ready", shard_id, self.shard_count)
        for guild in self.guilds:
            if guild.unavailable and guild.shard_id == shard_id:
                await self.service.server_unavailable(guild.id)
        self._awaiting_servers.discard(shard_id)
        await self._follow_the_gateway()
        # A list that lacked a shard's servers would say that they had all removed the bot.
        if not self._awaiting_servers and not self._stopping:
            await self.service.servers_are({guild.id for guild in self.guilds})

    async def on_shard_resumed(self, shard_id: int) -> None:
        log.info("Shard %s is back", shard_id)
        self._disconnected.discard(shard_id)
        await self._follow_the_gateway()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id not in self._disconnected:
            log.info("Shard %s is disconnected", shard_id)
        self._disconnected.add(shard_id)
        await self._follow_the_gateway()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.service.server_joined(guild.id)
        await greeting.say_hello(self.service, guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.service.server_left(guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.service.server_unavailable(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.service.server_available(guild.id)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            channels_of(self).count_message(message.channel.id)
        if not message.guild and not self._stopping:
            await greeting.answer_words(self.service, message, self.language or DEFAULT_LANGUAGE)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.service.try_again_on(thread.guild.id)

    async def on_guild_channel_update(
        self, _: discord.abc.GuildChannel, now: discord.abc.GuildChannel
    ) -> None:
        await self.service.try_again_on(now.guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.service.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self.service.channel_deleted(deletion.thread_id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        await self.service.try_again_on(update.guild_id)

    async def on_guild_role_update(self, _: discord.Role, now: discord.Role) -> None:
        await self.service.try_again_on(now.guild.id)

    async def on_member_update(self, _: discord.Member, now: discord.Member) -> None:
        """Without the members intent, this is only ever the bot itself."""
        await self.service.try_again_on(now.guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_click = interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        )
        if is_click and await self.admit(interaction):
            await routing.handle(self.service, interaction)
        if interaction.guild_id and not self.get_guild(interaction.guild_id) and self.is_serving:
            await self.service.retention.used(interaction.guild_id)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Count the task that answers this as in flight, or turn it away."""
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._stopping
        try:
            if self._stopping:
                raise Refused("restarting")
            if not routing.is_open_to_the_barred(interaction):
                self.service.host_orders.require_welcome(interaction.user.id, interaction.guild_id)
            leave = self.service.limits.admit(interaction.user.id, interaction.channel_id or 0)
        except Refused as refusal:
            await turn_away(self.service, interaction, refusal)
            return False
        task = asyncio.current_task()
        assert task
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        task.add_done_callback(lambda _: leave())
        return True

    async def close(self) -> None:
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await self._stopping

    async def _stop(self) -> None:
        if self._keeping_emojis:
            self._keeping_emojis.cancel()
        if self._in_flight:
            log.info("Stopping, once the moves in flight have finished")
        finishing = asyncio.gather(self.service.close(), *self._in_flight, return_exceptions=True)
        try:
            await asyncio.wait_for(finishing, SECONDS_TO_FINISH_MOVES)
        except TimeoutError:
            log.warning("Some moves did not finish in time. Those stored will be shown at the next start")
        with suppress(TimeoutError):
            hanging_up = asyncio.gather(self.service.suspend(), super().close())
            await asyncio.wait_for(hanging_up, SECONDS_TO_HANG_UP)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.store.close(), SECONDS_TO_HANG_UP)

    async def _follow_the_gateway(self) -> None:
        """No clock may run while some players cannot click."""
        async with self._switching:
            if not self._stopping:
                await (self.service.resume() if self.is_serving else self.service.suspend())

    async def _register_commands(self) -> None:
        # They belong to the application, so one process speaks for all.
        if 0 in self._own_shards.ids:
            try:
                await requests.in_time(register_commands(self.tree), SECONDS_TO_REGISTER)
            except Exception:
                log.exception("The commands could not be registered, and will be at the next start")


class _Commands(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        assert isinstance(self.client, HotelsClient)
        return await self.client.admit(interaction)


def create_bot(settings: Settings) -> HotelsClient:
    """The client, not yet logged in."""
    return HotelsClient(settings)
