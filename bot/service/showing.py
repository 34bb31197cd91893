"""What a screen is given to show, and what is remembered once it has tried."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from bot.service import pings
from bot.service.pings import Ping
from bot.store.delivery import Delivery, Posted, PostedPicture
from bot.table.facts import Change, Fact
from bot.table.model import Over, Playing, Shelved, Table

FIRST_RETRY = timedelta(seconds=10)
MOST_DOUBLINGS = 6
FIRST_RETRY_IF_REFUSED, MOST_DOUBLINGS_IF_REFUSED = timedelta(minutes=1), 8
# A table that has closed is given up after this many, which take about a month.
MOST_REFUSALS = 200
MOST_LEFTOVERS, MOST_EARLIER = 3, 4
SHELVED_PAGE = -1


class Scene(Struct, frozen=True, dict=True):
    table: Table
    delivery: Delivery
    # Those of the live message, or all of them once the game has ended.
    changes: Sequence[Change]
    # When it is drawn.
    now: datetime
    # The users who have turned pings off. They are named, and never mentioned.
    unpinged: Collection[int] = ()
    # How the application's own emojis are written, by name. The screen adds those that it knows.
    emojis: Mapping[str, str] = {}

    @cached_property
    def news(self) -> Sequence[Fact]:
        """What has happened since it was last shown."""
        return [f for c in self.changes if c.version > self.delivery.shown_version for f in c.facts]

    @cached_property
    def pings(self) -> Sequence[Ping]:
        """Those that are due, whether or not their people have pings on."""
        posted = self.delivery.posted
        is_new_page = not posted or posted.page != page_of(self.table)
        return pings.due(self.table, self.delivery, self.news, is_new_page, self.now)

    @property
    def keeps_its_message(self) -> bool:
        """Whether the live message is edited. Computers' turns in a row share one."""
        table, posted = self.table, self.delivery.posted
        if not posted:
            return False
        # Another game may have the channel by now.
        if SHELVED_PAGE in (page_of(table), posted.page):
            return True
        is_same_page = posted.page == page_of(table) or (posted.by_computers and _is_computers_turn(table))
        return is_same_page and not self._needs_a_ping()

    def _needs_a_ping(self) -> bool:
        """An edit pings nobody. At a live table everyone is watching, so a guest or a bidder needs none."""
        is_live = self.table.terms.is_watched
        return any(not is_live or ping.reason not in pings.DECISIONS for ping in self.pings)


class Shown(NamedTuple):
    message_id: int
    # Old messages that an outage left with their buttons.
    leftovers: tuple[int, ...] = ()
    picture: PostedPicture | None = None


class Failure(Enum):
    # Tried again, ever more slowly.
    OUTAGE = auto()
    # The same but far more slowly, and at once after a click, a command or a change in the server.
    REFUSAL = auto()
    # The table gives up the channel.
    CHANNEL_GONE = auto()


class ShowFailed(Exception):
    def __init__(self, how: Failure, ping_id: int | None = None) -> None:
        super().__init__()
        self.how = how
        self.ping_id = ping_id


class Screen(Protocol):
    async def show(self, scene: Scene) -> Shown:
        """Bring the channel up to date, or raise `ShowFailed`."""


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


def awaiting_display(delivery: Delivery, now: datetime) -> Delivery:
    """Until it is shown the table is due, so a start after a crash shows it."""
    if delivery.ping_id:
        # What that ping asked for may no longer be wanted.
        delivery = replace(delivery, ping_id=None, leftovers=(*delivery.leftovers, delivery.ping_id))
    return replace(delivery, is_shown=False, is_posting=True, failures=0, is_refused=False, retry_at=now)


def after_showing(scene: Scene, shown: Shown, now: datetime) -> Delivery:
    table, before = scene.table, scene.delivery
    earlier = before.posted.earlier if before.posted else ()
    if before.posted and before.posted.message_id != shown.message_id:
        earlier = (*earlier, before.posted.message_id)[-MOST_EARLIER:]
    return Delivery(
        Posted(
            shown.message_id,
            page_of(table),
            _is_computers_turn(table),
            tuple(table.awaited),
            earlier,
            None if table.is_closed else shown.picture,
            tuple(colour for colour, person in table.people.items() if person.id in scene.unpinged),
        ),
        page_since=before.page_since if scene.keeps_its_message else table.version - before.failures,
        shown_version=table.version,
        is_shown=True,
        leftovers=shown.leftovers[-MOST_LEFTOVERS:],
        retry_at=now + FIRST_RETRY if shown.leftovers else None,
        lessons=before.lessons,
        pinged=pings.remembered(table, before, scene.pings, scene.now),
    )


def after_failing(table: Table, delivery: Delivery, how: Failure, now: datetime) -> Delivery:
    retry_at, failures = None, delivery.failures
    if how is Failure.OUTAGE:
        retry_at = now + FIRST_RETRY * 2 ** min(failures, MOST_DOUBLINGS)
    elif how is Failure.REFUSAL and (failures < MOST_REFUSALS or not table.is_closed):
        retry_at = now + FIRST_RETRY_IF_REFUSED * 2 ** min(failures, MOST_DOUBLINGS_IF_REFUSED)
    return replace(
        delivery,
        # An edit that seemed to fail may have replaced the picture.
        posted=delivery.posted and replace(delivery.posted, picture=None),
        is_shown=False,
        failures=failures + 1,
        is_refused=how is Failure.REFUSAL,
        retry_at=retry_at,
    )


def _is_computers_turn(table: Table) -> bool:
    return isinstance(table.phase, Playing) and table.phase.game.turn.player not in table.present
