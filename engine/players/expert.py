"""Makes the move that leaves it the best chance of winning, by the learned model."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.actions import Bid, BuyEntrance, Move, Pass, TakeFreeBuilding, TakeFreeEntrance
from engine.chances.auctions import market
from engine.chances.choices import Option, chances_in, picks_or_lots, purchases
from engine.chances.layout import SLOTS
from engine.chances.searches import Search, run
from engine.game import Auction, Colour, Debt, Game, Offer
from engine.legal import ways_to_play_on
from engine.players.routine import obvious_move
from engine.rules import auction

# Each raise is at least this many dollars, and this share of the bid, so that an auction is soon over.
SMALLEST_RAISE = 500
SHARE_OF_BID_TO_RAISE = 0.1


class RatedMove(NamedTuple):
    move: Move
    # The player's chance of winning once the move is made, from 0 to 1.
    chance: float


def choose(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
    return obvious_move(moves) or run(ranked_options(game, moves))[0].move


def best_moves(game: Game, colour: Colour) -> list[RatedMove]:
    """The expert's move, and then the others that it weighed against it, best first.

    Empty if the player has nothing to do, or only a claim that is best let go.
    """
    if not (moves := ways_to_play_on(game, colour)):
        return []
    slot = SLOTS[colour]
    if move := obvious_move(moves):
        return [RatedMove(move, run(chances_in(game))[slot])]
    options = run(ranked_options(game, moves))
    if not options[0].move:
        return []
    rated = [RatedMove(move, chances[slot]) for move, chances in options if move]
    # A bid goes by the bidder's limit, which holds even if the rivals do not bid as forecast.
    return [other for other in rated if other.chance <= rated[0].chance]


def ranked_options(game: Game, moves: Sequence[Move]) -> Search[list[Option]]:
    """The options in the player's next decision, with the one to take first. No move is an obvious one."""
    me = moves[0].player
    if type(game.bill) is Auction:
        return (yield from _bid_or_pass(game, game.bill, me))
    if type(game.bill) is Debt or game.is_drafting:
        return _ranked((yield from picks_or_lots(game, moves)), me)
    # Entrances come first: they are cheap, and would be lost to a building that took the last of the cash.
    entrances = [move for move in moves if type(move) is BuyEntrance]
    others = [move for move in moves if type(move) is not BuyEntrance]
    for hotel in sorted(
        dict.fromkeys(move.hotel for move in entrances), key=lambda key: -game.rate(game.hotel(key))
    ):
        options = _ranked(
            (yield from purchases(game, [move for move in entrances if move.hotel == hotel])), me
        )
        if options[0].move:
            return options
    options = _ranked((yield from purchases(game, others)), me)
    return [
        option for option in options if type(option.move) in (TakeFreeBuilding, TakeFreeEntrance)
    ] or options


def _ranked(options: Sequence[Option], me: Colour) -> list[Option]:
    slot = SLOTS[me]
    return sorted(options, key=lambda option: -option.chances[slot])


def _bid_or_pass(game: Game, lot: Auction, me: Colour) -> Search[list[Option]]:
    bidding = yield from market(game, lot)
    lowest, limit = auction.lowest_bid(game, lot), bidding.limit(me)
    amount = lowest
    if lot.highest:
        raised = lot.highest.amount + max(SMALLEST_RAISE, int(SHARE_OF_BID_TO_RAISE * lot.highest.amount))
        # Nobody can top a bid of all the cash that they have.
        unbeatable = max(game.cash(rival) for rival in bidding.sales if rival != me)
        amount = max(lowest, min(raised - raised % game.board.smallest_note, limit, unbeatable))
    bid = Option(Bid(me, amount), bidding.forecast(Offer(me, amount)).chances)
    drop_out = Option(Pass(me), bidding.forecast(lot.highest, passed=[me]).chances)
    return [bid, drop_out] if limit >= lowest else [drop_out, bid]
