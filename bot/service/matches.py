"""What a tournament does at its tables: opening them, keeping order at them, and letting them go."""

from collections.abc import Collection
from contextlib import suppress
from typing import Protocol

from bot.league.tournament import commands
from bot.league.tournament.model import CalledOff, Listing, Running, Tournament
from bot.league.tournament.tables import lobby_for, people_at, round_of
from bot.service.clock import Clock
from bot.service.seasons import Podiums
from bot.service.tables import Tables
from bot.store import Store, Unreadable
from bot.table.commands import Ask, Begin, CallTime, HandToComputer, SetTournament
from bot.table.model import Over
from bot.table.refusal import Refused
from bot.table.seats import FORGOTTEN


class Servers(Podiums, Protocol):
    """What the service asks of Discord, beside being shown. Each is harmless to repeat."""

    async def prepare_thread(self, tournament: Tournament, table_id: int, unpinged: Collection[int]) -> int:
        """Open a table's thread, call its players there, and give the thread's id. Or raise `Refused`."""

    def may_list_events(self, guild_id: int) -> bool: ...

    async def list_event(self, tournament: Tournament, wanted: Listing | None) -> int | None:
        """Make, change or end its event, and give that one's id. Raises `ConnectionError` in an outage."""

    async def who_left(self, guild_id: int, user_ids: Collection[int]) -> Collection[int]:
        """Those of them who have left the server. It never fails."""


class Matches:
    def __init__(self, store: Store, clock: Clock, tables: Tables, servers: Servers) -> None:
        self._bars = store.bars
        self._preferences = store.preferences
        self._clock = clock
        self._tables = tables
        self._servers = servers

    async def open(self, tournament: Tournament, table_id: int) -> commands.Located | commands.Ended | None:
        people = people_at(tournament, tournament.in_play[table_id]).values()
        if not people:
            return commands.Ended(table_id, None)
        unpinged = await self._preferences.unpinged([person.id for person in people], self._clock.now())
        channel_id = await self._servers.prepare_thread(tournament, table_id, unpinged)
        lobby = lobby_for(tournament, table_id, channel_id, self._clock.now())
        is_open = await self._tables.open(lobby, Ask(next(iter(people)), Begin()), None)
        return commands.Located(table_id, channel_id) if is_open else None

    async def look_at(self, tournament: Tournament, table_id: int) -> commands.Command | None:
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
                await self._tables.ask(table_id, CallTime())
                return await self.look_at(tournament, table_id)
            for colour, person in table.people.items():
                is_a_friend = bool(table.seat(colour).former)
                if await self._bars.has(tournament.id, person.id) if is_a_friend else colour not in staying:
                    await self._tables.ask(table_id, Ask(person, HandToComputer()))
        channel_id = table.place.channel_id
        return commands.Located(table_id, channel_id) if channel_id != match.channel_id else None

    async def release(self, tournament: Tournament) -> None:
        """Once it is called off, its games go on as ordinary ones."""
        if not isinstance(tournament.phase, CalledOff) or not tournament.rounds:
            return
        for table_id in map(tournament.table_id, range(len(tournament.rounds[-1].matches))):
            with suppress(Refused, Unreadable):
                table, _ = await self._tables.load(table_id)
                if table.tournament and not table.is_closed:
                    await self._tables.ask(table_id, SetTournament(None))

    async def _adopt(self, tournament: Tournament, table_id: int) -> None:
        """Schema 3 stored neither a table's round nor any bar."""
        for entrant in tournament.entrants:
            if entrant.status == "removed" and entrant.person != FORGOTTEN:
                await self._bars.add(tournament.id, entrant.person.id)
        await self._tables.ask(table_id, SetTournament(round_of(tournament, table_id)))
