"""Telling a caller how far long work has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# It is told the share of the work that is done, from 0 to 1.
OnProgress = Callable[[float], object]


def ignore(share: float) -> None:
    """For a caller who shows no progress."""


def reported(
    items: Iterable[T], count: int, on_progress: OnProgress, start: float = 0, end: float = 1
) -> Iterator[T]:
    """The `count` items, which take the work from the share `start` to the share `end`."""
    for done, item in enumerate(items, start=1):
        yield item
        on_progress(start + (end - start) * done / count)
