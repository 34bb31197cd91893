"""Questions to one person: before what cannot be taken back, and for a bid of their own."""

from discord import ButtonStyle, ui

from bot.table import commands
from bot.table.model import Table
from bot.table.places import Private
from bot.table.refusal import Unconfirmed
from bot.ui import controls
from bot.ui.ids import NO_TABLE, custom_id
from bot.ui.views.message import Message, Row, button, worded
from data.catalogue import Catalogue
from engine.game import Auction, Colour, Game
from engine.rules.auction import lowest_bid

BID_FIELD = "amount"


def resign_question(table: Table, say: Catalogue) -> Message:
    resign = button(say("do-resign"), table.id, commands.Resign(), ButtonStyle.danger)
    stay = button(say("do-keep-playing"), table.id, controls.KeepPlaying())
    if isinstance(table.place, Private):
        return worded(
            say("resign-daily-question" if table.daily else "resign-try-question"), Row(resign, stay)
        )
    answers = Row(resign, button(say("do-hand-to-computer"), table.id, commands.HandToComputer()), stay)
    if table.is_for_one:
        return worded(say("resign-alone-question"), answers)
    friends = Row(
        ui.UserSelect(
            custom_id=custom_id(table.id, controls.ChooseFriend()), placeholder=say("choose-friend")
        )
    )
    return worded(say("resign-question"), answers, friends)


def confirmation(table_id: int, asked: Unconfirmed, say: Catalogue) -> Message:
    answers = Row(
        button(say(f"do-{asked.why}"), table_id, asked.confirmation, ButtonStyle.danger),
        button(say("do-never-mind"), NO_TABLE, controls.NeverMind()),
    )
    return worded(say(f"refused-{asked.why}", **asked.details), answers)


def forget_question(say: Catalogue) -> Message:
    answers = Row(
        button(say("do-forget-me"), NO_TABLE, controls.ForgetMe(), ButtonStyle.danger),
        button(say("do-keep-me"), NO_TABLE, controls.KeepMe()),
    )
    return worded(say("forget-question"), answers)


def bid_form(
    table_id: int,
    answer: controls.SubmitBid | controls.SubmitMaxBid,
    game: Game,
    lot: Auction,
    bidder: Colour,
    say: Catalogue,
) -> ui.Modal:
    lowest, is_maximum = lowest_bid(game, lot), isinstance(answer, controls.SubmitMaxBid)
    form = ui.Modal(title=say("bid-title", hotel=say.hotel(lot.hotel)), custom_id=custom_id(table_id, answer))
    field: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=BID_FIELD, placeholder=str(lowest), max_length=20)
    text = say("bid-field-most" if is_maximum else "bid-field", lowest=lowest, cash=game.cash(bidder))
    form.add_item(
        ui.Label(text=text, description=say("about-max-bid") if is_maximum else None, component=field)
    )
    # The answer is routed by its id, so a form that is open during a restart still counts.
    form.stop()
    return form
