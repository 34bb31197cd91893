"""Everyone's chance of winning over a game. It is not in `review`, so that drawing needs no NumPy."""

from msgspec import Struct

from engine.game import Colour


class Moment(Struct, frozen=True):
    """The chances once a turn is over. Turn 0 is the opening."""

    turn: int
    chances: dict[Colour, float]


class Swing(Struct, frozen=True):
    """`player` is the one whose chance changed most in the turn, and `change` is below 0 for a fall."""

    turn: int
    player: Colour
    change: float


class ChanceHistory(Struct, frozen=True):
    chances: tuple[Moment, ...]
    # The largest, in the order of the game.
    swings: tuple[Swing, ...]
