"""Seasons. Each calendar month, in UTC, has ratings of its own that start afresh."""

import unicodedata
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.league.standings import Standing
from bot.table.seats import Person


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


def month_of(moment: datetime) -> int:
    """Such as 202601."""
    moment = moment.astimezone(UTC)
    return moment.year * 100 + moment.month


def places(ratings: Sequence[int], first_place: int, skipped: int) -> list[int]:
    """For a page of ratings, the best first, that has `skipped` people before it."""
    return [
        first_place if rating == ratings[0] else skipped + ratings.index(rating) + 1 for rating in ratings
    ]


def name_key(name: str) -> str:
    """Two names that read alike have the same one."""
    visible = (c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(visible).casefold().split())
