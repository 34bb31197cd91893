"""The moves that decide nothing, and the bids that follow from a maximum."""

from engine.actions import (
    Bid,
    BuyFacilities,
    ClaimAction,
    ClaimRent,
    Move,
    Pass,
    Roll,
    TakeFreeBuilding,
    TakeFreeEntrance,
)
from engine.game import Auction, Colour, Game
from engine.legal import ways_to_play_on
from engine.rules.auction import lowest_bid
from engine.rules.building import lacks_only_facilities
from engine.rules.claims import unclaimed_salary
from engine.rules.prices import price


def chore(game: Game, colour: Colour) -> Move | None:
    """A die to roll, a sole free gift or the only move there is, for a player whom the game waits for."""
    if isinstance(game.bill, Auction):
        return None
    moves = ways_to_play_on(game, colour)
    if game.rules.sharp_eyes:
        # Stopping for a rent would give it away.
        moves = [move for move in moves if not isinstance(move, ClaimRent)]
    if any(isinstance(move, ClaimAction) for move in moves):
        return None
    # Facilities can still be added after the roll.
    if rolls := [move for move in moves if isinstance(move, Roll)]:
        return rolls[0]
    only = [move for move in moves if isinstance(move, TakeFreeBuilding | TakeFreeEntrance)] or moves
    return only[0] if len(only) == 1 else None


def bid_up_to(game: Game, lot: Auction, colour: Colour, most: int) -> Bid | Pass:
    lowest = lowest_bid(game, lot)
    return Bid(colour, lowest) if lowest <= most else Pass(colour)


def facilities_in_reach(game: Game, colour: Colour) -> set[str]:
    """The hotels for whose facilities the game would keep this player's turn open."""
    means = game.cash(colour) + unclaimed_salary(game, colour)
    return {
        hotel.key
        for hotel in game.hotels_of(colour)
        if lacks_only_facilities(game, hotel) and price(game, BuyFacilities(colour, hotel.key)) <= means
    }
