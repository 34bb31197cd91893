"""The rules that a table may choose. Each is a value in the game, read by the rule that it changes."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.board import Price

MOST_ROUNDS = 1_000
MOST_EXTRA_PICKS = 3
TWO_PLAYER_CASH = 25_000


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """Each defaults to the classic game, and is listed in engine/formats.py."""

    automatic_claims: bool = False
    half_price_buyout: bool = False
    # None is the board's own amount.
    starting_cash: Price | None = None
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    # Each player picks a built hotel before the first roll.
    draft: bool = False
    first_bankruptcy_ends: bool = False
    # Rent is not announced, so the owner has to notice it.
    sharp_eyes: bool = False
    # How many more hotels each player picks in a draft.
    extra_picks: Annotated[int, Meta(ge=0, le=MOST_EXTRA_PICKS)] = 0
    # A lot never goes for less than half of its worth.
    reserve_price: bool = False
    # Two players start with `TWO_PLAYER_CASH`, whatever the starting cash.
    two_player_cash: bool = False

    def __post_init__(self) -> None:
        if self.sharp_eyes and self.automatic_claims:
            raise ValueError(
                "sharp eyes cannot be played with automatic claims, which leave no rent to notice"
            )

    def cash_for(self, players: int) -> int | None:
        """What each starts with. None is the board's own amount."""
        return TWO_PLAYER_CASH if self.two_player_cash and players == 2 else self.starting_cash


CLASSIC = HouseRules()
QUICK = HouseRules(starting_cash=24_000, round_limit=11, draft=True)
DUEL = HouseRules(starting_cash=50_000, round_limit=13, draft=True, extra_picks=2, reserve_price=True)
EUROPEAN = HouseRules(half_price_buyout=True, two_player_cash=True)
PRESETS = {
    "classic": CLASSIC,
    "family": HouseRules(automatic_claims=True),
    "quick": QUICK,
    "duel": DUEL,
    "european": EUROPEAN,
}
