"""The size, CPU time and peak memory of replays of long games: `python -m benchmarks.replay`."""

import resource
import sys
import time
from collections.abc import Sequence
from io import BytesIO
from itertools import count, product
from multiprocessing import get_context
from random import Random
from typing import get_args

from PIL import Image, ImageSequence

from engine import Game, replay
from engine.actions import ClaimRent, Move
from engine.players import STRATEGIES
from engine.record import encode_event
from engine.simulation import play_game
from render import draw_board
from render.replay.drawing import draw_replay
from render.replay.writers import AnimationFormat

TURNS = (300, 3_000)
SIZE_LIMITS = (8_000_000, 1_000_000)


def long_record(turns: int) -> list[str]:
    """Four computers build the town as usual, but forget so much rent that they all but never go bankrupt."""

    def forgetful(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
        kept = [move for move in moves if not isinstance(move, ClaimRent) or move.turn % (turns // 60) == 0]
        return STRATEGIES["normal"](game, kept, generator) if kept else None

    games = (play_game([forgetful] * 4, f"replay {seed}", turns) for seed in count())
    return next([*map(encode_event, events)] for game, events in games if game.turn.number > turns)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def trial(record: list[str], image_format: AnimationFormat, size_limit: int) -> str:
    """Needs a process of its own, since a peak never falls. A running bot has already drawn a board."""
    draw_board(next(replay(record)))
    before, start = peak_megabytes(), time.process_time()
    animation = draw_replay(lambda: replay(record), image_format=image_format, size_limit=size_limit)
    seconds, peak = time.process_time() - start, peak_megabytes()
    picture = Image.open(BytesIO(animation))
    durations = [frame.copy().info["duration"] for frame in ImageSequence.Iterator(picture)]
    return (
        f"{len(animation) / 1e6:5.2f} MB  {picture.width}×{picture.height}  {len(durations):6,}"
        f"  {sum(durations) / 1e3:3.0f} s  {seconds:4.1f} s  {peak:.0f} MB ({before:.0f} before)"
    )


def main() -> None:
    print("turns  format  limit      size  picture  frames  plays     CPU  peak memory")
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for turns in TURNS:
            record = long_record(turns)
            for image_format, size_limit in product(get_args(AnimationFormat), SIZE_LIMITS):
                result = pool.apply(trial, (record, image_format, size_limit))
                print(f"{turns:5,}  {image_format:6}  {size_limit / 1e6:2.0f} MB  {result}", flush=True)


if __name__ == "__main__":
    main()
