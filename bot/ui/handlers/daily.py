"""`/hotels daily`: today's game, the one left unfinished, or the result."""

from datetime import UTC, date, datetime, time, timedelta

import discord

from bot.league.daily import streak
from bot.service.service import Service
from bot.table import commands
from bot.table.daily import seed_for
from bot.table.model import Table
from bot.table.places import Daily, Private
from bot.table.refusal import Refused
from bot.table.rules.private_games import DAILY_COLOUR, new_daily
from bot.ui.handlers import private_games, server_settings, starting
from bot.ui.permissions import require_right_to_speak
from bot.ui.reply import Reply
from bot.ui.sending.screens import PrivateScreen
from bot.views.pages import daily
from render.subjects.daily import DailyCard


async def play(service: Service, reply: Reply) -> None:
    dailies, person = service.store.dailies, reply.person
    async with service.tables.lock_for(person.id):
        latest = next(iter(await dailies.attempts(person.id)), None)
        today = service.clock.now().astimezone(UTC).date()
        # A game that was begun before midnight is finished first.
        is_under_way = latest and latest.worth is None and await service.store.is_open(latest.table_id)
        day = latest.day if latest and is_under_way else today
        if not is_under_way and await service.store.bars.has(day.toordinal(), person.id):
            raise Refused("daily-was-played", when=discord.utils.format_dt(_midnight_after(day), "R"))
        table_id = await dailies.begin(person.id, day, private_games.new_id())
        await _enter(service, day, reply)
        if not (table := await service.store.table(table_id)):
            place = Private(table_id, Daily(day, seed_for(await dailies.secret(), day)))
            table, record = new_daily(place, person, reply.say.language, service.clock.now())
            await service.tables.open(table, reply.asking(commands.ShowBoard()), PrivateScreen(reply), record)
            return
        if not table.is_closed:
            table = await private_games.show_again(service, table, reply)
    await send_result_if_over(service, table, reply)


async def send_result_if_over(service: Service, table: Table, reply: Reply) -> None:
    if not table.terms.daily or not table.is_closed:
        return
    day, guild_id, user_id = table.terms.daily.day, reply.interaction.guild_id, reply.person.id
    await _enter(service, day, reply)
    worths = await service.store.dailies.ranking(guild_id, day) if guild_id else {}
    midnight = _midnight_after(day)
    next_at = midnight if service.clock.now() < midnight else None
    card = await _card(service, table.id, reply)
    await reply.privately(daily.result_page(table.id, card, user_id, worths, next_at, reply.say))


async def share(service: Service, table_id: int, reply: Reply) -> None:
    card = await _card(service, table_id, reply)
    require_right_to_speak(reply.interaction)
    if reply.interaction.guild_id:
        starting.require_allowed(await server_settings.current(service, reply), reply, may_open_thread=False)
    await reply.post(daily.shared(card, reply.person.id, reply.say))


def _midnight_after(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


async def _enter(service: Service, day: date, reply: Reply) -> None:
    if guild_id := reply.interaction.guild_id:
        await service.store.dailies.enter(guild_id, day, reply.person.id)


async def _card(service: Service, table_id: int, reply: Reply) -> DailyCard:
    attempts = await service.store.dailies.attempts(reply.person.id)
    for day, found, place, worth in attempts:
        if found == table_id and place and worth is not None:
            run = streak({attempt.day for attempt in attempts if attempt.place}, day)
            return DailyCard(day.isoformat(), reply.person.name, DAILY_COLOUR, place, worth, run)
    raise Refused("game-gone")
