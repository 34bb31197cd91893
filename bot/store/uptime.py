"""When each shard was last known to be up, and when it was down."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from bot.store.database import Database, Session
from bot.store.shards import Shards


class Outage(NamedTuple):
    shard: int
    began: datetime
    ended: datetime


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def last_seen(self, shards: Shards) -> dict[int, datetime]:
        """A shard that is new has taken its servers from the others."""
        seen = {
            shard: moment(at) for shard, at in await self._database.rows("SELECT shard, at FROM heartbeats")
        }
        return {shard: seen.get(shard, min(seen.values())) for shard in shards.ids} if seen else {}

    async def outages(self, shards: Shards) -> list[Outage]:
        rows = await self._database.rows("SELECT shard, began, ended FROM outages")
        return [
            Outage(shard, moment(began), moment(ended)) for shard, began, ended in rows if shard in shards.ids
        ]

    async def seen(self, shards: Shards, now: datetime) -> None:
        async with self._database.transaction() as session:
            await _mark(session, shards, now)

    async def came_up(
        self, shards: Shards, now: datetime, ended: Sequence[Outage], forgotten: datetime
    ) -> None:
        async with self._database.transaction() as session:
            await _mark(session, shards, now)
            await session.rows("DELETE FROM outages WHERE ended < ?", forgotten.timestamp())
            await session.run_many(
                "INSERT INTO outages (shard, began, ended) VALUES (?, ?, ?)",
                [(outage.shard, outage.began.timestamp(), outage.ended.timestamp()) for outage in ended],
            )


async def _mark(session: Session, shards: Shards, now: datetime) -> None:
    await session.run_many(
        "INSERT INTO heartbeats (shard, at) VALUES (?, ?) ON CONFLICT (shard) DO UPDATE SET at = excluded.at",
        [(shard, now.timestamp()) for shard in shards.ids],
    )
