"""The drawing process with one language, and another with all: `python -m benchmarks.drawing_process`."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from random import Random
from statistics import mean

from benchmarks.board import TABLES, clicks
from benchmarks.gauges import bare_encodes_during, cpu_used, megabytes_used
from bot.service.worker_process import WorkerProcess
from data.catalogue import DEFAULT_LANGUAGE, languages
from engine.simulation import simulate
from render import drawings
from render.subjects.moments import moments_in

ROUNDS, CLICKS_A_ROUND, CLICKS_A_BURST = 4, 4_000, 250
# These are the shares of clicks that bring each card.
DEEDS, FINALES, TROPHIES = 0.01, 0.002, 0.0005


def pictures(seed: str) -> Iterator[list[Callable[..., object]]]:
    """What each click at one table has drawn. Each call lacks only its language."""
    generator, last_moments = Random(seed), None
    for game, names, news in clicks(seed):
        calls: list[Callable[..., object]] = [partial(drawings.board, game, names=names, news=news)]
        if (moments := moments_in(game, news)) != last_moments:
            calls += (partial(drawings.moment, moment, names) for moment in moments[-1:])
        last_moments = moments
        if generator.random() < DEEDS:
            hotel = generator.choice(game.hotels)
            calls.append(partial(drawings.deed, game.board.deed(hotel.key), hotel))
        if generator.random() < FINALES:
            calls.append(partial(drawings.finale, simulate(["normal"] * 4, seed)[1], True, names))
        if generator.random() < TROPHIES:
            calls.append(partial(drawings.trophy, list(names.values())[:3], 16, 5))
        yield calls


def main() -> None:
    generator, tables = Random("tables"), [pictures(f"speed/{number}") for number in range(TABLES)]
    with closing(WorkerProcess()) as one, closing(WorkerProcess()) as every:
        spoken = {one: (DEFAULT_LANGUAGE,), every: languages()}
        pids = {worker: worker.call(os.getpid) for worker in spoken}
        for worker in spoken:
            worker.call(partial(drawings.empty_board, DEFAULT_LANGUAGE))
        for done in range(1, ROUNDS + 1):
            before, encodes = {worker: cpu_used(pid) for worker, pid in pids.items()}, []
            for _ in range(CLICKS_A_ROUND // CLICKS_A_BURST):
                numbers = generator.choices(range(TABLES), k=CLICKS_A_BURST)
                burst = [(number, call) for number in numbers for call in next(tables[number])]
                for worker, own in spoken.items():
                    for number, call in burst:
                        worker.call(partial(call, language=own[number % len(own)]))
                encodes += bare_encodes_during(0)
            for worker, pid in pids.items():
                cost = (cpu_used(pid) - before[worker]) / CLICKS_A_ROUND / mean(encodes)
                print(
                    f"{done * CLICKS_A_ROUND:6,} clicks, {len(spoken[worker]):2} languages:"
                    f" {cost:.2f} bare encodes a click, {megabytes_used(pid):.0f} MB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
