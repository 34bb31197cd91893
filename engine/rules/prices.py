"""What a move costs. Nothing optional is bought on credit."""

from collections.abc import Iterable
from typing import TypeVar

from engine.actions import Bid, Build, BuyEntrance, BuyFacilities, BuyLand, Move
from engine.game import Game

M = TypeVar("M", bound=Move)


def price(game: Game, move: Move) -> int:
    """The cash that must be in hand to make the move."""
    match move:
        case BuyLand():
            return game.board.deed(move.hotel).land
        case Build():
            return game.board.deed(move.hotel).cost(game.hotel(move.hotel).stage, move.buildings)
        case BuyFacilities():
            return game.board.deed(move.hotel).facilities.cost
        case BuyEntrance():
            return game.board.deed(move.hotel).entrance
        case Bid():
            return move.amount
        case _:
            return 0


def affordable(game: Game, moves: Iterable[M], cash: int) -> list[M]:
    return [move for move in moves if price(game, move) <= cash]
