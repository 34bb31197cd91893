"""Which game a slash command is about."""

from contextlib import suppress
from datetime import timedelta

from bot.service.clock import Clock
from bot.service.matches import Servers
from bot.service.past import NEWEST
from bot.service.tables import Tables
from bot.store import Store, Unreadable
from bot.table import access
from bot.table.model import Table
from bot.table.places import Chat
from bot.table.refusal import Refused

# For this long after a click in a private game, that is the game which its player has before them.
STILL_IN_MIND = timedelta(minutes=15)
GAMES_SEARCHED = 10


class Finding:
    def __init__(self, store: Store, clock: Clock, tables: Tables, servers: Servers) -> None:
        self._store = store
        self._clock = clock
        self._tables = tables
        self._servers = servers

    async def require_reader(self, table: Table, user_id: int, chat: Chat) -> None:
        """Direct messages outlive a ban, so whoever plays from there must still be in the game's server."""
        access.require_reader(table, user_id, chat)
        server = None if chat.guild_id or table.is_closed else table.terms.league
        if server and await self._servers.who_left(server, [user_id]):
            raise Refused("left-the-server")

    async def game_meant(self, user_id: int, chat: Chat, may_moderate: bool = False) -> Table | None:
        """The game that is shown here, unless they are not in it and are busy with a private one."""
        found = await self._tables.in_channel(chat.channel_id)
        here = found.table if found else None
        if here and (may_moderate or here.has_player(user_id)):
            return here
        own = await self._tables.tables_of(user_id)
        private = max((t for t, _ in own if t.terms.is_private), key=lambda t: t.active_at, default=None)
        sent_here = [stored.table for stored in own if not here and stored.display_at(chat)]
        if private and (not (here or sent_here) or self._is_in_mind(private)):
            return private
        if len(sent_here) > 1:
            raise Refused("which-game")
        for table in sent_here:
            await self.require_reader(table, user_id, chat)
        return sent_here[0] if sent_here else here

    async def require_game(self, user_id: int, chat: Chat, may_moderate: bool = False) -> Table:
        if not (table := await self.game_meant(user_id, chat, may_moderate)):
            raise Refused("no-game")
        return table

    async def game_or_last(self, user_id: int, chat: Chat) -> Table:
        """A game that has ended counts too, unless one that is under way has been played since."""
        current = await self.game_meant(user_id, chat)
        if current and not current.terms.is_private:
            return current
        candidates = [current]
        last = await self._store.last_finished_by(user_id, chat.channel_id)
        if last and (last.place == chat or self._is_in_mind(last)):
            candidates.append(last)
        if not any(table and table.terms.is_private and self._is_in_mind(table) for table in candidates):
            for game in await self._store.league.finished(chat.guild_id, NEWEST, GAMES_SEARCHED):
                with suppress(Unreadable):
                    if (table := await self._store.table(game.table_id)) and table.place == chat:
                        return table
        if not (latest := max(filter(None, candidates), key=lambda table: table.active_at, default=None)):
            raise Refused("no-game")
        return latest

    def _is_in_mind(self, table: Table) -> bool:
        return table.active_at > self._clock.now() - STILL_IN_MIND
