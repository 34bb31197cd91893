"""How a table stands in its channel. It is stored beside the table, whose rules never read it."""

from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from bot.table.model import Table
from bot.table.places import Private
from engine.game import Colour


class PostedPicture(Struct, frozen=True):
    """What an edit needs to keep a picture that Discord already has."""

    key: str
    name: str
    description: str
    attachment_id: int


class Posted(Struct, frozen=True, omit_defaults=True):
    """The live message, and what it last showed."""

    message_id: int
    page: int
    by_computers: bool = False
    awaited: tuple[Colour, ...] = ()
    # The latest messages before it. A click on one of these was only slow.
    earlier: tuple[int, ...] = ()
    picture: PostedPicture | None = None
    # Those who had pings off when it was posted.
    unpinged: tuple[Colour, ...] = ()


class Lesson(Struct, frozen=True):
    player: Colour
    topic: str
    turn: int


class Delivery(Struct, frozen=True, omit_defaults=True):
    posted: Posted | None = None
    # The table's versions at which the live message began, and that it last showed.
    page_since: int = 0
    shown_version: int = 0
    is_shown: bool = False
    # Set until the live message's id is stored. Found set, it means that a post may have gone unrecorded.
    is_posting: bool = False
    # Old messages that an outage left with their buttons.
    leftovers: tuple[int, ...] = ()
    failures: int = 0
    retry_at: datetime | None = None
    lessons: tuple[Lesson, ...] = ()
    # Whether the last failure was a refusal, which Discord counts towards a ban.
    is_refused: bool = False
    # When each of the latest pings was sent, by its key. No key holds a user's id.
    pinged: dict[str, datetime] = {}
    # A ping in plain text that a failed showing posted. The next try makes it the live message.
    ping_id: int | None = None


class Stored(NamedTuple):
    table: Table
    delivery: Delivery = Delivery()

    @property
    def due_at(self) -> datetime | None:
        """When it next needs the bot's attention."""
        if isinstance(self.table.place, Private):
            # Only a click can show it, so there is nothing to try again.
            return self.table.deadline
        return min(filter(None, (self.table.deadline, self.delivery.retry_at)), default=None)
