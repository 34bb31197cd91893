"""Opening the database, and the parts of the store."""

import re
from datetime import datetime
from importlib.util import find_spec

from bot.store.bars import Bars
from bot.store.careers import Careers
from bot.store.dailies import Dailies
from bot.store.database import Database, StoreError, schema_version
from bot.store.erasure import Erasure
from bot.store.host_orders import HostOrders
from bot.store.league import League
from bot.store.migrations import MIGRATIONS, migrate
from bot.store.preferences import Preferences
from bot.store.puzzles import PuzzleAnswers
from bot.store.reviewed import ReviewedGames
from bot.store.shard_lock import FileShardLock, ShardLock
from bot.store.shards import Shards
from bot.store.sqlite import Sqlite
from bot.store.tables import Tables
from bot.store.tournaments import Tournaments
from bot.store.uptime import Uptime
from bot.store.usage import Usage

SCHEMES = ("postgresql://", "postgres://")


class Store(Tables):
    def __init__(self, location: str) -> None:
        super().__init__(driver_for(location))
        self._location = location
        self.uptime = Uptime(self._database)
        self.preferences = Preferences(self._database)
        self.league = League(self._database)
        self.tournaments = Tournaments(self._database)
        self.careers = Careers(self._database, self.table)
        self.dailies = Dailies(self._database)
        self.reviewed = ReviewedGames(self._database)
        self.puzzles = PuzzleAnswers(self._database)
        self.bars = Bars(self._database)
        self.usage = Usage(self._database)
        self.host_orders = HostOrders(self._database)
        self.erasure = Erasure(self._database)

    async def open(self, now: datetime | None = None) -> None:
        try:
            await self._database.connect()
            async with self._database.maintenance() as session:
                was_rewritten = await migrate(session, now)
            await self._database.tune(was_rewritten)
            # A crash may have come between an erasure and its scrubbing.
            await self._database.scrub()
        except StoreError as error:
            await self.close()
            raise unusable(self._location, error) from error

    async def visit(self, read_only: bool) -> None:
        """Open it as it is, since a bot may be running on it."""
        try:
            await self._database.connect(read_only)
            async with self._database.snapshot() as session:
                version = await schema_version(session)
            if not version:
                raise StoreError("it is not a Hotels database")
            if version != len(MIGRATIONS):
                raise StoreError("it is from another release: use the release that the bot runs")
        except StoreError as error:
            raise unusable(self._location, error) from error

    async def close(self) -> None:
        await self._database.close()

    async def ping(self) -> None:
        await self._database.rows("SELECT version FROM schema_version")

    async def count_open_tables(self) -> int:
        return int((await self._database.rows("SELECT count(*) FROM tables WHERE NOT closed"))[0][0])


def is_url(location: str) -> bool:
    """A mistyped one counts: taken for a path, its password would be shown, or become a file's name."""
    return bool(re.search(r"://|^postgres(ql)?:|\bpassword=", location, re.IGNORECASE))


def driver_for(location: str) -> Database:
    if not is_url(location):
        return Sqlite(location)
    # None of these echoes the URL, which may hold a password.
    if not location.startswith(SCHEMES):
        raise StoreError("a database is the path of a SQLite file, or a URL that starts with postgresql://")
    if re.search(r"[@/?#\[\]]", location.partition("://")[2].rpartition("@")[0]):
        raise StoreError(
            "the database's URL is ambiguous: in a name or password, write @ as %40, / as %2F, ? as %3F,"
            " # as %23, [ as %5B and ] as %5D"
        )
    if not find_spec("asyncpg"):
        raise StoreError(
            "PostgreSQL needs the 'postgres' extra: install again with it, as in pip install '.[postgres]'"
        )
    from bot.store.postgres import Postgres

    return Postgres(location)


def shard_lock_for(location: str, shards: Shards) -> ShardLock:
    if isinstance(driver_for(location), Sqlite):
        return FileShardLock(location, shards)
    from bot.store.postgres_shard_lock import PostgresShardLock

    return PostgresShardLock(location, shards)


def unusable(location: str, error: StoreError) -> StoreError:
    return StoreError(f"cannot use the database {described(location)} (HOTELS_DATABASE): {error}")


def described(location: str) -> str:
    """The location without its user, password and options."""
    if not is_url(location):
        return location
    server, _, name = location.partition("://")[2].rpartition("@")[2].partition("?")[0].partition("/")
    # What follows a colon is a port only if it is a number. With the host left out, it is the password.
    return f"{SCHEMES[0]}{re.sub(r':(?![0-9]+$)[^]]*$', '', server)}/{name}"
