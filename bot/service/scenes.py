"""A scene is all that a view needs to show one subject on one display."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, Protocol

from msgspec import Struct

from bot.display.holding import Holding
from bot.display.model import Display, Lesson
from bot.display.progress import Report
from bot.league.tournament.model import Tournament
from bot.service import pings
from bot.service.pings import Ping
from bot.table.facts import Change, Fact
from bot.table.model import Over, Playing, Shelved, Table
from bot.table.places import Private
from engine.game import Colour

SHELVED_PAGE = -1


class TableScene(Struct, frozen=True, dict=True):
    table: Table
    display: Display
    # Those of the live message, or all of them once the game has ended.
    changes: Sequence[Change]
    # When it is drawn.
    now: datetime
    # The users who have turned pings off, or whose night it is. They are named, and never mentioned.
    unpinged: Collection[int] = ()
    holding: Holding = Holding()
    # It is night for someone in a chat where every new message would notify them.
    is_hushed: bool = False
    # The users whom another display tells.
    told_elsewhere: Collection[int] = ()
    # What each person who may be pinged reads, if that is known.
    languages: Mapping[int, str] = {}
    lessons: Sequence[Lesson] = ()
    # How the application's own emojis are written, by name. The sender adds those that it knows.
    emojis: Mapping[str, str] = {}

    @property
    def subject(self) -> Table:
        return self.table

    @property
    def page(self) -> int:
        return page_of(self.table)

    @cached_property
    def news(self) -> Sequence[Fact]:
        """What has happened since it was last shown."""
        return [f for c in self.changes if c.version > self.display.shown_version for f in c.facts]

    @cached_property
    def pings(self) -> Sequence[Ping]:
        """Those that are due, whether or not their people have pings on."""
        posted = self.display.posted
        due = pings.due(self.table, self.display, self.news, not posted or posted.page != self.page, self.now)
        fresh = [ping for ping in due if self.tells(ping.user_id)]
        released = pings.still_wanted(self.table, self.holding.released)
        return list({ping.user_id: ping for ping in (*released, *fresh)}.values())

    @property
    def players(self) -> list[Colour]:
        """Those whose moves it offers."""
        owner = self.display.owner
        return [colour for colour in self.table.present if not owner or self.table.seat(colour).holds(owner)]

    @property
    def keeps_its_message(self) -> bool:
        """Computers' turns in a row share one, and a direct message is replaced only to notify its owner."""
        table, posted = self.table, self.display.posted
        if not posted:
            return False
        if self.display.owner:
            return not self.pings
        # Another game may have the channel by now.
        has_told_the_end = table.is_closed and posted.page == self.page and not self.news
        if has_told_the_end or SHELVED_PAGE in (self.page, posted.page):
            return True
        is_same_page = posted.page == self.page or (posted.by_computers and is_computers_turn(table))
        # An edit pings nobody. At a live table everyone is watching, so a guest or a bidder needs none.
        needs_a_ping = any(not table.terms.is_watched or p.reason not in pings.DECISIONS for p in self.pings)
        return is_same_page and not needs_a_ping and not self.display.notices

    def tells(self, user_id: int) -> bool:
        is_farewell = self.display.is_closing and not self.table.is_closed
        return (
            not is_farewell and self.display.owner in (None, user_id) and user_id not in self.told_elsewhere
        )


class TournamentScene(Struct, frozen=True):
    subject: Tournament
    display: Display
    unpinged: Collection[int] = ()
    holding: Holding = Holding()
    languages: Mapping[int, str] = {}

    @property
    def page(self) -> int:
        """Discord announces each thread in the channel, so the message moves below a round's last."""
        return self.subject.stage


Scene = TableScene | TournamentScene


class Send(Protocol):
    async def __call__(self, scene: Scene, may_have_strays: bool) -> Report:
        """Bring the scene's display up to date. A stray is a live message whose id was never stored."""


class Answer(NamedTuple):
    """The click or command that is being handled. It shows the display that is in its own channel."""

    channel_id: int
    send: Send

    def is_for(self, display: Display) -> bool:
        return isinstance(display.address, Private) or display.address.channel_id == self.channel_id


def page_of(table: Table) -> int:
    """The lobby, each turn and the result get a message of their own."""
    match table.phase:
        case Playing(game):
            return game.turn.number
        case Over(game):
            return game.turn.number + 1
        case Shelved():
            return SHELVED_PAGE
        case _:
            return 0


def reader_of(table: Table, display: Display) -> Colour | None:
    """The player who is told what has happened since they last moved."""
    if not display.owner:
        return table.reader
    return colour if (colour := table.colour_of(display.owner)) in table.awaited else None


def is_computers_turn(table: Table) -> bool:
    return isinstance(table.phase, Playing) and table.phase.game.turn.player not in table.present
