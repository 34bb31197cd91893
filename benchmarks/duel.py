"""Whether a Duel is short, busy, fair and open to the end: `python -m benchmarks.duel`."""

import argparse
from collections.abc import Sequence
from random import Random
from statistics import mean, median_low
from typing import NamedTuple

from engine.dice import RandomDice
from engine.events import Paid
from engine.game import Colour
from engine.house_rules import PRESETS, HouseRules
from engine.rules.opening import new_game
from engine.simulation import play_on

SEATS = (Colour.RED, Colour.YELLOW)


class Duel(NamedTuple):
    turns: int
    stays: int
    both_collected: bool
    first_won: bool
    # Whoever had the higher net worth after half of the game's turns.
    leader_lost: bool
    had_auction: bool
    ended_at_limit: bool


def play(rules: HouseRules, seed: str) -> Duel:
    """The same game that `hotels simulate` plays between two `normal`s."""
    dice, generator = RandomDice(Random(f"dice {seed}")), Random(f"players {seed}")
    opening = new_game(SEATS, dice, rules=rules)[0]
    steps = list(play_on(opening, dict.fromkeys(SEATS, "normal"), dice, generator))
    end = steps[-1][0]
    winner = end.ending.ranking[0] if end.ending else None
    rents = [e for _, events in steps for e in events if isinstance(e, Paid) and e.reason == "rent"]
    half_time = [game for game, _ in steps if game.turns_played <= end.turns_played // 2][-1]
    return Duel(
        turns=end.turns_played,
        stays=len(rents),
        both_collected={rent.payee for rent in rents} == set(SEATS),
        first_won=winner == end.first,
        leader_lost=winner != max(SEATS, key=half_time.net_worth),
        had_auction=end.auctions_opened > 0,
        ended_at_limit=not end.out,
    )


def report(duels: Sequence[Duel]) -> str:
    turns, stays, *shares = zip(*duels, strict=True)
    figures = [f"median turns {median_low(turns)}", f"median stays {median_low(stays)}"]
    for name, share in zip(Duel._fields[2:], shares, strict=True):
        figures.append(f"{name.replace('_', ' ')} {mean(share):.1%}")
    return ", ".join(figures)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.duel", description=__doc__)
    parser.add_argument("--games", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--preset", choices=PRESETS, default="duel")
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be at least 1")
    print(report([play(PRESETS[options.preset], f"{options.seed}/{n + 1}") for n in range(options.games)]))


if __name__ == "__main__":
    main()
