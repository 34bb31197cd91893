"""Typing a bid of one's own."""

from bot.table.model import Table
from bot.table.pending import seat_in_game
from bot.table.refusal import Refused
from bot.table.rules.moves import require_allowed
from bot.table.rules.standing_orders import require_bidder
from bot.table.typed_sums import read_amount
from bot.ui.forms import answer_to
from bot.ui.reply import Reply
from bot.views.controls import SubmitBid, SubmitMaxBid
from bot.views.pages.questions import BID_FIELD, bid_form
from engine.actions import Pass


async def send_form(table: Table, answer: SubmitBid | SubmitMaxBid, reply: Reply) -> None:
    play, player = seat_in_game(table, reply.person.id)
    try:
        lot = require_bidder(play, player, answer.occasion)
        if isinstance(answer, SubmitBid):
            require_allowed(play, Pass(player), answer.occasion)
    except Refused as refusal:
        refusal.seats = table.seats
        raise
    await reply.ask(bid_form(table.id, answer, play.game, lot, player, reply.say))


def typed_amount(reply: Reply) -> int:
    return read_amount(answer_to(reply, BID_FIELD), reply.say.locale)
