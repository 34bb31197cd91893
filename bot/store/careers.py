"""Each person's finished games. A table is read once for them, and its summary kept in `members`."""

from collections.abc import Awaitable, Callable

import msgspec

from bot.league.career import Played, played
from bot.store.database import Database, Unreadable, as_json
from bot.table.model import Table

_decoder: msgspec.json.Decoder[Played | None] = msgspec.json.Decoder(Played | None)


class Careers:
    def __init__(self, database: Database, load: Callable[[int], Awaitable[Table | None]]) -> None:
        self._database = database
        self._load = load

    async def games_of(self, user_id: int) -> dict[int, Played]:
        """By table, the oldest first."""
        rows = await self._database.rows(
            "SELECT table_id, played FROM members JOIN tables ON id = table_id"
            " WHERE user_id = ? AND closed AND NOT disposable",
            user_id,
        )
        games = []
        for table_id, kept in rows:
            if game := _decoder.decode(kept) if kept else await self._summarise(table_id, user_id):
                games.append((table_id, game))
        return dict(sorted(games, key=lambda entry: (entry[1].ended_at, entry[0])))

    async def _summarise(self, table_id: int, user_id: int) -> Played | None:
        try:
            table = await self._load(table_id)
        except Unreadable:
            return None
        game = played(table, user_id) if table else None
        sql = "UPDATE members SET played = ? WHERE user_id = ? AND table_id = ?"
        await self._database.rows(sql, as_json(game), user_id, table_id)
        return game
