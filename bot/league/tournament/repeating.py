"""A tournament that repeats: when the next one is, and what it is."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.league.tournament.execute import sign_up_until
from bot.league.tournament.model import (
    EMPTY_NIGHTS,
    TIMINGS,
    CalledOff,
    Every,
    Repeat,
    Tournament,
)

WEEK = timedelta(weeks=1)
FIFTH = 4


def repeat_from(start: datetime, every: Every, zone: str) -> Repeat:
    return Repeat(every, zone, start, start)


def nights_after(repeat: Repeat, moment: datetime) -> Iterator[datetime]:
    """Weeks are added by the zone's own clock, so the hour stays when the clocks change."""
    first = repeat.first.astimezone(ZoneInfo(repeat.zone))
    for night in (first + weeks * WEEK for weeks in count(1)):
        if night > moment and (repeat.every == "weekly" or _is_same_week_of_month(first, night)):
            yield night.astimezone(UTC)


def empty_nights(closed: Tournament) -> int:
    """How many in a row have not been played, with this one. One that an organiser called off is skipped."""
    if not closed.repeat or not isinstance(closed.phase, CalledOff):
        return 0
    return closed.repeat.empty_nights + (closed.phase.why != "organiser")


def following(closed: Tournament, now: datetime) -> Tournament | None:
    repeat, empty = closed.repeat, empty_nights(closed)
    if not repeat or empty >= EMPTY_NIGHTS or closed.phase == CalledOff("channel-gone"):
        return None
    start = next(nights_after(repeat, max(repeat.due, now + TIMINGS[closed.plan.pace].sign_up)))
    # Its threads will have the names of this one's, which its id must tell apart.
    threads = (match.channel_id or 0 for each in closed.rounds for match in each.matches)
    return Tournament(
        max([closed.id, *threads]) + 1,
        closed.place,
        closed.plan,
        sign_up_until(start, closed.plan.pace, now, is_fixed=True),
        now,
        repeat=replace(repeat, due=start, empty_nights=empty),
    )


def _is_same_week_of_month(first: date, day: date) -> bool:
    """The second Friday is followed by the second, and the fifth by the last."""
    if (week := (first.day - 1) // 7) == FIFTH:
        return (day + WEEK).month != day.month
    return (day.day - 1) // 7 == week
