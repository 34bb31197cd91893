"""Backing a database up, and moving one into PostgreSQL."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import BulkSession, Database, StoreError, count_rows, quoted, schema_version
from bot.store.migrations import MIGRATIONS, migrate
from bot.store.sqlite import Sqlite
from bot.store.store import described, driver_for, is_url


class CannotCopy(Exception):
    """One line for the host."""


@asynccontextmanager
async def connected(database: Database, read_only: bool = False) -> AsyncIterator[Database]:
    try:
        await database.connect(read_only)
        yield database
    finally:
        await database.close()


async def back_up(location: str, file: Path, replace: bool = False) -> None:
    """Write either kind of database as a SQLite file, which gets its name only once it has been checked."""
    _require_room_for(file, location, replace)
    with TemporaryDirectory(prefix=".hotels-backup-", dir=file.parent) as folder:
        await _write_snapshot(location, unchecked := Path(folder, "unchecked"))
        await _check(unchecked, location)
        _publish(unchecked, file, location, replace)


async def move(source: Path, url: str) -> dict[str, int]:
    """Copy a SQLite database into an empty PostgreSQL in one transaction, and count each table's rows."""
    if not is_url(url):
        raise CannotCopy("set HOTELS_DATABASE to the postgresql:// URL of the database to move into")
    if is_url(str(source)):
        raise CannotCopy("name the SQLite file here, and the PostgreSQL URL in HOTELS_DATABASE")
    with TemporaryDirectory(prefix="hotels-move-") as folder:
        async with connected(driver_for(url)) as target, target.maintenance() as new:
            for table in await new.table_names():
                if table != "schema_version" and await count_rows(new, table):
                    raise CannotCopy(f"{described(url)} is not empty: its table {table!r} has rows")
            await migrate(new)
            # The source may be from an older release, and it is the copy that is brought up to date.
            await _write_snapshot(str(source), unchecked := Path(folder, "unchecked"))
            await _check(unchecked, str(source))
            async with connected(Sqlite(str(unchecked))) as copy, copy.maintenance() as old:
                await migrate(old)
                return await _copy_tables(old, new)


async def _write_snapshot(location: str, unchecked: Path) -> None:
    _require_file(location)
    async with connected(driver_for(location), read_only=True) as source:
        async with source.snapshot() as session:
            if not (version := await schema_version(session)):
                raise CannotCopy(f"{described(location)} is not a Hotels database")
        if isinstance(source, Sqlite):
            await source.copy_to(unchecked)
            return
        if version != len(MIGRATIONS):
            raise CannotCopy(f"{described(location)} is from another release: use that release, or pg_dump")
        async with (
            source.snapshot() as old,
            connected(Sqlite(str(unchecked))) as target,
            target.maintenance() as new,
        ):
            await migrate(new)
            await _copy_tables(old, new)


async def _check(unchecked: Path, location: str) -> None:
    """Pages are copied unread, so a damaged database gives a damaged copy without any error."""
    try:
        async with connected(Sqlite(str(unchecked)), read_only=True) as copy:
            await copy.examine()
    except StoreError as error:
        raise CannotCopy(f"the copy of {described(location)} failed its check: {error}") from error


async def _copy_tables(old: BulkSession, new: BulkSession) -> dict[str, int]:
    schema, counts = await _schema(), {}
    # A migration may have put rows in.
    for table in reversed(schema):
        await new.rows(f"DELETE FROM {quoted(table)}")
    for table, columns in schema.items():
        async for batch in old.read(table, columns):
            await new.write(table, columns, batch)
        counts[table] = await count_rows(new, table)
        if counts[table] != (expected := await count_rows(old, table)):
            raise StoreError(f"{table} has {expected:,} rows, and its copy {counts[table]:,}")
    return counts


async def _schema() -> dict[str, list[str]]:
    """This release's tables and their columns, without any that other tools keep beside them."""
    blank = Sqlite(":memory:")
    async with connected(blank), blank.maintenance() as session:
        await migrate(session)
        return {table: await session.column_names(table) for table in await session.table_names()}


def _require_file(location: str) -> None:
    if not is_url(location) and not Path(location).is_file():
        raise CannotCopy(f"there is no database at {location}")


def _require_room_for(file: Path, location: str, replace: bool) -> None:
    if file.is_dir():
        raise CannotCopy(f"{file} is a folder: name the file to write")
    if not file.parent.is_dir():
        raise CannotCopy(f"there is no folder {file.parent}")
    if not is_url(location):
        database = Path(location).resolve()
        if str(file.resolve()) in (f"{database}{ending}" for ending in ("", "-wal", "-shm")):
            raise CannotCopy(f"{file} is the database itself")
    if Path(f"{file}-wal").exists():
        raise CannotCopy(f"{file}-wal belongs to another database, and would spoil a backup of that name")
    if os.path.lexists(file) and not replace:
        raise CannotCopy(f"{file} exists: choose another name, or add --force to replace it")


def _publish(unchecked: Path, file: Path, location: str, replace: bool) -> None:
    # It holds people's names and ids.
    unchecked.chmod(0o600)
    with unchecked.open("rb+") as written:
        os.fsync(written.fileno())
    # The copy may have taken minutes.
    _require_room_for(file, location, replace)
    unchecked.replace(file)
