"""How long things take at each pace, and the timer that measures them."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    POST = "post"
    # Outside servers, and for tables stored with no pace: nobody there agreed to a clock.
    UNTIMED = "untimed"


class Allowance(NamedTuple):
    decision: timedelta | None
    after_a_bid: timedelta | None
    idle_lobby: timedelta
    # How long a game that stands still keeps its channel from a new one, and how long a vote stays open.
    idle_game: timedelta
    # How long before the end a reminder is sent.
    reminder: timedelta | None = None


SECOND, MINUTE, HOUR, DAY = (timedelta(**{unit: 1}) for unit in ("seconds", "minutes", "hours", "days"))
ABANDONED = 30 * DAY
CLOSING_NOTICE = 3 * DAY
ALLOWANCES = {
    Pace.LIVE: Allowance(MINUTE, 20 * SECOND, 30 * MINUTE, 5 * MINUTE),
    Pace.RELAXED: Allowance(10 * MINUTE, 10 * MINUTE, 6 * HOUR, HOUR),
    Pace.POST: Allowance(DAY, DAY, 3 * DAY, 3 * DAY, reminder=4 * HOUR),
    Pace.UNTIMED: Allowance(None, None, ABANDONED, 3 * DAY),
}
# How long before a tournament ends a game its players are warned: at the round's end, and if it stands still.
ROUND_NOTICE = {Pace.LIVE: 10 * MINUTE, Pace.POST: 3 * DAY}
STILL_NOTICE = {Pace.LIVE: 2 * MINUTE, Pace.POST: DAY}
LIVE_OFFER_STANDS = 10 * MINUTE
GRACE = 8 * SECOND
# Under sharp eyes every roll waits, so it waits less.
GRACE_TO_NOTICE = 5 * SECOND
COMPUTER_PAUSE = 2 * SECOND
# Longer after a move that can be undone, since the computer's move ends the chance.
PAUSE_FOR_UNDO = 4 * SECOND


class Wait(Struct, frozen=True):
    """None of a timer's time passes before this."""

    until: datetime
    why: Literal["night", "holiday"]


class Timer(Struct, frozen=True, omit_defaults=True):
    """It has an end only while it runs, and it runs only once people can see what it waits for."""

    left: timedelta
    ends: datetime | None = None
    wait: Wait | None = None

    def runs_from(self, now: datetime) -> datetime:
        return max(now, self.wait.until) if self.wait else now

    def started(self, now: datetime) -> Self:
        return self if self.ends else replace(self, ends=self.runs_from(now) + self.left)

    def stopped(self, now: datetime) -> Self:
        """A few seconds are always left, so that nobody runs out the moment that it starts again."""
        if not self.ends:
            return self
        return replace(self, left=max(self.ends - self.runs_from(now), min(self.left, GRACE)), ends=None)

    def moved(self, by: timedelta) -> Self:
        wait = self.wait and replace(self.wait, until=self.wait.until + by)
        return replace(self, ends=self.ends + by, wait=wait) if self.ends else self

    def held(self, wait: Wait | None, now: datetime) -> Self:
        """What is left of it runs after this wait, in place of any other."""
        timer = replace(self.stopped(now), wait=wait)
        return timer.started(now) if self.ends else timer

    def has_ended(self, now: datetime) -> bool:
        return self.ends is not None and self.ends <= now


class Countdown(Timer, frozen=True, kw_only=True):
    """The time for one decision, which opened at the table's version `since`."""

    decision: str
    since: int
    reminded: bool = False
