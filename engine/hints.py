"""What Hint advises, and how that compares with the next best move."""

from typing import NamedTuple

from engine.actions import BuyEntrance, Move
from engine.game import Colour, Game
from engine.players.expert import RatedMove, best_moves
from engine.review import Comparison, Rated, rated_options
from engine.review.comparison import side_by_side


class Hint(NamedTuple):
    move: Move
    chance: float
    # None for a move with no real alternative.
    comparison: Comparison | None


def hint_for(game: Game, player: Colour) -> Hint | None:
    """None if the player has nothing to do."""
    if not (rated := best_moves(game, player)):
        return None
    best, *others = rated
    second = _second(game, best, others)
    return Hint(*best, side_by_side(game, player, Rated(*best), second) if second else None)


def _second(game: Game, best: RatedMove, others: list[RatedMove]) -> Rated | None:
    if isinstance(best.move, BuyEntrance):
        # To buy no entrance takes no move, so the expert does not list it.
        return next(option for option in rated_options(game, best.move) if option.move != best.move)
    return Rated(*others[0]) if others else None
