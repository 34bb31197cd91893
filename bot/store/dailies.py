"""Each person's attempts at the daily game, and the servers in whose ranking they stand."""

from datetime import date
from typing import NamedTuple

from bot.store.clauses import ADD_SERVER
from bot.store.database import Part, Session
from bot.store.secrets import secret
from bot.table.model import Over, Table

SECRET = "daily"


class Attempt(NamedTuple):
    day: date
    table_id: int
    # Both are None until the game ends. Someone who did not play to the end is worth nothing.
    place: int | None
    worth: int | None


class Dailies(Part):
    async def secret(self) -> str:
        return await secret(self._database, SECRET)

    async def attempts(self, user_id: int) -> list[Attempt]:
        """The latest first."""
        sql = "SELECT day, table_id, place, worth FROM dailies WHERE user_id = ? ORDER BY day DESC"
        return [
            Attempt(date.fromordinal(day), *rest) for day, *rest in await self._database.rows(sql, user_id)
        ]

    async def begin(self, user_id: int, day: date, table_id: int) -> int:
        """Gives the table of their one attempt on that day, which is this one unless they have another."""
        [(found,)] = await self._database.rows(
            "INSERT INTO dailies (user_id, day, table_id) VALUES (?, ?, ?)"
            " ON CONFLICT (user_id, day) DO UPDATE SET table_id = dailies.table_id RETURNING table_id",
            user_id,
            day.toordinal(),
            table_id,
        )
        return int(found)

    async def enter(self, guild_id: int, day: date, user_id: int) -> None:
        async with self._database.transaction() as session:
            await session.rows(ADD_SERVER, guild_id)
            sql = "INSERT INTO daily_entries (guild_id, day, user_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
            await session.rows(sql, guild_id, day.toordinal(), user_id)

    async def place_among_all(self, day: date, worth: int) -> tuple[int, int]:
        """The place of this score, and how many have finished."""
        [(better, finished)] = await self._database.rows(
            "SELECT count(*) FILTER (WHERE worth > ?), count(worth) FROM dailies WHERE day = ?",
            worth,
            day.toordinal(),
        )
        return better + 1, finished

    async def is_shared(self, table_id: int) -> bool:
        return bool(
            await self._database.rows("SELECT 1 FROM dailies WHERE table_id = ? AND shared", table_id)
        )

    async def set_shared(self, table_id: int, is_shared: bool) -> bool:
        """Whether that changed it."""
        sql = "UPDATE dailies SET shared = ? WHERE table_id = ? AND shared != ? RETURNING 1"
        return bool(await self._database.rows(sql, is_shared, table_id, is_shared))

    async def ranking(self, guild_id: int, day: date) -> dict[int, int]:
        """The net worth of each person who has finished, the best first."""
        rows = await self._database.rows(
            "SELECT user_id, worth FROM daily_entries JOIN dailies USING (user_id, day)"
            " WHERE guild_id = ? AND day = ? AND worth IS NOT NULL ORDER BY worth DESC, user_id",
            guild_id,
            day.toordinal(),
        )
        return dict(rows)


async def count(session: Session, table: Table, over: Over) -> None:
    """In the transaction that ends the game."""
    result, [own] = over.result, over.result.placings
    place = [finish.colour for finish in result.order].index(own.colour)
    score = (place + 1, result.order[place].worth or 0) if result.winner else (len(result.order), 0)
    await session.rows("UPDATE dailies SET place = ?, worth = ? WHERE table_id = ?", *score, table.id)
