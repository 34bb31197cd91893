"""Streaks and places in the daily game."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import count


def streak(days: Collection[date], last: date) -> int:
    """How many days in a row end with `last`."""
    return next(back for back in count() if last - timedelta(days=back) not in days)


def places(worths: Mapping[int, int]) -> dict[int, int]:
    """`worths` come with the best first. Equal ones share a place."""
    first_at: dict[int, int] = {}
    return {user: first_at.setdefault(worth, place) for place, (user, worth) in enumerate(worths.items(), 1)}


def longest_streak(days: Collection[date]) -> int:
    return max((streak(days, day) for day in days if day + timedelta(days=1) not in days), default=0)
