"""When a table next needs the bot's attention."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from bot.tables.playing import automatic_move
from bot.tables.table import Grace, Table

GRACE = timedelta(seconds=8)
COMPUTER_PAUSE = timedelta(seconds=2)
FIRST_RETRY = timedelta(seconds=10)
MOST_DOUBLINGS = 6


class Clock(NamedTuple):
    now: Callable[[], datetime]
    sleep: Callable[[float], Awaitable[object]]


def after_showing(table: Table, now: datetime) -> Table:
    if table.grace and not table.grace.ends:
        table = replace(table, grace=Grace(now + GRACE))
    deadlines = [table.grace.ends] if table.grace and table.grace.ends else []
    if automatic_move(table):
        deadlines.append(now + COMPUTER_PAUSE)
    return replace(table, shown=True, failed_shows=0, deadline=min(deadlines, default=None))


def after_failing_to_show(table: Table, now: datetime, refused: bool) -> Table:
    """An outage is tried again, ever more slowly. A refusal waits for a click or a command."""
    wait = FIRST_RETRY * 2 ** min(table.failed_shows, MOST_DOUBLINGS)
    return replace(table, failed_shows=table.failed_shows + 1, deadline=None if refused else now + wait)


def with_grace_at(table: Table, now: datetime, up_since: datetime) -> Table:
    """End a grace that has run out. One that a restart cut short runs again in full."""
    if not table.grace or not table.grace.ends:
        return table
    ends = max(table.grace.ends, up_since + GRACE)
    return replace(table, grace=Grace(ends) if now < ends else None)
