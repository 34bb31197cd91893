"""A table's times: starting and stopping its timers, and when it next changes by itself."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import replace

from bot.table.model import Lobby, Playing, Shelved, Table
from bot.table.timers import ABANDONED, ALLOWANCES, CLOSING_NOTICE, GRACE, Pace, Timer


def next_deadline(table: Table) -> datetime | None:
    moments = [closing_time(table), warning_time(table)]
    if isinstance(play := table.phase, Playing):
        grace_ends = play.grace.ends if play.grace else None
        moments += (grace_ends, computers_time(play), time_out_time(play))
        moments.append(reminder_time(play, table.options.pace))
    return min(filter(None, moments), default=None)


def closing_time(table: Table) -> datetime | None:
    if table.is_closed:
        return None
    is_lobby = isinstance(table.phase, Lobby)
    return table.active_at + (ALLOWANCES[table.options.pace].idle_lobby if is_lobby else ABANDONED)


def warning_time(table: Table) -> datetime | None:
    """Players are told once, a few days before their game is stopped."""
    is_warned = table.warned_at and table.warned_at > table.active_at
    if is_warned or not isinstance(table.phase, Playing | Shelved) or not table.people:
        return None
    return table.active_at + ABANDONED - CLOSING_NOTICE


def computers_time(play: Playing) -> datetime | None:
    return play.computer_pause.ends if play.computer_pause and not play.grace else None


def time_out_time(play: Playing) -> datetime | None:
    """Nobody runs out of time while a grace holds their roll."""
    return play.countdown.ends if play.countdown and not play.grace else None


def reminder_time(play: Playing, pace: Pace) -> datetime | None:
    countdown, notice = play.countdown, ALLOWANCES[pace].reminder
    return (
        countdown.ends - notice
        if notice and countdown and countdown.ends and not countdown.reminded
        else None
    )


def is_counting_down(table: Table) -> bool:
    if not isinstance(play := table.phase, Playing):
        return False
    timer = play.grace if play.deciding else play.countdown
    return bool(timer and timer.ends)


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
    warned_at = table.warned_at and table.warned_at + lost
    table = replace(table, changed_at=now, active_at=table.active_at + lost, warned_at=warned_at)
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
    phase = table.phase
    if isinstance(phase, Playing):
        phase = _with_timers(phase, lambda timer: timer.moved(by))
    return replace(table, phase=phase, active_at=table.active_at + by, changed_at=table.changed_at + by)


def _with_timers(play: Playing, change: Callable[[Timer], Timer]) -> Playing:
    timers = {"countdown": play.countdown, "grace": play.grace, "computer_pause": play.computer_pause}
    return replace(play, **{name: change(timer) for name, timer in timers.items() if timer})
