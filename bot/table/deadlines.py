"""A table's times: starting and stopping its timers, and when it next changes by itself."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from bot.table.model import Lobby, Playing, Shelved, Table
from bot.table.terms import Terms
from bot.table.timers import (
    ABANDONED,
    ALLOWANCES,
    CLOSING_NOTICE,
    GRACE,
    ROUND_NOTICE,
    STILL_NOTICE,
    Timer,
)


class Limit(NamedTuple):
    """When a table is ended, unless its players finish first."""

    at: datetime
    why: Literal["idle", "round-ends", "stands-still"]
    # How long before then its players are warned.
    notice: timedelta


def next_deadline(table: Table) -> datetime | None:
    if table.is_closed:
        return None
    moments = [limit_of(table).at, warning_time(table)]
    if isinstance(play := table.phase, Playing):
        grace_ends = play.grace.ends if play.grace else None
        moments += (grace_ends, computers_time(play), time_out_time(play))
        moments.append(reminder_time(play, table.terms))
        moments.append(play.stop_vote.lapses_at if play.stop_vote else None)
        moments.append(pace_vote_time(play, table.terms))
    return min(filter(None, moments))


def limit_of(table: Table) -> Limit:
    """The first that it will reach."""
    idle = table.terms.allowance.idle_lobby if isinstance(table.phase, Lobby) else ABANDONED
    limits = [Limit(table.active_at + idle, "idle", CLOSING_NOTICE)]
    if (tournament := table.tournament) and table.game:
        limits.append(Limit(tournament.ends_at, "round-ends", ROUND_NOTICE[tournament.pace]))
        if table.still_since:
            wait = ALLOWANCES[tournament.pace].idle_game if table.people else timedelta()
            limits.append(Limit(table.still_since + wait, "stands-still", STILL_NOTICE[tournament.pace]))
    return min(limits)


def warning_time(table: Table) -> datetime | None:
    """Players are told once of each limit that comes near."""
    if not isinstance(table.phase, Playing | Shelved) or not table.people:
        return None
    limit = limit_of(table)
    moment = limit.at - limit.notice
    return None if table.warned_at and table.warned_at >= moment else moment


def pace_vote_time(play: Playing, terms: Terms) -> datetime | None:
    return play.pace_vote.opened_at + terms.allowance.idle_game if play.pace_vote else None


def computers_time(play: Playing) -> datetime | None:
    return play.computer_pause.ends if play.computer_pause and not play.grace else None


def time_out_time(play: Playing) -> datetime | None:
    """Nobody runs out of time while a grace holds their roll."""
    return play.countdown.ends if play.countdown and not play.grace else None


def reminder_time(play: Playing, terms: Terms) -> datetime | None:
    countdown, notice = play.countdown, terms.allowance.reminder
    return (
        countdown.runs_from(countdown.ends - notice)
        if notice and countdown and countdown.ends and not countdown.reminded
        else None
    )


def is_counting_down(table: Table) -> bool:
    if not isinstance(play := table.phase, Playing):
        return False
    if table.tournament or play.stop_vote:
        return True
    return bool(play.clock and play.clock.ends)


def waits_to_be_shown(table: Table) -> bool:
    """Whether it has a timer that starts only when it is shown."""
    return started(table, table.changed_at, table.changed_at) != table


def started(table: Table, drawn_at: datetime, now: datetime) -> Table:
    """The countdown ends when its message says. The short waits run from now, so lag costs them nothing."""
    if not isinstance(play := table.phase, Playing) or not table.is_running:
        return table
    play = replace(play, countdown=play.countdown and play.countdown.started(drawn_at))
    return replace(table, phase=_with_timers(play, lambda timer: timer.started(now)))


def stopped(table: Table, now: datetime) -> Table:
    if not isinstance(play := table.phase, Playing):
        return table
    return replace(table, phase=_with_timers(play, lambda timer: timer.stopped(now)))


def after_downtime(table: Table, now: datetime, lost: timedelta, up_since: datetime) -> Table:
    """With the time `lost` while the bot was down given back. A grace that was cut short runs again."""
    table = replace(_with_limits_moved(table, lost), changed_at=now)
    if not isinstance(play := table.phase, Playing):
        return table

    def given_back(timed: Any) -> Any:
        grace, countdown = timed.grace, timed.countdown
        if grace and grace.ends:
            grace = replace(grace, ends=max(grace.ends + lost, up_since + min(grace.left, GRACE)))
        return replace(timed, grace=grace, countdown=countdown and countdown.moved(lost))

    play = replace(play, undoable=play.undoable and given_back(play.undoable))
    return replace(table, phase=given_back(play))


def moved(table: Table, by: timedelta) -> Table:
    """As a clock that is this much ahead would tell it."""
    table = _with_limits_moved(table, by)
    phase = table.phase
    if isinstance(phase, Playing):
        phase = _with_timers(phase, lambda timer: timer.moved(by))
    return replace(table, phase=phase, changed_at=table.changed_at + by)


def _with_limits_moved(table: Table, by: timedelta) -> Table:
    phase, tournament = table.phase, table.tournament
    if isinstance(phase, Playing) and (vote := phase.stop_vote) and vote.lapses_at:
        phase = replace(phase, stop_vote=replace(vote, lapses_at=vote.lapses_at + by))
    return replace(
        table,
        phase=phase,
        active_at=table.active_at + by,
        warned_at=table.warned_at and table.warned_at + by,
        still_since=table.still_since and table.still_since + by,
        tournament=tournament and replace(tournament, ends_at=tournament.ends_at + by),
    )


def _with_timers(play: Playing, change: Callable[[Timer], Timer]) -> Playing:
    timers = {"countdown": play.countdown, "grace": play.grace, "computer_pause": play.computer_pause}
    return replace(play, **{name: change(timer) for name, timer in timers.items() if timer})
