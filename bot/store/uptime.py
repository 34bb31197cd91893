"""When each shard was last known to be up, and when it was down."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from bot.store.database import Part, moment
from bot.store.shards import Shards


class Outage(NamedTuple):
    shard: int
    began: datetime
    ended: datetime


class Uptime(Part):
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

    async def seen(self, shards: Shards, now: datetime, ended: Sequence[Outage], forgotten: datetime) -> None:
        """Store a heartbeat, and the outages that it ends."""
        async with self._database.transaction() as session:
            await session.run_many(
                "INSERT INTO heartbeats (shard, at) VALUES (?, ?)"
                " ON CONFLICT (shard) DO UPDATE SET at = excluded.at",
                [(shard, now.timestamp()) for shard in shards.ids],
            )
            await session.rows("DELETE FROM outages WHERE ended < ?", forgotten.timestamp())
            await session.run_many(
                "INSERT INTO outages (shard, began, ended) VALUES (?, ?, ?)",
                [(outage.shard, outage.began.timestamp(), outage.ended.timestamp()) for outage in ended],
            )
