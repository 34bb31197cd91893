"""Putting a table in a channel: a new lobby, a rematch, or a shelved game that goes on."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord

from bot.service.service import Service
from bot.service.showing import Screen
from bot.store.delivery import Stored
from bot.store.preferences import ServerSettings
from bot.table import commands
from bot.table.model import Lobby, Options, Table
from bot.table.places import Chat, DirectMessage, ServerChannel
from bot.table.refusal import Refused
from bot.table.rules import lobby, shelving
from bot.table.seats import Person
from bot.table.terms import paces_at
from bot.table.timers import Pace
from bot.ui import permissions
from bot.ui.handlers import private_games, server_settings
from bot.ui.reply import Reply
from bot.ui.sending.members import who_left
from bot.ui.sending.screens import ChannelScreen, CommandScreen
from bot.ui.sending.threads import open_thread
from bot.views.message import worded
from bot.views.names import as_text
from bot.views.pages.games import link_to
from data.catalogue import Catalogue, catalogue, language_for
from data.names import clean_name

MOST_LOBBIES = 5
MOST_CHANNELS_NAMED = 10

# Puts the table in a channel that is free, and shows it.
Seating = Callable[[Chat, Screen], Awaitable[object]]


async def start(service: Service, reply: Reply, friends: Sequence[Person] = ()) -> None:
    # One at a time, so that a person's lobbies can be counted.
    async with service.tables.lock_for(reply.person.id):
        settings = await _settings(service, reply)
        if friends and isinstance(reply.chat, DirectMessage):
            raise Refused("nobody-else-here")
        parent = require_allowed(settings, reply, may_open_thread=True)
        if friends and await _invite_to_open_lobby(service, friends, reply, is_in_a_thread=bool(parent)):
            return
        await _require_room_for_a_lobby(service, reply, opens_thread=bool(parent))
        advice = _require_reach(settings.pace, reply)
        options = Options(settings.pace, language=language_for(settings.language or reply.say.language))

        async def open_lobby(place: Chat, screen: Screen) -> None:
            rules, now = settings.house_rules, service.clock.now()
            table = lobby.new_lobby(
                _new_id(), place, reply.person, now, options, rules, settings.claims_by_hand
            )
            if isinstance(place, DirectMessage):
                table = lobby.against_computers(table, reply.person)
            await _open(service, table, reply.asking(commands.Invite(tuple(friends))), screen)

        await _seat(service, open_lobby, parent, catalogue(options.language), reply)
        if advice:
            await reply.privately(advice)


async def rematch(service: Service, old: Table, reply: Reply) -> None:
    """The first to ask opens the lobby. For the others, asking is confirming."""
    confirmation = reply.asking(commands.Confirm())
    # One at a time, so that the second of two who ask together finds the first one's lobby.
    async with service.tables.lock_for(old.id):
        here = await service.tables.in_channel(reply.chat.channel_id)
        if here and isinstance(here.table.phase, Lobby) and here.table.phase.rematch_of == old.id:
            await service.tables.ask(here.table.id, confirmation, ChannelScreen(reply.interaction.client))
            return
        table = lobby.new_rematch(_new_id(), reply.chat, reply.person, service.clock.now(), old)
        require_allowed(await _settings(service, reply), reply, may_open_thread=False)
        _require_reach(table.options.pace, reply)
        await _require_room_for_a_lobby(service, reply, opens_thread=False)
        await _seat_here(service, lambda _, screen: _open(service, table, confirmation, screen), reply)


async def resume_here(service: Service, table: Table, reply: Reply) -> None:
    if table.terms.is_private:
        await private_games.show_again(service, table, reply)
        return
    shelving.require_right_to_reopen(table, reply.person, reply.chat)
    parent = require_allowed(await _settings(service, reply), reply, may_open_thread=True)
    _require_reach(table.options.pace, reply)

    async def reopen(place: Chat, screen: Screen) -> None:
        await service.tables.ask(table.id, reply.asking(commands.Reopen(place)), screen)

    await _seat(service, reopen, parent, catalogue(table.options.language), reply)


async def unseat_those_who_left(service: Service, table: Table, reply: Reply) -> None:
    """A lobby that is not live stays open for hours or days."""
    if not isinstance(table.phase, Lobby) or table.terms.is_watched:
        return
    others = {person.id: person for person in table.people.values() if person.id != reply.person.id}
    for user_id in await who_left(reply.interaction.client, table.place.guild_id, others):
        with suppress(Refused):
            await service.tables.carry_out(table.id, commands.Ask(others[user_id], commands.Leave()))


async def _invite_to_open_lobby(
    service: Service, friends: Sequence[Person], reply: Reply, is_in_a_thread: bool
) -> bool:
    """Whether they have one here, or in this server if each game has a thread."""
    for stored in await service.tables.tables_of(reply.person.id):
        table, is_here = stored.table, stored.table.place == reply.chat
        is_theirs = isinstance(table.phase, Lobby) and table.phase.opener.id == reply.person.id
        if is_theirs and (is_here or (is_in_a_thread and table.place.guild_id == reply.chat.guild_id)):
            screen = CommandScreen(reply) if is_here else ChannelScreen(reply.interaction.client)
            await service.tables.ask(table.id, reply.asking(commands.Invite(tuple(friends))), screen)
            if not is_here:
                await reply.privately(reply.say("friends-invited", link=link_to(stored)))
            return True
    return False


async def _settings(service: Service, reply: Reply) -> ServerSettings:
    if isinstance(reply.chat, ServerChannel):
        return await server_settings.current(service, reply)
    return ServerSettings(pace=paces_at(reply.chat)[0])


def _new_id() -> int:
    return secrets.randbits(63)


async def _open(service: Service, table: Table, first: commands.Ask, screen: Screen) -> None:
    if not await service.tables.open(table, first, screen):
        raise Refused("channel-in-use")


def _require_reach(pace: Pace, reply: Reply) -> str | None:
    """Gives advice for a live game in a place where a slower one could not be shown."""
    advice = permissions.how_to_let_the_bot_post(reply.interaction, reply.say)
    if advice and pace is not Pace.LIVE:
        raise Refused("cannot-post", advice=advice)
    return advice


def require_allowed(
    settings: ServerSettings, reply: Reply, may_open_thread: bool
) -> discord.TextChannel | None:
    """Gives the channel in which to open a thread, if the game is to have one."""
    interaction, channel = reply.interaction, reply.interaction.channel
    here = {interaction.channel_id, getattr(channel, "parent_id", None)}
    if settings.channels and not here & set(settings.channels):
        allowed = [f"<#{channel_id}>" for channel_id in settings.channels[:MOST_CHANNELS_NAMED]]
        raise Refused("channel-not-allowed", channels=reply.say.listing(allowed))
    may_open_thread = may_open_thread and permissions.is_in_server(interaction)
    parent = (
        channel if may_open_thread and settings.threads and isinstance(channel, discord.TextChannel) else None
    )
    permissions.require_playable(interaction, reply.say, opens_thread=bool(parent))
    return parent


async def _require_room_for_a_lobby(service: Service, reply: Reply, opens_thread: bool) -> None:
    async def refusal() -> tuple[Refused | None, list[Stored]]:
        lobbies = [
            stored
            for stored in await service.tables.tables_of(reply.person.id)
            if isinstance(stored.table.phase, Lobby)
            and stored.table.phase.opener.id == reply.person.id
            # One that cannot be shown is one that they cannot close.
            and not stored.delivery.failures
        ]
        here = [stored for stored in lobbies if stored.table.place.guild_id == reply.chat.guild_id]
        if opens_thread and here:
            return Refused("lobby-is-open", link=link_to(here[0])), here
        if len(lobbies) >= MOST_LOBBIES:
            return Refused(
                "too-many-lobbies", most=MOST_LOBBIES, links="\n".join(map(link_to, lobbies))
            ), lobbies
        return None, []

    # A channel may have been deleted while the bot was down, and its lobby must block nothing.
    _, in_the_way = await refusal()
    for stored in in_the_way:
        await service.tables.check_channel(stored.table.id)
    if in_the_way and (refused := (await refusal())[0]):
        raise refused


async def _seat(
    service: Service, seating: Seating, parent: discord.TextChannel | None, say: Catalogue, reply: Reply
) -> None:
    await (_seat_in_a_thread(seating, parent, say, reply) if parent else _seat_here(service, seating, reply))


async def _seat_here(service: Service, seating: Seating, reply: Reply) -> None:
    place, tables = reply.chat, service.tables
    async with tables.lock_for(place.channel_id):
        if old := await tables.in_channel(place.channel_id):
            with suppress(Refused):
                taking = reply.asking(commands.TakeChannel())
                await tables.ask(old.table.id, taking, ChannelScreen(reply.interaction.client))
            if old := await tables.in_channel(place.channel_id):
                if isinstance(place, DirectMessage):
                    raise Refused("your-game-is-here", link=link_to(old))
                if moment := shelving.free_from(tables.for_display(old.table)):
                    raise Refused(
                        "channel-idle", link=link_to(old), when=discord.utils.format_dt(moment, "R")
                    )
                raise Refused("channel-taken", link=link_to(old))
        await seating(place, CommandScreen(reply))


async def _seat_in_a_thread(
    seating: Seating, parent: discord.TextChannel, say: Catalogue, reply: Reply
) -> None:
    thread = await open_thread(parent, say("thread-name", host=clean_name(reply.person.name)), say.language)
    await seating(ServerChannel(reply.place.guild_id, thread.id), ChannelScreen(reply.interaction.client))
    invitation = say("thread-opened", host=as_text(reply.person.name), thread=thread.mention)
    if not await reply.post(worded(invitation)):
        await reply.privately(invitation)
