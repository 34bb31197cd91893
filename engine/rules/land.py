"""Buying land from the bank, and taking unbuilt land from a rival."""

from engine.actions import BuyLand
from engine.game import Colour, Game
from engine.rules.transition import Transition


def purchases(game: Game, player: Colour) -> list[BuyLand]:
    space = game.board.space(game.player(player).space)
    beside = [game.hotel(side.hotel) for side in space.sides]
    return [BuyLand(player, hotel.key) for hotel in beside if hotel.owner != player and hotel.stage == 0]


def buy(transition: Transition, move: BuyLand, price: int) -> None:
    transition.pay(move.player, transition.game.hotel(move.hotel).owner, price, "land", move.hotel)
    transition.transfer(move.hotel, move.player)
