"""The rules that a table may choose. Each is a value in the game, read by the rule that it changes."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.board import Price

MOST_ROUNDS = 1_000


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """Each defaults to the classic game, and is listed in engine/formats.py."""

    automatic_claims: bool = False
    half_price_buyout: bool = False
    # None is the board's own amount.
    starting_cash: Price | None = None
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None


CLASSIC = HouseRules()
PRESETS = {
    "classic": CLASSIC,
    "family": HouseRules(automatic_claims=True),
    "quick": HouseRules(starting_cash=25_000, round_limit=9),
}
