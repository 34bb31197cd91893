"""The two dice. Whoever applies an action brings them, so the engine has no randomness of its own."""

from collections import deque
from collections.abc import Iterable
from enum import StrEnum
from random import Random
from typing import Protocol

PIPS = range(1, 7)


class Face(StrEnum):
    DENIED = "denied"
    APPROVED = "approved"
    DOUBLE = "double"
    FREE = "free"


PLANNING_DIE = (Face.DENIED, Face.APPROVED, Face.APPROVED, Face.APPROVED, Face.DOUBLE, Face.FREE)


class Dice(Protocol):
    def roll(self) -> int: ...

    def roll_planning(self) -> Face: ...


class RandomDice:
    def __init__(self, generator: Random) -> None:
        self._generator = generator

    def roll(self) -> int:
        return self._generator.choice(PIPS)

    def roll_planning(self) -> Face:
        return self._generator.choice(PLANNING_DIE)


class MissingRoll(LookupError):
    """The script does not hold the roll that the game asked for."""


class ScriptedDice:
    def __init__(self, rolls: Iterable[int | Face]) -> None:
        self._rolls = deque(rolls)

    def roll(self) -> int:
        if self._rolls and isinstance(pips := self._rolls.popleft(), int):
            return pips
        raise MissingRoll("the die")

    def roll_planning(self) -> Face:
        if self._rolls and isinstance(face := self._rolls.popleft(), Face):
            return face
        raise MissingRoll("the planning die")
