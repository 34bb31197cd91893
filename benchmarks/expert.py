"""How often `expert` beats `hard`: `python -m benchmarks.expert`.

These are the games of `hotels simulate`, played side by side so that the model judges in batches.
"""

import argparse
import gc
from collections.abc import Sequence
from random import Random

from bot.cli.arena import wilson_interval
from engine.actions import Move
from engine.chances.searches import Search, run, together
from engine.dice import RandomDice
from engine.game import Colour, Game
from engine.house_rules import CLASSIC, DUEL, QUICK, HouseRules
from engine.legal import ways_to_play_on
from engine.play import apply
from engine.players import expert, hard, order_of_asking
from engine.players.routine import obvious_move
from engine.rules.opening import new_game
from engine.simulation import MOST_TURNS

# The seats, the rules, and the share that the first seat should win.
TABLES = {
    "classic": (4, CLASSIC, 0.33),
    "quick": (4, QUICK, 0.33),
    "two": (2, CLASSIC, 0.56),
    "duel": (2, DUEL, 0.5),
}
GAMES_A_REPORT = 250


def expert_wins(seats: int, rules: HouseRules, seed: str) -> Search[bool]:
    dice, generator = RandomDice(Random(f"dice {seed}")), Random(f"players {seed}")
    game, _ = new_game(list(Colour)[:seats], dice, rules=rules)
    while game.turn.number <= MOST_TURNS and (move := (yield from _next_move(game, generator))):
        game, _ = apply(game, move, dice)
    return bool(game.ending and game.ending.ranking[0] == game.seats[0])


def _next_move(game: Game, generator: Random) -> Search[Move | None]:
    for colour in order_of_asking(game):
        if not (moves := ways_to_play_on(game, colour)):
            continue
        if colour == game.seats[0]:
            move = obvious_move(moves) or (yield from expert.ranked_options(game, moves))[0].move
        else:
            move = hard.choose(game, moves, generator)
        if move:
            return move
    return None


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.expert", description=__doc__)
    parser.add_argument("--games", type=int, default=2_000, help="at each table")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--tables", nargs="+", choices=list(TABLES), default=list(TABLES))
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    gc.set_threshold(200_000)
    for name in options.tables:
        seats, rules, target = TABLES[name]
        wins = 0
        for done in range(0, options.games, GAMES_A_REPORT):
            played = min(done + GAMES_A_REPORT, options.games)
            seeds = (f"{options.seed}/{number + 1}" for number in range(done, played))
            wins += sum(run(together(expert_wins(seats, rules, seed) for seed in seeds)))
            low, high = wilson_interval(wins, played)
            result = f"{wins / played:.1%} of {played:,} ({low:.1%} to {high:.1%})"
            print(f"{name}: {result}; the target is {target:.0%}", flush=True)


if __name__ == "__main__":
    main()
