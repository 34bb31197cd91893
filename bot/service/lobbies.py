"""What stands in the way of a new lobby, and who can no longer be in one."""

from contextlib import suppress

from bot.service.matches import Servers
from bot.service.tables import Tables
from bot.store.stored import Stored
from bot.table.commands import Ask, Leave, TakeChannel
from bot.table.model import Lobby, Table
from bot.table.refusal import Refused
from bot.table.seats import Person

MOST_LOBBIES = 5


class Lobbies:
    def __init__(self, tables: Tables, servers: Servers) -> None:
        self._tables = tables
        self._servers = servers

    async def opened_by(self, user_id: int) -> list[Stored[Table]]:
        mine = await self._tables.tables_of(user_id)
        return [s for s in mine if isinstance(s.table.phase, Lobby) and s.table.phase.opener.id == user_id]

    async def in_the_way(self, user_id: int, thread_on: int | None) -> list[Stored[Table]]:
        """Their lobby in the server where the next would open a thread, or else `MOST_LOBBIES` of them."""

        async def blocking() -> list[Stored[Table]]:
            # One that cannot be shown is one that they cannot close.
            lobbies = [stored for stored in await self.opened_by(user_id) if not stored.home.is_failing]
            here = [stored for stored in lobbies if stored.table.place.guild_id == thread_on]
            return here[:1] or (lobbies if len(lobbies) >= MOST_LOBBIES else [])

        # A channel may have been deleted while the bot was down, and its lobby must block nothing.
        for stored in (found := await blocking()):
            await self._tables.check_channel(stored.table.id)
        return found and await blocking()

    async def make_room(self, channel_id: int, person: Person) -> Stored[Table] | None:
        """Set the channel's game aside if nobody is at it. Gives the one that stays."""
        if not (old := await self._tables.in_channel(channel_id)):
            return None
        with suppress(Refused):
            await self._tables.ask(old.table.id, Ask(person, TakeChannel()))
        return await self._tables.in_channel(channel_id)

    async def unseat_those_who_left(self, table: Table, but_for: int) -> None:
        """A lobby that is not live stays open for hours or days."""
        if not isinstance(table.phase, Lobby) or table.terms.is_watched:
            return
        others = {person.id: person for person in table.people_in(table.people) if person.id != but_for}
        for user_id in await self._servers.who_left(table.place.guild_id, others):
            with suppress(Refused):
                await self._tables.ask(table.id, Ask(others[user_id], Leave()))
