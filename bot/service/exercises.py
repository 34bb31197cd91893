"""A position with one best move, from a puzzle or a reviewed game, and what an answer to it is worth."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from bot.table.bids import some_bids
from engine.actions import Bid, Move
from engine.game import Auction, Claim, Colour, Game
from engine.legal import ways_to_play_on
from engine.puzzles import MARGIN, Puzzle
from engine.review import Comparison, rated_options
from engine.review.comparison import Rated, side_by_side
from engine.review.walk import Decision

MOST_KEPT = 256


class Exercise(NamedTuple):
    game: Game
    player: Colour
    # The chance of winning after each answer, the best first.
    options: Mapping[Move | None, float]

    @property
    def best(self) -> Move | None:
        return next(iter(self.options))


class Solution(NamedTuple):
    exercise: Exercise
    answer: Move | None
    # The best move against the answer, or if that solves it, against the best that does not.
    comparison: Comparison
    # A move that is about as good as the best will do, as one bid often is beside another.
    is_solved: bool


@lru_cache(MOST_KEPT)
def of_puzzle(puzzle: Puzzle) -> Exercise:
    game, _ = puzzle.position()
    options = dict(rated_options(game, puzzle.best))
    if isinstance(game.bill, Auction):
        bids: list[Move] = [move for move in ways_to_play_on(game, puzzle.player) if isinstance(move, Bid)]
        for bid in some_bids(game, bids):
            if bid not in options:
                options[bid] = dict(rated_options(game, bid))[bid]
    return Exercise(game, puzzle.player, _best_first(options, puzzle.best))


def of_decision(decision: Decision) -> Exercise:
    game, _, choice = decision
    if isinstance(choice.made, Claim):
        # A lapse is judged with no other claim open.
        game = replace(game, claims=(choice.made,))
    return Exercise(game, choice.player, _best_first(choice.options, choice.better))


def solve(exercise: Exercise, answer: Move | None) -> Solution:
    game, player, options = exercise
    best, *others = map(Rated._make, options.items())
    wrong = [other for other in others if best.chance - other.chance >= MARGIN]
    mistake = next((other for other in wrong if other.move == answer), None)
    comparison = side_by_side(game, player, best, mistake or (wrong or others)[0])
    return Solution(exercise, answer, comparison, is_solved=not mistake)


def _best_first(options: Mapping[Move | None, float], best: Move | None) -> dict[Move | None, float]:
    return dict(sorted(options.items(), key=lambda option: (option[0] != best, -option[1])))
