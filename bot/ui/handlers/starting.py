"""Putting a table in a channel: a new lobby, a rematch, or a shelved game that goes on."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord

from bot.service.lobbies import MOST_LOBBIES
from bot.service.scenes import Answer
from bot.service.service import Service
from bot.store.preferences import ServerSettings
from bot.table import commands, ladder
from bot.table.model import Lobby, Options, Table
from bot.table.places import Chat, DirectMessage, ServerChannel
from bot.table.refusal import Refused
from bot.table.rules import lobby, shelving
from bot.table.seats import Person
from bot.table.terms import paces_at
from bot.table.timers import Pace
from bot.ui import permissions
from bot.ui.handlers import server_settings
from bot.ui.reply import Reply
from bot.ui.sending.sender import answer
from bot.ui.sending.threads import open_thread
from bot.views.message import worded
from bot.views.names import as_text
from bot.views.pages.games import link_to
from data.catalogue import catalogue, language_for
from data.names import clean_name

MOST_CHANNELS_NAMED = 10


async def start(service: Service, reply: Reply, friends: Sequence[Person] = ()) -> None:
    # One at a time, so that a person's lobbies can be counted.
    async with service.lock(reply.person.id):
        settings = await _settings(service, reply)
        if friends and isinstance(reply.chat, DirectMessage):
            raise Refused("nobody-else-here")
        parent = require_allowed(settings, reply, may_open_thread=True)
        if friends and await _invite_to_open_lobby(service, friends, reply, is_in_a_thread=bool(parent)):
            return
        await _require_room_for_a_lobby(service, reply, opens_thread=bool(parent))
        advice = _require_reach(settings.pace, reply)
        await service.readers.keep(reply.person.id, reply.discord_language)
        options = Options(settings.pace, language=language_for(settings.language or reply.say.language))
        async with _free_place(service, reply, parent, options.language) as (place, shown_by):
            phase = Lobby(reply.person, settings.house_rules, claims_by_hand=settings.claims_by_hand)
            now = service.clock.now()
            table = Table(service.tables.new_id(), place, options, (), phase, active_at=now, changed_at=now)
            if isinstance(place, DirectMessage):
                beaten = (await service.past.career(reply.person.id)).rungs_beaten
                table = lobby.against_computers(table, reply.person, ladder.next_to_beat(beaten))
            await _open(service, table, reply.asking(commands.Invite(tuple(friends))), shown_by)
        if advice:
            await reply.privately(advice)


async def rematch(service: Service, old: Table, reply: Reply, rung: int | None = None) -> None:
    """The first to ask opens the lobby. For the others, asking is confirming."""
    confirmation = reply.asking(commands.Confirm())
    # One at a time, so that the second of two who ask together finds the first one's lobby.
    async with service.lock(old.id):
        here = await service.tables.in_channel(reply.chat.channel_id)
        if here and isinstance(here.table.phase, Lobby) and here.table.phase.rematch_of == old.id:
            await service.tables.ask(here.table.id, confirmation)
            return
        table = lobby.new_rematch(service.tables.new_id(), reply.chat, reply.person, service.clock.now(), old)
        if rung and ladder.rung_of(old) and (own := old.colour_of(reply.person.id)):
            table = ladder.against(table, own, rung)
        require_allowed(await _settings(service, reply), reply, may_open_thread=False)
        _require_reach(table.options.pace, reply)
        await _require_room_for_a_lobby(service, reply, opens_thread=False)
        async with _free_place(service, reply, None, table.options.language) as (_, shown_by):
            await _open(service, table, confirmation, shown_by)


async def resume_here(service: Service, table: Table, reply: Reply) -> None:
    if table.terms.is_private:
        await service.private_games.show_again(reply.person, table, answer(reply))
        return
    shelving.require_right_to_reopen(table, reply.person, reply.chat)
    parent = require_allowed(await _settings(service, reply), reply, may_open_thread=True)
    _require_reach(table.options.pace, reply)
    async with _free_place(service, reply, parent, table.options.language) as (place, shown_by):
        await service.tables.ask(table.id, reply.asking(commands.Reopen(place)), shown_by)


async def _invite_to_open_lobby(
    service: Service, friends: Sequence[Person], reply: Reply, is_in_a_thread: bool
) -> bool:
    """Whether they have one here, or in this server if each game has a thread."""
    for stored in await service.lobbies.opened_by(reply.person.id):
        table, is_here = stored.table, stored.table.place == reply.chat
        if is_here or (is_in_a_thread and table.place.guild_id == reply.chat.guild_id):
            await service.tables.ask(table.id, reply.asking(commands.Invite(tuple(friends))), answer(reply))
            if not is_here:
                await reply.privately(reply.say("friends-invited", link=link_to(stored)))
            return True
    return False


async def _settings(service: Service, reply: Reply) -> ServerSettings:
    if isinstance(reply.chat, ServerChannel):
        return await server_settings.current(service, reply)
    rules = ladder.FIRST_RULES if isinstance(reply.chat, DirectMessage) else None
    return ServerSettings(pace=paces_at(reply.chat)[0], rules=rules)


async def _open(service: Service, table: Table, first: commands.Ask, shown_by: Answer | None) -> None:
    if not await service.tables.open(table, first, shown_by):
        raise Refused("channel-in-use")


def _require_reach(pace: Pace, reply: Reply) -> str | None:
    """Gives advice for a live game in a place where a slower one could not be shown."""
    advice = permissions.how_to_let_the_bot_post(reply.interaction, reply.say)
    if advice and pace is not Pace.LIVE:
        raise Refused("cannot-post", advice=advice)
    return advice


async def require_right_to_post(service: Service, reply: Reply) -> None:
    """For something that is posted on a person's behalf, where games are allowed."""
    permissions.require_right_to_speak(reply.interaction)
    if reply.interaction.guild_id:
        require_allowed(await server_settings.current(service, reply), reply, may_open_thread=False)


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
    lobbies = await service.lobbies.in_the_way(reply.person.id, reply.chat.guild_id if opens_thread else None)
    if len(lobbies) >= MOST_LOBBIES:
        raise Refused("too-many-lobbies", most=MOST_LOBBIES, links="\n".join(map(link_to, lobbies)))
    if lobbies:
        raise Refused("lobby-is-open", link=link_to(lobbies[0]))


@asynccontextmanager
async def _free_place(
    service: Service, reply: Reply, parent: discord.TextChannel | None, language: str
) -> AsyncIterator[tuple[Chat, Answer | None]]:
    """A new thread in `parent`, or else this channel, with the answer that can show a table there."""
    if parent:
        say = catalogue(language)
        thread = await open_thread(
            parent, say("thread-name", host=clean_name(reply.person.name)), say.language
        )
        yield ServerChannel(reply.place.guild_id, thread.id), None
        invitation = say("thread-opened", host=as_text(reply.person.name), thread=thread.mention)
        if not await reply.post(worded(invitation)):
            await reply.privately(invitation)
        return
    async with service.lock(reply.chat.channel_id):
        if not (old := await service.lobbies.make_room(reply.chat.channel_id, reply.person)):
            yield reply.chat, answer(reply)
        elif old.table.terms.is_for_one:
            raise Refused("your-game-is-here", link=link_to(old))
        elif moment := shelving.free_from(service.tables.by_readers_clock(old.table)):
            raise Refused("channel-idle", link=link_to(old), when=moment)
        else:
            raise Refused("channel-taken", link=link_to(old))
