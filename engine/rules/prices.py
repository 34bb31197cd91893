"""What a move costs. Nothing optional is bought on credit."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from engine.actions import Bid, Build, BuyEntrance, BuyFacilities, BuyLand, Move, Pick
from engine.board import Deed
from engine.game import Game, Hotel
from engine.house_rules import HouseRules
from engine.rules.drafting import lot_price

M = TypeVar("M", bound=Move)


def land_price(deed: Deed, hotel: Hotel, rules: HouseRules) -> int:
    return deed.half_price_buyout if rules.half_price_buyout and hotel.owner else deed.land


def _land(game: Game, move: BuyLand) -> int:
    return land_price(game.board.deeds_by_key[move.hotel], game.hotel(move.hotel), game.rules)


def _buildings(game: Game, move: Build) -> int:
    return game.board.deeds_by_key[move.hotel].cost(game.hotel(move.hotel).stage, move.buildings)


def _facilities(game: Game, move: BuyFacilities) -> int:
    return game.board.deeds_by_key[move.hotel].facilities.cost


def _entrance(game: Game, move: BuyEntrance) -> int:
    return game.board.deeds_by_key[move.hotel].entrance


def _pick(game: Game, move: Pick) -> int:
    return lot_price(game, move.hotel)


def _bid(game: Game, move: Bid) -> int:
    return move.amount


# Every move on offer is priced, and a look-up is several times quicker than a `match` on classes.
_PRICES: Mapping[type, Callable[[Game, Any], int]] = {
    BuyLand: _land,
    Build: _buildings,
    BuyFacilities: _facilities,
    BuyEntrance: _entrance,
    Bid: _bid,
    Pick: _pick,
}


def price(game: Game, move: Move) -> int:
    """The cash that must be in hand to make the move."""
    pricing = _PRICES.get(type(move))
    return pricing(game, move) if pricing else 0


def affordable(game: Game, moves: Iterable[M], cash: int) -> list[M]:
    return [move for move in moves if type(move) not in _PRICES or _PRICES[type(move)](game, move) <= cash]
