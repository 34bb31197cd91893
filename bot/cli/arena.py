"""Many computer games on many cores, for `hotels simulate`."""

import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from math import ceil, sqrt
from multiprocessing import parent_process
from pathlib import Path
from statistics import NormalDist, median_low
from threading import Thread, current_thread, main_thread
from typing import NamedTuple

from engine.events import Event, NightsRolled
from engine.house_rules import CLASSIC, HouseRules
from engine.progress import OnProgress, ignore
from engine.record import encode_event
from engine.simulation import simulate

# Few enough that Ctrl-C waits only a moment for the batches in hand.
BATCH = 5
# Windows allows a pool no more.
MOST_JOBS = 61
Z_95 = NormalDist().inv_cdf(0.975)


class CannotRecord(Exception):
    """The records' folder cannot be written to."""


class Outcome(NamedTuple):
    # The winning seat, or None for a game that was given up as endless.
    winner: int | None
    turns: int
    stays: int = 0
    had_auction: bool = False
    # The winner's place in the order of play, from 0.
    place: int = 0


class Lengths(NamedTuple):
    median: int
    percentile_90: int
    longest: int


class Tally(NamedTuple):
    games: int
    unfinished: int
    wins: list[int]
    # Each seat's win rate, at 95% confidence.
    intervals: list[tuple[float, float]]
    # Of the finished games, if there are any.
    turns: Lengths | None
    median_stays: int | None
    games_with_auction: int
    # The first player's wins come first.
    wins_by_place: list[int]


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


def play_games(
    games: int,
    strategies: Sequence[str],
    seed: int,
    records: Path | None = None,
    jobs: int = 1,
    on_progress: OnProgress = ignore,
    rules: HouseRules = CLASSIC,
) -> Tally:
    """Each game's dice depend only on the seed and its number, so `jobs` changes nothing but the wait."""
    play = partial(_play_batch, strategies, rules, seed, records)
    batches = (range(first, min(first + BATCH, games + 1)) for first in range(1, games + 1, BATCH))
    jobs = min(jobs, ceil(games / BATCH))
    outcomes: Counter[Outcome] = Counter()
    played = 0

    def count(batch: list[Outcome]) -> None:
        nonlocal played
        outcomes.update(batch)
        played += len(batch)
        on_progress(played / games)

    if jobs == 1:
        for number in range(1, games + 1):
            count(play(range(number, number + 1)))
    else:
        _in_parallel(play, batches, jobs, count)
    return tally(outcomes, len(strategies))


def tally(outcomes: Counter[Outcome], seats: int) -> Tally:
    games, wins = outcomes.total(), [0] * seats
    wins_by_place, with_auction = [0] * seats, 0
    turns: list[int] = []
    stays: list[int] = []
    for outcome, times in outcomes.items():
        with_auction += times * outcome.had_auction
        if outcome.winner is not None:
            wins[outcome.winner] += times
            wins_by_place[outcome.place] += times
            stays += [outcome.stays] * times
            turns += [outcome.turns] * times
    turns.sort()
    lengths = (
        Lengths(*(turns[ceil(len(turns) * rank / 100) - 1] for rank in (50, 90, 100))) if turns else None
    )
    intervals = [wilson_interval(won, games) for won in wins]
    median_stays = median_low(stays) if stays else None
    return Tally(
        games, games - len(turns), wins, intervals, lengths, median_stays, with_auction, wins_by_place
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    return round(abs(centre - spread) / scale, 6), round((centre + spread) / scale, 6)


def _in_parallel(
    play: Callable[[range], list[Outcome]],
    batches: Iterator[range],
    jobs: int,
    count: Callable[[list[Outcome]], None],
) -> None:
    pool = ProcessPoolExecutor(jobs, initializer=_serve_parent)
    pending: deque[Future[list[Outcome]]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(play, batch))
            # Enough to keep every core busy, without queueing a long run whole.
            if len(pending) > 4 * jobs:
                count(pending.popleft().result())
        for future in pending:
            count(future.result())
    finally:
        _shut_down(pool)


def _shut_down(pool: ProcessPoolExecutor) -> None:
    """Deaf to a second Ctrl-C, which would leave the pool half closed and Python unable to exit."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if current_thread() is main_thread() else None
    try:
        pool.shutdown(cancel_futures=True)
    finally:
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, so that no record is cut short, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


def _play_batch(
    strategies: Sequence[str], rules: HouseRules, seed: int, records: Path | None, numbers: range
) -> list[Outcome]:
    outcomes = []
    for number in numbers:
        game, events = simulate(strategies, f"{seed}/{number}", rules)
        if records:
            _write_record(records / f"game-{number:05}.jsonl", events)
        winner = game.seats.index(game.ending.ranking[0]) if game.ending else None
        place = game.seats_from(game.first).index(game.ending.ranking[0]) if game.ending else 0
        stays = sum(isinstance(event, NightsRolled) for event in events)
        outcomes.append(Outcome(winner, game.turns_played, stays, game.auctions_opened > 0, place))
    return outcomes


def _write_record(path: Path, events: Sequence[Event]) -> None:
    lines = "".join(f"{encode_event(event)}\n" for event in events)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(lines, "utf-8", newline="\n")
    except OSError as error:
        raise CannotRecord(error.strerror) from error
