"""A table: everything that is stored about one lobby or game. Field names are the stored format."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from engine.events import Event
from engine.game import Colour, Game


class Person(Struct, frozen=True, tag="person"):
    id: int
    name: str


class Computer(Struct, frozen=True, tag="computer"):
    strategy: str


class Seat(Struct, frozen=True):
    colour: Colour
    occupant: Person | Computer


class Grace(Struct, frozen=True):
    """The next roll waits for people's claims. It has no end until the claims have been shown."""

    ends: datetime | None = None


class StopVote(Struct, frozen=True):
    # The table's version when the vote opened, so that an old button cannot count in a new vote.
    number: int
    agreed: tuple[int, ...]


class Posted(Struct, frozen=True):
    """The live message: the page that it shows, and the version at which that page began."""

    message_id: int
    page: int
    since: int


class Table(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    host_id: int
    seats: tuple[Seat, ...] = ()
    game: Game | None = None
    closed: bool = False
    grace: Grace | None = None
    # The turn whose roll was asked for during a grace.
    held_roll: int | None = None
    stop_vote: StopVote | None = None
    version: int = 0
    posted: Posted | None = None
    shown: bool = False
    failed_shows: int = 0
    deadline: datetime | None = None

    @property
    def page(self) -> int:
        """The lobby, each turn and the result get a message of their own."""
        return self.game.turn.number + bool(self.game.ending) if self.game else 0

    @property
    def page_is_posted(self) -> bool:
        return self.posted is not None and self.posted.page == self.page

    @property
    def roll_is_held(self) -> bool:
        return self.game is not None and self.held_roll == self.game.turn.number

    @property
    def people(self) -> dict[Colour, Person]:
        """The people who are seated and not yet out."""
        return {
            seat.colour: seat.occupant
            for seat in self.seats
            if isinstance(seat.occupant, Person) and not (self.game and seat.colour in self.game.out)
        }

    @property
    def computers(self) -> dict[Colour, str]:
        return {s.colour: s.occupant.strategy for s in self.seats if isinstance(s.occupant, Computer)}

    def colour_of(self, user_id: int) -> Colour | None:
        seats = (s for s in self.seats if isinstance(s.occupant, Person) and s.occupant.id == user_id)
        return next((seat.colour for seat in seats), None)


class Change(NamedTuple):
    table: Table
    events: Sequence[Event] = ()


class Chapter(NamedTuple):
    """The events that were stored with one version of a table."""

    version: int
    events: list[Event]


class Refused(Exception):
    """The request changes nothing. `why` names a message, in which a `player` detail is a colour."""

    def __init__(self, why: str, table: Table | None = None, **details: int | str) -> None:
        super().__init__(why)
        self.why = why
        self.table = table
        self.details = details
