"""All the tournaments. A change is stored first, and whatever it calls for is done when it is next woken."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Protocol

from msgspec.structs import replace

from bot.league.tournament import commands, notices
from bot.league.tournament.execute import after_downtime, execute
from bot.league.tournament.model import TIMINGS, CalledOff, Running, SignUp, Tournament
from bot.league.tournament.notices import Notice
from bot.league.tournament.tables import lobby_for, people_at, round_of
from bot.service.clock import Clock
from bot.service.scheduler import Scheduler
from bot.service.showing import FIRST_RETRY, MOST_DOUBLINGS, Failure, Screen, ShowFailed
from bot.service.tables import RETRY_AFTER_A_BUG, TableService
from bot.store import Store, StoreError, Unreadable
from bot.store.shards import Shards
from bot.store.tournaments import Posting, StoredTournament
from bot.table.commands import Ask, Begin, CallTime, HandToComputer, SetTournament
from bot.table.model import Over, Table
from bot.table.refusal import Refused
from bot.table.seats import FORGOTTEN

log = logging.getLogger(__name__)

# In this time a tournament opens at most one batch of tables, and edits its message at most once.
BETWEEN_POSTS = timedelta(seconds=2)
# Each takes three or four requests, and Discord allows the whole bot 50 a second.
TABLES_AT_ONCE = 4
# About a day of tries to show how it ended.
MOST_FAILURES = 140


class Venue(Protocol):
    """A tournament's channel. Each of these raises `ShowFailed`, and is harmless to repeat."""

    async def show(self, tournament: Tournament, posting: Posting, unpinged: Collection[int]) -> int:
        """Bring its message up to date, and give the message's id."""

    async def prepare_thread(self, tournament: Tournament, table_id: int, unpinged: Collection[int]) -> int:
        """Open a table's thread, call its players there, and give the thread's id. Or raise `Refused`."""

    async def tell(self, tournament: Tournament, posting: Posting, notice: Notice) -> None:
        """Ping its people, of whom there is at least one."""

    async def who_left(self, tournament: Tournament) -> Collection[int]:
        """The ids of those still in who have left the server. It never fails."""


