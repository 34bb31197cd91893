"""Whom a new message pings, and what their notification says."""

from bot.service.pings import Ping, Reason
from bot.service.scenes import TableScene
from bot.table.timers import CLOSING_NOTICE
from bot.views.message import Message, PlainText, text_of, with_small_print
from data.catalogue import Catalogue, catalogue


def to_ping(scene: TableScene) -> list[int]:
    return [ping.user_id for ping in _wanted(scene)]


def plain_ping(scene: TableScene) -> PlainText | None:
    """A notification shows only plain text. Live play goes without, since it costs a request."""
    pings = _wanted(scene)
    is_left_alone = any(
        ping.reason in (Reason.CLOSING_SOON, Reason.TIME_RUNNING_OUT, Reason.OVER) for ping in pings
    )
    if not pings or (scene.table.terms.is_watched and not is_left_alone):
        return None
    mentions: dict[tuple[Reason, Catalogue], list[str]] = {}
    for ping in pings:
        say = catalogue(scene.languages.get(ping.user_id, scene.display.language))
        mentions.setdefault((ping.reason, say), []).append(f"<@{ping.user_id}>")
    lines = (
        say(f"ping-{reason}", who=say.listing(who), days=CLOSING_NOTICE.days)
        for (reason, say), who in mentions.items()
    )
    return PlainText("\n".join(lines), to_ping(scene))


def with_pings(message: Message, scene: TableScene) -> Message:
    """Whoever is pinged stays mentioned, or Discord would take back their mark of an unread mention."""
    if not (user_ids := to_ping(scene)):
        return message
    text = text_of(message)
    missing = " ".join(mention for user_id in user_ids if (mention := f"<@{user_id}>") not in text)
    return (with_small_print(message, missing) if missing else message)._replace(pings=user_ids)


def _wanted(scene: TableScene) -> list[Ping]:
    return [ping for ping in scene.pings if ping.user_id not in scene.unpinged]
