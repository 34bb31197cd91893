"""Many computer games on many cores, for `hotels simulate`."""

import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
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
    jobs = min(jobs, ceil(games / BATCH))
    alone = (outcome for number in range(1, games + 1) for outcome in play([number]))
    outcomes: Counter[Outcome] = Counter()
    with closing(alone if jobs == 1 else _in_parallel(play, games, jobs)) as results:
        for played, outcome in enumerate(results, start=1):
            outcomes[outcome] += 1
            on_progress(played / games)
    return tally(outcomes, len(strategies))


def tally(outcomes: Counter[Outcome], seats: int) -> Tally:
    games = outcomes.total()
    finished = [outcome for outcome in outcomes.elements() if outcome.winner is not None]
    wins = [sum(outcome.winner == seat for outcome in finished) for seat in range(seats)]
    turns = sorted(outcome.turns for outcome in finished)
    ranked = (turns[ceil(len(turns) * rank / 100) - 1] for rank in (50, 90, 100))
    return Tally(
        games=games,
        unfinished=games - len(finished),
        wins=wins,
        intervals=[wilson_interval(won, games) for won in wins],
        turns=Lengths(*ranked) if finished else None,
        median_stays=median_low(outcome.stays for outcome in finished) if finished else None,
        games_with_auction=sum(outcome.had_auction for outcome in outcomes.elements()),
        wins_by_place=[sum(outcome.place == place for outcome in finished) for place in range(seats)],
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    return round(abs(centre - spread) / scale, 6), round((centre + spread) / scale, 6)


def _in_parallel(play: Callable[[range], list[Outcome]], games: int, jobs: int) -> Generator[Outcome]:
    pool = ProcessPoolExecutor(jobs, initializer=_serve_parent)
    pending: deque[Future[list[Outcome]]] = deque()
    try:
        for first in range(1, games + 1, BATCH):
            pending.append(pool.submit(play, range(first, min(first + BATCH, games + 1))))
            # Enough to keep every core busy, without queueing a long run whole.
            if len(pending) > 4 * jobs:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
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
    strategies: Sequence[str], rules: HouseRules, seed: int, records: Path | None, numbers: Sequence[int]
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
