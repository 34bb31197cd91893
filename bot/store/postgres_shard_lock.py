"""The shard lock on PostgreSQL: an advisory lock for each shard, in a transaction that stays open.

A session's lock would outlive its process behind a connection pooler. A transaction's does not.
"""

import asyncio
import logging
import zlib
from contextlib import AsyncExitStack, suppress

from bot.store import shard_lock
from bot.store.database import Session, StoreError
from bot.store.postgres import Postgres
from bot.store.shard_lock import AlreadyRunning
from bot.store.shards import Shards

log = logging.getLogger(__name__)

RENEW_SECONDS, RETRY_SECONDS = 5.0, 0.1
# A machine that loses its power or its network closes no connection, so the server ends a silent lock.
BEGIN_LOCKING = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'"
# A lock's number is the count of shards times this, plus its shard.
PER_COUNT = 100_000


class PostgresShardLock:
    def __init__(self, url: str, shards: Shards) -> None:
        self._database, self._shards = Postgres(url), shards
        self._held = AsyncExitStack()
        # The server's process that last held the locks for us.
        self._backend = 0

    async def take(self) -> None:
        await self._database.connect()
        give_up = asyncio.get_running_loop().time() + shard_lock.PATIENCE_SECONDS
        while True:
            try:
                self._session = await self._lock()
                return
            except AlreadyRunning:
                if asyncio.get_running_loop().time() >= give_up:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            try:
                await self._session.rows("SELECT 1")
            except StoreError:
                await self._let_go()
                await self._lock_again()

    async def release(self) -> None:
        await self._let_go()
        await self._database.close()

    async def _lock_again(self) -> None:
        log.warning("The lock on this process's shards was lost with its connection, and will be taken again")
        while True:
            with suppress(StoreError):
                self._session = await self._lock()
                return
            await asyncio.sleep(RENEW_SECONDS)

    async def _let_go(self) -> None:
        with suppress(StoreError):
            await self._held.aclose()

    async def _lock(self) -> Session:
        own = self._shards
        async with AsyncExitStack() as attempt:
            session = await attempt.enter_async_context(self._database.transaction(BEGIN_LOCKING))
            [(schema, backend)] = await session.rows("SELECT current_schema(), pg_backend_pid()")
            # Two bots may share a database, each in a schema of its own.
            family = zlib.crc32(f"hotels {schema}".encode()) >> 1
            [(has_all,)] = await session.rows(
                "SELECT bool_and(pg_try_advisory_xact_lock(?, number)) FROM unnest(?::integer[]) AS number",
                family,
                [own.total * PER_COUNT + shard for shard in own.ids],
            )
            others = await session.rows(
                "SELECT objid::bigint FROM pg_locks JOIN pg_database ON pg_database.oid = database"
                " WHERE locktype = 'advisory' AND objsubid = 2 AND datname = current_database()"
                " AND classid::bigint = ? AND pid NOT IN (?, ?) ORDER BY 1",
                family,
                backend,
                self._backend,
            )
            for total, shard in (divmod(number, PER_COUNT) for (number,) in others):
                if total != own.total or shard in own.ids:
                    raise AlreadyRunning(shard, total, own)
            if not has_all and self._backend:
                raise StoreError("the server still holds this process's earlier lock")
            if not has_all:
                raise AlreadyRunning(own.ids[0], own.total, own)
            self._held, self._backend = attempt.pop_all(), backend
            return session
