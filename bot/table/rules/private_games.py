"""A game for one person against computers, which has no lobby."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from msgspec.structs import replace

from bot.table.daily import OPENING, StreamDice
from bot.table.model import Options, Playing, Table
from bot.table.places import Private
from bot.table.seats import Computer, Occupant, Person, Seat
from bot.table.timers import ABANDONED, Pace, Timer
from engine.events import Event, Started
from engine.game import Colour, Game
from engine.house_rules import CLASSIC, QUICK
from engine.rules.opening import new_game

DAILY_RULES = replace(QUICK, automatic_claims=True)
DAILY_COLOUR = Colour.RED
DAILY_RIVALS = dict.fromkeys((Colour.BLUE, Colour.GREEN), Computer("normal"))


def new_table(
    place: Private, game: Game, occupants: Mapping[Colour, Occupant], options: Options, now: datetime
) -> Table:
    seats = tuple(Seat(colour, occupants[colour]) for colour in game.seats)
    # The position may hold an open claim. Settling drops this wait if it does not.
    play = Playing(game, grace=Timer(ABANDONED))
    return Table(place.channel_id, place, options, seats, play, active_at=now, changed_at=now)


def new_daily(place: Private, person: Person, language: str, now: datetime) -> tuple[Table, list[Event]]:
    if not place.daily:
        raise ValueError("a daily game needs its day")
    occupants: dict[Colour, Occupant] = {DAILY_COLOUR: person, **DAILY_RIVALS}
    game, record = new_game(list(occupants), StreamDice(place.daily.seed, OPENING), rules=DAILY_RULES)
    options = Options(Pace.UNTIMED, hints=False, language=language)
    return new_table(place, game, occupants, options, now), record


def with_rent_announced(game: Game, record: Sequence[Event]) -> tuple[Game, list[Event]]:
    """Sharp eyes needs a few seconds' wait before each roll, and a private game has no clock."""
    if not game.rules.sharp_eyes:
        return game, list(record)
    rules = replace(game.rules, sharp_eyes=False)
    recorded = None if rules == CLASSIC else rules
    events = [replace(event, rules=recorded) if isinstance(event, Started) else event for event in record]
    return replace(game, rules=rules), events
