"""The baseline: any legal move."""

from collections.abc import Sequence
from random import Random

from engine.actions import Move
from engine.game import Game
from engine.legal import waiting_for


def choose(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
    # The kind is drawn first, or hundreds of possible bids would drown the one pass.
    kinds: list[type[Move] | None] = list(dict.fromkeys(type(move) for move in moves))
    if moves[0].player not in waiting_for(game):
        kinds.append(None)
    kind = generator.choice(kinds)
    return generator.choice([move for move in moves if type(move) is kind]) if kind else None
