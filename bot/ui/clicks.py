"""Turning a click, a choice or a submitted form into a change of the table.

These are routed by id from `on_interaction`. discord.py's `DynamicItem` stays silent when the
message no longer holds the button, and its modals do not outlive a restart.
"""

from collections.abc import Callable

import discord
from discord import ui

from bot.tables import lobby, playing, stopping
from bot.tables.hall import Hall
from bot.tables.table import Change, Person, Refused, Table
from bot.ui import bids, ids
from bot.ui.message import Message, layout
from bot.ui.reply import Reply, answering
from bot.ui.screens import ClickScreen
from engine.actions import Bid, Move, Pass, Resign
from engine.dice import Dice
from engine.game import Auction, Colour
from engine.rules.auction import lowest_bid

Step = Callable[[Table], Change]


async def handle(hall: Hall, interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        table_id, words = _read(interaction)
        match words:
            case ["ask_bid", meant_for]:
                await _ask_for_bid(await hall.look(table_id), meant_for, reply)
            case ["keep_playing"]:
                await _close_question(reply, "resign-cancelled")
            case ["resign"]:
                await hall.change(table_id, _move(interaction, "", Resign, hall.dice), ClickScreen(reply))
                await _close_question(reply, "resign-done")
            case _:
                await hall.change(table_id, _step(interaction, words, hall.dice), ClickScreen(reply))


def _read(interaction: discord.Interaction) -> tuple[int, list[str]]:
    data: dict[str, object] = dict(interaction.data or {})
    try:
        table_id, words = ids.read_id(str(data.get("custom_id")))
    except ValueError as error:
        raise Refused("stale") from error
    match data.get("values"):
        case [str(chosen)]:
            return table_id, chosen.split(":")
        case _:
            return table_id, words


def _step(interaction: discord.Interaction, words: list[str], dice: Dice) -> Step:
    user = interaction.user
    match words:
        case ["move", meant_for, tag, *fields] if tag in ids.MOVES:
            return _move(interaction, meant_for, lambda player: ids.read_move(player, tag, fields), dice)
        case ["bid", meant_for]:
            return _move(
                interaction, meant_for, lambda player: Bid(player, bids.typed_amount(interaction)), dice
            )
        case ["join", colour]:
            return lambda table: lobby.join(table, Person(user.id, user.display_name), Colour(colour))
        case ["leave"]:
            return lambda table: lobby.leave(table, user.id)
        case ["add_computer", colour]:
            return lambda table: lobby.add_computer(table, user.id, Colour(colour))
        case ["remove_computer", colour]:
            return lambda table: lobby.remove_computer(table, user.id, Colour(colour))
        case ["begin"]:
            return lambda table: lobby.begin(table, user.id, dice)
        case ["agree_stop", number]:
            return lambda table: stopping.agree(table, user.id, int(number))
        case ["play_on", number]:
            return lambda table: stopping.play_on(table, user.id, int(number))
        case _:
            raise Refused("stale")


def _move(
    interaction: discord.Interaction, meant_for: str, move_of: Callable[[Colour], Move], dice: Dice
) -> Step:
    def step(table: Table) -> Change:
        _, player = playing.seat_in_game(table, interaction.user.id)
        return playing.make_move(table, move_of(player), meant_for, dice)

    return step


async def _ask_for_bid(table: Table, meant_for: str, reply: Reply) -> None:
    game, player = playing.seat_in_game(table, reply.interaction.user.id)
    # Whoever may pass may bid.
    playing.vet(table, Pass(player), meant_for)
    assert isinstance(game.bill, Auction)
    form_id, hotel = ids.custom_id(table.id, "bid", meant_for), reply.say.hotel(game.bill.hotel)
    await reply.ask(bids.bid_form(form_id, hotel, lowest_bid(game, game.bill), game.cash(player), reply.say))


async def _close_question(reply: Reply, key: str) -> None:
    await reply.update(Message(layout(ui.TextDisplay(reply.say(key)))))
