"""Making sure that each shard of a database is run by one process.

The operating system or the server drops a shard lock when its process dies, however it dies.
"""

import asyncio
import re
import sqlite3
from pathlib import Path
from typing import Protocol

from bot.store.database import StoreError
from bot.store.shards import Shards

# A process that was killed a moment ago may not have let go yet.
PATIENCE_SECONDS = 2.0


class AlreadyRunning(Exception):
    """One line for the host."""

    def __init__(self, shard: int, total: int, own: Shards) -> None:
        if total != own.total:
            cause = f"this database with HOTELS_SHARD_COUNT={total}: stop every process to change the count"
        elif total > 1:
            cause = f"shard {shard} of this database: stop it, or give this one other HOTELS_SHARD_IDS"
        else:
            cause = "this database: stop it first"
        super().__init__(f"another `hotels run` is already using {cause}")


class ShardLock(Protocol):
    async def take(self) -> None:
        """Raises `AlreadyRunning` or `StoreError`."""

    async def keep(self) -> None:
        """Never returns. Raises `AlreadyRunning` if the lock is lost and another process takes it."""

    async def release(self) -> None: ...


class FileShardLock:
    """An empty file for each shard, beside the database. SQLite locks it, as it can on every system."""

    def __init__(self, path: str, shards: Shards) -> None:
        self._database = None if path == ":memory:" else Path(path).resolve()
        self._shards = shards
        self._held: list[sqlite3.Connection] = []

    async def take(self) -> None:
        if self._database:
            try:
                await asyncio.to_thread(self._take, self._database)
            except (sqlite3.Error, OSError) as error:
                raise StoreError(str(error)) from error

    async def keep(self) -> None:
        await asyncio.Future()

    async def release(self) -> None:
        # The files stay: if one were deleted, two processes could each lock a file of that name.
        while self._held:
            self._held.pop().close()

    def _take(self, database: Path) -> None:
        own = self._shards
        for shard in own.ids:
            self._held.append(self._lock(Path(f"{database}-shard-{shard}-of-{own.total}"), shard, own.total))
        # Under another count, the same servers have other shard numbers.
        for file in database.parent.iterdir():
            found = re.fullmatch(rf"{re.escape(database.name)}-shard-(\d+)-of-(\d+)", file.name)
            if found and int(found[2]) != own.total:
                self._lock(file, int(found[1]), int(found[2])).close()

    def _lock(self, file: Path, shard: int, total: int) -> sqlite3.Connection:
        connection = sqlite3.connect(file, PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            connection.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise AlreadyRunning(shard, total, self._shards) from None
            raise
        return connection
