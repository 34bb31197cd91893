"""A display: one place where a table or a tournament is shown. Field names are the stored format."""

from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from bot.table.places import Place
from engine.game import Colour


class Failure(StrEnum):
    # Discord did not answer.
    OUTAGE = "outage"
    # Discord said no, which it counts towards a ban of the bot's address.
    FORBIDDEN = "forbidden"
    # Discord says that the bot is opening direct messages too fast.
    TOO_MANY_CHATS = "too-many-chats"
    CHANNEL_GONE = "channel-gone"


class Current(Struct, frozen=True, omit_defaults=True, tag="current"):
    # When to try its leftovers again.
    due_at: datetime | None = None


class Behind(Struct, frozen=True, tag="behind"):
    # None for a private game, which only a click can show.
    due_at: datetime | None


class Failing(Struct, frozen=True, tag="failing"):
    # None once it has been given up.
    due_at: datetime | None
    how: Failure
    tries: int


class PostedPicture(Struct, frozen=True):
    """What an edit needs to keep a picture that Discord already has."""

    key: str
    name: str
    description: str


class Posted(Struct, frozen=True, omit_defaults=True):
    """The live message, and what it last showed."""

    message_id: int
    page: int
    by_computers: bool = False
    # Those whom it has told that the game waits for them.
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


class Notice(Struct, frozen=True):
    """Something that these people must be told, in a message of its own."""

    kind: str
    user_ids: tuple[int, ...]
    # The subject's version before the change, which tells two like notices apart.
    version: int


class Held(Struct, frozen=True):
    """A ping that waits for its person's morning."""

    user_id: int
    # A ping's reason, or a notice's kind.
    reason: str
    until: datetime


class Display(Struct, frozen=True, omit_defaults=True):
    address: Place
    language: str
    state: Current | Behind | Failing
    posted: Posted | None = None
    # The user whose direct messages it is in. The display in the subject's own place has none.
    owner: int | None = None
    # It is dropped once it has been shown one last time.
    is_closing: bool = False
    # The subject's versions at which the live message began, and that it last showed.
    page_since: int = 0
    shown_version: int = 0
    # It is not brought up to date before this, so that a burst of changes costs one edit.
    quiet_until: datetime | None = None
    # AutoMod has blocked one of its messages, most likely for a name. Each block may alert the moderators.
    is_nameless: bool = False
    # Old messages that an outage left with their buttons.
    leftovers: tuple[int, ...] = ()
    # A ping in plain text that a failed try posted. The next try makes it the live message.
    ping_id: int | None = None
    # When each of the latest pings was sent, by its key. No key holds a user's id.
    pinged: dict[str, datetime] = {}
    # Those still to be posted, the oldest first.
    notices: tuple[Notice, ...] = ()
    held: tuple[Held, ...] = ()
    lessons: tuple[Lesson, ...] = ()

    @property
    def is_current(self) -> bool:
        return isinstance(self.state, Current)

    @property
    def is_failing(self) -> bool:
        return isinstance(self.state, Failing)

    @property
    def due_at(self) -> datetime | None:
        mornings = (ping.until for ping in self.held if self.is_current)
        return min(filter(None, (self.state.due_at, *mornings)), default=None)

    def is_due(self, now: datetime) -> bool:
        return self.due_at is not None and self.due_at <= now
