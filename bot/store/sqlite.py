"""The SQLite driver: one connection, whose thread runs what it is sent in order.

A trip to that thread costs more than most statements, and a busy event loop is slow to take the answer. So
reads and whole transactions queue on the thread, and only a transaction of several trips makes others wait.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from pathlib import Path
from threading import Thread, current_thread
from typing import Any, Protocol, TypeVar

import aiosqlite

from bot.store.database import ROWS_IN_A_BATCH, StoreError, quoted

log = logging.getLogger(__name__)

# The first with RETURNING, by which every move is stored.
OLDEST_VERSION = (3, 35)
# Shorter than the three seconds in which Discord wants an answer.
BUSY_TIMEOUT_SECONDS = 1.5
# Every table waits while the log is emptied, so a reader is given only this long to finish.
SCRUB_WAIT_SECONDS, SCRUB_RETRY_SECONDS = 0.1, 5.0
# Every table waits while the file is rewritten too, so a larger one is left until the next start.
LARGEST_REWRITTEN_IN_PLAY = 32_000_000
# The statement that makes a `_WorkingConnection` call its one parameter.
RUN_WORK = "-- run work"

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]


class Trip(Protocol):
    async def __call__(self, work: Work[Result], /) -> Result: ...


class _WorkingConnection(sqlite3.Connection):
    """aiosqlite sends only statements to its thread, so a piece of work travels as a statement."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if sql != RUN_WORK:
            return super().execute(sql, parameters)
        [work] = parameters
        work(self)
        return self.cursor()


