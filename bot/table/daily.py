"""The daily game's dice: the same for everyone, and one stream for each seat and kind of die."""

import hmac
from datetime import date

from engine.actions import Action
from engine.dice import PIPS, PLANNING_DIE, Face

OPENING = "opening"


def seed_for(secret: str, day: date) -> str:
    return hmac.digest(secret.encode(), day.isoformat().encode(), "sha256").hex()


def stream_of(action: Action) -> str:
    """A drive, a stay's nights and a planning application are each an action of their own kind."""
    return f"{getattr(action, 'player', '')} {action.__struct_config__.tag}"


class StreamDice:
    def __init__(self, seed: str, stream: str, rolled: int = 0) -> None:
        self._seed, self._stream = seed, stream
        self.rolled = rolled

    def roll(self) -> int:
        return PIPS[self._next() % len(PIPS)]

    def roll_planning(self) -> Face:
        return PLANNING_DIE[self._next() % len(PLANNING_DIE)]

    def _next(self) -> int:
        self.rolled += 1
        return int.from_bytes(
            hmac.digest(self._seed.encode(), f"{self._stream} {self.rolled}".encode(), "sha256")
        )
