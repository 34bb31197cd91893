"""Games between computer players."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from engine.dice import Dice, RandomDice
from engine.events import Event
from engine.game import Colour, Game
from engine.play import apply
from engine.players import next_move
from engine.rules.opening import new_game

# Two players who cannot afford to build would drive round for ever.
MOST_TURNS = 2_000


def play_on(
    game: Game, computers: Mapping[Colour, str], dice: Dice, generator: Random
) -> Iterator[tuple[Game, list[Event]]]:
    """Yield each move's result, until the game ends, waits for a person or has gone on too long."""
    last_turn = game.turn.number + MOST_TURNS
    while game.turn.number < last_turn and (move := next_move(game, computers, generator)):
        game, events = apply(game, move, dice)
        yield game, events


def simulate(strategies: Sequence[str], seed: str) -> tuple[Game, list[Event]]:
    """One whole game. The same strategies and seed always give the same record."""
    computers = dict(zip(Colour, strategies, strict=False))
    # Two generators, so that no strategy can learn the dice from its own.
    dice, generator = RandomDice(Random(f"dice {seed}")), Random(f"players {seed}")
    game, record = new_game(list(computers), dice)
    for position, events in play_on(game, computers, dice, generator):
        game = position
        record += events
    return game, record
