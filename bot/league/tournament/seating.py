"""Who sits with whom: tables of three or four, with as few repeated meetings as there can be."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, permutations
from random import Random

FEWEST_SEATS, MOST_SEATS = 3, 4

Group = tuple[int, ...]
Meetings = Counter[tuple[int, ...]]


def table_sizes(people: int) -> list[int]:
    """Five make a three and a two, which a computer joins."""
    tables = -(-people // MOST_SEATS)
    # With fewer tables than seats at one, some must meet again. So twelve sit in threes.
    if tables < MOST_SEATS <= people // FEWEST_SEATS:
        tables = MOST_SEATS
    return [people // tables + (table < people % tables) for table in range(tables)]


def seat(people: Sequence[int], earlier: Iterable[Group], generator: Random) -> list[Group]:
    """The search allows no repeated meeting, then one, and so on, so the first seating found is a best."""
    met: Meetings = Counter(pair for group in earlier for pair in permutations(group, 2))
    shuffled, sizes = generator.sample(people, len(people)), table_sizes(len(people))
    return next(found for repeats in count() for found in _seatings(shuffled, sizes, met, repeats))


def _seatings(people: list[int], sizes: list[int], met: Meetings, repeats: int) -> Iterator[list[Group]]:
    if not people:
        yield []
        return
    # Whoever is hardest to seat goes first, so that dead ends are met early.
    first = max(people, key=lambda person: sum(met[person, other] for other in people))
    others = [person for person in people if person != first]
    for size in dict.fromkeys(sizes):
        index = sizes.index(size)
        for group, spare in _groups((first,), others, size, met, repeats):
            rest = [person for person in others if person not in group]
            for groups in _seatings(rest, sizes[:index] + sizes[index + 1 :], met, spare):
                yield [group, *groups]


def _groups(
    group: Group, others: list[int], size: int, met: Meetings, repeats: int
) -> Iterator[tuple[Group, int]]:
    """Each way to fill the table, with the repeats that are left to spend."""
    if len(group) == size:
        yield group, repeats
        return
    for index, person in enumerate(others):
        if (spare := repeats - sum(met[person, seated] for seated in group)) >= 0:
            yield from _groups((*group, person), others[index + 1 :], size, met, spare)
