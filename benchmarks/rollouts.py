"""Whether `expert` would win more if it played out its close choices: `python -m benchmarks.rollouts`.

Each seed is played twice against `hard`: by `expert` as it is, and by one that uses rollouts.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import mean, stdev

from benchmarks.expert import TABLES
from engine.actions import Move
from engine.chances.choices import chances_in
from engine.chances.layout import SLOTS
from engine.chances.outcomes import USUAL_NIGHTS
from engine.chances.searches import run, together
from engine.dice import RandomDice
from engine.game import Game
from engine.play import apply
from engine.players import Strategy, expert, hard
from engine.players.routine import obvious_move
from engine.simulation import MOST_TURNS, play_game, play_on

# Two moves are close if the model puts them within this share of a win.
CLOSE = 0.02


@dataclass
class WithRollouts:
    """The model's judgement and the rollouts' count equally."""

    playouts: int
    turns: int
    seconds: list[float] = field(default_factory=list)
    overruled: int = 0

    def __call__(self, game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
        if move := obvious_move(moves):
            return move
        first, *others = run(expert.ranked_options(game, moves))
        if not (others and first.move and (second := others[0]).move):
            return first.move
        slot = SLOTS[first.move.player]
        if not 0 < (lead := first.chances[slot] - second.chances[slot]) < CLOSE:
            return first.move
        began, seed = time.process_time(), f"{game.turn.number} {game.cash(first.move.player)}"
        lead += self._chance(game, first.move, seed) - self._chance(game, second.move, seed)
        self.seconds.append(time.process_time() - began)
        self.overruled += lead < 0
        return second.move if lead < 0 else first.move

    def _chance(self, game: Game, move: Move, seed: str) -> float:
        ends = [self._played_out(game, move, f"{seed} {number}") for number in range(self.playouts)]
        judged = run(together(chances_in(end, USUAL_NIGHTS) for end in ends))
        return mean(chances[SLOTS[move.player]] for chances in judged)

    def _played_out(self, game: Game, move: Move, seed: str) -> Game:
        # Both moves meet the same dice afterwards, even if only one of them throws a die itself.
        end, _ = apply(game, move, RandomDice(Random(f"move {seed}")))
        seats = dict.fromkeys(game.seats, "normal")
        for end, _ in play_on(end, seats, RandomDice(Random(f"dice {seed}")), Random(seed)):  # noqa: B020
            if end.turn.number >= game.turn.number + self.turns:
                break
        return end


def wins(first: Strategy, table: str, seed: str) -> bool:
    seats, rules, _ = TABLES[table]
    game, _ = play_game([first, *[hard.choose] * (seats - 1)], seed, MOST_TURNS, rules)
    return bool(game.ending and game.ending.ranking[0] == game.seats[0])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rollouts", description=__doc__)
    parser.add_argument("--table", choices=list(TABLES), default="quick")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--playouts", type=int, default=40, help="of each of the two moves")
    parser.add_argument("--turns", type=int, default=8, help="after which the model judges a playout")
    options = parser.parse_args(argv)
    if options.games < 2:
        parser.error("--games must be at least 2")
    trial, won, gains = WithRollouts(options.playouts, options.turns), Counter[str](), []
    for number in range(1, options.games + 1):
        plain, rolled = (wins(s, options.table, f"{options.seed}/{number}") for s in (expert.choose, trial))
        won.update(plain=plain, rolled=rolled)
        gains.append(rolled - plain)
        if number == options.games or not number % 100:
            print(
                f"{number} games: {won['plain'] / number:.1%} as it is, {won['rolled'] / number:.1%} with"
                f" rollouts; gain {100 * mean(gains):+.1f} ± {196 * stdev(gains) / number**0.5:.1f} points;"
                f" {trial.overruled} of {len(trial.seconds)} close choices changed,"
                f" in {1e3 * mean(trial.seconds or [0]):.0f} ms each",
                flush=True,
            )


if __name__ == "__main__":
    main()
