"""What the daily game's card shows."""

from datetime import date
from typing import NamedTuple

from engine.game import Colour


class DailyCard(NamedTuple):
    day: date
    name: str
    colour: Colour
    place: int
    worth: int
    streak: int
