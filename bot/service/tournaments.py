"""Running the tournaments. A change is stored first, and what it calls for is done at the next wake."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta

from msgspec.structs import replace

from bot.display import progress
from bot.display.holding import holding
from bot.display.model import Display, Failure
from bot.display.progress import Report
from bot.league.tournament import commands
from bot.league.tournament.execute import after_downtime, execute
from bot.league.tournament.listing import wanted_listing
from bot.league.tournament.model import TIMINGS, Running, SignUp, Tournament
from bot.league.tournament.repeating import following
from bot.service import tournament_notices as notices
from bot.service.matches import Matches, Servers
from bot.service.runner import Runner, Surroundings, Work
from bot.service.scenes import TournamentScene
from bot.service.table_scenes import languages_of, schedules_of
from bot.service.tables import Tables
from bot.store.stored import Stored
from bot.table.refusal import Refused
from bot.table.schedule import mornings

log = logging.getLogger(__name__)

# In this time a tournament opens at most one batch of tables, and edits its message at most once.
BETWEEN_POSTS = timedelta(seconds=2)
# Each takes three or four requests, and Discord allows the whole bot 50 a second.
TABLES_AT_ONCE = 4
NO_STAGE = -1
# The next sign-up waits for the last one's trophy to be posted.
BETWEEN_NIGHTS = timedelta(seconds=30)
EVENT_RETRY = timedelta(minutes=5)


class Tournaments(Runner[Tournament, TournamentScene]):
    def __init__(self, surroundings: Surroundings, tables: Tables, servers: Servers) -> None:
        super().__init__(surroundings, surroundings.store.tournaments)
        self._servers = servers
        self._matches = Matches(self._store, self._clock, tables, servers)

    async def open(self, tournament: Tournament) -> bool:
        """Unless its channel has one."""
        now = self._clock.now()
        async with self._locked(tournament.id):
            if is_opened := await self._store.tournaments.add(_unshown(tournament, now)):
                self.scheduler.release(tournament.id, now)
        return is_opened

    async def in_channel(self, guild_id: int, channel_id: int) -> Tournament | None:
        found = await self._store.tournaments.open_on(guild_id)
        return next((each for each in found if each.place.channel_id == channel_id), None)

    async def ask(self, tournament_id: int, command: commands.Command) -> Tournament:
        """Carry it out, or raise `Refused`."""
        async with self._changing(tournament_id) as work:
            await self._keep_bars(work.stored.subject, command)
            await self._commit(work, command)
            self._schedule(work)
            return work.stored.subject

    async def show_again(self, tournament_id: int) -> None:
        """At the bottom of its channel."""
        async with self._changing(tournament_id) as work:
            home = work.stored.home
            moved = replace(home, posted=home.posted and replace(home.posted, page=NO_STAGE))
            await self._save_as_news(work, work.stored.with_display(moved))
            self._schedule(work)

    async def forget(self, user_id: int) -> None:
        for tournament_id in await self._store.tournaments.naming(user_id):
            with suppress(Refused):
                await self.ask(tournament_id, commands.Forget(user_id))

    async def _read(self, subject_id: int) -> Stored[Tournament]:
        if not (stored := await self._store.tournaments.load(subject_id)):
            raise Refused("tournament-gone")
        return stored

    def _after_downtime(self, stored: Stored[Tournament]) -> Stored[Tournament]:
        tournament, now = stored.subject, self._clock.now()
        if tournament.is_closed:
            return stored
        lost = self._downtime.lost_since(tournament.place.guild_id, tournament.changed_at, now)
        stored = Stored(after_downtime(tournament, now, lost), stored.displays)
        return self._behind(stored) if lost else stored

    async def _attend(self, work: Work[Tournament]) -> None:
        await self._commit(work, commands.Tick())
        for table_id in work.stored.subject.in_play:
            if news := await self._matches.look_at(work.stored.subject, table_id):
                await self._commit(work, news)
        await self._matches.release(tournament := work.stored.subject)
        if tournament.unopened and self._clock.now() >= (tournament.opening.next_at or tournament.changed_at):
            await self._open_tables(work)
        (tournament, displays), now = work.stored, self._clock.now()
        deadline = _next_deadline(tournament, now)
        try:
            tournament = await self._listed(tournament)
        except ConnectionError:
            deadline = min(filter(None, (deadline, now + EVENT_RETRY)))
        await self._save(work, Stored(replace(tournament, deadline=deadline), displays))

    async def _scene(self, stored: Stored[Tournament], display: Display) -> TournamentScene:
        tournament = after_downtime(stored.subject, stored.subject.changed_at, -self._clock.lead)
        user_ids = [entrant.person.id for entrant in tournament.entrants]
        pings_anyone, now = tournament.is_closed or display.notices or display.held, self._clock.now()
        chosen = await self._store.preferences.of_people(user_ids if pings_anyone else ())
        held = holding(display, notices.pings_of(display), mornings(schedules_of(chosen), now), now)
        display = replace(display, notices=(*notices.released(held.released), *display.notices))
        unpinged = {user_id for user_id, its in chosen.items() if not its.hears(now)}
        return TournamentScene(tournament, display, unpinged, held, languages_of(chosen))

    async def _record(
        self, work: Work[Tournament], scene: TournamentScene, display: Display, report: Report
    ) -> None:
        display = replace(display, quiet_until=self._clock.now() + BETWEEN_POSTS)
        # Its clock runs whether or not it is shown, so it never waits longer than after an outage.
        display = self._after(work.stored.subject, display, scene, report, progress.wait_in_an_outage)
        await self._save(work, work.stored.with_display(display))
        if report.failure is Failure.CHANNEL_GONE and not work.stored.subject.is_closed:
            await self._commit(work, commands.CallOff("channel-gone"))

    async def _listed(self, tournament: Tournament) -> Tournament:
        wanted = wanted_listing(tournament)
        if wanted == tournament.listing or not self._servers.may_list_events(tournament.place.guild_id):
            return tournament
        return replace(
            tournament, listing=wanted, event_id=await self._servers.list_event(tournament, wanted)
        )

    async def _keep_bars(self, tournament: Tournament, command: commands.Command) -> None:
        """A bar is stored before the change that calls for it, so that no crash leaves a way back in."""
        if tournament.is_closed:
            return
        match command:
            case commands.Enter(person) if tournament.number_of(person.id) is None:
                if await self._store.bars.has(tournament.id, person.id):
                    raise Refused("entrant-barred")
            case commands.Admit(person) if await self._store.bars.has(tournament.id, person.id):
                raise Refused("latecomer-out")
            case commands.Remove(user_id):
                await self._store.bars.add(tournament.id, user_id)
                # Someone who is not listed may still hold a friend's seat.
                self.scheduler.hurry(tournament.id)
            case commands.Forget(user_id) if (number := tournament.number_of(user_id)) is not None:
                if tournament.rounds or tournament.entrants[number].status == "removed":
                    await self._store.bars.add(tournament.id, user_id)

    async def _open_tables(self, work: Work[Tournament]) -> None:
        before, obstacle = work.stored.subject, None
        # All are waited for, so that none is still opening when the lock is given up.
        answers = await asyncio.gather(
            *(self._matches.open(before, table_id) for table_id in before.unopened[:TABLES_AT_ONCE]),
            return_exceptions=True,
        )
        for answer in answers:
            if isinstance(answer, Refused):
                log.warning("Tournament %s could not open a thread: %r", before.id, answer.__cause__)
                obstacle = answer.why
            elif isinstance(answer, BaseException):
                raise answer
            elif answer:
                await self._commit(work, answer)
        (tournament, displays), was = work.stored, before.opening
        failures = was.failures + 1 if tournament.unopened == before.unopened else 0
        wait = progress.wait_in_an_outage(was.failures) if failures else BETWEEN_POSTS
        opening = replace(was, next_at=self._clock.now() + wait, failures=failures, obstacle=obstacle)
        # People are told once a round, and not of a first failure, which the next try may mend.
        if failures > 1 and obstacle and was.delay_told_in != len(tournament.rounds):
            opening = replace(opening, delay_told_in=len(tournament.rounds))
            displays = tuple(replace(d, notices=(*d.notices, notices.of_delay(tournament))) for d in displays)
        stored = Stored(replace(tournament, opening=opening), displays)
        # Showing says why, and finds out if the channel has gone.
        await (self._save_as_news if obstacle or was.obstacle else self._save)(work, stored)

    async def _commit(self, work: Work[Tournament], command: commands.Command) -> None:
        before, now = work.stored.subject, self._clock.now()
        after = execute(before, command, now)
        if len(after.rounds) > len(before.rounds):
            staying = [after.entrants[number].person.id for number in after.still_in]
            for user_id in await self._servers.who_left(after.place.guild_id, staying):
                await self._commit(work, commands.Withdraw(user_id))
            # The round is drawn again without them.
            before, now = work.stored.subject, self._clock.now()
            after = execute(before, command, now)
        if after == before:
            return
        news = notices.caused_by(command, before, after)
        displays = tuple(
            notices.still_named(replace(d, notices=(*d.notices, *news)), after) for d in work.stored.displays
        )
        if before.is_closed:
            await self._save(work, Stored(replace(after, version=after.version + 1), displays))
            return
        # News cuts short the wait after a failure.
        next_at = after.opening.next_at and min(after.opening.next_at, now + BETWEEN_POSTS)
        after = replace(after, deadline=now, opening=replace(after.opening, next_at=next_at))
        await self._save_as_news(work, Stored(after, displays))

    async def _save_as_news(self, work: Work[Tournament], stored: Stored[Tournament]) -> None:
        changed = replace(stored.subject, version=stored.subject.version + 1)
        await self._save(work, self._behind(Stored(changed, stored.displays)))

    async def _save(self, work: Work[Tournament], stored: Stored[Tournament]) -> None:
        before, now = work.stored.subject, self._clock.now()
        night = following(stored.subject, now) if stored.subject.is_closed and not before.is_closed else None
        unshown = _unshown(night, now + BETWEEN_NIGHTS) if night else None
        await self._store.tournaments.save(stored, before, unshown)
        work.stored = stored
        if night:
            self.scheduler.release(night.id, now + BETWEEN_NIGHTS)


def _unshown(tournament: Tournament, due_at: datetime) -> Stored[Tournament]:
    home = progress.new_display(tournament.place, tournament.plan.language, 0, due_at)
    return Stored(replace(tournament, deadline=due_at), (home,))


def _next_deadline(tournament: Tournament, now: datetime) -> datetime | None:
    moments = [tournament.reminder_at] if tournament.reminder_at else []
    if isinstance(tournament.phase, SignUp | Running):
        moments.append(tournament.phase.ends_at)
    if isinstance(tournament.phase, Running):
        moments.append(now + TIMINGS[tournament.plan.pace].between_looks)
    if tournament.unopened:
        moments.append(tournament.opening.next_at or now)
    # A deadline that has passed and changed nothing must not be woken for without pause.
    return min((moment if moment > now else now + BETWEEN_POSTS for moment in moments), default=None)
