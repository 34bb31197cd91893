"""`/hotels help`: every command by what it is for, and how to reach the host."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from data.catalogue import Catalogue

GROUPS = {
    "play": ("start", "daily", "tournament", "games"),
    "look": ("board", "status", "deed", "log"),
    "leave": ("pause", "resume", "resign", "stop"),
    "results": ("history", "leaderboard", "stats"),
    "learn": ("learn", "puzzle", "rules", "help"),
    "settings": ("me", "pings", "settings", "forget-me"),
}


class HostLinks(NamedTuple):
    privacy: str | None = None
    # A link or an email address.
    contact: str | None = None


def help_page(commands: Sequence[str], links: HostLinks, say: Catalogue) -> str:
    """Discord itself describes each command as it is typed, so the names are enough here."""
    lines = [say("help-title"), say("help-how")]
    for group, members in GROUPS.items():
        listed = " ".join(f"`{name}`" for name in members if name in commands)
        lines.append(f"**{say(f'help-group-{group}')}** {listed}")
    if small_print := " · ".join(_links(links, say)):
        lines.append(f"-# {small_print}")
    return "\n".join(lines)


def _links(links: HostLinks, say: Catalogue) -> Iterator[str]:
    # The angle brackets keep Discord from adding a preview of the page.
    if links.privacy:
        yield f"[{say('help-privacy')}](<{links.privacy}>)"
    if links.contact and "://" in links.contact:
        yield f"[{say('help-report')}](<{links.contact}>)"
    elif links.contact:
        yield say("help-report-to", address=f"`{links.contact}`")
