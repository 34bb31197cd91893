"""What tables and tournaments share. Each is two JSON values, beside the columns that it is found by."""

from datetime import datetime
from typing import ClassVar

from bot.league.tournament.model import Tournament
from bot.store.clauses import assignments, in_shards, placeholders
from bot.store.database import Part, Queryable, StoreError, as_json, moment
from bot.store.shards import Shards
from bot.store.stored import Stored
from bot.table.model import Table

Columns = dict[str, object]


class Subjects(Part):
    KEPT_IN: ClassVar[str]

    async def deadlines(self, shards: Shards, most: int) -> dict[int, datetime]:
        """The earliest in these shards."""
        rows = await self._database.rows(
            f"SELECT id, deadline FROM {self.KEPT_IN} WHERE deadline IS NOT NULL AND {in_shards(shards)}"
            " ORDER BY deadline LIMIT ?",
            most,
        )
        return {subject_id: moment(seconds) for subject_id, seconds in rows}

    async def _insert(self, session: Queryable, subject: Table | Tournament, changing: Columns) -> bool:
        """Unless its channel has an open one."""
        row = {"id": subject.id, "guild_id": subject.place.guild_id} | changing
        sql = f"INSERT INTO {self.KEPT_IN} ({', '.join(row)}) VALUES ({placeholders(row)})"
        return bool(await session.rows(f"{sql} ON CONFLICT DO NOTHING RETURNING id", *row.values()))

    async def _update(self, session: Queryable, as_read: Table | Tournament, changing: Columns) -> None:
        sql = f"UPDATE {self.KEPT_IN} SET {assignments(changing)} WHERE id = ? AND version = ? RETURNING id"
        if not await session.rows(sql, *changing.values(), as_read.id, as_read.version):
            raise StoreError(f"{type(as_read).__name__.lower()} {as_read.id} has changed since it was read")


def shared_columns(stored: Stored[Table | Tournament]) -> Columns:
    subject, due_at = stored.subject, stored.due_at
    return {
        "channel_id": subject.place.channel_id,
        "closed": subject.is_closed,
        "version": subject.version,
        "deadline": due_at and due_at.timestamp(),
        "displays": as_json(stored.displays),
    }
