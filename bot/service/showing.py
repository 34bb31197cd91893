"""What a screen is given to show, and what is remembered once it has tried."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from bot.store.delivery import Delivery, Posted
from bot.table import facts
from bot.table.facts import Change, Fact
from bot.table.model import Over, Playing, Shelved, Table
from bot.table.timers import Pace
from engine.events import Acted
from engine.game import Colour

FIRST_RETRY = timedelta(seconds=10)
MOST_DOUBLINGS = 6
MOST_LEFTOVERS, MOST_EARLIER = 3, 4
SHELVED_PAGE = -1
# An edit pings nobody, so each of these gets a new message.
CALLS_FOR_ATTENTION = (facts.SeatOffered, facts.Resumed, facts.Reminded)


class Scene(NamedTuple):
    table: Table
    delivery: Delivery
    # Those of the live message, or all of them once the game has ended.
    changes: Sequence[Change]
    # When it is drawn.
    now: datetime
    # The users who have turned pings off. They are named, and never mentioned.
    unpinged: Collection[int] = ()

    @property
    def news(self) -> list[Fact]:
        """What has happened since it was last shown."""
        return [f for c in self.changes if c.version > self.delivery.shown_version for f in c.facts]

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
        return is_same_page and not self._needs_a_ping(posted)

    def _needs_a_ping(self, posted: Posted) -> bool:
        news = self.news
        if any(isinstance(fact, CALLS_FOR_ATTENTION) for fact in news):
            return True
        # At a live table everyone is watching. At a slower one, a guest or a bidder has to be pinged.
        if self.table.options.pace is Pace.LIVE:
            return False
        return bool(set(self.table.awaited) - set(posted.awaited) - set(map(_doer, news)))


class Shown(NamedTuple):
    message_id: int
    # Old messages that an outage left with their buttons.
    leftovers: tuple[int, ...] = ()


class Failure(Enum):
    # Tried again, ever more slowly.
    OUTAGE = auto()
    # Waits for a click, a command or a change in the server.
    REFUSAL = auto()
    # The table gives up the channel.
    CHANNEL_GONE = auto()


class ShowFailed(Exception):
    def __init__(self, how: Failure) -> None:
        super().__init__()
        self.how = how


# Which of these users have turned pings off.
Unpinged = Callable[[Collection[int]], Awaitable[set[int]]]


class Screen(Protocol):
    async def show(self, scene: Scene, unpinged: Unpinged) -> Shown:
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
    return replace(delivery, is_shown=False, is_posting=True, failures=0, retry_at=now)


def after_showing(scene: Scene, shown: Shown, now: datetime) -> Delivery:
    table, before = scene.table, scene.delivery
    earlier = before.posted.earlier if before.posted else ()
    if before.posted and before.posted.message_id != shown.message_id:
        earlier = (*earlier, before.posted.message_id)[-MOST_EARLIER:]
    return Delivery(
        Posted(shown.message_id, page_of(table), _is_computers_turn(table), tuple(table.awaited), earlier),
        page_since=before.page_since if scene.keeps_its_message else table.version - before.failures,
        shown_version=table.version,
        is_shown=True,
        leftovers=shown.leftovers[-MOST_LEFTOVERS:],
        retry_at=now + FIRST_RETRY if shown.leftovers else None,
        lessons=before.lessons,
    )


def after_failing(delivery: Delivery, how: Failure, now: datetime) -> Delivery:
    wait = FIRST_RETRY * 2 ** min(delivery.failures, MOST_DOUBLINGS)
    retry_at = now + wait if how is Failure.OUTAGE else None
    return replace(delivery, is_shown=False, failures=delivery.failures + 1, retry_at=retry_at)


def _is_computers_turn(table: Table) -> bool:
    return isinstance(table.phase, Playing) and table.phase.game.turn.player not in table.present


def _doer(fact: Fact) -> Colour | None:
    match fact:
        case Acted(action):
            return getattr(action, "player", None)
        case facts.PlayerNote(player):
            return player.colour
        case _:
            return None
