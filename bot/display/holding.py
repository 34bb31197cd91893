"""Keeping pings through the night, and letting them go in the morning."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from bot.display.model import Display, Held
from bot.display.progress import Report


class Holding(NamedTuple):
    """What one showing does with a display's held pings."""

    # Their morning has come.
    released: tuple[Held, ...] = ()
    added: tuple[Held, ...] = ()


def holding(
    display: Display, pings: Iterable[tuple[int, str]], mornings: Mapping[int, datetime], now: datetime
) -> Holding:
    """`pings` are the user ids and reasons that are due. `mornings` are of those whose night it is."""
    ripe = [ping for ping in display.held if ping.until <= now]
    # It can be night again, after an outage or a change of hours.
    wanted = (*((ping.user_id, ping.reason) for ping in ripe), *pings)
    return Holding(
        tuple(ping for ping in ripe if ping.user_id not in mornings),
        tuple(Held(user_id, reason, mornings[user_id]) for user_id, reason in wanted if user_id in mornings),
    )


def after_trying(display: Display, done: Holding, report: Report) -> Display:
    kept = [ping for ping in display.held if report.failure or ping not in done.released]
    added = done.added if report.message_id or report.told else ()
    latest = {(ping.user_id, ping.reason): ping for ping in (*kept, *added)}
    return replace(display, held=tuple(latest.values()))
