"""A finished game as the league counts it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from bot.table.facts import Change
from bot.table.result import Placing, Result
from bot.table.seats import Seat, Who
from engine.events import Started
from engine.statistics import PlayerTotals, player_totals


class Outcome(NamedTuple):
    result: Result
    ended_at: datetime
    # For each of the result's placings, what the seat earned while that person held it.
    totals: list[PlayerTotals]


class Holder(NamedTuple):
    who: Who
    has_handed_over: bool


def holders_in_order(result: Result, seats: Sequence[Seat]) -> list[Holder]:
    """Everyone who held a seat, people and computers, the best first."""
    order = [finish.colour for finish in result.order]
    ranked: dict[tuple[int, int, int], Holder] = {}
    for seat in seats:
        ranked[order.index(seat.colour), 0, 0] = Holder(seat.who, False)
        for former in seat.leavers:
            # Whoever handed their seat over is ahead of only those who had left by then.
            key = len(order) - former.players_out - 1, 1, -former.until
            ranked[key] = Holder(Who(former.person, seat.colour), True)
    return [ranked[key] for key in sorted(ranked)]


def outcome_of(result: Result, changes: Sequence[Change], ended_at: datetime) -> Outcome:
    return Outcome(result, ended_at, [_totals(placing, changes) for placing in result.placings])


def _totals(placing: Placing, changes: Sequence[Change]) -> PlayerTotals:
    def is_theirs(version: int) -> bool:
        return placing.since <= version and (placing.until is None or version < placing.until)

    events = (
        event
        for change in changes
        for event in change.events
        if is_theirs(change.version) or isinstance(event, Started)
    )
    return player_totals(events)[placing.colour]
