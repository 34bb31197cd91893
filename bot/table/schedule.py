"""When a person is not to be expected: their night and their holidays. Field names are the stored format."""

from collections.abc import Mapping
from datetime import UTC, datetime
from math import ceil
from typing import Self
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from bot.table.refusal import Refused
from bot.table.timers import DAY

HOURS = range(24)
LONGEST_NIGHT = 12
HOLIDAY_DAYS, YEAR = 14, 365 * DAY


class Night(Struct, frozen=True):
    zone: str
    # Hours on that zone's clocks.
    starts: int
    ends: int

    @property
    def hours(self) -> int:
        return (self.ends - self.starts) % len(HOURS)


class Holiday(Struct, frozen=True):
    starts: datetime
    ends: datetime


class Schedule(Struct, frozen=True, omit_defaults=True):
    night: Night | None = None
    # The earliest first.
    holidays: tuple[Holiday, ...] = ()

    def quiet_until(self, now: datetime) -> datetime | None:
        """Their next morning, if it is their night."""
        if not (night := self.night):
            return None
        local = now.astimezone(ZoneInfo(night.zone))
        if (local.hour - night.starts) % len(HOURS) >= night.hours:
            return None
        morning = local.replace(hour=night.ends, minute=0, second=0, microsecond=0)
        return (morning if night.ends > local.hour else morning + DAY).astimezone(UTC)

    def back_at(self, now: datetime) -> datetime | None:
        """The end of the holiday that they are on."""
        return next((holiday.ends for holiday in self.holidays if now < holiday.ends), None)

    def holiday_days_left(self, now: datetime) -> int:
        """A day that has begun is used."""
        return HOLIDAY_DAYS - sum(ceil((each.ends - each.starts) / DAY) for each in self._recent(now))

    def with_night(self, night: Night | None) -> Self:
        # Clocks wait for the morning, so an endless night would hold up the other players.
        if night and not 0 < night.hours <= LONGEST_NIGHT:
            raise Refused("night-length", most=LONGEST_NIGHT)
        return replace(self, night=night)

    def on_holiday(self, days: int, now: datetime) -> Self:
        if back_at := self.back_at(now):
            raise Refused("on-holiday", when=back_at)
        if days > (left := self.holiday_days_left(now)):
            raise Refused("holiday-too-long", count=left)
        return replace(self, holidays=(*self._recent(now), Holiday(now, now + days * DAY)))

    def back_from_holiday(self, now: datetime) -> Self:
        return replace(self, holidays=tuple(replace(h, ends=min(h.ends, now)) for h in self._recent(now)))

    def _recent(self, now: datetime) -> list[Holiday]:
        return [holiday for holiday in self.holidays if holiday.starts > now - YEAR]


# By user id. Someone who is missing has neither a night nor a holiday.
Schedules = Mapping[int, Schedule]


def mornings(schedules: Schedules, now: datetime) -> dict[int, datetime]:
    """Of those whose night it is."""
    return {user_id: until for user_id, each in schedules.items() if (until := each.quiet_until(now))}
