"""All the tables, and the one way through: lock, load, change, store, show."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Protocol
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.store import Store, StoreError
from bot.tables import playing, timing
from bot.tables.alarms import Alarms
from bot.tables.table import Change, Chapter, Posted, Refused, Table
from engine.dice import Dice

log = logging.getLogger(__name__)


class ShowFailed(Exception):
    def __init__(self, refused: bool) -> None:
        super().__init__()
        self.refused = refused


class Screen(Protocol):
    async def show(self, table: Table, chapters: Sequence[Chapter]) -> int:
        """Bring the channel up to date and return the live message's id, or raise `ShowFailed`."""


class Hall:
    def __init__(self, store: Store, clock: timing.Clock, dice: Dice, channel_screen: Screen) -> None:
        self.dice = dice
        self._store = store
        self._clock = clock
        self._channel_screen = channel_screen
        self._alarms = Alarms(clock, self._wake)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._up_since: datetime | None = None

    async def resume(self) -> None:
        """Pick up whatever was waiting for the clock when the bot stopped."""
        if self._up_since is None:
            self._up_since = self._clock.now()
            for table_id, deadline in await self._store.deadlines():
                self._alarms.set(table_id, deadline)

    async def close(self) -> None:
        """Let the moves in flight finish."""
        await self._alarms.close()
        for lock in list(self._locks.values()):
            async with lock:
                pass

    async def in_channel(self, channel_id: int) -> Table | None:
        return await self._store.open_table_in(channel_id)

    async def look(self, table_id: int) -> Table:
        """The table as it stands, unless it is over."""
        return _require_open(await self._load(table_id))

    async def open(self, guild_id: int, channel_id: int, host_id: int, screen: Screen) -> bool:
        """Open a lobby, unless the channel has a table."""
        table = Table(secrets.randbits(63), guild_id, channel_id, host_id, deadline=self._clock.now())
        async with self._lock(table.id):
            if opened := await self._store.add(table):
                await self._show(table, screen)
        return opened

    async def change(self, table_id: int, step: Callable[[Table], Change], screen: Screen) -> None:
        async with self._lock(table_id):
            table = await self._load(table_id)
            try:
                change = step(_require_open(table))
            except Refused:
                if table and not table.shown:
                    # They are looking at an old position, so try again to show the true one.
                    self._alarms.set(table_id, self._clock.now())
                raise
            await self._commit(change, screen)

    async def _wake(self, table_id: int) -> None:
        async with self._lock(table_id):
            try:
                if table := await self._load(table_id):
                    await self._attend(table)
            except Exception:
                log.exception("Table %s missed its deadline and will be tried again", table_id)
                self._alarms.set(table_id, self._clock.now() + timing.FIRST_RETRY)

    async def _attend(self, table: Table) -> None:
        now = self._clock.now()
        if not table.shown:
            await self._show(table, self._channel_screen)
        elif not table.deadline or now < table.deadline:
            # A click got in first, and moved the deadline.
            self._alarms.set(table.id, table.deadline)
        elif not (move := playing.automatic_move(table)):
            await self._rest(timing.after_showing(table, now))
        elif table.people:
            await self._commit(playing.act(table, move, self.dice), self._channel_screen)
        else:
            await self._commit(
                await asyncio.to_thread(playing.play_out, table, self.dice), self._channel_screen
            )

    async def _commit(self, change: Change, screen: Screen) -> None:
        # Store first: a failed post can be drawn again, a lost move cannot. Until it is shown the
        # table is due, so a start after a crash shows it.
        due = replace(change.table, shown=False, deadline=self._clock.now())
        await self._show(await self._store.save(due, change.events), screen)

    async def _show(self, table: Table, screen: Screen) -> None:
        posted = table.posted
        try:
            chapters = await self._store.chapters(table.id, since=posted.since if posted else 0)
            try:
                message_id = await screen.show(table, chapters)
            except ShowFailed as failure:
                log.warning("Table %s could not be shown: %s", table.id, failure.__cause__)
                await self._rest(timing.after_failing_to_show(table, self._clock.now(), failure.refused))
                return
            since = posted.since if posted and table.page_is_posted else table.version
            table = replace(table, posted=Posted(message_id, table.page, since))
            await self._rest(timing.after_showing(table, self._clock.now()))
        except StoreError:
            # The move itself is stored, so this must not reach the player as a move not made.
            log.exception("Table %s will be shown again", table.id)
            self._alarms.set(table.id, self._clock.now() + timing.FIRST_RETRY)

    async def _rest(self, table: Table) -> None:
        await self._store.save(table)
        self._alarms.set(table.id, table.deadline)

    async def _load(self, table_id: int) -> Table | None:
        table, now = await self._store.table(table_id), self._clock.now()
        return timing.with_grace_at(table, now, self._up_since or now) if table else None

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _require_open(table: Table | None) -> Table:
    if not table or table.closed:
        raise Refused("game-over")
    return table
