"""The PostgreSQL driver: a pool of connections, each made again when it is found dead.

Behind a pooler such as PgBouncer, each transaction may run on another of the server's connections. So nothing
may outlast a transaction there: no setting, no lock and no prepared statement.
"""

import asyncio
import re
import ssl
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from itertools import count
from typing import Any, TypeVar

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from bot.store.database import ROWS_IN_A_BATCH, BulkSession, Database, StoreError, StoreUnsure, quoted
from bot.store.postgres_url import NAME_THE_AUTHORITY, UNREADABLE, Target, read_url
from bot.store.writes import is_a_write, note_a_write

MOST_CONNECTIONS = 8
# On each direct connection. A statement that is kept prepared takes one trip to the server, not two.
STATEMENTS_KEPT = 100
# For a connection or an answer. Shorter than the three seconds in which Discord wants its own.
TIMEOUT_SECONDS = 1.5
# No player waits for the first connection, and a hosted server may have to wake for it.
FIRST_TIMEOUT_SECONDS = 15.0
# For one of the pool's connections to come free, while the server goes on answering.
QUEUE_SECONDS = 15.0
# Any number will do, so long as every release uses the same one.
MAINTENANCE_LOCK = int.from_bytes(b"hotels")

# The server limits each transaction too, or a process that has frozen or gone would keep its locks.
BEGIN = "BEGIN; SET LOCAL statement_timeout = '5s'; SET LOCAL idle_in_transaction_session_timeout = '10s'"
BEGIN_MAINTENANCE = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = 0;"
    f" SELECT pg_advisory_xact_lock({MAINTENANCE_LOCK})"
)
BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = 0"

# What a host can do about a refusal, by the words that the server or PgBouncer gives it.
ADVICE = {
    "statement pooling mode": "use a pooler in transaction or session mode, or the server's direct URL",
    "unsupported startup parameter": (
        "take it out of the URL and set it with ALTER ROLE, or use the server's direct URL"
    ),
    "unrecognized configuration parameter": "take it out of the URL",
}

Result = TypeVar("Result")


