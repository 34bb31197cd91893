"""Whom a new message pings, and what their notification says."""

from bot.service.pings import Ping, Reason, calls_back
from bot.service.showing import Scene
from bot.table.timers import CLOSING_NOTICE
from data.catalogue import catalogue


def was_resumed(scene: Scene) -> bool:
    return any(calls_back(scene.table, fact) for fact in scene.news)


def to_ping(scene: Scene) -> list[int]:
    return [ping.user_id for ping in _wanted(scene)]


def ping_text(scene: Scene) -> str | None:
    """A notification shows only plain text. Live play goes without, since it costs a request."""
    pings, say = _wanted(scene), catalogue(scene.table.options.language)
    is_left_alone = any(
        ping.reason in (Reason.CLOSING_SOON, Reason.TIME_RUNNING_OUT, Reason.OVER) for ping in pings
    )
    if not pings or (scene.table.terms.is_watched and not is_left_alone):
        return None
    mentions: dict[Reason, list[str]] = {}
    for ping in pings:
        mentions.setdefault(ping.reason, []).append(f"<@{ping.user_id}>")
    return "\n".join(
        say(f"ping-{reason}", who=say.listing(who), days=CLOSING_NOTICE.days)
        for reason, who in mentions.items()
    )


def _wanted(scene: Scene) -> list[Ping]:
    return [ping for ping in scene.pings if ping.user_id not in scene.unpinged]
