"""The SQLite driver: one connection, whose thread runs what it is sent in order.

Single statements queue on that thread. A transaction has the connection to itself, and the rest wait for it.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.clauses import placeholders
from bot.store.database import ROWS_IN_A_BATCH, BulkSession, Database, StoreError, quoted
from bot.store.writes import is_a_write, note_a_write

log = logging.getLogger(__name__)

# The first with RETURNING, by which every move is stored.
OLDEST_VERSION = (3, 35)
# Shorter than the three seconds in which Discord wants an answer.
BUSY_TIMEOUT_SECONDS = 1.5
# Every table waits while the log is emptied, so a reader is given only this long to finish.
SCRUB_WAIT_SECONDS, SCRUB_RETRY_SECONDS = 0.1, 5.0
# Every table waits while the file is rewritten too, so a larger one is left until the next start.
LARGEST_REWRITTEN_IN_PLAY = 32_000_000


class Session(BulkSession):
    """Each statement is one trip to the thread."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Any]:
        with _as_store_errors():
            return list(await self._connection.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None:
        if rows:
            with _as_store_errors():
                await self._connection.executemany(sql, rows)

    async def table_names(self) -> list[str]:
        rows = await self.rows(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid"
        )
        return [name for (name,) in rows]

    async def column_names(self, table: str) -> list[str]:
        return [name for (name,) in await self.rows("SELECT name FROM pragma_table_info(?)", table)]

    async def read(self, table: str, columns: Sequence[str]) -> AsyncIterator[list[Any]]:
        with _as_store_errors():
            cursor = await self._connection.execute(f"SELECT {quoted(*columns)} FROM {quoted(table)}")
            while batch := list(await cursor.fetchmany(ROWS_IN_A_BATCH)):
                yield batch

    async def write(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        sql = f"INSERT INTO {quoted(table)} ({quoted(*columns)}) VALUES ({placeholders(columns)})"
        await self.run_many(sql, [tuple(row) for row in rows])


class Sqlite(Database):
    def __init__(self, path: str) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise StoreError(
                f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs"
                f" {'.'.join(map(str, OLDEST_VERSION))} or later: use a Python with a newer one, or Docker"
            )
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        self._closing = AsyncExitStack()
        # Held while a transaction is open.
        self._lock = asyncio.Lock()
        self._scrubbing: asyncio.Task[None] | None = None

    async def connect(self, read_only: bool = False) -> None:
        location = _for_reading(self._path) if read_only else self._path
        self._connection = await self._closing.enter_async_context(_opened(location, is_uri=read_only))
        if read_only:
            await self.rows("PRAGMA query_only = ON")

    async def tune(self, was_rewritten: bool) -> None:
        """This writes to the file, so it waits until the file is known to be ours."""
        await self.rows("PRAGMA journal_mode = WAL")
        await self.rows("PRAGMA synchronous = FULL")
        # Or a forgotten name would stay in the file until its page was used again.
        await self.rows("PRAGMA secure_delete = ON")
        [(is_rewrite_owed,)] = await self.rows("PRAGMA user_version")
        if is_rewrite_owed or was_rewritten:
            await self._compact()

    async def examine(self) -> None:
        [(verdict,)] = await self.rows("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise StoreError(f"it is damaged ({' '.join(verdict.split())}): restore a backup")

    async def scrub(self) -> None:
        """The log holds old pages until it is emptied. A long reader, such as a backup, delays that."""
        if await self._empty_the_log() or not self._connection:
            return
        if not self._scrubbing or self._scrubbing.done():
            self._scrubbing = asyncio.create_task(self._scrub_when_free())

    async def purge(self) -> None:
        """A row that moves between pages can leave a copy behind, which only rewriting the file removes."""
        # This number in the file's header marks the rewrite as owed, until it is done.
        await self.rows("PRAGMA user_version = 1")
        [(size,)] = await self.rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if size <= LARGEST_REWRITTEN_IN_PLAY:
            await self._compact()
        await self.scrub()

    async def _compact(self) -> None:
        """Give unused room back to the disk. It never fails."""
        try:
            await self.rows("VACUUM")
            await self.rows("PRAGMA user_version = 0")
        except StoreError as error:
            log.warning("The database's file could not be rewritten, and keeps its free room: %s", error)

    async def _scrub_when_free(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_RETRY_SECONDS)
            if await self._empty_the_log():
                return

    async def _empty_the_log(self) -> bool:
        try:
            async with self._lock:
                session = Session(self._live)
                try:
                    await session.rows(f"PRAGMA busy_timeout = {SCRUB_WAIT_SECONDS * 1000:.0f}")
                    [(is_busy, _, _)] = await session.rows("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await session.rows(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_SECONDS * 1000:.0f}")
            return not is_busy
        except StoreError as error:
            log.warning("The database's log could not be emptied, and will be tried again: %s", error)
            return False

    async def close(self) -> None:
        """Whatever was asked before this is finished, and whatever is asked later is refused."""
        async with self._lock:
            if self._scrubbing:
                self._scrubbing.cancel()
            self._connection = None
            await self._closing.aclose()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        async with self._lock:
            session = Session(self._live)
        # It is queued before anything else runs, so no transaction opens ahead of it.
        rows = await session.rows(sql, *values)
        if is_a_write(sql):
            note_a_write()
        return rows

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction("BEGIN IMMEDIATE")

    def maintenance(self) -> AbstractAsyncContextManager[Session]:
        return self.transaction()

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction("BEGIN")

    async def copy_to(self, path: Path) -> None:
        """Write the database as it stands, page by page, into one file that needs no log beside it."""
        async with self.snapshot() as session, _opened(str(path)) as target:
            # A read takes the file's lock, within the time limit. The copy would wait for it for ever.
            await session.table_names()
            await self._live.backup(target)
            await target.execute_fetchall("PRAGMA journal_mode = DELETE")

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[Session]:
        async with self._lock:
            session = Session(self._live)
            try:
                await session.rows(begin)
                yield session
                await session.rows("COMMIT")
                note_a_write()
            except BaseException:
                # This is queued at once, so it comes before the next statement even if it is cancelled too.
                with _as_store_errors():
                    await self._live.rollback()
                raise

    @property
    def _live(self) -> aiosqlite.Connection:
        if not self._connection:
            raise StoreError("the database is closed")
        return self._connection


@asynccontextmanager
async def _opened(location: str, is_uri: bool = False) -> AsyncIterator[aiosqlite.Connection]:
    """`asyncio.run` closes a generator that is left open, so a forgotten database lets the process exit."""
    with _as_store_errors():
        # If aiosqlite fails to open a file, its thread outlives the loop and prints a traceback.
        sqlite3.connect(location, uri=is_uri).close()
        async with aiosqlite.connect(
            location, uri=is_uri, isolation_level=None, timeout=BUSY_TIMEOUT_SECONDS
        ) as connection:
            yield connection


@contextmanager
def _as_store_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OverflowError) as error:
        raise StoreError(str(error)) from error


def _for_reading(path: str) -> str:
    """Neither mode creates a database.

    `ro` would leave an empty log behind where there was none, and `rw` would fold one into the file.
    """
    file = Path(path).resolve()
    return f"{file.as_uri()}?mode={'ro' if Path(f'{file}-wal').exists() else 'rw'}"
