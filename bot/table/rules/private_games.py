"""A game for one person against computers, which has no lobby."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.table.model import Options, Playing, Table
from bot.table.places import Private
from bot.table.seats import Occupant, Seat
from engine.events import Event, Started
from engine.formats import format_for
from engine.game import Colour, Game
from engine.house_rules import CLASSIC


def new_table(
    place: Private, game: Game, occupants: Mapping[Colour, Occupant], options: Options, now: datetime
) -> Table:
    seats = tuple(Seat(colour, occupants[colour]) for colour in game.seats)
    return Table(place.channel_id, place, options, seats, Playing(game), active_at=now, changed_at=now)


def with_rent_announced(game: Game, record: Sequence[Event]) -> tuple[Game, list[Event]]:
    """Sharp eyes needs a few seconds' wait before each roll, and a private game has no clock."""
    if not game.rules.sharp_eyes:
        return game, list(record)
    rules = replace(game.rules, sharp_eyes=False)
    changes = {"format": format_for(rules), "rules": None if rules == CLASSIC else rules}
    events = [replace(event, **changes) if isinstance(event, Started) else event for event in record]
    return replace(game, rules=rules), events
