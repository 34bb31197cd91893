"""Everyone's chance of winning over a game. It is not in `review`, so that drawing needs no NumPy."""

from typing import Literal

from msgspec import Struct

from engine.game import Colour


class Moment(Struct, frozen=True):
    """The chances once a turn is over. Turn 0 is the opening."""

    turn: int
    chances: dict[Colour, float]


What = Literal[
    "roll",
    "missed",
    "bill",
    "bill-and-sale",
    "ruin",
    "lapse",
    "bought",
    "unsold",
    "denied",
    "approved",
    "double",
    "free",
    "land",
    "gift",
    "facilities",
    "entrance",
    "declined",
    "resigned",
]


class Happening(Struct, frozen=True):
    """A roll, a bill, a sale or a choice, and whose it was. The figures `hotel` and `kind` are keys."""

    what: What
    player: Colour
    figures: dict[str, int | str]


class Swing(Struct, frozen=True):
    """`player` is the one whose chance changed most in the turn, and `change` is below 0 for a fall."""

    turn: int
    player: Colour
    change: float
    happening: Happening | None = None


class ChanceHistory(Struct, frozen=True):
    chances: tuple[Moment, ...]
    # The largest, in the order of the game.
    swings: tuple[Swing, ...]
