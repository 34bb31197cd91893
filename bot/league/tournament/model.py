"""A tournament and its phases. Field names are the stored format."""

from datetime import datetime, timedelta
from hashlib import blake2s
from typing import Literal, NamedTuple

from msgspec import Struct

from bot.table.places import ServerChannel
from bot.table.seats import Person
from bot.table.timers import DAY, HOUR, MINUTE, Pace
from engine.house_rules import HouseRules

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 64
MOST_ROUNDS = 3
FINALISTS = 4
# It must fit in the id of a button, beside the rest of its plan.
LONGEST_NAME = 40
# After this many in a row, a tournament repeats no more.
EMPTY_NIGHTS = 3


class Timing(NamedTuple):
    sign_up: timedelta
    round: timedelta
    # How often its tables are looked at, to find those that stand still.
    between_looks: timedelta
    # How long before the start its entrants are reminded.
    reminder: timedelta


TIMINGS = {
    Pace.LIVE: Timing(15 * MINUTE, 2 * HOUR, MINUTE, 15 * MINUTE),
    Pace.POST: Timing(DAY, 28 * DAY, HOUR, HOUR),
}

Every = Literal["weekly", "monthly"]
Status = Literal["in", "no-show", "withdrew", "removed"]
WhyCalledOff = Literal["organiser", "too-few", "deserted", "channel-gone"]
# "finished" names no winner: a friend or a no-show held the seat, or a release did not store who won.
Outcome = Literal["won", "computer-won", "stopped", "unplayed", "finished"]


class Plan(Struct, frozen=True):
    pace: Pace
    # Those before the final.
    rounds: int
    rules: HouseRules
    language: str
    name: str = ""


class Repeat(Struct, frozen=True):
    every: Every
    zone: str
    # Every night has the first one's weekday and hour in that zone.
    first: datetime
    # When this one was to start, before any move.
    due: datetime
    # Those in a row before this one.
    empty_nights: int = 0


class Listing(Struct, frozen=True):
    """What its entry among the server's events says."""

    starts_at: datetime
    ends_at: datetime
    has_begun: bool = False


class Entrant(Struct, frozen=True):
    """Everywhere else they are known by their index, so that erasing them changes no result."""

    person: Person
    status: Status = "in"

    @property
    def has_left(self) -> bool:
        return self.status in ("withdrew", "removed")


class Score(Struct, frozen=True):
    entrant: int
    points: int
    won: bool = False
    worth: int = 0
    # Whether they held their seat, and it was still in the game, at the end.
    stayed: bool = True


class Match(Struct, frozen=True):
    """One table of a round. Its players take the colours in order."""

    players: tuple[int, ...]
    # Once its table has been opened.
    channel_id: int | None = None
    # Once it is over, the best first.
    scores: tuple[Score, ...] | None = None
    outcome: Outcome = "finished"


class Round(Struct, frozen=True):
    matches: tuple[Match, ...]
    is_final: bool


class SignUp(Struct, frozen=True, tag="sign_up"):
    ends_at: datetime
    # People were given a day and an hour, and not a length of time.
    is_fixed: bool = False
    owes_reminder: bool = False


class Running(Struct, frozen=True, tag="running"):
    """The last of the rounds is being played, until `ends_at` at the latest."""

    ends_at: datetime


class Won(Struct, frozen=True, tag="won"):
    # The champion first.
    order: tuple[int, ...]


class CalledOff(Struct, frozen=True, tag="called_off"):
    why: WhyCalledOff


class Opening(Struct, frozen=True, omit_defaults=True):
    """How the opening of its tables is going."""

    # No table is opened before this.
    next_at: datetime | None = None
    failures: int = 0
    # Why a table's thread could not be opened, as `Refused` names it.
    obstacle: str | None = None
    # The last round in which people were told that their table is late.
    delay_told_in: int = 0


class Tournament(Struct, frozen=True):
    # A Discord id from the moment that it was opened, so its threads' ids are all greater.
    id: int
    place: ServerChannel
    plan: Plan
    phase: SignUp | Running | Won | CalledOff
    # Its times allow for any downtime before this.
    changed_at: datetime
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    # The store counts it up, and saves a tournament only over the version that was read.
    version: int = 0
    # When it next needs attention.
    deadline: datetime | None = None
    opening: Opening = Opening()
    repeat: Repeat | None = None
    # What Discord was last told, and its id for that event.
    listing: Listing | None = None
    event_id: int | None = None

    @property
    def is_closed(self) -> bool:
        return isinstance(self.phase, Won | CalledOff)

    @property
    def still_in(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.status == "in"]

    @property
    def may_rejoin(self) -> bool:
        """Whether a no-show has a round to come back for."""
        return isinstance(self.phase, Running) and not self.rounds[-1].is_final

    @property
    def may_admit(self) -> bool:
        """Whether a latecomer has a round to play before the final."""
        return self.may_rejoin and len(self.rounds) < self.plan.rounds

    @property
    def reminder_at(self) -> datetime | None:
        if isinstance(self.phase, SignUp) and self.phase.owes_reminder:
            return self.phase.ends_at - TIMINGS[self.plan.pace].reminder
        return None

    @property
    def in_play(self) -> dict[int, Match]:
        """The matches that the round is waiting for, by their tables' ids."""
        if not isinstance(self.phase, Running):
            return {}
        matches = enumerate(self.rounds[-1].matches)
        return {self.table_id(index): match for index, match in matches if match.scores is None}

    @property
    def unopened(self) -> list[int]:
        return [table_id for table_id, match in self.in_play.items() if not match.channel_id]

    @property
    def stage(self) -> int:
        """It counts up once a round's tables are all open, and at the end."""
        return len(self.rounds) - bool(self.unopened) + self.is_closed

    def table_id(self, index: int) -> int:
        """It follows from the round and the match, so no crash can open a table twice."""
        digest = blake2s(f"{self.id}:{len(self.rounds)}:{index}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) >> 1

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.person.id == user_id), None)
