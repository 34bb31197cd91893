"""Nights and holidays, and the clocks that wait for them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.table import commands, facts
from bot.table.refusal import Refused
from bot.table.schedule import Night, Schedule
from bot.table.timers import DAY, HOUR, MINUTE, Pace
from tests.bot.table.sitting import Sitting, first_round, on_a_buying_space
from tests.tables import ANN, BEN, NOON


@pytest.mark.parametrize("zone", ["Europe/Rome", "America/Santiago", "Asia/Kathmandu", "Australia/Lord_Howe"])
@pytest.mark.parametrize(("starts", "ends"), [(22, 8), (23, 2), (0, 3), (9, 17), (18, 0)])
def test_a_night_follows_the_local_clocks_all_year(zone, starts, ends):
    schedule, hours = (
        Schedule(Night(zone, starts, ends)),
        {(starts + n) % 24 for n in range((ends - starts) % 24)},
    )
    for now in (datetime(2026, 1, 1, tzinfo=UTC) + n * 50 * MINUTE for n in range(10_600)):
        morning = schedule.quiet_until(now)
        assert bool(morning) == (now.astimezone(ZoneInfo(zone)).hour in hours)
        if morning:
            assert now < morning <= now + (len(hours) + 1) * HOUR and not schedule.quiet_until(morning)


def test_fourteen_days_a_year_and_those_not_begun_are_given_back():
    schedule = Schedule().on_holiday(10, NOON).back_from_holiday(NOON + 2 * DAY + HOUR)
    later = NOON + 30 * DAY
    assert schedule.holiday_days_left(later) == 11
    with pytest.raises(Refused, match="holiday-too-long"):
        schedule.on_holiday(12, later)
    schedule = schedule.on_holiday(11, later)
    with pytest.raises(Refused, match="on-holiday"):
        schedule.on_holiday(1, later)
    assert [schedule.holiday_days_left(NOON + days * DAY) for days in (364, 365, 395)] == [0, 3, 14]


def timed_out(sitting):
    return len(sitting.told(facts.TimedOut))


def leave_for(sitting, person, days):
    sitting.schedules[person.id] = Schedule().on_holiday(days, sitting.now)
    sitting.run(commands.HolidayChanged())


@pytest.mark.parametrize(("pace", "ends"), [(Pace.LIVE, MINUTE), (Pace.RELAXED, 6 * HOUR + 10 * MINUTE)])
def test_a_clock_that_would_start_at_night_waits_unless_the_game_is_live(pace, ends):
    sitting = Sitting(pace=pace)
    sitting.schedules[ANN.id] = Schedule(Night("UTC", 11, 18))
    assert sitting.begin().table.phase.countdown.ends == NOON + ends


def test_a_reminder_in_the_night_leaves_its_four_hours_for_the_morning_and_only_once():
    sitting = on_a_buying_space(Pace.POST)
    sitting.schedules[ANN.id] = Schedule(Night("UTC", 7, 11))
    sitting.wait(hours=22)
    sitting.schedules[ANN.id] = Schedule(Night("UTC", 10, 22))
    sitting.wait(hours=4, minutes=59)
    assert not timed_out(sitting)
    sitting.wait(minutes=1)
    assert timed_out(sitting)


def test_a_holiday_keeps_the_time_that_was_left_through_a_pause_and_an_early_return():
    sitting = on_a_buying_space(Pace.POST)
    sitting.wait(hours=10)
    leave_for(sitting, ANN, 10)
    for request in (commands.Pause(), commands.Resume()):
        sitting.wait(days=2)
        sitting.ask(BEN, request)
    assert sitting.table.phase.countdown.ends == NOON + 11 * DAY
    sitting.schedules[ANN.id] = sitting.schedules[ANN.id].back_from_holiday(sitting.now)
    sitting.run(commands.HolidayChanged())
    assert (sitting.table.phase.countdown.ends, sitting.table.phase.holidays) == (sitting.now + 14 * HOUR, {})


def test_someone_who_leaves_at_the_last_minute_is_reminded_again_on_their_return():
    sitting = on_a_buying_space(Pace.POST)
    sitting.wait(hours=23, minutes=59)
    leave_for(sitting, ANN, 3)
    sitting.wait(days=3, hours=3)
    assert (len(sitting.told(facts.Reminded)), timed_out(sitting)) == (2, 0)


def test_a_holiday_counts_even_if_the_table_was_never_told():
    sitting = on_a_buying_space(Pace.POST)
    sitting.schedules[ANN.id] = Schedule().on_holiday(5, NOON)
    sitting.wait(days=5)
    assert not timed_out(sitting)


@pytest.mark.parametrize(("pace", "person"), [(Pace.RELAXED, ANN), (Pace.POST, BEN)])
def test_a_holiday_stops_only_their_own_clock_and_only_by_post(pace, person):
    sitting = on_a_buying_space(pace)
    leave_for(sitting, person, 5)
    sitting.wait(days=1)
    assert timed_out(sitting)


def test_a_game_is_not_abandoned_for_waiting_but_a_round_ends_on_time():
    sitting = on_a_buying_space(Pace.POST)
    leave_for(sitting, ANN, 14)
    assert sitting.table.active_at == NOON + timedelta(days=14)
    sitting.run(commands.SetTournament(first_round(Pace.POST, days=7)))
    sitting.wait(days=7)
    assert sitting.told(facts.TimeCalled) and sitting.table.is_closed
