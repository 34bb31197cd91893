"""How a display falls behind, and what is remembered of each try to bring it up to date."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from bot.display.model import Behind, Current, Display, Failing, Failure, Notice, Posted, PostedPicture
from bot.table.places import Place, Private

FIRST_RETRY, MOST_DOUBLINGS = timedelta(seconds=10), 6
FIRST_RETRY_IF_FORBIDDEN, MOST_DOUBLINGS_IF_FORBIDDEN = timedelta(minutes=1), 8
# What has closed is given up after this many, which take about a month if it is forbidden.
MOST_TRIES = 200
MOST_LEFTOVERS, MOST_EARLIER = 3, 4
# How long to wait, after this many earlier failures.
Backoff = Callable[[int], timedelta]


class Report(NamedTuple):
    """What came of one try. It can fail after the live message has been shown."""

    failure: Failure | None = None
    cause: Exception | None = None
    message_id: int | None = None
    picture: PostedPicture | None = None
    leftovers: tuple[int, ...] = ()
    ping_id: int | None = None
    told: tuple[Notice, ...] = ()
    is_nameless: bool = False


def new_display(address: Place, language: str, version: int, now: datetime) -> Display:
    """It tells what happens from this version of its subject on."""
    return behind(Display(address, language, Current(), page_since=version, shown_version=version - 1), now)


def behind(display: Display, now: datetime) -> Display:
    """Until it is shown it is due, so a start after a crash shows it."""
    due_at = None if isinstance(display.address, Private) else max(now, display.quiet_until or now)
    # What a ping asked for may no longer be wanted.
    leftovers = (*display.leftovers, display.ping_id) if display.ping_id else display.leftovers
    return replace(display, state=Behind(due_at), ping_id=None, leftovers=leftovers)


def after_trying(display: Display, report: Report, page: int, version: int, now: datetime) -> Display:
    """`page` and `version` are what was to be shown."""
    posted = display.posted
    display = replace(
        display,
        is_nameless=display.is_nameless or report.is_nameless,
        notices=tuple(notice for notice in display.notices if notice not in report.told),
        ping_id=report.ping_id,
    )
    if not report.message_id:
        # An edit that seemed to fail may have replaced the picture.
        return replace(display, posted=posted and replace(posted, picture=None))
    earlier = posted.earlier if posted else ()
    if posted and posted.message_id != report.message_id:
        earlier = (*earlier, posted.message_id)[-MOST_EARLIER:]
    return replace(
        display,
        state=display.state if report.failure else Current(now + FIRST_RETRY if report.leftovers else None),
        posted=Posted(report.message_id, page, earlier=earlier, picture=report.picture),
        shown_version=version,
        leftovers=report.leftovers[-MOST_LEFTOVERS:],
    )


def wait_in_an_outage(earlier_failures: int) -> timedelta:
    wait: timedelta = FIRST_RETRY * 2 ** min(earlier_failures, MOST_DOUBLINGS)
    return wait


def wait_if_forbidden(earlier_failures: int) -> timedelta:
    wait: timedelta = FIRST_RETRY_IF_FORBIDDEN * 2 ** min(earlier_failures, MOST_DOUBLINGS_IF_FORBIDDEN)
    return wait


def failing(display: Display, how: Failure, is_closed: bool, now: datetime, wait: Backoff) -> Display:
    """It is tried ever more slowly. `is_closed` says that its subject has ended."""
    tries = display.state.tries if isinstance(display.state, Failing) else 0
    is_hopeless = how is Failure.CHANNEL_GONE or (is_closed and tries >= MOST_TRIES)
    due_at = None if is_hopeless or isinstance(display.address, Private) else now + wait(tries)
    return replace(display, state=Failing(due_at, how, tries + 1))
