"""All the tables, and the one way through: lock, load, execute, store, show."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.league.outcome import outcome_of
from bot.service import bars, metrics, showing
from bot.service.clock import Clock
from bot.service.downtime import Downtime
from bot.service.invitations import Invitations
from bot.service.lessons import Lessons
from bot.service.log_context import about_table
from bot.service.refusal_budget import RefusalBudget
from bot.service.scheduler import Scheduler
from bot.service.showing import FIRST_RETRY, Failure, Scene, Screen, ShowFailed
from bot.store import Store, StoreError, Unreadable
from bot.store.delivery import Delivery, Stored
from bot.store.shards import Shards
from bot.table import commands, deadlines
from bot.table.commands import Ask, Command
from bot.table.execute import execute, may_be_slow
from bot.table.facts import Change, Fact
from bot.table.model import Over, Playing, Shelved, Table
from bot.table.places import Private
from bot.table.refusal import Refused
from engine.dice import Dice

log = logging.getLogger(__name__)

RETRY_AFTER_A_BUG = timedelta(minutes=5)
RETRY_WHILE_UNAVAILABLE = timedelta(minutes=10)
# Another process may store a table between this one's reading and storing it.
TRIES_TO_FORGET = 3

ClosedListener = Callable[[Table], Awaitable[object]]


class TableService:
    def __init__(
        self, store: Store, shards: Shards, clock: Clock, dice: Dice, channel_screen: Screen
    ) -> None:
        self._store = store
        self._shards = shards
        self._clock = clock
        self._dice = dice
        self._channel_screen = channel_screen
        self._lessons = Lessons(store)
        self._invitations = Invitations()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._refusals = RefusalBudget()
        self._listeners: list[ClosedListener] = []
        self._just_closed: dict[int, Table] = {}
        self.downtime = Downtime(store, shards, clock)
        self.scheduler = Scheduler(store, shards, clock, self.wake)

    def lock_for(self, any_id: int) -> asyncio.Lock:
        """For a table, a channel or a person."""
        return self._locks.setdefault(any_id, asyncio.Lock())

    def when_closed(self, listener: ClosedListener) -> None:
        """It is called once a table's closing is stored and its lock is free. A crash can lose the call."""
        self._listeners.append(listener)

    async def finish_work(self) -> None:
        """Wake no more tables, and let the moves in flight finish."""
        await self.scheduler.close()
        for lock in list(self._locks.values()):
            async with lock:
                pass

    async def load(self, table_id: int) -> Stored:
        if not (stored := await self._store.load(table_id)):
            raise Refused("game-gone")
        return self._after_downtime(stored)

    async def in_channel(self, channel_id: int) -> Stored | None:
        try:
            stored = await self._store.in_channel(channel_id)
        except Unreadable as error:
            await self._close_unreadable(error)
            return None
        return stored and self._after_downtime(stored)

    async def tables_of(self, user_id: int) -> list[Stored]:
        """Those that they are playing at or have opened."""
        found = await self._store.open_tables_of(user_id)
        return [self._after_downtime(stored) for stored in found if stored.table.has_player(user_id)]

    def for_display(self, table: Table) -> Table:
        """With its times by the clock that readers have."""
        return deadlines.moved(table, -lead) if (lead := self._clock.lead) else table

    async def open(self, table: Table, first: Ask, screen: Screen, record: Sequence[Fact] = ()) -> bool:
        """Open a table with its first request carried out, unless its channel has one.

        `record` is the past of a game that is under way.
        """
        now = self._clock.now()
        table, facts = await self._execute(table, first)
        stored = Stored(table, showing.awaiting_display(Delivery(shown_version=-1), now))
        async with self._working_on(table.id):
            if opened := await self._store.add(stored, [*record, *facts]):
                await self._show(await self._played_on(stored), screen, may_have_orphans=False)
        return opened

    async def ask(self, table_id: int, ask: Ask, screen: Screen) -> Table:
        """Carry out a person's request and show the table, or raise `Refused`."""
        async with self._working_on(table_id):
            before = await self.load(table_id)
            try:
                table, facts = await self._execute(before.table, ask)
                await bars.require_welcome(self._store.bars, before.table, ask)
            except Refused as refusal:
                if isinstance(before.table.place, Private):
                    # No later chance will come to replace the old position that they are looking at.
                    is_behind = refusal.why == "stale" or not before.delivery.is_shown
                    if is_behind and before.table.colour_of(ask.person.id):
                        await self._show(await self._played_on(before), screen, may_have_orphans=False)
                elif not before.delivery.is_shown and not before.delivery.failures:
                    # They are looking at an old position. One that failed to show is left to `revive`.
                    self.scheduler.override(table_id, self._clock.now())
                refusal.seats = before.table.seats
                raise
            await bars.follow(self._store.bars, table_id, facts)
            stored = await self._played_on(await self._commit(before, table, facts))
            await self._show(stored, screen, before.delivery.is_posting)
        return stored.table

    async def carry_out(self, table_id: int, command: Command) -> None:
        """Carry out a command that no click waits for and show it in the channel, or raise `Refused`."""
        async with self._working_on(table_id):
            before = await self.load(table_id)
            stored = await self._commit(before, *await self._execute(before.table, command))
            await self._show(stored, self._channel_screen, before.delivery.is_posting)

    async def check_channel(self, table_id: int) -> None:
        """Show it again, which finds out if its channel has gone."""
        with suppress(Refused):
            async with self._working_on(table_id):
                stored = await self.load(table_id)
                await self._show(stored, self._channel_screen, stored.delivery.is_posting)

    async def revive(self, channel_id: int) -> None:
        """Someone is in this channel, so try again if its table could not be shown."""
        found = await self.in_channel(channel_id)
        if found and found.delivery.failures:
            with suppress(Refused):
                async with self._working_on(found.table.id):
                    if (stored := await self.load(found.table.id)).delivery.failures:
                        await self._show(stored, self._channel_screen, stored.delivery.is_posting)

    async def stop_clocks(self, table_id: int) -> None:
        """Its players cannot reach it. The clocks start when it is next shown."""
        with suppress(Refused):
            async with self._working_on(table_id):
                await self._put_off(await self.load(table_id), Failure.OUTAGE)

    async def forget(self, user_id: int) -> None:
        """Nothing is shown here, so no failure to show can keep a name in the store."""
        own = []
        for table_id in await self._store.erasure.tables_naming(user_id):
            async with self._working_on(table_id):
                try:
                    if (table := await self._store.table(table_id)) and table.terms.is_for_one:
                        # Nobody else has any use for it, and its channel's id would tell whose it was.
                        own.append(table_id)
                        continue
                    await self._forget_despite_races(table_id, user_id)
                except Unreadable:
                    # Their name cannot be picked out of it, and it is of no use to the others.
                    await self._store.erasure.erase_table(table_id)
                await self._store.erasure.erase_from_facts(table_id, user_id)
        await self._store.erasure.erase_person(user_id, own)
        self._lessons.forget(user_id)

    async def wake(self, table_id: int) -> None:
        metrics.WAKES.inc()
        try:
            async with self._working_on(table_id):
                await self._attend(await self.load(table_id))
        except Refused as refusal:
            log.warning("Table %s cannot be woken: %s", table_id, refusal.why)
        except Exception as error:
            log.exception("Table %s missed its deadline and will be tried again", table_id)
            wait = FIRST_RETRY if isinstance(error, StoreError) else RETRY_AFTER_A_BUG
            self.scheduler.override(table_id, self._clock.now() + wait)

    async def _attend(self, before: Stored) -> None:
        delivery, due_at = before.delivery, before.due_at
        if self.downtime.is_unavailable(before.table.place.guild_id):
            self.scheduler.override(before.table.id, self._clock.now() + RETRY_WHILE_UNAVAILABLE)
            return
        if delivery.is_shown and due_at and self._clock.now() < due_at:
            # A click got in first, and moved the deadline.
            return
        table, facts = await self._execute(before.table, commands.Tick(delivery.is_shown))
        if table.terms.is_private:
            self._schedule(await self._commit(before, table, facts))
        elif facts:
            await self._show(
                await self._commit(before, table, facts), self._channel_screen, delivery.is_posting
            )
        elif delivery.is_refused and not self._refusals.spend(self._clock.now()):
            await self._put_off(Stored(table, delivery), Failure.REFUSAL)
        elif not delivery.is_shown or delivery.leftovers or deadlines.waits_to_be_shown(table):
            await self._show(Stored(table, delivery), self._channel_screen, delivery.is_posting)
        else:
            self._schedule(await self._store.save(Stored(table, delivery)))

    async def _played_on(self, stored: Stored) -> Stored:
        while stored.table.plays_on_at_once:
            stored = await self._commit(stored, *await self._execute(stored.table, commands.Tick()))
        return stored

    async def _put_off(self, before: Stored, how: Failure) -> None:
        table, facts = await self._execute(before.table, commands.NotShown())
        delivery = showing.after_failing(table, before.delivery, how, self._clock.now())
        self._schedule(await self._save(before.table, Stored(table, delivery), facts))

    async def _forget_despite_races(self, table_id: int, user_id: int) -> None:
        for tries_left in reversed(range(TRIES_TO_FORGET)):
            try:
                if before := await self._store.load(table_id):
                    await self._forget_at(before, user_id)
                return
            except StoreError:
                if not tries_left:
                    raise

    async def _forget_at(self, before: Stored, user_id: int) -> None:
        is_ours = self._shards.of(before.table.place.guild_id) in self._shards.ids
        before = self._after_downtime(before) if is_ours else before
        table, facts = await self._execute(before.table, commands.Forget(user_id))
        if table.is_closed and before.table.is_closed:
            await self._store.save(before._replace(table=table))
        elif is_ours:
            await self._commit(before, table, facts)
            self.scheduler.override(table.id, self._clock.now())
        else:
            # Its own shard's process finds it by its being due, and has yet to give back any downtime.
            await self._commit(before, replace(table, changed_at=before.table.changed_at), facts)

    async def _execute(self, table: Table, command: Command) -> tuple[Table, list[Fact]]:
        if may_be_slow(table, command):
            return await asyncio.to_thread(execute, table, command, self._clock.now(), self._dice)
        return execute(table, command, self._clock.now(), self._dice)

    async def _commit(self, before: Stored, table: Table, facts: Sequence[Fact]) -> Stored:
        """Store first: a failed post can be drawn again, a lost move cannot."""
        now, delivery = self._clock.now(), before.delivery
        if isinstance(before.table.phase, Shelved) and isinstance(table.phase, Playing):
            # It starts afresh in its new channel.
            delivery = Delivery(page_since=table.version, shown_version=table.version)
        delivery = replace(delivery, lessons=await self._lessons.at(table, delivery.lessons))
        try:
            stored = await self._save(
                before.table, Stored(table, showing.awaiting_display(delivery, now)), facts
            )
        except StoreError:
            # If the connection broke while committing, the move may be stored after all, and be due.
            self.scheduler.expect(now + FIRST_RETRY)
            raise
        metrics.MOVES_STORED.inc()
        self.downtime.note_activity()
        return stored

    async def _save(self, before: Table, stored: Stored, facts: Sequence[Fact]) -> Stored:
        table, outcome = stored.table, None
        if isinstance(table.phase, Over) and not before.is_closed and table.terms.league:
            changes = [*await self._store.changes(table.id), Change(table.version + 1, list(facts))]
            outcome = outcome_of(table.phase.result, changes, self._clock.now() - self._clock.lead)
        saved = await self._store.save(stored, facts, table.user_ids - before.user_ids, outcome)
        if table.is_closed and not before.is_closed:
            self._just_closed[table.id] = saved.table
        return saved

    async def _show(self, stored: Stored, screen: Screen, may_have_orphans: bool) -> None:
        table, delivery = stored
        try:
            drawn_at = self._clock.now()
            scene = await self._scene(table, replace(delivery, is_posting=may_have_orphans), drawn_at)
            command: Command
            try:
                shown = await screen.show(scene)
            except ShowFailed as failed:
                log.warning("Table %s could not be shown: %r", table.id, failed.__cause__)
                metrics.FAILED_SHOWS.inc()
                is_gone = failed.how is Failure.CHANNEL_GONE and not table.terms.is_private
                command = commands.ChannelGone() if is_gone else commands.NotShown()
                delivery = showing.after_failing(table, delivery, failed.how, self._clock.now())
                delivery = replace(delivery, ping_id=failed.ping_id)
            else:
                command = commands.Shown(drawn_at)
                delivery = showing.after_showing(scene, shown, self._clock.now())
            after, facts = await self._execute(table, command)
            self._schedule(await self._save(table, Stored(after, delivery), facts))
        except StoreError:
            # The move itself is stored, so this must not reach the player as a move not made.
            log.exception("Table %s will be shown again", table.id)
            self.scheduler.override(table.id, self._clock.now() + FIRST_RETRY)
        except Exception:
            self.scheduler.expect(self._clock.now() + FIRST_RETRY)
            raise

    async def _scene(self, table: Table, delivery: Delivery, now: datetime) -> Scene:
        since = 0 if table.is_closed else min(delivery.page_since, table.story_since)
        changes = await self._store.changes(table.id, since)
        scene = Scene(
            self.for_display(deadlines.started(table, now, now)), delivery, changes, now - self._clock.lead
        )
        pinged = {ping.user_id for ping in scene.pings}
        if delivery.posted and scene.keeps_its_message and not pinged and table.user_ids == table.holder_ids:
            # Most clicks are edits, and this saves each a query.
            off = {person.id for colour, person in table.people.items() if colour in delivery.posted.unpinged}
        else:
            off = await self._store.preferences.unpinged(table.user_ids | pinged)
        return replace(scene, unpinged={*off, *self._invitations.repeated_in(scene)})

    def _schedule(self, stored: Stored) -> None:
        self.scheduler.override(stored.table.id, None)
        self.scheduler.expect(stored.due_at)

    def _after_downtime(self, stored: Stored) -> Stored:
        now = self._clock.now()
        lost = self.downtime.lost_by(stored.table, now)
        table = deadlines.after_downtime(stored.table, now, lost, self.downtime.up_since)
        if lost and deadlines.is_counting_down(table):
            # The message still counts down to the old time.
            return Stored(table, replace(stored.delivery, is_shown=False))
        return stored._replace(table=table)

    @asynccontextmanager
    async def _working_on(self, table_id: int) -> AsyncIterator[None]:
        closed = None
        try:
            async with self.lock_for(table_id):
                try:
                    with about_table(table_id):
                        yield
                except Unreadable as error:
                    await self._close_unreadable(error)
                    raise Refused("unreadable") from error
                finally:
                    closed = self._just_closed.pop(table_id, None)
        finally:
            if closed:
                await self._tell_listeners(closed)

    async def _tell_listeners(self, table: Table) -> None:
        for listener in self._listeners:
            try:
                await listener(table)
            except Exception:
                log.exception("What follows the closing of table %s failed", table.id)

    async def _close_unreadable(self, error: Unreadable) -> None:
        log.error("Table %s cannot be read, and is closed: %s", error.table_id, error.__cause__)
        await self._store.close_unreadable(error.table_id)
