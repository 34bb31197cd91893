"""How fast the computer players are, in CPU time on one core: `python -m benchmarks.players`."""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import fmean, quantiles
from time import process_time

from engine.actions import Move
from engine.chances.network import trained
from engine.game import Game
from engine.players import STRATEGIES
from engine.players.routine import obvious_move
from engine.simulation import MOST_TURNS, play_game, simulate


def turns_a_second(games: int, seed: int) -> float:
    turns, start = 0, process_time()
    for number in range(1, games + 1):
        game, _ = simulate(["normal"] * 4, f"{seed}/{number}")
        turns += game.last_drive.turn if game.last_drive else 0
    return turns / (process_time() - start)


def thinking_times(level: str, games: int, seed: int) -> list[float]:
    """The seconds that each of the level's decisions took, at tables of two, three and four."""
    times: list[float] = []

    def timed(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
        start = process_time()
        move = STRATEGIES[level](game, moves, generator)
        if not obvious_move(moves):
            times.append(process_time() - start)
        return move

    for number in range(1, games + 1):
        play_game([timed] * (2 + number % 3), f"{seed}/{number}", MOST_TURNS)
    return times


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.players", description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each measurement")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    print(f"Four normal players: {turns_a_second(options.games, options.seed):,.0f} turns a second")
    # The first use reads the model's weights, which is no part of any one decision.
    trained()
    for level in ("hard", "expert"):
        times = [1_000 * seconds for seconds in thinking_times(level, options.games, options.seed)]
        print(
            f"{level.capitalize()}, over {len(times):,} decisions: mean {fmean(times):.2f} ms, "
            f"99th percentile {quantiles(times, n=100)[-1]:.2f} ms, slowest {max(times):.2f} ms"
        )


if __name__ == "__main__":
    main()
