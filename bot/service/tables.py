"""Running the tables."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.display import progress
from bot.display.model import Behind, Display, Failing, Failure
from bot.display.progress import Report
from bot.league.outcome import outcome_of
from bot.service import bars, direct_messages, metrics
from bot.service.lessons import Lessons
from bot.service.runner import Runner, Surroundings, Work
from bot.service.scenes import Answer, TableScene
from bot.service.table_scenes import TableScenes, having_shown, is_in_sight, schedules_of
from bot.service.usage import Players
from bot.store import Unreadable
from bot.store.stored import Stored
from bot.table import commands, deadlines
from bot.table.commands import Ask, Command
from bot.table.execute import execute, may_be_slow
from bot.table.facts import Change, Fact
from bot.table.model import Over, Playing, Shelved, Table
from bot.table.refusal import Refused
from engine.dice import Dice


class Tables(Runner[Table, TableScene]):
    def __init__(
        self, surroundings: Surroundings, dice: Dice, wake_tournament: Callable[[int], None]
    ) -> None:
        super().__init__(surroundings, surroundings.store)
        self._dice = dice
        self._wake_tournament = wake_tournament
        self._scenes = TableScenes(self._store, self._clock)
        self.by_readers_clock = self._scenes.by_readers_clock
        self._players = Players(self._store, self._clock)
        self.lessons = Lessons(self._store)

    async def in_channel(self, channel_id: int) -> Stored[Table] | None:
        try:
            stored = await self._store.in_channel(channel_id)
        except Unreadable as error:
            await self._close_unreadable(error)
            return None
        return stored and self._after_downtime(stored)

    async def tables_of(self, user_id: int) -> list[Stored[Table]]:
        """Those that they are playing at or have opened."""
        found = await self._store.open_tables_of(user_id)
        return [self._after_downtime(stored) for stored in found if stored.table.has_player(user_id)]

    @staticmethod
    def new_id() -> int:
        return secrets.randbits(63)

    async def open(self, table: Table, first: Ask, answer: Answer | None, past: Sequence[Fact] = ()) -> bool:
        """Open a table with its first request carried out, unless its channel has one."""
        table, facts = await self._execute(table, first)
        now = self._clock.now()
        # Its first request was carried out as version 1.
        table = replace(table, version=1)
        if isinstance(table.phase, Playing):
            # What came of it is stored with the past, which no undo takes back.
            table = replace(table, phase=replace(table.phase, undoable=None))
        stored = Stored(table, (progress.new_display(table.place, table.options.language, 0, now),))
        stored = await direct_messages.following_the_seats(stored, set(), self._store.preferences, now)
        async with self._locked(table.id) as work:
            if not await self._store.add(stored, [*past, *facts]):
                return False
            work.stored = stored
            work.accounted_for.update(display.address for display in stored.displays)
            await self._play_on(work)
        await self._show(work, answer)
        return True

    async def ask(self, table_id: int, command: Command, answer: Answer | None = None) -> Table:
        """Carry out a command and show the table, or raise `Refused`."""
        refusal = None
        async with self._changing(table_id) as work:
            before = work.stored.table
            try:
                table, facts = await self._execute(before, command)
                await bars.require_welcome(self._store.bars, before, command)
            except Refused as error:
                refusal, error.seats = error, before.seats
                if not _owes_the_position(work.stored, command, error):
                    self._hurry_if_behind(work.stored)
                    raise
            else:
                await bars.follow(self._store.bars, table_id, facts)
                await self._commit(work, table, facts)
            await self._play_on(work)
            table = work.stored.table
        await self._show(work, answer)
        if refusal:
            raise refusal
        if isinstance(command, Ask) and isinstance(command.request, commands.MakeMove):
            await self._players.moved(command.person.id)
        return table

    async def change_displays(self, table_id: int, change: Callable[[Stored[Table]], Stored[Table]]) -> None:
        async with self._changing(table_id) as work:
            # The others may now have someone more to tell.
            work.stored = await self._store.save(self._behind(change(work.stored)))
        await self._show(work)

    async def check_channel(self, table_id: int) -> None:
        """Show it again, which finds out if its channel has gone."""
        with suppress(Refused):
            async with self._changing(table_id) as work:
                home = work.stored.home
            await self._show(work, also=[home.address])

    async def revive(self, channel_id: int) -> None:
        """Someone is in this channel, so try again if its table could not be shown."""
        if (found := await self.in_channel(channel_id)) and found.home.is_failing:
            await self.check_channel(found.table.id)

    async def stop_clocks(self, table_id: int) -> None:
        """Its players cannot reach it. The clocks start when it is next shown."""
        with suppress(Refused):
            async with self._changing(table_id) as work:
                now, wait = self._clock.now(), progress.wait_in_an_outage
                home = progress.failing(work.stored.home, Failure.OUTAGE, False, now, wait)
                table, _ = await self._execute(work.stored.table, commands.NotShown())
                # It is a new version, so that a showing which is under way does not start them again.
                work.stored = await self._store.save(Stored(table, work.stored.with_display(home).displays))
            self._schedule(work)

    async def forget(self, table_id: int, user_id: int) -> None:
        """Nothing is shown here, so no failure to show can keep a name in the store."""
        async with self._changing(table_id) as work:
            before, displays = work.stored = direct_messages.forgetting(work.stored, user_id)
            table, facts = await self._execute(before, commands.Forget(user_id))
            if before.is_closed:
                work.stored = await self._store.save(Stored(table, displays))
            else:
                await self._commit(work, table, facts)
            await self._store.erasure.erase_from_facts(table_id, user_id)
        self._schedule(work)

    async def _read(self, subject_id: int) -> Stored[Table]:
        if not (stored := await self._store.load(subject_id)):
            raise Refused("game-gone")
        return stored

    def _after_downtime(self, stored: Stored[Table]) -> Stored[Table]:
        table, now = stored.table, self._clock.now()
        lost = self._downtime.lost_since(table.place.guild_id, table.changed_at, now)
        table = deadlines.after_downtime(table, now, lost, self._downtime.up_since)
        # A message still counts down to the old time.
        is_outdated = lost and deadlines.is_counting_down(table)
        displays = (progress.behind(d, now) if is_outdated and d.is_current else d for d in stored.displays)
        return Stored(table, tuple(displays))

    async def _attend(self, work: Work[Table]) -> None:
        await self._amend(work, work.stored, commands.Tick(is_in_sight(work.stored)))
        await self._play_on(work)

    async def _scene(self, stored: Stored[Table], display: Display) -> TableScene:
        return await self._scenes.of(stored, display)

    async def _record(self, work: Work[Table], scene: TableScene, display: Display, report: Report) -> None:
        wait = progress.wait_in_an_outage if report.failure is Failure.OUTAGE else progress.wait_if_forbidden
        display = self._after(work.stored.table, display, scene, report, wait)
        display = having_shown(display, scene) if report.message_id else display
        stored, state = work.stored.with_display(display), display.state
        if display.owner and not isinstance(state, Behind):
            stored = await self._after_a_direct_message(stored, display.owner, display)
        command: Command | None = None
        if report.failure is Failure.CHANNEL_GONE and not display.owner and not scene.table.terms.is_private:
            command = commands.ChannelGone()
        elif is_in_sight(stored):
            command = commands.Shown(scene.now + self._clock.lead) if display.is_current else None
        elif not any(isinstance(each.state, Behind) for each in stored.displays):
            command = commands.NotShown()
        await self._amend(work, stored, command)

    async def _after_a_direct_message(
        self, stored: Stored[Table], owner: int, display: Display
    ) -> Stored[Table]:
        state = display.state
        if not isinstance(state, Failing):
            return direct_messages.without(stored, owner) if display.is_closing else stored
        if display.is_closing and (state.how is not Failure.OUTAGE or not state.due_at):
            return direct_messages.without(stored, owner)
        if state.how is Failure.OUTAGE and (state.tries > 1 or display.is_closing):
            return stored
        if state.how not in (Failure.OUTAGE, Failure.TOO_MANY_CHATS):
            await self._store.preferences.change_person(owner, plays_from=None)
        # It is a new version, so that a showing of the channel which is under way does not count.
        return await self._store.save(
            direct_messages.back_to_the_channel(stored, owner, state.how, self._clock.now())
        )

    def _hurry_if_behind(self, stored: Stored[Table]) -> None:
        is_behind = any(isinstance(display.state, Behind) for display in stored.displays)
        if is_behind and self._is_ours(stored.table) and not stored.table.terms.is_private:
            self.scheduler.hurry(stored.table.id)

    async def _play_on(self, work: Work[Table]) -> None:
        while work.stored.table.plays_on_at_once:
            await self._commit(work, *await self._execute(work.stored.table, commands.Tick()))

    async def _execute(self, table: Table, command: Command) -> tuple[Table, list[Fact]]:
        is_waited_for = not table.terms.is_watched and not table.terms.is_private
        chosen = await self._store.preferences.of_people(table.user_ids if is_waited_for else ())
        run = partial(execute, table, command, self._clock.now(), self._dice, schedules_of(chosen))
        return await asyncio.to_thread(run) if may_be_slow(table, command) else run()

    async def _amend(self, work: Work[Table], stored: Stored[Table], command: Command | None) -> None:
        """Store it after a command that may change nothing but its timers."""
        table, facts = await self._execute(stored.table, command) if command else (stored.table, [])
        work.stored = stored
        if facts or table.is_closed != stored.table.is_closed:
            await self._commit(work, table, facts)
        else:
            stored = Stored(table, stored.displays)
            if (
                isinstance(command, commands.Tick)
                and command.is_on_screen
                and deadlines.waits_to_be_shown(table)
            ):
                stored = self._behind(stored)
            await self._store.amend(stored)
            work.stored = stored

    async def _commit(self, work: Work[Table], table: Table, facts: Sequence[Fact]) -> None:
        """Store first: a failed post can be drawn again, a lost move cannot."""
        (before, (home, *others)), now, outcome = work.stored, self._clock.now(), None
        if isinstance(before.phase, Shelved) and isinstance(table.phase, Playing):
            home = progress.new_display(table.place, home.language, table.version + 1, now)
        if not self._is_ours(table):
            # Its own process has yet to give back any downtime.
            table = replace(table, changed_at=before.changed_at)
        lessons = await self.lessons.at(table, home.lessons)
        stored = Stored(table, (replace(home, language=table.options.language, lessons=lessons), *others))
        stored = await direct_messages.following_the_seats(
            stored, direct_messages.may_have_one(before), self._store.preferences, now
        )
        if isinstance(table.phase, Over) and not before.is_closed and table.terms.league:
            changes = [*await self._store.changes(table.id), Change(table.version + 1, list(facts))]
            outcome = outcome_of(table.phase.result, changes, self._clock.wall())
        joined = table.user_ids - before.user_ids
        work.stored = await self._store.save(self._behind(stored), facts, joined, outcome)
        metrics.MOVES_STORED.inc()
        self._downtime.note_activity()
        if table.is_closed and table.tournament and self._is_ours(table):
            # This only saves waiting for its next look, so nothing depends on it.
            self._wake_tournament(table.tournament.tournament_id)


def _owes_the_position(stored: Stored[Table], command: Command, refusal: Refused) -> bool:
    """Whether a refusal comes with the table, since no later chance will come to show a private game."""
    is_theirs = isinstance(command, Ask) and bool(stored.table.colour_of(command.person.id))
    is_outdated = refusal.why == "stale" or not stored.home.is_current
    return stored.table.terms.is_private and is_theirs and is_outdated
