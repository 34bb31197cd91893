"""A sensible player: claims everything, builds what pays best, and keeps cash for the road ahead."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from random import Random
from typing import Any

from engine import actions
from engine.actions import Bid, Move, Pass, Sell
from engine.game import Auction, Colour, Debt, Game, Hotel
from engine.players.attention import without_overlooked_rent
from engine.players.routine import obvious_move
from engine.rules.auction import floor_price, lowest_bid
from engine.rules.building import buildings_left
from engine.rules.drafting import lot
from engine.rules.movement import landings
from engine.rules.prices import price

NIGHTS_IN_RESERVE = 3
# Share of a building's price kept in hand against the planning die's double.
DOUBLE_MARGIN = 0.4
MOST_UNFINISHED_HOTELS = 2
# Cash with which more land is worth having whatever is still unfinished.
RICH = 9_000
SHARE_OF_WORTH_TO_BID = 0.7
# Bidding by the smallest note would take minutes to watch.
BID_STEP = 500
SHARE_OF_UNANNOUNCED_RENT_OVERLOOKED = 0.1


def choose(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
    if game.rules.sharp_eyes:
        moves = without_overlooked_rent(game, moves, SHARE_OF_UNANNOUNCED_RENT_OVERLOOKED)
        if not moves:
            return None
    if move := obvious_move(moves):
        return move
    me = moves[0].player
    if type(game.bill) is Debt:
        return lot_to_sell(game, game.bill)
    spare = game.cash(me) - _reserve(game, me)
    if type(game.bill) is Auction:
        return _bid(game, game.bill, me, spare)
    appeals = [appeal(game, move, spare) for move in moves]
    best = max(appeals)
    if game.is_drafting:
        # Several lots earn the same, and always taking the first would make every game open alike.
        return generator.choice([move for move, worth in zip(moves, appeals, strict=True) if worth == best])
    return moves[appeals.index(best)] if best >= 0 else None


def _reserve(game: Game, me: Colour) -> int:
    """Enough for a stay at the dearest hotel that the next roll could reach."""
    ahead = set(landings(game, me))
    rates = [game.rate(h) for h in game.hotels if not ahead.isdisjoint(h.entrances) and h.owner != me]
    return NIGHTS_IN_RESERVE * max(rates, default=0)


def appeal(game: Game, move: Move, spare: int) -> float:
    """Above 0 for a move worth making, 0 for carrying on, below 0 for a move to leave."""
    judge = _JUDGES.get(type(move))
    return judge(game, move, spare) if judge else 0


def _entrance(game: Game, move: actions.BuyEntrance | actions.TakeFreeEntrance, spare: int) -> float:
    # Entrances are cheap and are the only way to earn, so they come before all else.
    worth = 10_000 + game.rate(game.hotel(move.hotel))
    for side in game.board.space(move.space).sides:
        if side.square and (opposite := game.hotel(side.hotel)).owner != move.player:
            worth += 50 + game.rate(opposite)
    return worth


def _free_building(game: Game, move: actions.TakeFreeBuilding, spare: int) -> float:
    return game.board.deed(move.hotel).cost(game.hotel(move.hotel).stage, 1)


def _facilities(game: Game, move: actions.BuyFacilities, spare: int) -> float:
    return _extra_income(game, game.hotel(move.hotel), 1) if price(game, move) <= spare else -1


def _application(game: Game, move: actions.Build, spare: int) -> float:
    cost = price(game, move)
    if cost * (1 + DOUBLE_MARGIN) > spare:
        is_first = move.buildings == 1 and not any(owned.stage for owned in game.hotels_of(move.player))
        if cost > spare or not is_first:
            return -1
    hotel = game.hotel(move.hotel)
    return _extra_income(game, hotel, move.buildings) + _promise(game, hotel)


def _land(game: Game, move: actions.BuyLand, spare: int) -> float:
    wanted = _wants_land(game, move, spare - price(game, move))
    return _promise(game, game.hotel(move.hotel)) if wanted else -1


def _pick(game: Game, move: actions.Pick, spare: int) -> float:
    hotel = lot(game, move.hotel)
    return game.rate(hotel) * len(hotel.entrances)


_JUDGES: Mapping[type[Move], Callable[[Game, Any, int], float]] = {
    actions.BuyEntrance: _entrance,
    actions.TakeFreeEntrance: _entrance,
    actions.TakeFreeBuilding: _free_building,
    actions.BuyFacilities: _facilities,
    actions.Build: _application,
    actions.BuyLand: _land,
    actions.Pick: _pick,
}


def _extra_income(game: Game, hotel: Hotel, stages: int) -> int:
    rise = game.board.deed(hotel.key).rent(hotel.stage + stages) - game.rate(hotel)
    return rise * (2 + len(hotel.entrances))


def _promise(game: Game, hotel: Hotel) -> float:
    """The finished hotel's rent for each $1,000 still to be spent on it."""
    deed = game.board.deed(hotel.key)
    return 1_000 * deed.facilities.rent / deed.cost(hotel.stage, len(deed.stages))


def _wants_land(game: Game, move: actions.BuyLand, left_over: int) -> bool:
    owned = game.hotels_of(move.player)
    unfinished = sum(1 for hotel in owned if buildings_left(game, hotel))
    if left_over >= RICH or not owned:
        return left_over >= 0
    return unfinished < MOST_UNFINISHED_HOTELS and left_over >= game.board.deed(move.hotel).buildings[0].cost


def lot_to_sell(game: Game, debt: Debt) -> Sell:
    """The hotel that earns least, among those sure to cover the debt if there are any."""
    short = debt.amount - game.cash(debt.debtor)

    def regret(hotel: Hotel) -> tuple[bool, int, int]:
        earns = game.rate(hotel) * len(hotel.entrances)
        return (earns > 0 and floor_price(game, hotel.key) < short, earns, game.worth(hotel))

    return Sell(debt.debtor, min(game.hotels_of(debt.debtor), key=regret).key)


def _bid(game: Game, auction: Auction, me: Colour, spare: int) -> Move:
    hotel = game.hotel(auction.hotel)
    income = game.rate(hotel) * len(hotel.entrances)
    # The lowest price risks nothing: the bank would pay it back.
    limit = max(floor_price(game, hotel.key), min(spare, SHARE_OF_WORTH_TO_BID * game.worth(hotel) + income))
    lowest, note = lowest_bid(game, auction), game.board.smallest_note
    amounts = range(lowest, int(min(limit, game.cash(me))) + 1, note)
    if not amounts:
        return Pass(me)
    if not auction.highest:
        return Bid(me, lowest)
    target = auction.highest.amount + max(BID_STEP, (limit - auction.highest.amount) / 2)
    nearest = ceil((target - lowest) / note - 0.5)
    return Bid(me, amounts[max(0, min(nearest, len(amounts) - 1))])
