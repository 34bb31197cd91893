"""Computer players. A strategy picks one of the legal moves that it is given, and never sees the dice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from engine.actions import Move
from engine.game import Colour, Game
from engine.legal import waiting_for, ways_to_play_on
from engine.players import easy, expert, hard, normal, random

# A strategy may return None, to let a claim go, only when the game is not waiting for it.
Strategy = Callable[[Game, Sequence[Move], Random], Move | None]

STRATEGIES: Mapping[str, Strategy] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
    "expert": expert.choose,
    "random": random.choose,
}


def next_move(game: Game, computers: Mapping[Colour, str], generator: Random) -> Move | None:
    """What the computer seats do next, or None if they wait for a person."""
    return next_move_by(game, strategies_of(computers), generator)


def strategies_of(computers: Mapping[Colour, str]) -> dict[Colour, Strategy]:
    return {colour: STRATEGIES[name] for colour, name in computers.items()}


def next_move_by(game: Game, strategies: Mapping[Colour, Strategy], generator: Random) -> Move | None:
    for colour in order_of_asking(game):
        if colour in strategies:
            moves = ways_to_play_on(game, colour)
            if moves and (move := strategies[colour](game, moves, generator)):
                return move
    return None


def order_of_asking(game: Game) -> Iterable[Colour]:
    awaited = waiting_for(game)
    if not game.claims:
        return awaited
    # Claims go first, or the next roll would always beat them.
    claimants = [claim.player for claim in game.claims if claim.player not in awaited]
    return dict.fromkeys([*claimants, *awaited])
