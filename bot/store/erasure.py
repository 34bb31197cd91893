"""Deleting what is kept about a person or a server."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from bot.store import facts
from bot.store.clauses import in_shards, placeholders
from bot.store.database import Part, moment
from bot.store.shards import Shards

# So that erasing a large server never keeps the database from a click for long.
TABLES_AT_A_TIME = 20
ROWS_OF_A_TABLE = {
    "events": "table_id",
    "archives": "table_id",
    "facts": "table_id",
    "members": "table_id",
    "reviewed_games": "table_id",
    "mistakes": "table_id",
    "bars": "scope",
    "tables": "id",
}


class Erasure(Part):
    async def tables_naming(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT table_id FROM members WHERE user_id = ?", user_id)
        return [table_id for (table_id,) in rows]

    async def erase_from_facts(self, table_id: int, user_id: int) -> None:
        async with self._database.transaction() as session:
            await facts.remove_person(session, table_id, user_id)

    async def erase_person(self, user_id: int, table_ids: Sequence[int] = ()) -> None:
        """With these tables, whole. Any others that name them have to be rewritten first."""
        await self._erase_tables(table_ids)
        deleted: list[object] = [*table_ids]
        async with self._database.transaction() as session:
            for kept in (
                "members",
                "standings",
                "season_standings",
                "lessons",
                "players",
                "people",
                "reviewed_games",
                "mistakes",
                "puzzle_ratings",
                "puzzles_seen",
                "channel_answers",
                "dailies",
                "daily_entries",
            ):
                deleted += await session.rows(f"DELETE FROM {kept} WHERE user_id = ? RETURNING 1", user_id)
            # Others' ratings were worked out from theirs, so it stays, as nobody's, until the season ends.
            await session.rows("UPDATE season_players SET user_id = NULL WHERE user_id = ?", user_id)
        # Asking again and again must not keep the database busy.
        await (self._database.purge() if deleted else self._database.scrub())

    async def servers(self, shards: Shards) -> dict[int, datetime | None]:
        """Each server that anything is kept for, and when it removed the bot."""
        rows = await self._database.rows(f"SELECT guild_id, left_at FROM servers WHERE {in_shards(shards)}")
        return {guild_id: None if left_at is None else moment(left_at) for guild_id, left_at in rows}

    async def mark_servers(self, guild_ids: Iterable[int], left_at: datetime | None) -> None:
        async with self._database.transaction() as session:
            rows = [(left_at and left_at.timestamp(), guild_id) for guild_id in guild_ids]
            await session.run_many("UPDATE servers SET left_at = ? WHERE guild_id = ?", rows)

    async def erase_server(self, guild_id: int) -> None:
        await self._erase_tables_where("guild_id = ?", guild_id)
        async with self._database.transaction() as session:
            await session.rows(
                "DELETE FROM bars WHERE scope IN (SELECT id FROM tournaments WHERE guild_id = ?)", guild_id
            )
            await session.rows(
                "DELETE FROM entrants WHERE tournament_id IN (SELECT id FROM tournaments WHERE guild_id = ?)",
                guild_id,
            )
            for kept in (
                "results",
                "standings",
                "season_standings",
                "seasons",
                "season_games",
                "season_players",
                "tournaments",
                "daily_entries",
                "channel_answers",
                "servers",
            ):
                await session.rows(f"DELETE FROM {kept} WHERE guild_id = ?", guild_id)
        await self._database.scrub()

    async def erase_disposable(self, shards: Shards, before: datetime) -> None:
        """One that has yet to be shown as closed still has a deadline."""
        condition = f"disposable AND changed_at < ? AND deadline IS NULL AND {in_shards(shards)}"
        await self._erase_tables_where(condition, before.timestamp())

    async def _erase_tables_where(self, condition: str, value: object) -> None:
        rows = await self._database.rows(f"SELECT id FROM tables WHERE {condition}", value)
        await self._erase_tables([table_id for (table_id,) in rows])

    async def _erase_tables(self, table_ids: Sequence[int]) -> None:
        for start in range(0, len(table_ids), TABLES_AT_A_TIME):
            some = table_ids[start : start + TABLES_AT_A_TIME]
            async with self._database.transaction() as session:
                for kept, key in ROWS_OF_A_TABLE.items():
                    await session.rows(f"DELETE FROM {kept} WHERE {key} IN ({placeholders(some)})", *some)
