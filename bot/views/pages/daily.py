"""How a person did in the daily game."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial

from bot.league.daily import places
from bot.views.controls import ShareDaily
from bot.views.message import Message, Picture, Row, Style, button, timestamp, worded
from data.catalogue import Catalogue
from render import drawings
from render.subjects.daily import DailyCard

LEADERS = 10


def result_page(
    table_id: int,
    card: DailyCard,
    user_id: int,
    worths: Mapping[int, int],
    next_at: datetime | None,
    say: Catalogue,
) -> Message:
    """`worths` are the server's ranking, which is empty outside a server. No `next_at` is now."""
    lines = (
        say("daily-title", day=card.day),
        _summary(card, say),
        *_ranking(worths, user_id, say),
        say("daily-next", when=timestamp(next_at)) if next_at else say("daily-ready"),
    )
    share = Row(button(say("do-share-daily"), table_id, ShareDaily(), Style.PRIMARY))
    return worded("\n".join(lines), share)._replace(pictures=[_picture(card, say)])


def shared(card: DailyCard, user_id: int, say: Catalogue) -> Message:
    text = say("daily-shared", who=f"<@{user_id}>", day=card.day, summary=_summary(card, say))
    return worded(text)._replace(pictures=[_picture(card, say)])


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
