"""Answering Odds and Hint."""

import asyncio

from bot.table.model import Table
from bot.table.pending import seat_in_game
from bot.table.refusal import Refused
from bot.ui.reply import Reply
from bot.views.names import Names
from bot.views.pages import advice


async def send_odds(table: Table, reply: Reply) -> None:
    play, player = seat_in_game(table, reply.person.id)
    await reply.privately(advice.odds(play.game, player, Names(table.seats, reply.say), reply.say))


async def send_hint(table: Table, reply: Reply) -> None:
    play, player = seat_in_game(table, reply.person.id)
    if not table.terms.has_hints:
        raise Refused("hints-off")
    await reply.privately(await asyncio.to_thread(advice.advice, play.game, player, reply.say))
