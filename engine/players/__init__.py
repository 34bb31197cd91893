"""Computer players. A strategy picks one of the legal moves that it is given, and never sees the dice."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from engine.actions import Move, Resign
from engine.game import Colour, Game
from engine.legal import legal_actions, waiting_for
from engine.players import normal, random

# A strategy may return None, to let a claim go, only when the game is not waiting for it.
Strategy = Callable[[Game, Sequence[Move], Random], Move | None]

STRATEGIES: Mapping[str, Strategy] = {"normal": normal.choose, "random": random.choose}


def next_move(game: Game, computers: Mapping[Colour, str], generator: Random) -> Move | None:
    """What the computer seats do next, or None if they wait for a person."""
    awaited = waiting_for(game)
    # Claims go first, or the next roll would always beat them.
    claimants = [claim.player for claim in game.claims if claim.player not in awaited]
    for colour in dict.fromkeys([*claimants, *awaited]):
        if colour in computers:
            moves = [move for move in legal_actions(game, colour) if not isinstance(move, Resign)]
            if moves and (move := STRATEGIES[computers[colour]](game, moves, generator)):
                return move
    return None