class TournamentService:
    def __init__(
        self, store: Store, shards: Shards, clock: Clock, tables: TableService, screen: Screen, venue: Venue
    ) -> None:
        self._store = store.tournaments
        self._bars = store.bars
        self._unpinged = store.preferences.unpinged
        self._clock = clock
        self._tables = tables
        self._screen = screen
        self._venue = venue
        self.scheduler = Scheduler(store.tournaments, shards, clock, self._wake)
        tables.when_closed(self._table_closed)

    async def open(self, tournament: Tournament) -> bool:
        """Unless its channel has one."""
        now = self._clock.now()
        try:
            return await self._store.add(StoredTournament(tournament, Posting(due_at=now)))
        finally:
            self.scheduler.expect(now)

    async def load(self, tournament_id: int) -> Tournament:
        return (await self._load(tournament_id)).tournament

    async def in_channel(self, guild_id: int, channel_id: int) -> Tournament | None:
        return next(
            (t for t in await self._store.open_on(guild_id) if t.place.channel_id == channel_id), None
        )

    async def ask(self, tournament_id: int, command: commands.Command) -> Tournament:
        """Carry it out, or raise `Refused`."""
        async with self._lock(tournament_id):
            stored = await self._load(tournament_id)
            await self._keep_bars(stored.tournament, command)
            return (await self._commit(stored, command)).tournament

    async def show_again(self, tournament_id: int) -> None:
        """At the bottom of its channel."""
        async with self._lock(tournament_id):
            tournament, posting = await self._load(tournament_id)
            await self._save(tournament, tournament, replace(self._to_show(posting), is_to_move=True))

    async def forget(self, user_id: int) -> None:
        for tournament_id in await self._store.naming(user_id):
            with suppress(Refused):
                await self.ask(tournament_id, commands.Forget(user_id))

    async def _keep_bars(self, tournament: Tournament, command: commands.Command) -> None:
        """A bar is stored before the change that calls for it, so that no crash leaves a way back in."""
        if tournament.is_closed:
            return
        match command:
            case commands.Enter(person) if tournament.number_of(person.id) is None:
                if await self._bars.has(tournament.id, person.id):
                    raise Refused("entrant-barred")
            case commands.Remove(user_id):
                await self._bars.add(tournament.id, user_id)
                # Someone who is not listed may still hold a friend's seat.
                self.scheduler.override(tournament.id, self._clock.now())
            case commands.Forget(user_id) if (number := tournament.number_of(user_id)) is not None:
                if tournament.rounds or tournament.entrants[number].status == "removed":
                    await self._bars.add(tournament.id, user_id)

    async def _table_closed(self, table: Table) -> None:
        # This only saves waiting for the next look, so nothing depends on hearing it.
        for tournament in await self._store.open_on(table.place.guild_id):
            if table.id in tournament.in_play:
                self.scheduler.override(tournament.id, self._clock.now())

    async def _wake(self, tournament_id: int) -> None:
        try:
            async with self._lock(tournament_id):
                stored = await self._commit(await self._load(tournament_id), commands.Tick())
                for table_id in stored.tournament.in_play:
                    if news := await self._look_at(stored.tournament, table_id):
                        stored = await self._commit(stored, news)
                if not stored.posting.is_shown:
                    await self._release_tables(stored.tournament)
                await self._post(stored)
        except Refused as refusal:
            log.warning("Tournament %s cannot be woken: %s", tournament_id, refusal.why)
        except Exception as error:
            log.exception("Tournament %s missed its deadline and will be tried again", tournament_id)
            wait = FIRST_RETRY if isinstance(error, StoreError) else RETRY_AFTER_A_BUG
            self.scheduler.override(tournament_id, self._clock.now() + wait)

    async def _look_at(self, tournament: Tournament, table_id: int) -> commands.Command | None:
        """Unseat those who have left, call time if it is due, and say what has become of the table."""
        match, now = tournament.in_play[table_id], self._clock.now()
        is_late = isinstance(tournament.phase, Running) and now >= tournament.phase.ends_at
        staying = people_at(tournament, match)
        try:
            table, _ = await self._tables.load(table_id)
        except Unreadable:
            return commands.Ended(table_id, None)
        except Refused:
            is_given_up = is_late or match.channel_id or not staying
            return commands.Ended(table_id, None) if is_given_up else None
        if table.is_closed:
            return commands.Ended(table_id, table.phase.result if isinstance(table.phase, Over) else None)
        # A table that refuses has ended meanwhile or been set aside, and is looked at again.
        with suppress(Refused):
            if not table.tournament:
                await self._adopt(tournament, table_id)
            # The table ends itself. If it has not, time is never called before the limit that it shows.
            if is_late and (not table.tournament or now >= table.tournament.ends_at):
                await self._tables.carry_out(table_id, CallTime())
                return await self._look_at(tournament, table_id)
            for colour, person in table.people.items():
                is_a_friend = bool(table.seat(colour).former)
                if await self._bars.has(tournament.id, person.id) if is_a_friend else colour not in staying:
                    await self._tables.carry_out(table_id, Ask(person, HandToComputer()))
        channel_id = table.place.channel_id
        return commands.Located(table_id, channel_id) if channel_id != match.channel_id else None

    async def _adopt(self, tournament: Tournament, table_id: int) -> None:
        """A release stored neither a table's round nor any bar."""
        for entrant in tournament.entrants:
            if entrant.status == "removed" and entrant.person != FORGOTTEN:
                await self._bars.add(tournament.id, entrant.person.id)
        await self._tables.carry_out(table_id, SetTournament(round_of(tournament, table_id)))

    async def _release_tables(self, tournament: Tournament) -> None:
        """Once it is called off, its games go on as ordinary ones."""
        if not isinstance(tournament.phase, CalledOff) or not tournament.rounds:
            return
        for table_id in map(tournament.table_id, range(len(tournament.rounds[-1].matches))):
            with suppress(Refused, Unreadable):
                table, _ = await self._tables.load(table_id)
                if table.tournament and not table.is_closed:
                    await self._tables.carry_out(table_id, SetTournament(None))

    async def _post(self, stored: StoredTournament) -> None:
        """Open the next tables, bring the message up to date, tell people, and store when to go on."""
        if (quiet_until := stored.posting.quiet_until) and self._clock.now() < quiet_until:
            await self._save(stored.tournament, *stored)
            return
        waiting = _unopened(stored.tournament)
        stored = await self._open_tables(stored, waiting[:TABLES_AT_ONCE])
        tournament, posting = stored
        has_opened = waiting != _unopened(tournament)
        has_failed = bool(waiting) and not has_opened
        posting = _with_delay_told(tournament, posting) if has_failed else posting
        try:
            if not posting.is_shown:
                posting = await self._show(tournament, posting)
            while posting.notices:
                posting = await self._tell_next(tournament, posting)
        except ShowFailed as failed:
            log.warning("Tournament %s could not be shown: %r", tournament.id, failed.__cause__)
            is_gone, has_failed = failed.how is Failure.CHANNEL_GONE, not has_opened
            if is_gone and not tournament.is_closed:
                tournament = execute(tournament, commands.CallOff("channel-gone"), self._clock.now())
                await self._release_tables(tournament)
            if tournament.is_closed and (is_gone or posting.failures >= MOST_FAILURES):
                posting = replace(posting, is_shown=True, notices=())
        wait = FIRST_RETRY * 2 ** min(posting.failures, MOST_DOUBLINGS) if has_failed else BETWEEN_POSTS
        failures = posting.failures + 1 if has_failed else 0
        posting = replace(posting, failures=failures, quiet_until=self._clock.now() + wait)
        await self._save(stored.tournament, tournament, posting)

    async def _open_tables(self, stored: StoredTournament, table_ids: list[int]) -> StoredTournament:
        tournament = stored.tournament
        # All are waited for, so that none is still opening when the lock is given up.
        answers = await asyncio.gather(
            *(self._open_table(tournament, table_id) for table_id in table_ids), return_exceptions=True
        )
        refusal = None
        for answer in answers:
            if isinstance(answer, Refused | ShowFailed):
                log.warning("Tournament %s could not open a thread: %r", tournament.id, answer.__cause__)
                refusal = _cause_of(answer)
            elif isinstance(answer, BaseException):
                raise answer
            elif answer:
                # Discord announces each thread in the channel, so the message moves below the round's last.
                if _unopened(stored.tournament) == [answer.table_id]:
                    stored = stored._replace(posting=replace(stored.posting, is_to_move=True))
                stored = await self._commit(stored, answer)
        if not refusal and not stored.posting.thread_refusal:
            return stored
        # Showing says why, and finds out if the channel has gone.
        return stored._replace(posting=replace(stored.posting, thread_refusal=refusal, is_shown=False))

    async def _open_table(
        self, tournament: Tournament, table_id: int
    ) -> commands.Located | commands.Ended | None:
        people = people_at(tournament, tournament.in_play[table_id]).values()
        if not people:
            return commands.Ended(table_id, None)
        unpinged = await self._unpinged([person.id for person in people])
        channel_id = await self._venue.prepare_thread(tournament, table_id, unpinged)
        lobby = lobby_for(tournament, table_id, channel_id, self._clock.now())
        is_open = await self._tables.open(lobby, Ask(next(iter(people)), Begin()), self._screen)
        return commands.Located(table_id, channel_id) if is_open else None

    async def _tell_next(self, tournament: Tournament, posting: Posting) -> Posting:
        notice = posting.notices[0]
        # A delay is no news once the table has opened.
        if notice.kind != "delayed" or posting.thread_refusal:
            unpinged = await self._unpinged(notice.user_ids)
            if user_ids := tuple(user_id for user_id in notice.user_ids if user_id not in unpinged):
                await self._venue.tell(tournament, posting, replace(notice, user_ids=user_ids))
        return replace(posting, notices=posting.notices[1:])

    async def _show(self, tournament: Tournament, posting: Posting) -> Posting:
        by_readers_clock = after_downtime(tournament, tournament.changed_at, -self._clock.lead)
        user_ids = [entrant.person.id for entrant in tournament.entrants] if tournament.is_closed else []
        message_id = await self._venue.show(by_readers_clock, posting, await self._unpinged(user_ids))
        return replace(posting, message_id=message_id, is_shown=True, is_to_move=False)

    async def _commit(self, stored: StoredTournament, command: commands.Command) -> StoredTournament:
        before, posting = stored
        after = execute(before, command, self._clock.now())
        if len(after.rounds) > len(before.rounds) and (gone := await self._venue.who_left(after)):
            # The round is drawn again without them.
            for user_id in gone:
                stored = await self._commit(stored, commands.Withdraw(user_id))
            before, posting = stored
            after = execute(before, command, self._clock.now())
        if after == before:
            return stored
        waiting = notices.still_named((*posting.notices, *notices.caused_by(before, after)), after)
        posting = replace(posting, notices=waiting)
        if not before.is_closed:
            # An edit pings nobody, so the end gets a new message.
            posting = replace(self._to_show(posting), is_to_move=posting.is_to_move or after.is_closed)
        return await self._save(before, after, posting)

    async def _save(self, before: Tournament, after: Tournament, posting: Posting) -> StoredTournament:
        due_at = _due_at(after, posting, self._clock.now())
        try:
            return await self._store.save(StoredTournament(after, replace(posting, due_at=due_at)), before)
        finally:
            # If the connection broke while committing, it may be stored after all.
            self.scheduler.expect(due_at)

    async def _load(self, tournament_id: int) -> StoredTournament:
        if not (stored := await self._store.load(tournament_id)):
            raise Refused("tournament-gone")
        (tournament, posting), now = stored, self._clock.now()
        if tournament.is_closed:
            return stored
        lost = self._tables.downtime.lost_since(tournament.place.guild_id, tournament.changed_at, now)
        return StoredTournament(
            after_downtime(tournament, now, lost), self._to_show(posting) if lost else posting
        )

    def _to_show(self, posting: Posting) -> Posting:
        """News cuts short the wait after a failure."""
        quiet_until = posting.quiet_until and min(posting.quiet_until, self._clock.now() + BETWEEN_POSTS)
        return replace(posting, is_shown=False, quiet_until=quiet_until)

    def _lock(self, tournament_id: int) -> asyncio.Lock:
        return self._tables.lock_for(tournament_id)


