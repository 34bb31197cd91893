"""A person's quiet hours and holiday, on their own page."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time

from bot.table.model import Table
from bot.table.schedule import HOURS, Night, Schedule
from bot.views import controls
from bot.views.ids import NO_TABLE, custom_id
from bot.views.message import (
    Form,
    Item,
    Option,
    Row,
    SelectField,
    Text,
    TextField,
    button,
    option,
    select_row,
    timestamp,
)
from data.catalogue import Catalogue

ZONE, STARTS, ENDS = "zone", "starts", "ends"
LONGEST_ZONE = 64
USUAL_NIGHT = Night("", 22, 8)


def night_part(night: Night | None, say: Catalogue) -> Iterator[Item]:
    if not night:
        yield Text(say("me-night-off"))
        yield Row(button(say("do-set-night"), NO_TABLE, controls.OnSchedule.ASK_FOR_NIGHT))
        return
    yield Text(
        say("me-night-on", starts=_hour(night.starts, say), ends=_hour(night.ends, say), zone=night.zone)
    )
    yield Row(
        button(say("do-change-night"), NO_TABLE, controls.OnSchedule.ASK_FOR_NIGHT),
        button(say("do-clear-night"), NO_TABLE, controls.OnSchedule.CLEAR_NIGHT),
    )


def night_form(night: Night | None, say: Catalogue) -> Form:
    night = night or USUAL_NIGHT
    about, example = say("night-zone-about"), say("night-zone-example")
    fields = (
        TextField(ZONE, say("night-zone"), about, example, LONGEST_ZONE, night.zone or None),
        SelectField(STARTS, say("night-starts"), _hours(night.starts, say)),
        SelectField(ENDS, say("night-ends"), _hours(night.ends, say)),
    )
    return Form(custom_id(NO_TABLE, controls.OnSchedule.SUBMIT_NIGHT), say("night-title"), fields)


def holiday_part(
    schedule: Schedule, tables: Sequence[Table], now: datetime, say: Catalogue
) -> Iterator[Item]:
    back_at, left = schedule.back_at(now), schedule.holiday_days_left(now)
    lines = [
        say("me-holiday-on", when=timestamp(back_at, "f")) if back_at else say("me-holiday-off", count=left)
    ]
    round_ends = [table.tournament.ends_at for table in tables if table.tournament and table.terms.is_by_post]
    if round_ends:
        lines.append(say("me-holiday-round", when=timestamp(min(round_ends), "f")))
    yield Text("\n".join(lines))
    if back_at:
        yield Row(button(say("do-end-holiday"), NO_TABLE, controls.OnSchedule.END_HOLIDAY))
    elif left:
        lengths = (option(say("holiday-days", count=n), controls.StartHoliday(n)) for n in range(1, left + 1))
        yield select_row(NO_TABLE, "holiday", lengths, say("choose-holiday"))


def _hours(chosen: int, say: Catalogue) -> list[Option]:
    return [Option(_hour(hour, say), str(hour), None, None, hour == chosen) for hour in HOURS]


def _hour(hour: int, say: Catalogue) -> str:
    return say.formats.hour(time(hour))
