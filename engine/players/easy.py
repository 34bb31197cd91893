"""A cheerful beginner: buys what it lands on, keeps no reserve, and sometimes forgets a claim."""

from collections.abc import Sequence
from random import Random

from engine import actions
from engine.actions import Bid, ClaimAction, Move, Pass
from engine.game import Auction, Claim, Colour, Debt, Game, RentClaim
from engine.players.attention import misses
from engine.players.routine import obvious_move
from engine.rules.auction import lowest_bid
from engine.rules.claims import ways_to_use

SHARE_OF_CLAIMS_FORGOTTEN = 0.2
SHARE_OF_UNANNOUNCED_RENT_OVERLOOKED = 0.35
# Even a beginner stops collecting land at some point, or it would never have the cash to build.
MOST_BARE_LANDS = 2
SHARE_OF_WORTH_TO_BID = 0.5
BID_STEP = 1_000


def choose(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
    me = moves[0].player
    # A debt jogs the memory, and a debtor's salary may be the only move.
    if game.claims and not (isinstance(game.bill, Debt) and game.bill.debtor == me):
        forgotten = [
            move
            for claim in game.claims
            if claim.player == me and forgets(game, claim)
            for move in ways_to_use(game, claim)
        ]
        moves = [move for move in moves if move not in forgotten]
    if not moves:
        return None
    if move := obvious_move(moves):
        return move
    if isinstance(game.bill, Auction):
        return _bid(game, game.bill, me)
    claims: list[Move] = [move for move in moves if isinstance(move, ClaimAction)]
    tempting = claims or [move for move in moves if _is_tempting(game, move)]
    return generator.choice(tempting) if tempting else moves[-1]


def forgets(game: Game, claim: Claim) -> bool:
    unannounced = game.rules.sharp_eyes and isinstance(claim, RentClaim)
    return misses(
        game, claim, SHARE_OF_UNANNOUNCED_RENT_OVERLOOKED if unannounced else SHARE_OF_CLAIMS_FORGOTTEN
    )


def _is_tempting(game: Game, move: Move) -> bool:
    if isinstance(move, actions.BuyLand):
        return sum(not hotel.stage for hotel in game.hotels_of(move.player)) < MOST_BARE_LANDS
    return not isinstance(move, actions.Roll | actions.EndTurn)


def _bid(game: Game, auction: Auction, me: Colour) -> Bid | Pass:
    lowest, note = lowest_bid(game, auction), game.board.smallest_note
    limit = min(game.cash(me), int(SHARE_OF_WORTH_TO_BID * game.worth(game.hotel(auction.hotel))))
    if lowest > limit:
        return Pass(me)
    amount = min(limit, auction.highest.amount + BID_STEP) if auction.highest else lowest
    return Bid(me, max(lowest, amount - amount % note))
