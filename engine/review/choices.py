"""What each choice gave up. A move is compared with those that it rules out, not those that can follow."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine import actions
from engine.actions import Action, Bid, BuyEntrance, BuyFacilities, EndTurn, Move, Pass, Roll
from engine.chances.auctions import market
from engine.chances.choices import Option, best, picks_or_lots
from engine.chances.layout import SLOTS
from engine.chances.outcomes import chances_after, chances_at_rest
from engine.chances.searches import Search
from engine.game import Auction, Claim, Colour, EntrancesClaim, Game, Offer
from engine.legal import ways_to_play_on
from engine.rules import auction, claims, turns
from engine.rules.prices import affordable

SPACE_OFFERS = (actions.BuyLand, actions.Build, actions.TakeFreeBuilding, actions.TakeFreeEntrance)


class Choice(NamedTuple):
    player: Colour
    # A claim here is one that lapsed.
    made: Move | Claim
    # None is to buy nothing, where that takes no move.
    better: Move | None
    chance: float
    better_chance: float
    # The player's chance after each move that was weighed.
    options: dict[Move | None, float]

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


def judge_move(game: Game, move: Move) -> Search[Choice | None]:
    options = yield from options_beside(game, move)
    return _choice(move, options) if options else None


def options_beside(game: Game, move: Move) -> Search[list[Option]]:
    """Empty for a move with no real alternative. Resigning is a way to leave, and is not judged."""
    match move, game.bill:
        case ((Bid() | Pass()) as reply, Auction() as lot):
            return (yield from _replies(game, lot, reply))
        case ((actions.Sell() | actions.Pick()) as hotel, _):
            rivals = [other for other in ways_to_play_on(game, hotel.player) if type(other) is type(hotel)]
            return (yield from picks_or_lots(game, rivals)) if len(rivals) > 1 else []
        case ((BuyEntrance() | BuyFacilities()) as extra, _):
            ways = [
                other
                for other in ways_to_play_on(game, extra.player)
                if isinstance(other, type(extra)) and other.hotel == extra.hotel
            ]
            return (yield from _purchases(game, None, ways))
    if not isinstance(move, (EndTurn, *SPACE_OFFERS)):
        return []
    # Facilities are given up only when the last turn in a row ends.
    gives_up_facilities = type(move) is EndTurn and not turns.earned_another_turn(game)
    kinds = (*SPACE_OFFERS, BuyFacilities) if gives_up_facilities else SPACE_OFFERS
    offers = [other for other in ways_to_play_on(game, move.player) if isinstance(other, kinds)]
    return (yield from _purchases(game, EndTurn(move.player), offers)) if offers else []


def lapsed_claims(game: Game, action: Action, following: Game) -> list[Claim]:
    """What the action put out of reach. At a round limit, open money is claimed for its holder instead."""
    if not isinstance(action, Roll | EndTurn):
        return []
    gone = [claim for claim in game.claims if claim not in following.claims]
    if isinstance(action, EndTurn):
        return [claim for claim in gone if isinstance(claim, EntrancesClaim)]
    last = game.last_drive
    return gone if last and last.player != action.player else []


def judge_lapse(game: Game, claim: Claim) -> Search[Choice | None]:
    """None if the claim could not have been used."""
    game, slot = replace(game, claims=(claim,)), SLOTS[claim.player]
    if not (ways := affordable(game, claims.ways_to_use(game, claim), game.cash(claim.player))):
        return None
    if isinstance(claim, EntrancesClaim):
        options = yield from _purchases(game, None, ways)
        lost, (better, used) = options[0].chances, best(options, claim.player)
    else:
        better, (lost, used) = ways[0], (yield from chances_at_rest([replace(game, claims=()), game]))
        options = [Option(None, lost), Option(better, used)]
    weighed = {move: chances[slot] for move, chances in options}
    return Choice(claim.player, claim, better, lost[slot], max(lost[slot], used[slot]), weighed)


def _purchases(game: Game, declining: Move | None, offers: Sequence[Move]) -> Search[list[Option]]:
    return list(map(Option, [declining, *offers], (yield from chances_after(game, [None, *offers]))))


def _replies(game: Game, lot: Auction, made: Bid | Pass) -> Search[list[Option]]:
    me, lowest = made.player, auction.lowest_bid(game, lot)
    amount = made.amount if isinstance(made, Bid) else lowest
    bidding = yield from market(game, lot, Offer(me, amount))
    return [
        Option(Pass(me), bidding.forecast(lot.highest, passed=[me]).chances),
        *(Option(Bid(me, bid), bidding.forecast(Offer(me, bid)).chances) for bid in sorted({lowest, amount})),
    ]


def _choice(made: Move, options: Sequence[Option]) -> Choice:
    taken = next(option for option in options if option.move == made)
    better, slot = best([taken, *options], made.player), SLOTS[made.player]
    weighed = {move: chances[slot] for move, chances in options}
    return Choice(made.player, made, better.move, taken.chances[slot], better.chances[slot], weighed)
