"""Whether reviews find no luck on average, and rank the levels: `python -m benchmarks.luck_and_play`."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time

from bot.cli.arena import Z_95
from engine.house_rules import CLASSIC, QUICK
from engine.players import STRATEGIES
from engine.review import review
from engine.simulation import simulate


def in_points(shares: Sequence[float]) -> str:
    return f"{100 * fmean(shares):+.1f} ± {100 * Z_95 * stdev(shares) / sqrt(len(shares)):.1f}"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.luck_and_play", description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_args(argv)
    if options.games < len(STRATEGIES):
        parser.error(f"--games must be at least {len(STRATEGIES)}")
    luck, play, shown = defaultdict(list), defaultdict(list), defaultdict(list)
    seconds, turns = 0.0, 0
    for number in range(options.games):
        # Each level sits out in turn, and the games are Classic and Quick by turns.
        levels = [level for place, level in enumerate(STRATEGIES) if place != number % len(STRATEGIES)]
        Random(f"{options.seed}/{number}").shuffle(levels)
        game, events = simulate(levels, f"luck {options.seed}/{number}", QUICK if number % 2 else CLASSIC)
        start = process_time()
        reviewed = review(events)
        seconds, turns = seconds + process_time() - start, turns + game.turns_played
        for colour, level in zip(game.seats, levels, strict=True):
            luck[level].append(reviewed.luck[colour])
            play[level].append(reviewed.play[colour])
            shown[level].append(len(reviewed.costliest[colour]))
    for level in sorted(play, key=lambda level: -fmean(play[level])):
        print(
            f"{level}: {len(play[level])} games, luck {in_points(luck[level])}, "
            f"play {in_points(play[level])}, {fmean(shown[level]):.1f} mistakes shown"
        )
    print(f"A review takes {1_000 * seconds / turns:.1f} ms of CPU a turn")


if __name__ == "__main__":
    main()
