"""Where the cars are likely to stop. Each is bumped on by the chance that another stands in its way.

An array is indexed by space, and the car park is 0.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.dice import PIPS
from engine.rules.turns import ROLL_AGAIN

_SIXES_IN_A_ROW = 4

Array = NDArray[np.float64]


class Car(NamedTuple):
    space: int
    turns_left: int


class Turn(NamedTuple):
    # From each space to each, the chance of a roll that ends the turn, and of one that earns another roll.
    last_roll: Array
    six: Array
    # How often the car has stopped on each space by the end of this turn.
    stops_so_far: list[float]


@cache
def _drive(lap: int, distance: int) -> Array:
    return np.eye(lap + 1)[(np.arange(lap + 1) + distance - 1) % lap + 1]


@cache
def _rolls(lap: int) -> tuple[Array, Array]:
    others = np.sum([_drive(lap, pips) for pips in PIPS if pips != ROLL_AGAIN], axis=0)
    return others / len(PIPS), _drive(lap, ROLL_AGAIN) / len(PIPS)


@lru_cache(maxsize=4)
def forecast(lap: int, cars: tuple[Car, ...]) -> Sequence[Sequence[Turn]]:
    """Each car's turns. The cars come in the order in which they will roll."""
    same = np.eye(lap + 1)
    places = same[[car.space for car in cars]]
    stops = np.zeros_like(places)
    turns: list[list[Turn]] = [[] for _ in cars]
    for done in range(max(car.turns_left for car in cars)):
        for index in (index for index, car in enumerate(cars) if done < car.turns_left):
            taken = np.minimum(1, places.sum(axis=0) - places[index])
            # This sums the series of bumps: none, one, two and so on.
            bumped = np.linalg.inv(same - taken[:, None] * _drive(lap, 1)) * (1 - taken)
            last_roll, six = (roll @ bumped for roll in _rolls(lap))
            starts = places[index]
            for _ in range(_SIXES_IN_A_ROW):
                starts = places[index] + starts @ six
            places[index] = starts @ last_roll
            stops[index] += places[index] + starts @ six
            turns[index].append(Turn(last_roll, six, stops[index].tolist()))
    return turns


def risk(space: int, turns: Sequence[Turn], dangers: Mapping[int, float], rolls: int) -> float:
    """The chance that one of the next rolls ends badly. `dangers` has that chance for a stop on a space."""
    if not turns or not dangers:
        return 0
    danger = np.zeros(len(turns[0].six))
    danger[list(dangers)] = list(dangers.values())
    # A row is the cars that are still safe after so many whole turns.
    safe = np.zeros((rolls + 1, len(danger)))
    safe[0, space], total = 1, 0.0
    for _ in range(rolls):
        before, safe = safe, np.zeros_like(safe)
        for done, turn in enumerate(turns[:rolls]):
            safe[done] += before[done] @ turn.six
            safe[done + 1] += before[done] @ turn.last_roll
        total += float((safe @ danger).sum())
        safe *= 1 - danger
    return total
