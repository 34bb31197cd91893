"""What the daily game's card shows."""

from typing import NamedTuple

from engine.game import Colour


class DailyCard(NamedTuple):
    day: str
    name: str
    colour: Colour
    place: int
    worth: int
    streak: int
