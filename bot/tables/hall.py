"""All the tables, and the one way through: lock, load, change, store, show."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot import metrics
from bot.logs import about_table
from bot.store import Store, StoreError
from bot.store.queries import Unreadable
from bot.tables import autoplay, forgetting, stopping, timing
from bot.tables.alarms import Alarms
from bot.tables.catching_up import count_old_games
from bot.tables.door import Door
from bot.tables.downtime import Downtime
from bot.tables.lessons import with_lessons
from bot.tables.results import result_of
from bot.tables.retention import Retention
from bot.tables.shards import Shards
from bot.tables.showing import Screen, ShowFailed, posted_as, scene_of
from bot.tables.table import Change, Refused, Table
from engine.dice import Dice

log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self, store: Store, shards: Shards, clock: timing.Clock, dice: Dice, channel_screen: Screen
    ) -> None:
        self.dice = dice
        self.store = store
        self.clock = clock
        self.door = Door(clock)
        self._channel_screen = channel_screen
        self._downtime = Downtime(store, shards, clock)
        self._retention = Retention(store, shards, clock)
        self._alarms = Alarms(store, shards, clock, self._wake)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def prepare(self) -> None:
        await self._downtime.load()
        await count_old_games(self.store)

    async def resume(self) -> None:
        """Start the clocks: people can reach the bot."""
        self._alarms.start()
        await self._downtime.came_up()

    async def suspend(self) -> None:
        self._alarms.stop()
        await self._downtime.went_down()

    async def close(self) -> None:
        """Let the moves in flight finish."""
        self._retention.stop()
        await self._alarms.close()
        for lock in list(self._locks.values()):
            async with lock:
                pass
        await self.suspend()

    async def server_left(self, guild_id: int) -> None:
        await self._retention.left(guild_id)

    async def server_joined(self, guild_id: int) -> None:
        await self._retention.joined(guild_id)
        await self.try_again_on(guild_id)

    async def servers_are(self, guild_ids: Collection[int]) -> None:
        await self._retention.reconcile(guild_ids)

    async def try_again_on(self, guild_id: int) -> None:
        """Something has changed in this server that may let the bot post where it was refused."""
        for table in await self.store.open_tables_on(guild_id):
            if table.failed_shows:
                self._alarms.override(table.id, self.clock.now())

    def lock_for(self, table_or_user_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_or_user_id, asyncio.Lock())

    async def in_channel(self, channel_id: int) -> Table | None:
        try:
            table = await self.store.open_table_in(channel_id)
        except Unreadable as error:
            await self._set_aside(error)
            return None
        return self._reckoned(table) if table else None

    async def tables_of(self, user_id: int) -> list[Table]:
        return [self._reckoned(table) for table in await self.store.open_tables_of(user_id)]

    async def look(self, table_id: int) -> Table:
        """The table as it stands, unless it is over."""
        return _require_open(await self._load(table_id))

    async def open(self, opening: Change, screen: Screen) -> bool:
        """Open a table, unless its channel has one."""
        now = self.clock.now()
        table = replace(
            timing.wound(opening.table, now), posting=True, deadline=now, active_at=now, reckoned_at=now
        )
        async with self._working_on(table.id):
            if opened := await self.store.add(table, opening.events):
                await self._show(table, screen, may_have_strays=False)
        return opened

    async def change(
        self, table_id: int, step: Callable[[Table], Change], screen: Screen, is_slow: bool = False
    ) -> None:
        """Make a person's change. One that `is_slow` is worked out off the event loop."""
        async with self._working_on(table_id):
            table = _require_open(await self._load(table_id))
            try:
                change = await asyncio.to_thread(step, table) if is_slow else step(table)
            except Refused:
                if not table.shown:
                    # They are looking at an old position, so try again to show the true one.
                    self._alarms.override(table_id, self.clock.now())
                raise
            active = replace(change.table, active_at=self.clock.now())
            await self._commit(table, change._replace(table=active), screen)

    async def forget(self, user_id: int) -> None:
        for table_id in await self.store.erasure.tables_naming(user_id):
            async with self._working_on(table_id):
                try:
                    table = await self._load(table_id)
                except Unreadable:
                    # Their name cannot be picked out of it, and it is of no use to the others.
                    await self.store.erasure.erase_table(table_id)
                    continue
                if table and table.closed:
                    await self.store.save(forgetting.forget(table, user_id).table)
                elif table:
                    await self._commit(table, forgetting.forget(table, user_id), self._channel_screen)
        await self.store.erasure.erase_person(user_id)

    async def _wake(self, table_id: int) -> None:
        metrics.WAKES.inc()
        try:
            async with self._working_on(table_id):
                if table := await self._load(table_id):
                    await self._attend(table)
        except Refused:
            log.warning("Table %s has been set aside", table_id)
        except Exception as error:
            log.exception("Table %s missed its deadline and will be tried again", table_id)
            wait = timing.FIRST_RETRY if isinstance(error, StoreError) else timing.RETRY_AFTER_A_BUG
            self._alarms.override(table_id, self.clock.now() + wait)

    async def _attend(self, table: Table) -> None:
        now = self.clock.now()

        def is_due(moment: datetime | None) -> bool:
            return moment is not None and moment <= now

        if is_due(timing.closing_time(table)):
            change = await asyncio.to_thread(stopping.abandon, table, self.dice)
        elif not table.shown:
            return await self._show(table, self._channel_screen, table.posting)
        elif table.deadline and now < table.deadline:
            # A click got in first, and moved the deadline.
            return None
        elif autoplay.moves_by_itself(table):
            change = await asyncio.to_thread(autoplay.play_for_computers, table, self.dice)
        elif is_due(timing.time_out_time(table)):
            change = stopping.counted(autoplay.time_out(table, self.dice), self.dice)
        elif is_due(timing.reminder_time(table)):
            change = Change(timing.reminded(table))
        elif table.leftovers:
            return await self._show(table, self._channel_screen, may_have_strays=False)
        else:
            return await self._rest(timing.after_showing(table, now))
        return await self._commit(table, change, self._channel_screen)

    async def _commit(self, before: Table, change: Change, screen: Screen) -> None:
        # Store first: a failed post can be drawn again, a lost move cannot. Until it is shown the
        # table is due, so a start after a crash shows it.
        now, table, result = self.clock.now(), await with_lessons(change.table, self.store), None
        due = replace(timing.wound(table, now), shown=False, posting=True, failed_shows=0, deadline=now)
        if due.closed and due.game:
            result = result_of(due, [*await self.store.events(due.id), *change.events], now)
        try:
            stored = await self.store.save(
                due, change.events, change.undone, due.user_ids - before.user_ids, result
            )
        except StoreError:
            # If the connection broke while committing, the move may be stored after all, and be due.
            self._alarms.expect(now + timing.FIRST_RETRY)
            raise
        metrics.MOVES_STORED.inc()
        self._downtime.note_activity()
        await self._show(stored, screen, before.posting)

    async def _show(self, table: Table, screen: Screen, may_have_strays: bool) -> None:
        try:
            running = timing.started(table, self.clock.now())
            try:
                shown = await screen.show(await scene_of(running, self.store, may_have_strays))
            except ShowFailed as failed:
                log.warning("Table %s could not be shown: %r", table.id, failed.__cause__)
                metrics.FAILED_SHOWS.inc()
                await self._rest(timing.after_failing_to_show(table, self.clock.now(), failed.how))
                return
            await self._rest(timing.after_showing(posted_as(running, shown), self.clock.now()))
        except StoreError:
            # The move itself is stored, so this must not reach the player as a move not made.
            log.exception("Table %s will be shown again", table.id)
            self._alarms.override(table.id, self.clock.now() + timing.FIRST_RETRY)
        except Exception:
            self._alarms.expect(self.clock.now() + timing.FIRST_RETRY)
            raise

    async def _rest(self, table: Table) -> None:
        await self.store.save(table)
        self._alarms.override(table.id, None)
        self._alarms.expect(table.deadline)

    async def _load(self, table_id: int) -> Table | None:
        table = await self.store.table(table_id)
        return self._reckoned(table) if table else None

    def _reckoned(self, table: Table) -> Table:
        now = self.clock.now()
        return timing.reckoned(table, now, self._downtime.lost_by(table, now), self._downtime.up_since)

    @asynccontextmanager
    async def _working_on(self, table_id: int) -> AsyncIterator[None]:
        async with self.lock_for(table_id):
            try:
                with about_table(table_id):
                    yield
            except Unreadable as error:
                await self._set_aside(error)
                raise Refused("unreadable") from error

    async def _set_aside(self, error: Unreadable) -> None:
        log.error("Table %s cannot be read, and is closed: %s", error.table_id, error.__cause__)
        await self.store.set_aside(error.table_id)


def _require_open(table: Table | None) -> Table:
    if not table or table.closed:
        raise Refused("game-over")
    return table