def _unopened(tournament: Tournament) -> list[int]:
    return [table_id for table_id, match in tournament.in_play.items() if not match.channel_id]


def _cause_of(failure: Refused | ShowFailed) -> str:
    if isinstance(failure, Refused):
        return failure.why
    return "table-call" if failure.how is Failure.REFUSAL else "table-out-of-reach"


def _with_delay_told(tournament: Tournament, posting: Posting) -> Posting:
    """Once a round, and not for a first failure, which the next try may mend."""
    if not posting.failures or not posting.thread_refusal or posting.delay_told_in == len(tournament.rounds):
        return posting
    seated = {player for table_id in _unopened(tournament) for player in tournament.in_play[table_id].players}
    notice = notices.notice(tournament, "delayed", (n for n in tournament.still_in if n in seated))
    return replace(posting, notices=(*posting.notices, notice), delay_told_in=len(tournament.rounds))


def _due_at(tournament: Tournament, posting: Posting, now: datetime) -> datetime | None:
    moments = []
    if isinstance(tournament.phase, SignUp | Running):
        moments.append(tournament.phase.ends_at)
    if isinstance(tournament.phase, Running):
        moments.append(now + TIMINGS[tournament.plan.pace].between_looks)
    if not posting.is_shown or posting.notices or _unopened(tournament):
        moments.append(posting.quiet_until or now)
    # A deadline that has passed and changed nothing must not be woken for without pause.
    return min(
        (max(moment, posting.quiet_until or now) if moment < now else moment for moment in moments),
        default=None,
    )
