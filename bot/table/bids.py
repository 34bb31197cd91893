"""The bids that get a button."""

from engine.actions import Move
from engine.game import Game
from engine.rules.prices import price

# Besides the lowest bid, buttons offer the next round sums at least this much higher.
RAISES = (250, 1_000)
ROUND_SUM = 500


def some_bids(game: Game, bids: list[Move]) -> list[Move]:
    lowest = min(price(game, bid) for bid in bids)
    amounts = {lowest, *(-(-(lowest + step) // ROUND_SUM) * ROUND_SUM for step in RAISES)}
    return [bid for bid in bids if price(game, bid) in amounts]
