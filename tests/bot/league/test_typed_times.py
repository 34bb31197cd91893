"""Typed in Rome on Wednesday 24 March 2027 at 18:07. Its clocks go forward on the 28th."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.league.tournament.typed_times import read_start
from bot.table.refusal import Refused
from data.catalogue import catalogue, languages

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
    "Friday at 8": "which-half",
    "tomorrow at 8": "which-half",
    "Friday at 20": "03-26 20:00",
    "Friday 20.30": "03-26 20:30",
    "Friday 12.10": "needs-hour",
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
OTHERS = {
    "it": {
        "venerdì alle 21": "03-26 21:00",
        "Venerdi ore 21.10": "03-26 21:10",
        "domani 20.30": "03-25 20:30",
        "stasera alle 9": "03-24 21:00",
        "domani sera alle 9:15": "03-25 21:15",
        "dopodomani alle 3 del pomeriggio": "03-26 15:00",
        "il 5 aprile alle ore 20": "04-05 20:00",
        "5/4 20:00": "04-05 20:00",
        "domenica a mezzogiorno": "03-28 12:00",
        "fra 2 ore": "03-24 20:07",
        "domani alle 8": "which-half",
        "venerdì prossimo alle 21": "which-day",
        "domani alle 20 e mezza": "unreadable",
    },
    "de": {
        "Freitag 20 Uhr": "03-26 20:00",
        "am Freitag um 20.10 Uhr": "03-26 20:10",
        "Fr. 20:30 Uhr": "03-26 20:30",
        "morgen um 20": "03-25 20:00",
        "heute Abend 9 Uhr": "03-24 21:00",
        "morgen 8 Uhr morgens": "03-25 08:00",
        "übermorgen 20:00": "03-26 20:00",
        "5. April 20 Uhr": "04-05 20:00",
        "5.4. 19.30": "04-05 19:30",
        "20 Uhr 5.4.": "04-05 20:00",
        "in 2 Stunden": "03-24 20:07",
        "morgen 8 Uhr": "which-half",
        "am Freitag um 8": "which-half",
        "nächsten Freitag 20 Uhr": "which-day",
        "Freitag um halb 9 abends": "unreadable",
    },
    "fr": {
        "vendredi 20h": "03-26 20:00",
        "demain à 20h30": "03-25 20:30",
        "samedi à 20 h 15": "03-27 20:15",
        "vendredi 20 heures": "03-26 20:00",
        "ce soir 9h": "03-24 21:00",
        "le 1er avril à 20h": "04-01 20:00",
        "5/4 20h": "04-05 20:00",
        "dimanche midi": "03-28 12:00",
        "dans 2 heures": "03-24 20:07",
        "demain 8h": "which-half",
        "vendredi prochain 20h": "which-day",
    },
    "es-ES": {
        "el viernes a las 20": "03-26 20:00",
        "sabado 20:30 h": "03-27 20:30",
        "mañana a las 8 de la tarde": "03-25 20:00",
        "mañana a las 9 de la mañana": "03-25 09:00",
        "esta noche a las 10": "03-24 22:00",
        "pasado mañana 20:00": "03-26 20:00",
        "5 de abril a las 20:00": "04-05 20:00",
        "5/4 8pm": "04-05 20:00",
        "dentro de 2 horas": "03-24 20:07",
        "mañana a las 8": "which-half",
        "el viernes que viene 20:00": "which-day",
    },
    "pt-BR": {
        "sexta 20h": "03-26 20:00",
        "sexta-feira às 20h30": "03-26 20:30",
        "amanha as 8 da noite": "03-25 20:00",
        "hoje à noite às 9": "03-24 21:00",
        "dia 5 de abril às 20h": "04-05 20:00",
        "05/04 20:00": "04-05 20:00",
        "daqui a 2 horas": "03-24 20:07",
        "amanhã 8h": "which-half",
        "próxima sexta 20h": "which-day",
    },
    "nl": {
        "vrijdag 20.00 uur": "03-26 20:00",
        "zaterdag om 20u30": "03-27 20:30",
        "morgen om 8 uur \u2019s avonds": "03-25 20:00",
        "vanavond om 9 uur": "03-24 21:00",
        "overmorgen 20:00": "03-26 20:00",
        "5 april om 20 uur": "04-05 20:00",
        "5-4 20:00": "04-05 20:00",
        "over 2 uur": "03-24 20:07",
        "morgen 8 uur": "which-half",
        "volgende week vrijdag 20:00": "which-day",
        "vanavond half 9": "unreadable",
    },
    "fi": {
        "perjantaina klo 20": "03-26 20:00",
        "perjantai 20.30": "03-26 20:30",
        "la klo 19.05": "03-27 19:05",
        "huomenna kello 8 illalla": "03-25 20:00",
        "5.4. klo 19.30": "04-05 19:30",
        "5. huhtikuuta 20:00": "04-05 20:00",
        "2 tunnin kuluttua": "03-24 20:07",
        "huomenna klo 8": "which-half",
        "ensi perjantaina klo 20": "which-day",
    },
    "zh-CN": {
        "周五 20:00": "03-26 20:00",
        "星期五晚上八点": "03-26 20:00",
        "这周天下午3点半": "03-28 15:30",
        "明晚8点15分": "03-25 20:15",
        "4月5号 20点": "04-05 20:00",
        "4/5 20:00": "04-05 20:00",
        "2个小时后": "03-24 20:07",
        "明天8点": "which-half",
        "下周五 20:00": "which-day",
    },
}


def answer(typed, language, now=NOW):
    try:
        return f"{read_start(typed, ROME.key, language, now.astimezone(UTC)).astimezone(ROME):%m-%d %H:%M}"
    except Refused as refusal:
        return refusal.why.removeprefix("time-")


@pytest.mark.parametrize(("language", "table"), [("en", ENGLISH), ("zh-TW", CHINESE), *OTHERS.items()])
def test_each_typed_time_is_read_or_refused(language, table):
    assert {typed: answer(typed, language) for typed in table} == table


@pytest.mark.parametrize("language", languages())
def test_the_examples_in_a_refusal_can_be_typed(language):
    say, now = catalogue(language), datetime(2026, 12, 30, 12, tzinfo=ROME)
    examples = re.findall("`([^`]+)`", say("refused-time-unreadable") + say("refused-time-needs-hour"))
    assert len(examples) >= 6
    for example in (*examples, say("start-field-example")):
        assert read_start(example, ROME.key, language, now) > now


def test_a_date_with_no_year_may_be_in_the_next():
    now = datetime(2026, 12, 30, 12, tzinfo=ROME)
    assert read_start("31.12. 19:30", ROME.key, "en", now) == datetime(2026, 12, 31, 18, 30, tzinfo=UTC)
    assert read_start("Jan 5 8pm", ROME.key, "en", now) == datetime(2027, 1, 5, 19, tzinfo=UTC)


def test_an_hour_that_comes_twice_is_refused():
    assert answer("Sunday 02:30", "en", datetime(2026, 10, 23, tzinfo=ROME)) == "clocks-change"


def test_tomorrow_is_by_the_servers_calendar():
    assert answer("tomorrow 20:00", "en", datetime(2027, 3, 24, 0, 30, tzinfo=ROME)) == "03-25 20:00"
