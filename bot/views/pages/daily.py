"""How a person did in the daily game."""

from collections.abc import Iterator, Mapping
from functools import partial

from bot.league.daily import places
from bot.service.dailies import DailyResult
from bot.table.commands import Switch
from bot.views.controls import Anywhere, OnTable, RemindMe
from bot.views.ids import NO_TABLE
from bot.views.message import Button, Message, Picture, Row, Style, button, timestamp, worded
from data.catalogue import Catalogue
from render import drawings
from render.subjects.daily import DailyCard

LEADERS = 10


def result_page(table_id: int, result: DailyResult, user_id: int, say: Catalogue) -> Message:
    card = result.card
    lines = (
        say("daily-title", day=say.formats.day(card.day)),
        _summary(card, say),
        _against_par(card.worth, result.par, say),
        say("daily-everywhere", place=result.place, count=result.finished),
        *_ranking(result.worths, user_id, say),
        say("daily-next", when=timestamp(result.next_at)) if result.next_at else say("daily-ready"),
    )
    buttons = (
        []
        if result.is_shared
        else [button(say("do-share-daily"), table_id, OnTable.SHARE_DAILY, Style.PRIMARY)]
    )
    buttons.append(_reminder_button("off" if result.is_reminded else "on", say))
    return worded("\n".join(lines), Row(*buttons))._replace(pictures=[_picture(card, say)])


def shared(card: DailyCard, user_id: int, say: Catalogue) -> Message:
    text = say(
        "daily-shared", who=f"<@{user_id}>", day=say.formats.day(card.day), summary=_summary(card, say)
    )
    return worded(text, Row(_play_button(say)))._replace(pictures=[_picture(card, say)])


def reminder(say: Catalogue) -> Message:
    return worded(say("daily-reminder"), Row(_play_button(say), _reminder_button("off", say)))


def _play_button(say: Catalogue) -> Button:
    return button(say("do-play-daily"), NO_TABLE, Anywhere.PLAY_DAILY, Style.SUCCESS)


def _reminder_button(switch: Switch, say: Catalogue) -> Button:
    return button(say(f"do-daily-reminder-{switch}"), NO_TABLE, RemindMe(switch))


def _against_par(worth: int, par: int, say: Catalogue) -> str:
    side = "above" if worth > par else "below" if worth < par else "level"
    return say(f"daily-par-{side}", gap=abs(worth - par), par=par)


def _summary(card: DailyCard, say: Catalogue) -> str:
    return say("daily-summary", place=card.place, worth=card.worth, count=card.streak)


def _ranking(worths: Mapping[int, int], reader: int, say: Catalogue) -> Iterator[str]:
    if worths:
        yield say("daily-ranking", count=len(worths))
    for line, (user_id, place) in enumerate(places(worths).items()):
        if line < LEADERS or user_id == reader:
            yield say("daily-line", place=place, who=f"<@{user_id}>", worth=worths[user_id])


def _picture(card: DailyCard, say: Catalogue) -> Picture:
    return Picture("daily.jpg", partial(drawings.daily, card, say.language), is_slow=True)
