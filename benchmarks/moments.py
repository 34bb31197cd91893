"""How many cards a Classic game shows, and their size and cost: `python -m benchmarks.moments`."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from benchmarks.board import new_names
from data.catalogue import languages
from engine.actions import Roll
from engine.events import Acted, Event
from engine.game import Game
from engine.simulation import simulate
from render.cards.moments import draw_moment
from render.subjects.moments import Moment, moments_in

GAMES, GAMES_DRAWN = 200, 4


def cards_shown(game: Game, record: Sequence[Event]) -> Iterator[Moment]:
    """The heaviest moment between each roll and the next."""
    rolls = [at for at, event in enumerate(record) if isinstance(event, Acted) and type(event.action) is Roll]
    for start, end in pairwise([*rolls, len(record)]):
        if moments := moments_in(game, record[start:end]):
            yield max(moments, key=lambda moment: moment.weight)


def main() -> None:
    games = [list(cards_shown(*simulate(["normal"] * 4, f"moments/{number}"))) for number in range(GAMES)]
    counts = [len(cards) for cards in games]
    low, *_, high = quantiles(counts, n=10)
    print(f"cards a game  median {median(counts):.0f}; {low:.0f} to {high:.0f} in eight games of ten")
    for kind, count in Counter(type(card).__name__ for cards in games for card in cards).most_common():
        print(f"  {kind:<11} {count / GAMES:.1f}")
    generator, sizes, start = Random("names"), [], time.process_time()
    for cards in games[:GAMES_DRAWN]:
        for card in cards:
            picture = draw_moment(card, names=new_names(generator), language=generator.choice(languages()))
            sizes.append(len(picture))
    print(f"size          median {median(sizes) / 1e3:.0f} kB, largest {max(sizes) / 1e3:.0f} kB")
    print(f"CPU           mean {(time.process_time() - start) / len(sizes) * 1e3:.0f} ms a card")


if __name__ == "__main__":
    main()
