"""A table's JSON as schemas 1 and 2 stored it. These never change."""

from datetime import datetime, timedelta

from msgspec import Struct

from bot.display.model import Lesson
from bot.table.seats import Computer, Person
from bot.table.timers import Pace
from engine.actions import Move
from engine.game import Colour, Game
from engine.house_rules import CLASSIC, HouseRules


class Seat(Struct, frozen=True):
    colour: Colour
    occupant: Person | Computer
    timeouts: int = 0
    pauses: int = 0
    former: tuple[Person, ...] = ()


class Grace(Struct, frozen=True):
    ends: datetime | None = None


class Countdown(Struct, frozen=True):
    decision: str
    left: timedelta
    ends: datetime | None = None
    reminded: bool = False


class Undoable(Struct, frozen=True):
    move: Move
    version: int
    game: Game
    grace: Grace | None
    countdown: Countdown | None


class SeatOffer(Struct, frozen=True):
    colour: Colour
    friend_id: int


class StopVote(Struct, frozen=True):
    number: int
    agreed: tuple[int, ...]


class Note(Struct, frozen=True):
    """Only those of the live message were kept."""

    kind: str
    player: Colour | None = None
    move: Move | None = None
    version: int = 0


class Posted(Struct, frozen=True):
    message_id: int
    page: int
    since: int
    calls: int = 0
    by_computers: bool = False
    earlier: tuple[int, ...] = ()


class Table(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    host_id: int
    seats: tuple[Seat, ...] = ()
    pace: Pace = Pace.UNTIMED
    hints: bool = True
    language: str = "en"
    rules: HouseRules = CLASSIC
    rematch_of: int | None = None
    invited: tuple[SeatOffer, ...] = ()
    game: Game | None = None
    closed: bool = False
    grace: Grace | None = None
    held_roll: int | None = None
    countdown: Countdown | None = None
    paused_by: Colour | None = None
    undoable: Undoable | None = None
    offers: tuple[SeatOffer, ...] = ()
    stop_vote: StopVote | None = None
    notes: tuple[Note, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    calls: int = 0
    version: int = 0
    posted: Posted | None = None
    shown: bool = False
    leftovers: tuple[int, ...] = ()
    failed_shows: int = 0
    deadline: datetime | None = None
    active_at: datetime | None = None
    reckoned_at: datetime | None = None
