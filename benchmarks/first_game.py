"""How `easy` fares in a newcomer's seat of the first game alone: `python -m benchmarks.first_game`."""

import argparse
from collections.abc import Sequence

from bot.table.ladder import FIRST_RULES, USUAL_RIVALS, rivals_at
from engine.events import Paid
from engine.simulation import simulate


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.first_game", description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    seats, wins, with_rent = ["easy", *rivals_at(1, USUAL_RIVALS)], 0, 0
    for number in range(1, options.games + 1):
        game, events = simulate(seats, f"{options.seed}/{number}", FIRST_RULES)
        newcomer = game.seats[0]
        wins += bool(game.ending and game.ending.ranking[0] == newcomer)
        with_rent += any(isinstance(e, Paid) and (e.reason, e.payee) == ("rent", newcomer) for e in events)
    print(f"wins {wins / options.games:.1%}, collects a rent in {with_rent / options.games:.1%}")


if __name__ == "__main__":
    main()