class Session(BulkSession):
    def __init__(self, connection: "PoolConnectionProxy[asyncpg.Record]", seconds: float | None) -> None:
        self._connection = connection
        self._seconds = seconds

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return [tuple(row) for row in await self._answer(self._live.fetch(numbered(sql), *values))]

    async def run_many(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None:
        if rows:
            await self._answer(self._live.executemany(numbered(sql), rows))

    async def table_names(self) -> list[str]:
        rows = await self.rows(
            "SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
            " WHERE relkind = 'r' AND nspname = current_schema() ORDER BY pg_class.oid"
        )
        return [name for (name,) in rows]

    async def read(self, table: str, columns: Sequence[str]) -> AsyncIterator[list[Any]]:
        # asyncpg's own cursor leaves a prepared statement behind if the reader fails.
        cursor = quoted(f"all of {table}")
        await self.run(
            f"DECLARE {cursor} NO SCROLL CURSOR FOR SELECT {quoted(*columns)} FROM {quoted(table)}"
        )
        while batch := await self.rows(f"FETCH {ROWS_IN_A_BATCH} FROM {cursor}"):
            yield batch
        await self.run(f"CLOSE {cursor}")

    async def write(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        booleans = await self.rows(
            "SELECT column_name FROM information_schema.columns"
            " WHERE table_schema = current_schema() AND table_name = ? AND data_type = 'boolean'",
            table,
        )
        # SQLite keeps a truth value as 0 or 1.
        flags = [(column,) in booleans for column in columns]
        records = [
            [bool(value) if is_flag and value is not None else value for value, is_flag in pairs]
            for pairs in (zip(row, flags, strict=True) for row in rows)
        ]
        await self._answer(self._live.copy_records_to_table(table, records=records, columns=columns))

    async def run(self, script: str) -> str:
        return await self._answer(self._live.execute(script))

    async def is_direct(self) -> bool:
        """A pooler greets its clients with a process id of its own making."""
        return await self.rows("SELECT pg_backend_pid()") == [(self._live.get_server_pid(),)]

    async def write_alone(self, sql: str, *values: object) -> list[Any]:
        """A statement outside any transaction, which is its own commit."""
        return [tuple(row) for row in await self._stored(self._live.fetch(numbered(sql), *values))]

    async def commit(self) -> None:
        if await self._stored(self._live.execute("COMMIT")) != "COMMIT":
            raise StoreError("the transaction had already failed")

    def hang_up(self) -> None:
        """The server then drops the transaction."""
        with suppress(asyncpg.InterfaceError):
            self._connection.terminate()

    @property
    def _live(self) -> "PoolConnectionProxy[asyncpg.Record]":
        # The pool takes a dead connection back at once, and then it answers nothing.
        with suppress(asyncpg.InterfaceError):
            if not self._connection.is_closed():
                return self._connection
        raise StoreError("the connection to the server was lost")

    async def _stored(self, request: Awaitable[Result]) -> Result:
        """A connection that was lost earlier fails in `_live`, before there is a request to send."""
        try:
            outcome = await self._answer(request)
        except StoreError as error:
            if getattr(error.__cause__, "severity_en", None) == "ERROR":
                raise
            # The pool looks at the cause, to count the server's time-outs.
            raise StoreUnsure(f"the commit was not answered: {error}") from error.__cause__
        note_a_write()
        return outcome

    async def _answer(self, request: Awaitable[Result]) -> Result:
        try:
            async with asyncio.timeout(self._seconds):
                return await request
        except asyncio.CancelledError:
            self.hang_up()
            raise
        except Exception as error:
            # After anything but the server's plain refusal, the connection's state is unknown.
            if getattr(error, "severity_en", None) != "ERROR":
                self.hang_up()
            raise _as_store_error(error) from error


class Postgres(Database):
    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: asyncpg.Pool[asyncpg.Record] | None = None
        # The pool's own queue lets newcomers go first, and cannot tell a crowd from a silent server.
        self._turns = asyncio.Semaphore(MOST_CONNECTIONS)
        self._time_outs = 0
        self._is_read_only = False
        self._first_seconds = FIRST_TIMEOUT_SECONDS

    async def connect(self, read_only: bool = False) -> None:
        target = read_url(self._url)
        self._is_read_only = read_only
        self._first_seconds = target.connect_seconds or FIRST_TIMEOUT_SECONDS
        self._pool = await _pool_for(target, statement_cache_size=0)
        async with self._trial() as session:
            is_direct = await session.is_direct()
        if is_direct and not target.names_a_pooler:
            await self.close()
            self._pool = await _pool_for(target, statement_cache_size=STATEMENTS_KEPT)
            async with self._session(None):
                pass

    async def tune(self, was_rewritten: bool) -> None:
        """The server's own vacuum frees the room for new rows."""

    async def examine(self) -> None:
        async with self._trial() as session:
            [(is_standby, may_create, is_in_use)] = await session.rows(
                "SELECT pg_is_in_recovery(), has_schema_privilege(current_schema(), 'CREATE'), EXISTS ("
                " SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database"
                " WHERE locktype = 'advisory' AND datname = current_database())"
            )
            # The bot needs two connections at once, since its shard lock keeps one. A running bot has them.
            if not is_in_use:
                async with self._trial():
                    pass
        if is_standby:
            raise StoreError("the server is a read-only standby")
        if not may_create:
            raise StoreError("this user may not create tables: make it the database's owner")

    async def scrub(self) -> None:
        """The server's own vacuum does this in time."""

    async def purge(self) -> None:
        """The server keeps its files to itself."""

    async def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            try:
                await asyncio.wait_for(pool.close(), TIMEOUT_SECONDS)
            except Exception:
                pool.terminate()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        async with self.transaction() if self._is_read_only else self._session(TIMEOUT_SECONDS) as session:
            return await (session.write_alone if is_a_write(sql) else session.rows)(sql, *values)

    def transaction(self, begin: str = BEGIN) -> AbstractAsyncContextManager[Session]:
        return self._transaction(begin, TIMEOUT_SECONDS)

    def maintenance(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction(BEGIN_MAINTENANCE, None)

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction(BEGIN_SNAPSHOT, None)

    @asynccontextmanager
    async def _trial(self) -> AsyncIterator[Session]:
        """A transaction, to show that one can be had. A pooler lets a client in before it has room for it."""
        async with self._session(None) as session:
            try:
                await asyncio.wait_for(session.run("BEGIN READ ONLY"), self._first_seconds)
            except TimeoutError:
                raise StoreError(
                    "the server lent no connection in time: if this is a pooler, raise its pool size"
                ) from None
            try:
                yield session
            finally:
                with suppress(StoreError):
                    await session.run("ROLLBACK")

    @asynccontextmanager
    async def _session(self, seconds: float | None) -> AsyncIterator[Session]:
        time_outs = self._time_outs
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._turns.acquire()
        except TimeoutError as error:
            raise _as_store_error(error) from error
        try:
            if self._time_outs != time_outs:
                # Or each in the queue would wait for a silent server in turn.
                raise _as_store_error(TimeoutError())
            async with self._connected(seconds) as session:
                yield session
        except StoreError as error:
            self._time_outs += isinstance(error.__cause__, TimeoutError)
            raise
        finally:
            self._turns.release()

    @asynccontextmanager
    async def _connected(self, seconds: float | None) -> AsyncIterator[Session]:
        if not (pool := self._pool):
            raise StoreError("the database is closed")
        try:
            connection = await pool.acquire(timeout=seconds or self._first_seconds)
        except ssl.SSLCertVerificationError as error:
            raise StoreError(
                f"the server's certificate does not prove who it is ({error.verify_message}):"
                f" check the host's name, or {NAME_THE_AUTHORITY}"
            ) from error
        except (ValueError, LookupError, OverflowError):
            # Neither echoed nor chained: the parser quotes the part that it cannot read.
            raise StoreError(UNREADABLE) from None
        except Exception as error:
            raise _as_store_error(error) from error
        try:
            yield Session(connection, seconds)
        finally:
            # The work is settled by now, and the pool drops a connection that it cannot take back.
            with suppress(Exception):
                await pool.release(connection)

    @asynccontextmanager
    async def _transaction(self, begin: str, seconds: float | None) -> AsyncIterator[Session]:
        async with self._session(seconds) as session:
            try:
                await session.run(f"{begin}; SET TRANSACTION READ ONLY" if self._is_read_only else begin)
                yield session
            except BaseException:
                with suppress(StoreError):
                    await session.run("ROLLBACK")
                raise
            await session.commit()


def numbered(sql: str) -> str:
    """Turn each `?` that is outside quotes into PostgreSQL's `$1`, `$2`..."""
    numbers = count(1)
    return re.sub(r"""('[^']*'|"[^"]*")|\?""", lambda found: found[1] or f"${next(numbers)}", sql)


async def _pool_for(target: Target, statement_cache_size: int) -> "asyncpg.Pool[asyncpg.Record]":
    return await asyncpg.create_pool(
        target.url,
        ssl=target.tls,
        min_size=0,
        max_size=MOST_CONNECTIONS,
        reset=_leave_as_it_is,
        statement_cache_size=statement_cache_size,
        server_settings={"application_name": "hotels"},
    )


async def _leave_as_it_is(connection: object) -> None:
    """Nothing here outlives a transaction, so the pool's usual reset would only cost a round trip."""


def _as_store_error(error: Exception) -> StoreError:
    if isinstance(error, TimeoutError):
        return StoreError("the server did not answer in time")
    words = str(error).partition("\n")[0] or type(error).__name__
    return StoreError(": ".join([words, *(advice for sign, advice in ADVICE.items() if sign in words)]))
