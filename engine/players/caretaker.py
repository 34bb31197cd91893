"""The move made for a person whose clock ran out. It keeps the game going, and earns them no claim."""

from engine.actions import (
    ClaimSalary,
    EndTurn,
    Move,
    Pass,
    Roll,
    RollNights,
    TakeFreeBuilding,
    TakeFreeEntrance,
)
from engine.game import Auction, Colour, Debt, Game, Stay, Step
from engine.legal import legal_actions, waiting_for, ways_to_play_on
from engine.players import normal


def careful_move(game: Game, colour: Colour) -> Move:
    """Raises `ValueError` unless the game is waiting for this player."""
    if colour not in waiting_for(game):
        raise ValueError(f"the game is not waiting for {colour}")
    match game.bill:
        case Stay():
            return RollNights(colour)
        case Auction():
            return Pass(colour)
        case Debt() as debt if game.hotels_of(colour):
            return normal.lot_to_sell(game, debt)
        case Debt():
            # With nothing to sell, an open salary is all that puts off bankruptcy, and the only way on.
            return next(move for move in legal_actions(game, colour) if isinstance(move, ClaimSalary))
    if game.is_drafting:
        return max(ways_to_play_on(game, colour), key=lambda pick: normal.appeal(game, pick, spare=0))
    if game.turn.step is Step.ROLL:
        return Roll(colour)
    moves = legal_actions(game, colour)
    gifts: list[Move] = [move for move in moves if isinstance(move, TakeFreeBuilding | TakeFreeEntrance)]
    return max(gifts, key=lambda gift: normal.appeal(game, gift, spare=0), default=EndTurn(colour))
