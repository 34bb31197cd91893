"""What a person can settle beforehand: having their dice rolled, a maximum bid, and letting claims go."""

from bot.table import grace
from bot.table.model import MaxBid, Playing
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.rules import moves
from bot.table.seats import Person
from engine.actions import Bid, Pass
from engine.game import Auction, Colour


def set_auto_roll(pending: Pending, person: Person, is_on: bool) -> None:
    play, colour = seat_in_game(pending.table, person.id)
    was_awaited = colour in pending.table.awaited and not play.grace
    pending.change_attendance(colour, auto_roll=is_on)
    # With a pause before it, switching on and off again would restart their clock.
    if was_awaited and (move := pending.table.move_made_for(colour)):
        moves.act_for(pending, move)


def require_bidder(play: Playing, colour: Colour, occasion: str) -> Auction:
    """Whoever may pass may bid, and the leader may be outbid."""
    lot = play.game.bill
    try:
        moves.require_allowed(play, Pass(colour), occasion)
    except Refused as refusal:
        if refusal.why != "already-highest":
            raise
    if not isinstance(lot, Auction):
        raise Refused("no-auction")
    return lot


def set_max_bid(pending: Pending, person: Person, occasion: str, amount: int) -> None:
    play, colour = seat_in_game(pending.table, person.id)
    lot = require_bidder(play, colour, occasion)
    if not lot.highest or lot.highest.player != colour:
        moves.require_allowed(play, Bid(colour, amount), occasion)
    moves.take_part(pending, colour)
    pending.change_attendance(colour, max_bid=MaxBid(play.game.auctions_opened, amount))


def decline_claims(pending: Pending, person: Person, turn: int) -> None:
    """The claims stay open until the next roll, which no longer waits for them."""
    play, colour = seat_in_game(pending.table, person.id)
    if turn != play.game.turns_played:
        raise Refused("stale")
    if all(claim.player != colour for claim in grace.announced_claims(pending.table, play)):
        raise Refused("nothing-to-decline")
    pending.change_attendance(colour, declined_after=turn)
