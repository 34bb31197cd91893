"""Which of a table's players have a display of their own, in their direct messages."""

from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from bot.display.model import Display, Failure, Notice
from bot.display.progress import behind, new_display
from bot.store.preferences import Inbox, Preferences
from bot.store.stored import Stored
from bot.table.model import Playing, Shelved, Table
from bot.table.refusal import Refused

Choice = Literal["channel", "this-game", "all-games"]


def may_have_one(table: Table) -> set[int]:
    is_open = table.terms.offers_direct_messages and isinstance(table.phase, Playing | Shelved)
    return {person.id for person in table.people_in(table.people)} if is_open else set()


def require_choice(table: Table, user_id: int) -> None:
    if user_id not in may_have_one(table):
        raise Refused("no-direct-messages" if table.has_player(user_id) else "not-in-game")


def has_one(stored: Stored[Table], user_id: int) -> bool:
    return any(display.owner == user_id and not display.is_closing for display in stored.displays)


async def following_the_seats(
    stored: Stored[Table], had_a_choice: set[int], preferences: Preferences, now: datetime
) -> Stored[Table]:
    """Those who have left lose theirs. A newcomer gets one if they have asked for it in all their games."""
    allowed = may_have_one(stored.table)
    for user_id in {display.owner for display in stored.displays if display.owner} - allowed:
        stored = closing(stored, user_id)
    for user_id in sorted(allowed - had_a_choice):
        if inbox := (await preferences.of_person(user_id)).plays_from:
            stored = opening(stored, user_id, inbox, now)
    return stored


def opening(stored: Stored[Table], user_id: int, inbox: Inbox, now: datetime) -> Stored[Table]:
    if there := stored.display_at(inbox.chat):
        return stored.with_display(replace(there, language=inbox.language, is_closing=False))
    display = new_display(inbox.chat, inbox.language, stored.table.version + 1, now)
    return Stored(stored.table, (*stored.displays, replace(display, owner=user_id)))


def closing(stored: Stored[Table], user_id: int) -> Stored[Table]:
    displays = (replace(d, is_closing=True) if d.owner == user_id else d for d in stored.displays)
    return Stored(stored.table, tuple(displays))


def without(stored: Stored[Table], user_id: int) -> Stored[Table]:
    """Their display goes, and leaves to the channel the pings that it held."""
    held = (ping for d in stored.displays if d.owner in (None, user_id) for ping in d.held)
    stored = stored.with_display(replace(stored.home, held=tuple(held)))
    kept: list[Display] = [
        replace(d, notices=tuple(notice for notice in d.notices if user_id not in notice.user_ids))
        for d in stored.displays
        if d.owner != user_id
    ]
    return Stored(stored.table, tuple(kept))


def forgetting(stored: Stored[Table], user_id: int) -> Stored[Table]:
    """No trace of them is left in any display."""
    stored = without(stored, user_id)
    held = tuple(ping for ping in stored.home.held if ping.user_id != user_id)
    return stored.with_display(replace(stored.home, held=held))


def back_to_the_channel(stored: Stored[Table], user_id: int, how: Failure, now: datetime) -> Stored[Table]:
    """The channel pings them instead. Unless it is only an outage, that is for good, and they are told."""
    if how is not Failure.OUTAGE:
        stored = without(stored, user_id)
        why = "direct-messages-limited" if how is Failure.TOO_MANY_CHATS else "direct-messages-closed"
        notices = (*stored.home.notices, Notice(why, (user_id,), stored.table.version))
        stored = stored.with_display(replace(stored.home, notices=notices))
    return stored.with_display(behind(stored.home, now))
