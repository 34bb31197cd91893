"""The page behind `/hotels me`: each choice in words, with its button below."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from bot.store.preferences import PersonalSettings
from bot.table.commands import Switch
from bot.table.model import Table
from bot.views import controls
from bot.views.ids import NO_TABLE
from bot.views.message import Item, Message, Row, Text, button, option, select_row, worded
from bot.views.pages.schedule import holiday_part, night_part
from data.catalogue import Catalogue, languages_by_name, name_of

DISCORDS_LANGUAGE = "discord"


def personal_page(
    chosen: PersonalSettings, tables: Sequence[Table], now: datetime, say: Catalogue
) -> Message:
    return worded(
        say("me-title"),
        *_language(chosen.chosen_language, say),
        *_switch("pings", chosen.pings, controls.SetPings, say),
        *_switch("inbox", bool(chosen.plays_from), controls.SetDirectMessages, say),
        *_switch("daily-reminder", bool(chosen.daily_reminder), controls.SetDailyReminder, say),
        *night_part(chosen.schedule.night, say),
        *holiday_part(chosen.schedule, tables, now, say),
    )


def _switch(name: str, is_on: bool, control: type[controls.PersonalSwitch], say: Catalogue) -> Iterator[Item]:
    other: Switch = "off" if is_on else "on"
    yield Text(say(f"me-{name}-{'on' if is_on else 'off'}"))
    yield Row(button(say(f"do-{name}-{other}"), NO_TABLE, control(other)))


def _language(chosen: str | None, say: Catalogue) -> Iterator[Item]:
    yield Text(say("me-language-on", language=name_of(chosen)) if chosen else say("me-language-off"))
    names = {
        DISCORDS_LANGUAGE: say("discords-language"),
        **{each: name_of(each) for each in languages_by_name()},
    }
    options = (option(name, controls.SetOwnLanguage(each), emoji="🌐") for each, name in names.items())
    yield select_row(NO_TABLE, "own_language", options, say("choose-own-language"))
