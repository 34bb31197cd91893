"""What is said about playing from one's direct messages."""

from typing import get_args

from bot.display.model import Notice
from bot.service.direct_messages import Choice
from bot.service.scenes import TableScene
from bot.table.model import Table
from bot.views import controls
from bot.views.message import Message, PlainText, Row, Text, option, select_row, worded
from data.catalogue import Catalogue, catalogue


def choices(table: Table, chosen: Choice, say: Catalogue) -> Row:
    options = (
        option(
            say(f"play-from-{choice}"),
            controls.PlayFrom(choice),
            say(f"about-play-from-{choice}"),
            "💬" if choice == "channel" else "📬",
            is_chosen=choice == chosen,
        )
        for choice in get_args(Choice)
    )
    return select_row(table.id, "play_from", options)


def channel_of(table: Table) -> str:
    return f"<#{table.place.channel_id}>"


def heading(table: Table, say: Catalogue) -> Text:
    """Several games can share one person's direct messages."""
    return Text(f"-# {say('direct-messages-heading', channel=channel_of(table))}")


def farewell(scene: TableScene) -> Message:
    return worded(catalogue(scene.display.language)("direct-messages-ended", channel=channel_of(scene.table)))


def told(scene: TableScene, notice: Notice) -> PlainText:
    """Someone whom the live message is about to ping is not pinged twice."""
    [user_id] = notice.user_ids
    say = catalogue(scene.languages.get(user_id, scene.display.language))
    is_pinged = user_id not in scene.unpinged and all(ping.user_id != user_id for ping in scene.pings)
    text = say("direct-messages-stopped", who=f"<@{user_id}>", why=say(f"refused-{notice.kind}"))
    return PlainText(text, [user_id] if is_pinged else [])
