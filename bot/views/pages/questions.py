"""Questions to one person: before what cannot be taken back, and for a bid of their own."""

from datetime import datetime

from bot.table import commands
from bot.table.model import Table
from bot.table.refusal import Refused, Unconfirmed
from bot.views import controls
from bot.views.ids import NO_TABLE, custom_id
from bot.views.message import Form, Message, PersonPicker, Row, Style, TextField, button, timestamp, worded
from bot.views.names import Names
from data.catalogue import Catalogue
from engine.game import Auction, Colour, Game
from engine.rules.auction import lowest_bid

BID_FIELD = "amount"


def resign_question(table: Table, user_id: int, say: Catalogue) -> Message:
    resign = button(say("do-resign"), table.id, commands.Resign(), Style.DANGER)
    stay = button(say("do-keep-playing"), table.id, controls.OnTable.KEEP_PLAYING)
    if any(seat.partner and seat.holds(user_id) for seat in table.seats):
        get_out = button(say("do-get-out"), table.id, commands.GetOut(), Style.DANGER)
        return worded(say("resign-shared-question"), Row(get_out, stay))
    if table.terms.is_private:
        return worded(say(f"resign-{table.terms.kind}-question"), Row(resign, stay))
    answers = Row(resign, button(say("do-hand-to-computer"), table.id, commands.HandToComputer()), stay)
    if table.terms.is_for_one:
        return worded(say("resign-alone-question"), answers)
    friends = Row(PersonPicker(custom_id(table.id, controls.OnTable.CHOOSE_FRIEND), say("choose-friend")))
    return worded(say("resign-question"), answers, friends)


def explained(refusal: Refused, say: Catalogue) -> str:
    key = f"refused-{refusal.why}"
    details = {
        name: timestamp(each) if isinstance(each, datetime) else each
        for name, each in refusal.details.items()
    }
    if "colour" in details:
        details["colour"] = say.colour(str(details["colour"]))
    return Names(refusal.seats, say).phrase(key, **details) if refusal.seats else say(key, **details)


def question(
    text: str, label: str, yes: controls.Control, say: Catalogue, table_id: int = NO_TABLE
) -> Message:
    no = button(say("do-never-mind"), NO_TABLE, controls.Anywhere.NEVER_MIND)
    return worded(text, Row(button(say(label), table_id, yes, Style.DANGER), no))


def confirmation(table_id: int, asked: Unconfirmed, say: Catalogue) -> Message:
    return question(explained(asked, say), f"do-{asked.why}", asked.confirmation, say, table_id)


def forget_question(say: Catalogue) -> Message:
    answers = Row(
        button(say("do-forget-me"), NO_TABLE, controls.Anywhere.FORGET_ME, Style.DANGER),
        button(say("do-keep-me"), NO_TABLE, controls.Anywhere.KEEP_ME),
    )
    return worded(say("forget-question"), answers)


def bid_form(
    table_id: int,
    answer: controls.SubmitBid | controls.SubmitMaxBid,
    game: Game,
    lot: Auction,
    bidder: Colour,
    say: Catalogue,
) -> Form:
    lowest, is_maximum = lowest_bid(game, lot), isinstance(answer, controls.SubmitMaxBid)
    label = say("bid-field-most" if is_maximum else "bid-field", lowest=lowest, cash=game.cash(bidder))
    field = TextField(BID_FIELD, label, say("about-max-bid") if is_maximum else None, str(lowest), 20)
    return Form(custom_id(table_id, answer), say("bid-title", hotel=say.hotel(lot.hotel)), [field])
