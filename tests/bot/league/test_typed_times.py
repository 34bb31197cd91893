"""Typed in Rome on Wednesday 24 March 2027 at 18:07. Its clocks go forward on the 28th."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.league.tournament.typed_times import read_start
from bot.table.refusal import Refused

ROME = ZoneInfo("Europe/Rome")
NOW = datetime(2027, 3, 24, 18, 7, tzinfo=ROME)
ENGLISH = {
    "Friday 20:00": "03-26 20:00",
    "tomorrow 8pm": "03-25 20:00",
    "31.3. 19:30": "03-31 19:30",
    "5.4. 19:30": "04-05 19:30",
    "5.4.2027 19:30": "04-05 19:30",
    "  FRI at 8 PM ": "03-26 20:00",
    "this Friday at 8 in the evening": "03-26 20:00",
    "8pm on Friday": "03-26 20:00",
    "sat 7:30pm": "03-27 19:30",
    "sat 7.30 p.m.": "03-27 19:30",
    "Sunday 20:00": "03-28 20:00",
    "Sunday noon": "03-28 12:00",
    "thurs 08:00": "03-25 08:00",
    "tomorrow 11am": "03-25 11:00",
    "tomorrow 12pm": "03-25 12:00",
    "20:00": "03-24 20:00",
    "tonight 9:15": "03-24 21:15",
    "today 9pm": "03-24 21:00",
    "Wednesday 17:00": "03-31 17:00",
    "April 5 8pm": "04-05 20:00",
    "5 April, 20:00": "04-05 20:00",
    "Monday 5th April 20:00": "04-05 20:00",
    "2027-04-05 20:00": "04-05 20:00",
    "4/13 8pm": "04-13 20:00",
    "13/4 8pm": "04-13 20:00",
    "4/4 8pm": "04-04 20:00",
    "in 2 hours": "03-24 20:07",
    "in an hour": "03-24 19:07",
    "in 90 minutes": "03-24 19:37",
    "in 3 days": "03-27 18:07",
    "in 3 days at 20:00": "03-27 20:00",
    "Friday 8:00": "which-half",
    "Friday 8 o'clock": "which-half",
    "Friday 20:00 am": "which-half",
    "Friday at 8": "needs-hour",
    "tomorrow at 8": "needs-hour",
    "tomorrow 8": "needs-hour",
    "Friday": "needs-hour",
    "tomorrow": "needs-hour",
    "next Friday 20:00": "which-day",
    "Wednesday 20:00": "which-day",
    "04/05 20:00": "which-day",
    "Friday midnight": "which-day",
    "Friday 12am": "which-day",
    "Friday 1 at night": "which-day",
    "Friday 5 April 20:00": "wrong-weekday",
    "Sunday 02:30": "clocks-change",
    "17:00": "past",
    "yesterday 20:00": "past",
    "23 March 20:00": "past",
    "2 hours ago": "past",
    "31.12. 19:30": "too-far",
    "in 99 years": "too-far",
    "Friday 25:00": "unreadable",
    "31 April 20:00": "unreadable",
    "April 20:00": "unreadable",
    "Friday 8pm EST": "unreadable",
    "tomorrow 8pm EST": "unreadable",
    "Friday 20:00 or Saturday 21:00": "unreadable",
    "in 99999999 years": "unreadable",
    "soon": "unreadable",
    "": "unreadable",
}
CHINESE = {
    "週五 20:00": "03-26 20:00",
    "星期五晚上八點": "03-26 20:00",
    "這禮拜天下午3點半": "03-28 15:30",
    "明天晚上8點15分": "03-25 20:15",
    "今晚9點": "03-24 21:00",
    "後天中午12點": "03-26 12:00",
    "4月5日 \uff12\uff10：00": "04-05 20:00",
    "2027年4月5號 20點": "04-05 20:00",
    "4/5 20:00": "04-05 20:00",
    "2小時後": "03-24 20:07",
    "Friday 8pm": "03-26 20:00",
    "明天8點": "which-half",
    "週五晚上12點": "which-day",
    "下週五 20:00": "which-day",
    "明天": "needs-hour",
}


def answer(typed, language, now=NOW):
    try:
        return f"{read_start(typed, ROME.key, language, now.astimezone(UTC)).astimezone(ROME):%m-%d %H:%M}"
    except Refused as refusal:
        return refusal.why.removeprefix("time-")


@pytest.mark.parametrize(("language", "table"), [("en", ENGLISH), ("zh-TW", CHINESE)])
def test_each_typed_time_is_read_or_refused(language, table):
    assert {typed: answer(typed, language) for typed in table} == table


def test_a_date_with_no_year_may_be_in_the_next():
    now = datetime(2026, 12, 30, 12, tzinfo=ROME)
    assert read_start("31.12. 19:30", ROME.key, "en", now) == datetime(2026, 12, 31, 18, 30, tzinfo=UTC)
    assert read_start("Jan 5 8pm", ROME.key, "en", now) == datetime(2027, 1, 5, 19, tzinfo=UTC)


def test_an_hour_that_comes_twice_is_refused():
    assert answer("Sunday 02:30", "en", datetime(2026, 10, 23, tzinfo=ROME)) == "clocks-change"


def test_tomorrow_is_by_the_servers_calendar():
    assert answer("tomorrow 20:00", "en", datetime(2027, 3, 24, 0, 30, tzinfo=ROME)) == "03-25 20:00"
