"""Turns in a game between `normal` players: `python -m benchmarks.lengths` writes data/lengths.csv.

It plays each preset, and each mix of the house rules that make a game with no round limit longer or shorter.
"""

import argparse
import csv
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import mean, median_low

from bot.table.lengths import MEASURED, name_of
from bot.table.rules.house_rules import CHOICES
from engine.events import Event, Paid
from engine.house_rules import PRESETS, HouseRules
from engine.simulation import simulate

PLAYERS = (2, 3, 4)


def mixes() -> Iterator[HouseRules]:
    for cash, draft, ends in product(CHOICES["starting_cash"], (False, True), (False, True)):
        rules = HouseRules(starting_cash=cash, draft=draft, first_bankruptcy_ends=ends)
        if rules not in PRESETS.values():
            yield rules


def collectors(record: list[Event]) -> int:
    return len({event.payee for event in record if isinstance(event, Paid) and event.reason == "rent"})


def measure(rules: HouseRules, players: int, games: int) -> tuple[str, int, int, str]:
    played = [simulate(["normal"] * players, f"length {number}", rules) for number in range(games)]
    turns = median_low(game.turns_played for game, _ in played)
    all_collect = mean(collectors(record) == players for _, record in played)
    return name_of(rules), players, turns, f"{all_collect:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset-games", type=int, default=500)
    parser.add_argument("--mix-games", type=int, default=75)
    asked = parser.parse_args()
    rows = [measure(rules, players, asked.preset_games) for rules in PRESETS.values() for players in PLAYERS]
    rows += [measure(rules, players, asked.mix_games) for rules in mixes() for players in PLAYERS]
    with Path("data", MEASURED).open("w", newline="") as file:
        header = ("rules", "players", "turns", "all_collect_a_rent")
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


if __name__ == "__main__":
    main()
