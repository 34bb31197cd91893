"""A board picture's cost against Pillow's bare encode of the same frame: `python -m benchmarks.board`."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import count, cycle, islice
from random import Random
from statistics import median, quantiles

from PIL import Image

from data.catalogue import catalogue
from engine import Game, replay
from engine.dice import RandomDice
from engine.events import Event, Moved
from engine.game import Colour
from engine.record import encode_event
from engine.rules.opening import new_game
from engine.simulation import play_on, simulate
from render.board.frame import compose, draw_board
from render.description import describe_board

FRAMES, TABLES = 3_000, 500
COLD_STARTS = 5
MEMORY_ROUNDS, FRAMES_A_ROUND = 4, 1_000
ALPHABETS = (
    "abcdefghijklmnop éñ",
    "абвгдежзикл",
    "陳林小明大文美玲",
    "さくらたろう",
    "김민준서연",
    "محمدعلي",
    "ab🎲🏨🌴",
)
COLD_START = """
import time
from engine.simulation import simulate
game, _ = simulate(["normal"] * 4, "cold")
start = time.process_time()
from render import draw_board
draw_board(game)
print(time.process_time() - start)
"""

Names = dict[Colour, str]


def new_names(generator: Random) -> Names:
    return {
        colour: "".join(generator.choices(generator.choice(ALPHABETS), k=generator.randint(4, 24)))
        for colour in Colour
    }


def positions(seed: str) -> Iterator[tuple[Game, Names]]:
    """Every position of one game after another, with two, three and four players."""
    for number in count():
        _, events = simulate(["normal"] * (4, 3, 4, 2)[number % 4], f"{seed}/{number}")
        names = new_names(Random(f"{seed}/{number}"))
        yield from ((game, names) for game in replay(map(encode_event, events)))


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def bare_encode(frame: Image.Image) -> None:
    frame.copy().save(BytesIO(), "jpeg", quality=85, subsampling="4:4:4")


def clicks(seed: str) -> Iterator[tuple[Game, Names, list[Event]]]:
    """A table's positions and their news, from somewhere in the middle of its first game."""
    generator = Random(seed)
    for number in count():
        seats, dice = list(Colour)[: generator.choice((4, 3, 4, 2))], RandomDice(generator)
        names, news = new_names(generator), list[Event]()
        moves = play_on(new_game(seats, dice)[0], dict.fromkeys(seats, "normal"), dice, generator)
        for game, events in islice(moves, 0 if number else generator.randrange(200), None):
            news = events if any(isinstance(event, Moved) for event in events) else news + events
            yield game, names, news


def timed_frames() -> Iterator[tuple[float, float, int]]:
    """Each different frame's cost with its alt text, the cost of its bare encode, and its size."""
    seen, say = set(), catalogue()
    for table in cycle([clicks(f"speed/{number}") for number in range(TABLES)]):
        game, names, news = next(table)
        start = time.process_time()
        picture = draw_board(game, names=names, news=news)
        describe_board(game, say)
        cost = time.process_time() - start
        if hash(picture) not in seen:
            seen.add(hash(picture))
            yield cost, cpu_seconds(bare_encode, compose(game, names, say, news=news)), len(picture)


def peak_megabytes() -> Iterator[float]:
    """After each round of new positions, with four new names in every frame."""
    generator, games = Random("names"), positions("memory")
    for _ in range(MEMORY_ROUNDS):
        for game, _ in islice(games, FRAMES_A_ROUND):
            draw_board(game, names=new_names(generator))
        yield resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            2**20 if sys.platform == "darwin" else 2**10
        )


def main() -> None:
    cold = median(
        float(subprocess.check_output([sys.executable, "-c", COLD_START])) for _ in range(COLD_STARTS)
    )
    width, height = Image.open(BytesIO(draw_board(next(positions("first"))[0]))).size
    costs, encodes, sizes = zip(*islice(timed_frames(), FRAMES), strict=True)
    ratios = [cost / encode for cost, encode in zip(costs, encodes, strict=True)]
    print(
        f"frame        {width}×{height}, {width * height / 1e6:.2f} megapixels, {FRAMES:,} different frames"
    )
    print(f"size         median {median(sizes) / 1e3:.0f} kB, largest {max(sizes) / 1e3:.0f} kB")
    print(f"bare encode  median {median(encodes) * 1e3:.1f} ms")
    print(f"draw_board   median {median(costs) * 1e3:.1f} ms")
    print(f"  ÷ encode   median {median(ratios):.2f}, 99th percentile {quantiles(ratios, n=100)[-1]:.2f}")
    print(f"first frame  {cold:.2f} s, ÷ encode {cold / median(encodes):.0f}")
    peaks = ", ".join(f"{megabytes:.0f}" for megabytes in peak_megabytes())
    print(f"peak memory  {peaks} MB, after each {FRAMES_A_ROUND * len(Colour):,} more names")


if __name__ == "__main__":
    main()
