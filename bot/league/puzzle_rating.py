"""A person's puzzle rating, which is Elo's against each puzzle's difficulty, and the puzzle that it picks."""

from collections.abc import Mapping
from heapq import nsmallest
from random import Random

FIRST_RATING = 1_000
MOST_CHANGE = 40
# The next is one of this many that are nearest, so that friends do not all get the same.
NEAREST = 20


def rating_change(rating: int, difficulty: int, is_solved: bool) -> int:
    expected: float = 1 / (1 + 10.0 ** ((difficulty - rating) / 400))
    return round(MOST_CHANGE * (is_solved - expected))


def next_puzzle(user_id: int, rating: int, unseen: Mapping[int, int]) -> int:
    """`unseen` has each puzzle's difficulty by its id. It picks the same one until that is answered."""
    nearest = nsmallest(NEAREST, unseen, key=lambda puzzle: abs(unseen[puzzle] - rating))
    return Random(f"{user_id} {len(unseen)}").choice(nearest)
