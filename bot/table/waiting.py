"""Outside live play, the clock waits for a person's morning. By post it also waits for their holiday."""

from collections.abc import Callable, Iterable
from datetime import datetime

from msgspec.structs import replace

from bot.table.model import Playing, Table
from bot.table.schedule import Schedule, Schedules
from bot.table.timers import Countdown, Timer, Wait
from engine.game import Colour


def allowing_for(table: Table, schedules: Schedules, now: datetime) -> Table:
    """With the holidays that it shows, and the clock held for whomever it must wait for."""
    if not isinstance(play := table.phase, Playing) or table.terms.is_watched:
        return table
    travellers = table.present if table.terms.is_by_post else ()
    holidays = _absent(table, travellers, schedules, lambda schedule: schedule.back_at(now))
    table = replace(table, phase=replace(play, holidays=holidays))
    if not (clock := play.clock) or not table.awaited:
        return table
    if back_at := max((holidays[colour] for colour in table.awaited if colour in holidays), default=None):
        # Waiting for someone is not abandoning the game.
        table = replace(table, active_at=max(table.active_at, back_at))
        return _with_clock(table, _for_a_holiday(table, clock, back_at, now))
    if clock.wait and clock.wait.why == "holiday":
        clock = clock.held(None, now)
    table = _with_clock(table, clock)
    # A clock starts with a ping.
    return table if clock.ends else until_morning(table, schedules, now)


def until_morning(table: Table, schedules: Schedules, now: datetime) -> Table:
    """Those awaited are to be pinged now. If a ping is held back, so is the clock."""

    def back_at(schedule: Schedule) -> datetime | None:
        # In a shared car, one person's holiday leaves it to the other's morning.
        return schedule.quiet_until(now) or (schedule.back_at(now) if table.terms.is_by_post else None)

    asleep = _absent(table, table.awaited, schedules, back_at)
    if not asleep or not isinstance(play := table.phase, Playing) or not play.clock:
        return table
    return _with_clock(table, play.clock.held(Wait(max(asleep.values()), "night"), now))


def _for_a_holiday(table: Table, clock: Timer, back_at: datetime, now: datetime) -> Timer:
    if clock.wait == (wait := Wait(back_at, "holiday")):
        return clock
    if isinstance(clock, Countdown) and clock.reminded and (notice := table.terms.allowance.reminder):
        # They are reminded again when they are back, with the usual time to act on it.
        clock = replace(clock, left=notice, ends=clock.ends and now + notice, wait=None, reminded=False)
    return clock.held(wait, now)


def _absent(
    table: Table,
    colours: Iterable[Colour],
    schedules: Schedules,
    until: Callable[[Schedule], datetime | None],
) -> dict[Colour, datetime]:
    """The cars that nobody is there to move, and when the first of their people returns."""
    returns = {c: [until(schedules.get(p.id, Schedule())) for p in table.seat(c).people] for c in colours}
    return {colour: min(filter(None, times)) for colour, times in returns.items() if all(times)}


def _with_clock(table: Table, clock: Timer) -> Table:
    field = "countdown" if isinstance(clock, Countdown) else "grace"
    return replace(table, phase=replace(table.phase, **{field: clock}))
