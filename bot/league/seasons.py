"""Seasons. Each calendar month, in its server's time zone, has ratings of its own that start afresh."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.league.standings import Standing
from bot.table.seats import Person

# Where a month begins first and last. These names have the opposite sign to their offsets.
EARLIEST_ZONE, LATEST_ZONE = "Etc/GMT-14", "Etc/GMT+12"


class Leader(NamedTuple):
    # Those with one rating share it.
    place: int
    person: Person
    standing: Standing


class Season(NamedTuple):
    month: int
    rating: int
    # Several if they tied, and none if they have asked to be forgotten.
    champions: list[Person]


def month_of(moment: datetime, zone: str) -> int:
    """Such as 202601."""
    moment = moment.astimezone(ZoneInfo(zone))
    return moment.year * 100 + moment.month


def season_at(moment: datetime, zone: str, latest: int) -> int:
    """A change of time zone never reopens the month before `latest`. A wrong clock is not followed."""
    return max(month_of(moment, zone), min(latest, month_of(moment, EARLIEST_ZONE)))


def month_after(month: int) -> int:
    return month + 1 if month % 100 < 12 else month // 100 * 100 + 101


def start_of(month: int, zone: str) -> datetime:
    return datetime(month // 100, month % 100, 1, tzinfo=ZoneInfo(zone))


def places(ratings: Sequence[int], first_place: int, skipped: int) -> list[int]:
    """For a page of ratings, the best first, that has `skipped` people before it."""
    return [
        first_place if rating == ratings[0] else skipped + ratings.index(rating) + 1 for rating in ratings
    ]


def name_key(name: str) -> str:
    """Two names that read alike have the same one."""
    visible = (c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(visible).casefold().split())
