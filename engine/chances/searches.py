"""A search is a generator: it yields positions, is sent their chances, and returns its answer.

The model is many times quicker on a batch than on one position, and this lets searches share a batch.
"""

from collections.abc import Generator, Iterable, Sequence
from itertools import islice
from typing import TypeVar

from engine.chances.network import Chances, Network, judge
from engine.game import Game

T = TypeVar("T")
Search = Generator[list[Game], list[Chances], T]


def run(search: Search[T], network: Network | None = None) -> T:
    chances_of = network.judge if network else judge
    try:
        positions = next(search)
        while True:
            positions = search.send(chances_of(positions))
    except StopIteration as finished:
        answer: T = finished.value
        return answer


def together(searches: Iterable[Search[T]], at_once: int = 64) -> Search[list[T]]:
    """Several searches as one, which gives their answers in order."""
    answers: dict[int, T] = {}
    waiting = enumerate(searches)
    going: list[tuple[int, Search[T], list[Game]]] = []

    def advance(number: int, search: Search[T], judged: list[Chances] | None) -> None:
        try:
            going.append((number, search, next(search) if judged is None else search.send(judged)))
        except StopIteration as finished:
            answers[number] = finished.value

    while True:
        while len(going) < at_once and (another := next(waiting, None)):
            advance(*another, None)
        if not going:
            return [answers[number] for number in range(len(answers))]
        asked, going = going, []
        judged = iter((yield [game for _, _, games in asked for game in games]))
        for number, search, games in asked:
            advance(number, search, list(islice(judged, len(games))))


def average(outcomes: Sequence[Chances]) -> Chances:
    if len(outcomes) == 1:
        return outcomes[0]
    return [sum(chances) / len(outcomes) for chances in zip(*outcomes, strict=True)]
