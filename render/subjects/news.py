"""What just happened, as far as the picture shows it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.dice import Face
from engine.events import Built, Event, Moved, NightsRolled, Paid, Picked, PlanningRolled
from engine.game import Colour


class NumberThrow(NamedTuple):
    player: Colour
    purpose: Literal["drive", "nights"]
    pips: int


class PlanningThrow(NamedTuple):
    player: Colour
    face: Face


Throw = NumberThrow | PlanningThrow


def last_throw(news: Sequence[Event]) -> Throw | None:
    for event in reversed(news):
        match event:
            case Moved():
                return NumberThrow(event.player, "drive", event.roll)
            case NightsRolled():
                return NumberThrow(event.player, "nights", event.nights)
            case PlanningRolled():
                return PlanningThrow(event.player, event.face)
    return None


def cash_changes(news: Sequence[Event]) -> Counter[Colour | None]:
    changes: Counter[Colour | None] = Counter()
    for event in news:
        if isinstance(event, Paid):
            changes[event.payer] -= event.amount
            changes[event.payee] += event.amount
    return changes


def stages_before(news: Sequence[Event]) -> dict[str, int]:
    """For each hotel that grew, the stage that it grew from."""
    stages: dict[str, int] = {}
    count = 1
    for event in news:
        match event:
            case PlanningRolled() if event.face is not Face.DENIED:
                count = event.buildings
            case Built():
                stages.setdefault(event.hotel, event.stage - count)
                count = 1
            case Picked():
                stages.setdefault(event.hotel, 0)
    return stages