class Session:
    """Whatever gives no rows waits, and travels with the next statement that does, or with the commit."""

    def __init__(self, trip: Trip) -> None:
        self._trip = trip
        self._waiting: list[Work[object]] = []

    def defer(self, work: Work[object]) -> None:
        self._waiting.append(work)

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return await self.call(lambda connection: connection.execute(sql, values).fetchall())

    async def run_many(self, sql: str, rows: Sequence[tuple[object, ...]]) -> None:
        kept = list(rows)
        self.defer(lambda connection: connection.executemany(sql, kept))

    async def require(self, sql: str, *values: object, otherwise: str) -> None:
        def check(connection: sqlite3.Connection) -> None:
            if not connection.execute(sql, values).fetchall():
                raise StoreError(otherwise)

        self.defer(check)

    async def table_names(self) -> list[str]:
        rows = await self.rows(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid"
        )
        return [name for (name,) in rows]

    async def column_names(self, table: str) -> list[str]:
        return [name for (name,) in await self.rows("SELECT name FROM pragma_table_info(?)", table)]

    async def read(self, table: str, columns: Sequence[str]) -> AsyncIterator[list[Any]]:
        sql = f"SELECT {quoted(*columns)} FROM {quoted(table)}"
        cursor = await self.call(lambda connection: connection.execute(sql))
        while batch := await self.call(lambda _: cursor.fetchmany(ROWS_IN_A_BATCH)):
            yield batch

    async def write(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        sql = f"INSERT INTO {quoted(table)} ({quoted(*columns)}) VALUES ({', '.join('?' * len(columns))})"
        await self.call(lambda connection: connection.executemany(sql, map(tuple, rows)).close())

    async def call(self, last: Work[Result]) -> Result:
        return await self._trip(self.ending_with(last))

    def ending_with(self, last: Work[Result]) -> Work[Result]:
        """Take what is waiting, as one piece of work."""
        waiting, self._waiting = self._waiting, []

        def run(connection: sqlite3.Connection) -> Result:
            for statement in waiting:
                statement(connection)
            return last(connection)

        return run


class Sqlite:
    def __init__(self, path: str) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise StoreError(
                f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs"
                f" {'.'.join(map(str, OLDEST_VERSION))} or later: use a Python with a newer one, or Docker"
            )
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        # Held while a transaction is open between trips.
        self._lock = asyncio.Lock()
        self._scrubbing: asyncio.Task[None] | None = None

    async def connect(self, read_only: bool = False) -> None:
        threads: list[Thread] = []

        def open_file() -> sqlite3.Connection:
            threads.append(current_thread())
            return sqlite3.connect(
                _for_reading(self._path) if read_only else self._path,
                uri=read_only,
                isolation_level=None,
                timeout=BUSY_TIMEOUT_SECONDS,
                factory=_WorkingConnection,
            )

        try:
            self._connection = await _on_a_daemon_thread(open_file)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        finally:
            if threads and not self._connection:
                # aiosqlite does not wait for its thread, which prints a traceback if the loop closes first.
                await asyncio.to_thread(threads[0].join)
        if read_only:
            async with self.session() as session:
                await session.rows("PRAGMA query_only = ON")

    async def tune(self) -> None:
        """This writes to the file, so it waits until the file is known to be ours."""
        async with self.session() as session:
            await session.rows("PRAGMA journal_mode = WAL")
            await session.rows("PRAGMA synchronous = FULL")
            # Or a forgotten name would stay in the file until its page was used again.
            await session.rows("PRAGMA secure_delete = ON")
            [(is_rewrite_owed,)] = await session.rows("PRAGMA user_version")
        if is_rewrite_owed:
            await self.compact()

    async def examine(self) -> None:
        async with self.session() as session:
            [(verdict,)] = await session.rows("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise StoreError(f"it is damaged ({' '.join(verdict.split())}): restore a backup")

    async def scrub(self) -> None:
        """The log holds old pages until it is emptied. A long reader, such as a backup, delays that."""
        if not await self._empty_the_log() and (not self._scrubbing or self._scrubbing.done()):
            self._scrubbing = asyncio.create_task(self._scrub_when_free())

    async def purge(self) -> None:
        """A row that moves between pages can leave a copy behind, which only rewriting the file removes."""
        async with self.session() as session:
            # This number in the file's header marks the rewrite as owed, until it is done.
            await session.rows("PRAGMA user_version = 1")
            [(size,)] = await session.rows(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
        if size <= LARGEST_REWRITTEN_IN_PLAY:
            await self.compact()
        await self.scrub()

    async def compact(self) -> None:
        try:
            async with self.session() as session:
                await session.rows("VACUUM")
                await session.rows("PRAGMA user_version = 0")
        except StoreError as error:
            log.warning("The database's file could not be rewritten, and keeps its free room: %s", error)

    async def _scrub_when_free(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_RETRY_SECONDS)
            if await self._empty_the_log():
                return

    async def _empty_the_log(self) -> bool:
        def empty(connection: sqlite3.Connection) -> bool:
            connection.execute(f"PRAGMA busy_timeout = {SCRUB_WAIT_SECONDS * 1000:.0f}")
            try:
                [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                return not is_busy
            finally:
                connection.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_SECONDS * 1000:.0f}")

        try:
            return await self._between_transactions(empty)
        except StoreError as error:
            log.warning("The database's log could not be emptied, and will be tried again: %s", error)
            return False

    async def close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        async with self._lock:
            if connection := self._connection:
                self._connection = None
                await connection.close()

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        yield (session := Session(self._between_transactions))
        if session._waiting:
            await session.call(lambda _: None)

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction("BEGIN IMMEDIATE")

    def maintenance(self) -> AbstractAsyncContextManager[Session]:
        return self.transaction()

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return self._transaction("BEGIN")

    async def copy_to(self, path: Path) -> None:
        """Write the database as it stands, page by page, into one file that needs no log beside it."""

        def copy(connection: sqlite3.Connection) -> None:
            with closing(sqlite3.connect(path)) as target:
                connection.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")

        async with self.snapshot() as session:
            # A read takes the lock, within the time limit. The copy would wait for it for ever.
            await session.table_names()
            await session.call(copy)

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[Session]:
        is_open = False

        # Quoted, since building this type for every transaction is slow.
        async def holding_the_lock(work: "Work[Result]") -> Result:
            nonlocal is_open
            is_open = is_open or await self._lock.acquire()
            return await self._send(work)

        session = Session(holding_the_lock)
        session.defer(lambda connection: connection.execute(begin))
        try:
            yield session
            finish = self._send if is_open else self._between_transactions
            await finish(_or_rolled_back(session.ending_with(sqlite3.Connection.commit)))
        except BaseException:
            if is_open:
                await self._send(sqlite3.Connection.rollback)
            raise
        finally:
            if is_open:
                self._lock.release()

    async def _between_transactions(self, work: Work[Result]) -> Result:
        async with self._lock:
            pass
        # Nothing is awaited before the work is queued, so no transaction can open ahead of it.
        return await self._send(work)

    async def _send(self, work: Work[Result]) -> Result:
        if not self._connection:
            raise StoreError("the database is closed")
        results: list[Result] = []
        try:
            await self._connection.execute_fetchall(
                RUN_WORK, [lambda connection: results.append(work(connection))]
            )
        except (sqlite3.Error, OverflowError) as error:
            raise StoreError(str(error)) from error
        return results.pop()


def _on_a_daemon_thread(connector: Callable[[], sqlite3.Connection]) -> aiosqlite.Connection:
    """Any other thread would keep the process from exiting if a client were dropped without `close`.

    aiosqlite has no option for it, but a thread is a daemon if the thread that makes it is one.
    """
    made: list[aiosqlite.Connection] = []
    maker = Thread(target=lambda: made.append(aiosqlite.Connection(connector, ROWS_IN_A_BATCH)), daemon=True)
    maker.start()
    maker.join()
    return made[0]


def _or_rolled_back(work: Work[None]) -> Work[None]:
    """On the thread, because the next in its queue must not find a transaction open."""

    def run(connection: sqlite3.Connection) -> None:
        try:
            work(connection)
        except BaseException:
            connection.rollback()
            raise

    return run


def _for_reading(path: str) -> str:
    """Neither mode creates a database.

    `ro` would leave an empty log behind where there was none, and `rw` would fold one into the file.
    """
    file = Path(path).resolve()
    return f"{file.as_uri()}?mode={'ro' if Path(f'{file}-wal').exists() else 'rw'}"
