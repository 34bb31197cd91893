"""Many computer games, for `hotels simulate`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.record import encode_event
from engine.simulation import simulate


class Tally(NamedTuple):
    games: int
    unfinished: int
    wins: list[int]


def play_games(numbers: Iterable[int], strategies: Sequence[str], seed: int, records: Path | None) -> Tally:
    games, wins = 0, [0] * len(strategies)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        game, events = simulate(strategies, f"{seed}/{number}")
        games += 1
        if game.ending:
            wins[game.seats.index(game.ending.ranking[0])] += 1
        if records:
            lines = "".join(f"{encode_event(event)}\n" for event in events)
            (records / f"game-{number:05}.jsonl").write_text(lines, "utf-8", newline="\n")
    return Tally(games, games - sum(wins), wins)
